"""Blackout's computer player: where it seeks, and how it confuses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random
from typing import TypeVar

from liftboy.engine.forgetting import Retention, pick
from liftboy.engine.position import Sight
from liftboy.engine.setup import Level
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.beliefs import Attention, believe, table_of
from liftboy.games.blackout.rules import PLACES, Move

T = TypeVar("T")

_EVERY_PLACE = range(1, PLACES + 1)
_ENDS = (1, PLACES)


@dataclass(frozen=True)
class Skill:
    attention: Attention
    samples: int  # as Confuser it takes the best of this many, so it is never predictable


SKILLS = {
    Level.EASY: Skill(Attention(0.40, 0.40, Retention(keeps=0.90, slips=0.04)), samples=1),
    Level.MEDIUM: Skill(Attention(0.72, 0.70, Retention(keeps=0.95, slips=0.02)), samples=3),
    Level.HARD: Skill(Attention(0.93, 0.90, Retention(keeps=0.98, slips=0.008)), samples=6),
}


def place(sight: Sight[Move]) -> int:
    """As Seeker: the place of the disc to turn."""
    table = table_of(sight)
    state, discs, misses = table.state, table.discs, table.misses[sight.seat - 1]
    if len(misses) >= len(discs):
        # The row is not as the box was told, so the disc may be anywhere: try each place in turn.
        return 1 + len(misses) % PLACES
    beliefs = believe(table, SKILLS[sight.level].attention, sight.luck)
    untried = [place for disc, place in discs.items() if disc not in misses]
    recalled = [place for place in untried if beliefs.get(place) == state.called]
    unknown = [place for place in untried if place not in beliefs]
    draw = sight.luck.random("place", state.round, table.turns).random()
    return pick(recalled or unknown or untried, draw)


def row(sight: Sight[Move]) -> tuple[Colour, ...]:
    """As Confuser: a row with few neighbours in rainbow order, since those are easy to learn."""

    def breaks(colours: tuple[Colour, ...]) -> int:
        return sum(abs(one.number - other.number) != 1 for one, other in pairwise(colours))

    rng = sight.luck.random("row", table_of(sight).state.round)
    rows = [
        tuple(sorted(COLOURS, key=lambda _: rng.random()))
        for _ in range(SKILLS[sight.level].samples)
    ]
    return max(rows, key=breaks)


def swap(sight: Sight[Move]) -> tuple[int, int]:
    """As Confuser: prefers discs that have not moved yet, and the ends, which Seekers know best."""
    table = table_of(sight)
    moved = {place for swap in table.swaps for place in (swap.one, swap.other)}
    last = [{swap.one, swap.other} for swap in table.swaps[-1:]]
    pairs = [pair for pair in combinations(_EVERY_PLACE, 2) if set(pair) not in last]

    def confusion(pair: tuple[int, int]) -> int:
        return sum(3 if place in _ENDS else 2 for place in pair if place not in moved)

    rng = sight.luck.random("swap", table.state.round, len(table.swaps))
    return _best_of_sample(pairs, confusion, SKILLS[sight.level], rng)


def call(sight: Sight[Move]) -> Colour:
    """A hard colour for the Seeker who leads, and an easy one for a Seeker who trails."""
    table = table_of(sight)
    state, discs = table.state, table.discs
    rivals = [score for seat, score in enumerate(state.scores, 1) if seat != state.confuser]
    leads = state.scores[state.seeker - 1] == max(rivals)

    def difficulty(colour: Colour) -> int:
        if colour not in discs or colour in table.shown:
            return 0
        laid = table.laid.index(colour) + 1
        points = 1
        if laid not in _ENDS:
            points += 1
        if laid != discs[colour]:  # it has been swapped
            points += 2
        return points

    rng = sight.luck.random("call", state.round, table.turns)
    sign = 1 if leads else -1
    return _best_of_sample(
        state.table, lambda colour: sign * difficulty(colour), SKILLS[sight.level], rng
    )


def _best_of_sample(
    choices: Sequence[T], score: Callable[[T], int], skill: Skill, rng: Random
) -> T:
    return max((pick(choices, rng.random()) for _ in range(skill.samples)), key=score)
