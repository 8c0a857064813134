"""Picks out of a Snap position what may be shown."""

from liftboy.engine.view import SeatView
from tests.games.snap.steps import Position, Rung, worth
from tests.games.snap.view import SnapView


def make_view(position: Position, _seat: int | None) -> SnapView:
    return SnapView(
        setup=position.setup,
        step="rung" if isinstance(position.step, Rung) else "quiet",
        acting=tuple(position.setup.seats),
        prompt="Press your colour.",
        standing=("Fingers ready",),
        seats=tuple(map(SeatView, position.seats, position.state.points)),
        worth=worth(position.step),
    )
