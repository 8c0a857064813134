"""Lays pieces out on sheets, with cut marks, and their backs in line on the other side.

Everything fits a frame that is centred on A4 and Letter alike. A sheet turned on its long edge
mirrors x about that centre, so a back goes at minus its face's x.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from liftboy.printing import pieces
from liftboy.printing.pen import Pen, Stamp
from liftboy.printing.pieces import GREY
from liftboy.printing.vector import INK, Part, Point, box, filled, line, oval
from liftboy.printing.words import _
from liftboy.words import Words

LEFT, RIGHT, TOP, BOTTOM = -93.0, 93.0, -129.0, 129.0
_BLEED = 2.0
_RULER = 50


@dataclass(slots=True)
class Sheets:
    """The pages of one game, in the order that they are printed."""

    pen: Pen
    paper: tuple[float, float]  # in points
    game: str
    count: int = 0

    @contextmanager
    def page(self, title: Words, note: Words | None = None, listed: bool = True) -> Iterator[None]:
        """A page of pieces, with a heading, and a ruler for checking the printer's scale."""
        pen = self.pen
        with self.bare_page(title, listed):
            pen.text(title, LEFT, TOP + 3.5, 3.8, bold=True, room=72)
            if note is not None:
                pen.text(note, RIGHT, TOP + 3.5, 2.7, align="right", room=110)
            yield
            pen.draw(line(f"M{LEFT} {BOTTOM} L{LEFT + _RULER} {BOTTOM}", INK, 0.2))
            for x in range(0, _RULER + 1, 10):
                pen.draw(line(f"M{LEFT + x} {BOTTOM} L{LEFT + x} {BOTTOM - 1.6}", INK, 0.2))
            pen.text(_("{n} mm at true size", n=_RULER), LEFT + _RULER + 2, BOTTOM, 2.4, GREY)

    @contextmanager
    def bare_page(self, title: Words, listed: bool = True) -> Iterator[None]:
        self.count += 1
        with self.pen.page(self.paper, self.pen.translated(title) if listed else None):
            yield
            self.pen.text(
                f"liftboy · {self.game} · {self.count}", RIGHT, BOTTOM, 2.4, GREY, align="right"
            )

    def cards(self, title: Words, faces: Sequence[Stamp], back: Stamp, background: str) -> None:
        """Nine cards that share their cuts."""
        with self.page(title, _("Cut from this side, from mark to mark.")):
            self._block(faces, 3)
            self._cut_marks(back, 3, 3)
        with self.page(_("Backs"), listed=False):
            self._bleed(back, 3, 3, background)
            self._block([back] * len(faces), 3, mirrored=True)

    def discs(self, title: Words, faces: Sequence[Stamp]) -> None:
        radius = pieces.DISC / 2
        pitch = pieces.DISC + 2 * _BLEED + 2
        places = _grid(3, len(faces) // 3, pitch, pitch)
        with self.page(title, _("Cut from this side, along the circles.")):
            for face, (x, y) in zip(faces, places, strict=True):
                self.pen.stamp(face, x, y)
                self.pen.draw(Part(oval(x, y, radius), None, GREY, 0.15))
        with self.page(_("Backs"), listed=False):
            for x, y in places:
                self.pen.draw(filled(oval(-x, y, radius + _BLEED), pieces.NIGHT))
                self.pen.stamp(pieces.DISC_BACK, -x, y)

    def arrows_and_pawn(self, arrows: int) -> None:
        pen, columns = self.pen, 5
        rows = arrows // columns
        with self.page(_("Arrows and pawn"), _("Cut from this side, from mark to mark.")):
            with pen.at(0, -55):
                self._bleed(pieces.ARROW_FACE, columns, rows, pieces.TEAL)
                self._block([pieces.ARROW_FACE] * arrows, columns)
                self._cut_marks(pieces.ARROW_FACE, columns, rows)
            pen.stamp(pieces.PAWN, 0, 45)
            fold = _("Fold the pawn along the dashes into a tent, and glue one end over the other.")
            pen.text(fold, 0, 66, 3, align="centre", room=RIGHT - LEFT)
        with self.page(_("Backs"), listed=False), pen.at(0, -55):
            self._bleed(pieces.ARROW_BACK, columns, rows, pieces.TEAL)
            self._block([pieces.ARROW_BACK] * arrows, columns, mirrored=True)

    def _block(self, stamps: Sequence[Stamp], columns: int, mirrored: bool = False) -> None:
        places = _grid(columns, len(stamps) // columns, stamps[0].width, stamps[0].height)
        for stamp, (x, y) in zip(stamps, places, strict=True):
            self.pen.stamp(stamp, -x if mirrored else x, y)

    def _bleed(self, piece: Stamp, columns: int, rows: int, background: str) -> None:
        """Colour beyond the cuts, so that a printer's drift leaves no white edge on a back."""
        across, down = columns * piece.width + 2 * _BLEED, rows * piece.height + 2 * _BLEED
        self.pen.draw(filled(box(-across / 2, -down / 2, across, down), background))

    def _cut_marks(self, piece: Stamp, columns: int, rows: int) -> None:
        right, bottom = columns * piece.width / 2, rows * piece.height / 2
        near, far = _BLEED + 0.5, _BLEED + 4
        for x, y in _grid(columns, rows, piece.width, piece.height):  # a hairline, for scissors
            edge = box(x - piece.width / 2, y - piece.height / 2, piece.width, piece.height)
            self.pen.draw(Part(edge, None, "#cfccd9", 0.1))
        for side in (-1, 1):
            for cut in range(columns + 1):
                x = cut * piece.width - right
                mark = f"M{x} {side * (bottom + near)} L{x} {side * (bottom + far)}"
                self.pen.draw(line(mark, INK, 0.15))
            for cut in range(rows + 1):
                y = cut * piece.height - bottom
                mark = f"M{side * (right + near)} {y} L{side * (right + far)} {y}"
                self.pen.draw(line(mark, INK, 0.15))


def _grid(columns: int, rows: int, across: float, down: float) -> list[Point]:
    """Centres in reading order, about the origin."""
    return [
        ((column - (columns - 1) / 2) * across, (row - (rows - 1) / 2) * down)
        for row in range(rows)
        for column in range(columns)
    ]
