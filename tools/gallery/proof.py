"""A canvas that reads its own proofs: it notes text that is cut off or lands on something."""

import struct
from collections.abc import Sequence
from functools import cache, reduce
from operator import or_

from liftboy.events import HEIGHT, WIDTH
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.canvas import Canvas, Status
from liftboy.ui.fonts import PLAIN
from liftboy.words import NO_BREAK, Words

_MISSING = PLAIN.render("\N{REPLACEMENT CHARACTER}")


def _pixels(columns: Sequence[int]) -> int:
    """The whole panel as one number, so that one `&` compares two pictures."""
    return int.from_bytes(struct.pack(f"<{WIDTH}Q", *columns), "little")


@cache
def _placed(bitmap: Bitmap, x: int, y: int) -> tuple[int, bool]:
    """Its pixels on the panel, and whether those are all that it has."""
    columns = [0] * WIDTH
    for at, bits in enumerate(bitmap.columns, x):
        if 0 <= at < WIDTH:
            columns[at] = (bits << y if y >= 0 else bits >> -y) % (1 << HEIGHT)
    placed = _pixels(columns)
    return placed, placed.bit_count() == sum(bits.bit_count() for bits in bitmap.columns)


@cache
def _missing_glyphs(text: str) -> tuple[str, ...]:
    return tuple(f"no glyph for {c!r}" for c in text if PLAIN.render(c) == _MISSING)


class Proof(Canvas):
    def __init__(self, language: str, now: float, crowded: Status | None = None) -> None:
        """`crowded` takes the header's corner, as a warning or a muted sound may at any time."""
        super().__init__(language, now)
        self.faults: list[str] = []
        self._crowded = crowded
        self._letters = 0  # the pixels that text has taken
        self._inked: list[tuple[str, Bitmap, int, bool]] = []

    def _corner(self, side: Words | None, room: int) -> str:
        self.status = self._crowded or self.status
        return super()._corner(side, room)

    def clear(self, top: int, bottom: int) -> None:
        super().clear(top, bottom)
        self._letters &= ~_pixels([(1 << bottom) - (1 << top)] * WIDTH)

    def ink(self, text: str, bitmap: Bitmap, x: int, y: int, dark: bool = False) -> None:
        placed, is_whole = _placed(bitmap, x, y)
        if not is_whole:
            self.faults.append(f"off the panel: {text}")
        elif placed & self._background(dark):
            self.faults.append(f"overlaps: {text}")
        elif placed & (self._letters << HEIGHT | self._letters >> HEIGHT):
            self.faults.append(f"touches other text: {text}")
        self._letters |= placed
        self.faults += _missing_glyphs(text)
        self._inked.append((text, bitmap, placed, dark))
        super().ink(text, bitmap, x, y, dark)

    def _background(self, dark: bool) -> int:
        """The pixels that already look like that ink."""
        return ~_pixels(self._columns) if dark else _pixels(self._columns)

    def heights(self) -> list[tuple[str, int]]:
        """Each text that is still whole in the finished frame, and how many rows its ink spans."""
        return [
            (text.replace(NO_BREAK, " "), len(f"{reduce(or_, bitmap.columns, 0):b}".strip("0")))
            for text, bitmap, placed, dark in self._inked
            if placed & self._background(dark) == placed
        ]

    @property
    def flaws(self) -> set[str]:
        return {*self.faults, *(f"cut off: {text}" for text in self.clipped)}
