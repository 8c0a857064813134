"""Pictures from an `art` folder: those for the OLED in its oled.txt, and SVG files for pages."""

import sys
from functools import cache
from pathlib import Path

from liftboy.events import Colour
from liftboy.ui.bitmap import Bitmap, from_art

# Places on a grid of three by three, in reading order.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


def _art_folder(package: str) -> Path:
    return Path(sys.modules[package].__path__[0]) / "art"


def svg_files(package: str) -> dict[str, str]:
    """By name, without the ending. A Mac leaves hidden copies beside them, which are no SVG."""
    files = sorted(_art_folder(package).glob("[!.]*.svg"))
    return {file.stem: file.read_text(encoding="utf-8") for file in files}


@cache
def _sheet(package: str) -> dict[str, str]:
    """Each picture's rows. They become columns when first used, which keeps start-up short."""
    text = (_art_folder(package) / "oled.txt").read_text(encoding="utf-8")
    _explanation, *blocks = text.split("\n\n")
    return dict(block.split("\n", 1) for block in blocks)


@cache
def named(name: str, package: str = "liftboy.ui") -> Bitmap:
    return from_art(_sheet(package)[name])


def shape(colour: Colour) -> Bitmap:
    return named(colour.value)


@cache
def die(face: int) -> Bitmap:
    blank, pip = named("die"), named("pip")
    columns = list(blank.columns)
    for place in _PIPS[face]:
        row, column = divmod(place, 3)
        for x, hole in enumerate(pip.columns, start=3 + 6 * column):
            columns[x] &= ~(hole << 3 + 6 * row)
    return Bitmap(tuple(columns), blank.height)


def tumbling_die(frame: int) -> Bitmap:
    """One of four frames, which repeat."""
    return named(f"tumbling-{frame % 4}")
