"""What the table has seen of this round's row, and what one computer player makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from liftboy.engine.cached_fold import CachedFold
from liftboy.engine.forgetting import Retention, memory_draws
from liftboy.engine.luck import Luck
from liftboy.engine.position import Sight
from liftboy.engine.setup import Setup, replaced
from liftboy.events import Colour
from liftboy.games.blackout import rules
from liftboy.games.blackout.rules import PLACES, Call, Flip, Move, Row, State, Swap

_USUAL_SECONDS = 20
_END_EFFORT = 1.6  # the two ends of a row are learnt best


@dataclass(frozen=True)
class Attention:
    learns: float  # the chance of learning a disc in the usual 20 seconds
    follows: float  # the chance of following a swap
    retention: Retention  # a turn is one disc turned


class Watched(NamedTuple):
    """What everyone at the table has seen so far."""

    state: State
    shown: Mapping[Colour, int]  # the discs that a miss has shown, and after how many turns
    misses: tuple[tuple[Colour | None, ...], ...]  # by seat, since the call
    laid: tuple[Colour, ...] = ()  # the row before any swap
    swaps: tuple[Swap, ...] = ()
    turns: int = 0

    @property
    def discs(self) -> dict[Colour, int]:
        """The place of each disc that is left, if the box was told the row."""
        state = self.state
        return {disc: place for place, disc in enumerate(state.row or (), 1) if disc in state.table}


def _start(setup: Setup) -> Watched:
    return _new_round(rules.start(setup))


def _new_round(state: State) -> Watched:
    return Watched(state, {}, ((),) * state.setup.players)


def _after(table: Watched, move: Move) -> Watched:
    before, state = table.state, rules.play(table.state, move)
    if state.round != before.round:
        return _new_round(state)
    match move:
        case Row(colours):
            return table._replace(state=state, laid=colours)
        case Swap():
            return table._replace(state=state, swaps=(*table.swaps, move))
        case Call():
            return table._replace(state=state, misses=((),) * state.setup.players)
        case Flip(colour):
            turns = table.turns + 1
            shown = {**table.shown, colour: turns} if colour else table.shown
            seeker_misses = (*table.misses[before.seeker - 1], colour)
            misses = replaced(table.misses, before.seeker, seeker_misses)
            return table._replace(state=state, shown=shown, misses=misses, turns=turns)
    return table._replace(state=state)


_table_so_far = CachedFold(_start, _after)


def table_of(sight: Sight[Move]) -> Watched:
    return _table_so_far(sight)


def believe(table: Watched, attention: Attention, luck: Luck) -> dict[int, Colour]:
    """By place: the disc that it believes to lie there. It may be wrong, or have no idea."""
    state, retention = table.state, attention.retention
    memorised = _through_swaps(_memorised(table, attention, luck), table, attention, luck)
    beliefs = {
        place: disc
        for place, disc in memorised.items()
        if disc in state.table and disc not in table.shown
    }
    discs = table.discs
    for disc, turn in sorted(table.shown.items(), key=lambda shown: shown[1]):
        age, draws = table.turns - turn, memory_draws(luck, state.round, "shown", turn)
        if disc in discs and retention.lasts(draws, age):
            beliefs[_within_row(discs[disc], retention.drift(draws, age))] = disc
    return {place: disc for place, disc in beliefs.items() if place in discs.values()}


def _memorised(table: Watched, attention: Attention, luck: Luck) -> dict[int, Colour]:
    """What is left by now of the row as it was laid out."""
    state, retention = table.state, attention.retention
    effort = (state.setup.number("seconds") / _USUAL_SECONDS) ** 0.5
    age = 1 + len(table.swaps) + table.turns
    next_draw = luck.random("learn", state.round).random
    row: dict[int, Colour | None] = {}
    slips = []
    for place, disc in enumerate(table.laid, 1):
        draws = memory_draws(luck, state.round, "laid", place)
        place_effort = effort * _END_EFFORT if place in (1, PLACES) else effort
        failure_chance = (1 - attention.learns) ** place_effort
        row[place] = disc if next_draw() >= failure_chance and retention.lasts(draws, age) else None
        slips.append((place, _within_row(place, retention.drift(draws, age))))
    for place, neighbour in slips:
        row[place], row[neighbour] = row[neighbour], row[place]
    return {place: disc for place, disc in row.items() if disc}


def _through_swaps(
    row: dict[int, Colour], table: Watched, attention: Attention, luck: Luck
) -> dict[int, Colour]:
    """A swap that it loses track of leaves the two discs where they were, or forgotten."""
    next_draw = luck.random("follow", table.state.round).random
    for swap in table.swaps:
        followed, noticed = next_draw() < attention.follows, next_draw() < 0.5
        swapped = {swap.one: swap.other, swap.other: swap.one}
        if followed:
            row = {swapped.get(place, place): disc for place, disc in row.items()}
        elif noticed:
            row = {place: disc for place, disc in row.items() if place not in swapped}
    return row


def _within_row(place: int, drift: int) -> int:
    return min(max(place + drift, 1), PLACES)
