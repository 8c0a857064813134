"""The folding shield that hides a keypad: a back and two long sides, in two halves on one sheet.

It has no roof, so its player looks down on the keys. The sides reach past the pad's front, since a
neighbour sits behind it and would otherwise look in by the open end.
"""

from liftboy.events import Colour
from liftboy.names import COLOUR_NAMES
from liftboy.printing.art import COLOUR_HEX, CREAM, GREY, ink_on, shape
from liftboy.printing.key_labels import Labels
from liftboy.printing.pen import Pen
from liftboy.printing.vector import INK, Part, box, filled, line, path
from liftboy.printing.words import _

WIDTH, DEPTH, HEIGHT = 100, 165, 92
_FLAP = 70  # each half's part of the back; the two overlap
_NOTCH = (20, 12)  # for the cable, in the middle of the back
_BAND = 14


def draw_shield(pen: Pen, labels: Labels, colour: Colour) -> None:
    """Both halves, lying along the page. The printed side is the inside."""
    for side, x in ((-1, -HEIGHT - 0.5), (1, 0.5)):
        with pen.at(x, side * (_FLAP - DEPTH) / -2, turn=-90):
            _half(pen, labels, colour, side)


def _half(pen: Pen, labels: Labels, colour: Colour, side: int) -> None:
    """The origin is the top of the fold. `side` is -1 for the wall on the player's left."""
    front, end = side * DEPTH, -side * _FLAP
    left = min(front, 0)
    pen.draw(filled(box(min(front, end), 0, DEPTH + _FLAP, _BAND), COLOUR_HEX[colour]))
    pen.picture(shape(colour, ink_on(colour)), left + 20, _BAND / 2, 9)
    pen.text(COLOUR_NAMES[colour], left + 28, 9.2, 6, ink_on(colour), bold=True)
    labels.draw_chart(pen, side, left + 15, _BAND + 3, DEPTH - 25)
    if side < 0:
        shown = WIDTH - _FLAP  # the other flap covers the rest of this one
        pen.draw(filled(box(shown, _BAND, _FLAP - shown, HEIGHT - _BAND - _NOTCH[1]), CREAM))
        pen.text(_("glue"), WIDTH / 2, HEIGHT / 2, 4, GREY, align="centre")
    else:
        pen.picture(shape(colour), -WIDTH / 2, HEIGHT / 2, 30)
    near, far = (-side * (WIDTH + way * _NOTCH[0]) / 2 for way in (-1, 1))
    above = HEIGHT - _NOTCH[1]
    outline = (
        f"M{front} 0 L{end} 0 {end} {HEIGHT} {far} {HEIGHT} {far} {above} "
        f"{near} {above} {near} {HEIGHT} {front} {HEIGHT} Z"
    )
    pen.draw(Part(path(outline), None, INK, 0.3))
    pen.draw(line(f"M0 0 L0 {HEIGHT}", INK, 0.25), dashed=True)
