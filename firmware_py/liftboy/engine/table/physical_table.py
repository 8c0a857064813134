"""A game's real pieces and the people who handle them, for the simulator and the study."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from liftboy.engine.intents import Intent
from liftboy.engine.luck import Luck
from liftboy.engine.position import AnyPosition
from liftboy.engine.setup import Setup
from liftboy.engine.table.model import AnyTableModel


class StandIn(Protocol):
    """Where every seat is the computer's, it turns the pieces and tells the box what they show."""

    unit: str  # what `length` counts

    def next_intent(self, position: AnyPosition) -> Intent: ...

    def length(self, position: AnyPosition) -> int: ...


@dataclass(frozen=True)
class PhysicalTable:
    model: type[AnyTableModel]
    # Where the moves so far must have put the pieces. The model sees this, and never the position.
    placement: Callable[[AnyPosition], object]
    stand_in: Callable[[Setup, Luck], StandIn]
