"""Snap on the OLED."""

from liftboy.engine.pieces import Piece
from liftboy.ui import pictures
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.canvas import LINES, Canvas
from tests.games.snap.view import SnapView


def icon() -> Bitmap:
    return pictures.trophy()


def piece_picture(_piece: Piece) -> Bitmap:
    return pictures.trophy()


def draw_table(_canvas: Canvas, _view: SnapView) -> int:
    return 0


def draw(canvas: Canvas, view: SnapView) -> None:
    canvas.header("Snap!")
    canvas.centred(" : ".join(str(seat.points) for seat in view.seats), LINES[0])
    canvas.centred(f"Worth {view.worth}", LINES[2])
