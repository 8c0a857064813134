"""Sitting out and coming back: the two moves that both games share."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from liftboy.engine import spelling
from liftboy.engine.setup import IllegalMove, Setup, require
from liftboy.words import Words, _

FORMS = ("leave SEAT", "return SEAT")


class TooFewStay(IllegalMove):
    pass


@dataclass(frozen=True)
class Leave:
    seat: int


@dataclass(frozen=True)
class Return:
    seat: int


def switch(seat: int, away: Collection[int]) -> Leave | Return:
    return Return(seat) if seat in away else Leave(seat)


def away_after(
    setup: Setup, away: frozenset[int], move: Leave | Return, fewest: int
) -> frozenset[int]:
    """Who sits out after this move, if at least `fewest` seats stay."""
    setup.require_seat(move.seat)
    name = setup.name(move.seat)
    if isinstance(move, Return):
        require(move.seat in away, f"{name} is not sitting out, so cannot return")
        return away - {move.seat}
    require(move.seat not in away, f"{name} is sitting out already")
    if setup.players - len(away) <= fewest:
        seats = "1 seat" if fewest == 1 else f"{fewest} seats"
        raise TooFewStay(f"at least {seats} must stay in the game, so {name} cannot leave")
    return away | {move.seat}


def next_seat(setup: Setup, seat: int, skipped: Collection[int]) -> int:
    """Clockwise. It may come round to the same seat."""
    seat = setup.left_of(seat)
    while seat in skipped:
        seat = setup.left_of(seat)
    return seat


def read(words: list[str], names: Sequence[str]) -> Leave | Return | None:
    match words:
        case ["leave", *seat] if seat:
            return Leave(spelling.seat(seat, names))
        case ["return", *seat] if seat:
            return Return(spelling.seat(seat, names))
    return None


def write(move: Leave | Return) -> str:
    return f"leave {move.seat}" if isinstance(move, Leave) else f"return {move.seat}"


def tell(setup: Setup, move: Leave | Return) -> Words:
    if isinstance(move, Leave):
        return _("{name} sits out.", name=setup.name(move.seat))
    return _("{name} comes back.", name=setup.name(move.seat))
