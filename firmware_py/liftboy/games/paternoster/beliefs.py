"""What the table has seen of the lifts, and what one computer player makes of it."""

from collections.abc import Mapping
from typing import NamedTuple

from liftboy.engine.cached_fold import CachedFold
from liftboy.engine.forgetting import Retention, memory_draws
from liftboy.engine.luck import Luck
from liftboy.engine.position import Sight
from liftboy.engine.setup import Setup
from liftboy.games.paternoster import rules
from liftboy.games.paternoster.rules import Move, Reveal, State

_REHEARSAL = 0.15  # how much more slowly a memory ages for each time that it was seen before
_MAX_REHEARSALS = 4


class Sighting(NamedTuple):
    turn: int
    earlier: int  # how often the passenger had been shown before

    def age(self, turn: int) -> float:
        return (turn - self.turn) / (1 + _REHEARSAL * min(self.earlier, _MAX_REHEARSALS))


class Watched(NamedTuple):
    """What everyone at the table has seen so far."""

    state: State
    sightings: Mapping[int, Sighting]  # by passenger: the latest
    contradicted_at: int | None = None  # the last turn whose reveal contradicted an earlier one

    @property
    def recently_contradicted(self) -> bool:
        """Whether a recent reveal showed that the lifts are not where the box thought."""
        return (
            self.contradicted_at is not None
            and self.state.turn - self.contradicted_at <= self.state.lifts
        )


def _start(setup: Setup) -> Watched:
    return Watched(rules.start(setup), {})


def _after(table: Watched, move: Move) -> Watched:
    before, sightings, contradicted_at = table
    state = rules.play(before, move)
    if isinstance(move, Reveal):
        passenger = move.passenger
        if before.is_contradicted_by(passenger):
            contradicted_at = before.turn
        earlier = sightings[passenger].earlier + 1 if passenger in sightings else 0
        sightings = {**sightings, passenger: Sighting(before.turn, earlier)}
    return Watched(state, sightings, contradicted_at)


_table_so_far = CachedFold(_start, _after)


def table_of(sight: Sight[Move]) -> Watched:
    return _table_so_far(sight)


class Belief(NamedTuple):
    """Who may be in one lift."""

    candidates: frozenset[int]  # all equally likely
    confidence: float  # the chance that it is one of them
    age: float | None = None  # of the memory; None if it is only worked out from the others

    def chance(self, passenger: int) -> float:
        return self.confidence / len(self.candidates) if passenger in self.candidates else 0.0


def believe(table: Watched, retention: Retention, luck: Luck) -> dict[int, Belief]:
    """By place, for every lift."""
    state = table.state
    ring = [place for place in range(state.lifts + 1) if place != state.gap]
    memories = []
    for index, place in enumerate(ring):
        if passenger := state.seen[place]:
            sighting = table.sightings[passenger]
            age, draws = sighting.age(state.turn), memory_draws(luck, sighting.turn)
            if retention.lasts(draws, age):
                believed = ring[(index + retention.drift(draws, age)) % len(ring)]
                memories.append((age, passenger, believed))
    # Where two memories claim one lift, the more recent one wins.
    held = {place: (age, passenger) for age, passenger, place in sorted(memories, reverse=True)}
    unplaced = frozenset(range(1, state.lifts + 1)) - {passenger for _, passenger in held.values()}
    confidence = {place: retention.confidence(age) for place, (age, _) in held.items()}
    beliefs = dict.fromkeys(ring, Belief(unplaced, min(confidence.values(), default=1.0)))
    for place, (age, passenger) in held.items():
        beliefs[place] = Belief(frozenset([passenger]), confidence[place], age)
    return beliefs
