"""What the box's buttons and a tapped bell mean in Snap."""

from liftboy.engine.intents import ControlInput, Intent, PieceTap, Refusal
from liftboy.engine.pieces import Piece
from liftboy.events import Button, Press
from tests.games.snap.intents import RingBell, Snap
from tests.games.snap.view import SnapView


def interpret(view: SnapView, event: ControlInput) -> Intent | Refusal:
    match event:
        case Press(button) if seat := view.seat_of(button.colour):
            return Snap(seat)
        case Press(Button.OK) | PieceTap(Piece("bell")):
            return RingBell()
    return Refusal()
