"""A game's real pieces and the people who handle them, for the simulator and the study."""

from collections.abc import Callable
from dataclasses import dataclass

from liftboy.engine.position import AnyPosition
from liftboy.engine.table.model import AnyTableModel
from liftboy.engine.table.stand_in import StandIn


@dataclass(frozen=True)
class PhysicalTable:
    """Without a model, the simulator's page shows the game's view and its offers."""

    model: type[AnyTableModel] | None = None
    # Where the moves so far must have put the pieces. The model sees this, and never the position.
    placement: Callable[[AnyPosition], object] = lambda _position: None
    stand_in: type[StandIn] = StandIn
