"""Snap's moves as text."""

from collections.abc import Sequence

from liftboy.engine import spelling
from tests.games.snap.rules import Move, State

FORMS = ("snap SEAT",)


def read(words: list[str], names: Sequence[str]) -> Move | None:
    match words:
        case ["snap", *seat] if seat:
            return Move(spelling.seat(seat, names))
    return None


def write(move: Move) -> str:
    return f"snap {move.seat}"


def tell(before: State, move: Move, _after: State) -> list[str]:
    return [f"{before.setup.name(move.seat)} snaps."]


def standing(state: State) -> str:
    return f"Points: {', '.join(map(str, state.points))}."


def summary(state: State) -> dict[str, object]:
    return {"points": list(state.points)}
