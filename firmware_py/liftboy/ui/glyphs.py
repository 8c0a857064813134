"""The letters, accents, icons and timer digits, as drawn for this project in `art/font`."""

from functools import cache
from pathlib import Path

# By Unicode's combining character. One that is a single row keeps clear of a capital.
ACCENTS_ABOVE = {
    "\N{COMBINING GRAVE ACCENT}": "#. .#",
    "\N{COMBINING ACUTE ACCENT}": ".# #.",
    "\N{COMBINING CIRCUMFLEX ACCENT}": ".#. #.#",
    "\N{COMBINING TILDE}": ".#.# #.#.",
    "\N{COMBINING MACRON}": "###",
    "\N{COMBINING BREVE}": "#..# .##.",
    "\N{COMBINING DOT ABOVE}": "#",
    "\N{COMBINING DIAERESIS}": "#.#",
    "\N{COMBINING RING ABOVE}": "## ##",
    "\N{COMBINING DOUBLE ACUTE ACCENT}": "#.# #.#",
    "\N{COMBINING CARON}": "#.# .#.",
}
ACCENTS_BELOW = {
    "\N{COMBINING CEDILLA}": ".# ##",
    "\N{COMBINING COMMA BELOW}": ".# #.",
    "\N{COMBINING OGONEK}": "#. ##",
    "\N{COMBINING DOT BELOW}": ". #",
}


def _blocks(name: str) -> list[str]:
    text = (Path(__file__).parent / "art" / "font" / f"{name}.txt").read_text(encoding="utf-8")
    _explanation, *blocks = text.split("\n\n")
    return blocks


@cache
def sheet(name: str) -> dict[str, list[str]]:
    """Each character's rows. They become columns when first used, which keeps start-up short."""
    return {
        character: rows
        for strip in _blocks(name)
        for character, *rows in zip(*map(str.split, strip.splitlines()), strict=True)
    }


@cache
def spellings() -> dict[str, str]:
    """Characters that are written with others."""
    (block,) = _blocks("spellings")
    return dict(pair.split("=") for pair in block.split())
