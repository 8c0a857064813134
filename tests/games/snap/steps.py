"""The steps of Snap. Ringing is no move, so only the stored step remembers it."""

from dataclasses import dataclass

from liftboy.engine import position
from tests.games.snap.rules import Move, State


@dataclass(frozen=True)
class Quiet:
    pass


@dataclass(frozen=True)
class Rung:
    rings: int


Step = Quiet | Rung
Position = position.Position[State, Move, Step]

STEPS: dict[str, type[Step]] = {"quiet": Quiet, "rung": Rung}


def worth(step: Step) -> int:
    """The points that the next snap scores."""
    return 1 + step.rings if isinstance(step, Rung) else 1
