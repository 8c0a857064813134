"""The labels for a keypad's keys, and a chart of what the keys do. Labels have no words."""

from collections.abc import Sequence

from liftboy.events import PadKey
from liftboy.printing.art import CREAM, GREY
from liftboy.printing.guide import paragraph
from liftboy.printing.kit import PrintedKit
from liftboy.printing.pen import Pen, Stamp
from liftboy.printing.vector import INK, WHITE, Part, box, filled, line, path

PITCH = 19.0  # from the middle of one key to the next
LABEL = 12.0  # a keycap is 18 mm at its foot, but tapers to about this at the top
GREEN, RED = "#1d7a40", "#c22532"

# Column and row of each key's middle. Pads differ in where + and − are, but not in the digits.
_PLACES = {
    **{PadKey(str(n)): ((n - 1) % 3, 2 - (n - 1) // 3) for n in range(1, 10)},
    PadKey.CANCEL: (0.5, 3),
    PadKey.MINUS: (3, 0),
    PadKey.PLUS: (3, 1),
    PadKey.ENTER: (3, 2.5),
}
_SIGNS = {PadKey.CANCEL: "0", PadKey.MINUS: "−", PadKey.PLUS: "+"}


class Labels:
    """One label for each key, which has the marks of all these games."""

    def __init__(self, kits: Sequence[PrintedKit]) -> None:
        self.kits = kits

    def draw_pad(self, pen: Pen) -> None:
        """One pad's labels about the origin, each where its key is."""
        pen.draw(filled(box(-2 * PITCH, -2 * PITCH, 4 * PITCH, 4 * PITCH, 3), CREAM))
        for key, (column, row) in _PLACES.items():
            self._draw_label(pen, key, (column - 1.5) * PITCH, (row - 1.5) * PITCH)

    def draw_chart(self, pen: Pen, side: int, left: float, top: float, room: float) -> None:
        """66 mm high. The first game's chart is on the left, side -1, and the last on the right."""
        kit = self.kits[0 if side < 0 else -1]
        pen.text(kit.name, left, top + 5, 5, bold=True)
        for row, (keys, meaning) in enumerate(kit.keys):
            y = top + 15 + 15 * row
            for column, key in enumerate(keys):
                self._draw_label(pen, key, left + LABEL / 2 + column * (LABEL + 2), y)
            paragraph(pen, meaning, left + 30, y - 1, room - 30)

    def _draw_label(self, pen: Pen, key: PadKey, x: float, y: float) -> None:
        def draw(pen: Pen) -> None:
            pen.draw(filled(box(-LABEL / 2, -LABEL / 2, LABEL, LABEL), WHITE))
            for kit in self.kits:
                kit.mark_key(pen, key)
            _draw_corner(pen, key)

        pen.stamp(Stamp(f"key.{key.name.lower()}", LABEL, LABEL, draw), x, y)
        pen.draw(Part(box(x - LABEL / 2, y - LABEL / 2, LABEL, LABEL), None, GREY, 0.15))


def _draw_corner(pen: Pen, key: PadKey) -> None:
    """What the key said before the label covered it."""
    if key is PadKey.ENTER:
        pen.draw(line("M-1.8 -5 L-1.8 -3.4 -4 -3.4", INK, 0.6))
        pen.draw(filled(path("M-5.4 -3.4 L-3.8 -4.6 -3.8 -2.2 Z")))
    else:
        pen.text(_SIGNS.get(key, str(key.number)), -4, -2.1, 4.2, bold=True, align="centre")
