"""Lays pieces out on sheets, with cut marks, and their backs in line on the other side.

Everything fits a frame that is centred on A4 and Letter alike. A sheet turned on its long edge
mirrors x about that centre, so a back goes at minus its face's x.

Three things keep a face secret. Every back of a kind is one stamp, and looks the same when turned
round. No face's colour reaches the cut, where it would show on the edge. The sticker goes on the
face, where a crooked one gives nothing away.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

from liftboy.printing.art import GREY
from liftboy.printing.pen import Pen, Stamp
from liftboy.printing.vector import INK, Part, Point, box, filled, line, oval
from liftboy.printing.words import _
from liftboy.words import Words

LEFT, RIGHT, TOP, BOTTOM = -93.0, 93.0, -129.0, 129.0
BLEED = 2.0
STICKER = 25.0  # across a tag
_RULER = 50


def _sticker_ring(pen: Pen) -> None:
    pen.draw(Part(oval(0, 0, STICKER / 2), None, GREY, 0.2), dashed=True)


STICKER_RING = Stamp("sticker", STICKER + 1, STICKER + 1, _sticker_ring)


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

    def backs(self) -> AbstractContextManager[None]:
        return self.page(_("Backs"), listed=False)

    def cards(self, title: Words, faces: Sequence[Stamp], back: Stamp, background: str) -> None:
        """Nine cards that share their cuts."""
        with self.page(title, _("Cut from this side, from mark to mark.")):
            self.block(faces, 3)
            self.cut_marks(back, 3, 3)
        with self.backs():
            self.bleed(back, 3, 3, background)
            self.block([back] * len(faces), 3, mirrored=True)

    def block(self, stamps: Sequence[Stamp], columns: int, mirrored: bool = False) -> None:
        places = grid(columns, len(stamps) // columns, stamps[0].width, stamps[0].height)
        for stamp, (x, y) in zip(stamps, places, strict=True):
            self.pen.stamp(stamp, -x if mirrored else x, y)

    def bleed(self, piece: Stamp, columns: int, rows: int, background: str) -> None:
        """Colour beyond the cuts, so that a printer's drift leaves no white edge on a back."""
        across, down = columns * piece.width + 2 * BLEED, rows * piece.height + 2 * BLEED
        self.pen.draw(filled(box(-across / 2, -down / 2, across, down), background))

    def cut_marks(self, piece: Stamp, columns: int, rows: int) -> None:
        right, bottom = columns * piece.width / 2, rows * piece.height / 2
        near, far = BLEED + 0.5, BLEED + 4
        for x, y in grid(columns, rows, piece.width, piece.height):  # a hairline, for scissors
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


def grid(columns: int, rows: int, across: float, down: float) -> list[Point]:
    """Centres in reading order, about the origin."""
    return [
        ((column - (columns - 1) / 2) * across, (row - (rows - 1) / 2) * down)
        for row in range(rows)
        for column in range(columns)
    ]
