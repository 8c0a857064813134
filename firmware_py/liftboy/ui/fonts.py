"""Sets text in the OLED's four fonts, and in the timer's big digits."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from liftboy.ui import glyphs
from liftboy.ui.bitmap import Bitmap, from_art

Columns = tuple[int, ...]

_CELL = 11
_CAPITAL_TOP = 2
_SMALL_TOP = 4
_BELOW = 9
_MISSING = "\N{REPLACEMENT CHARACTER}"
_DOTLESS = {"i": "ı", "j": "ȷ", "\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}": "ı"}
_SPACES = {" ": 2, "\N{NARROW NO-BREAK SPACE}": 1, "\N{THIN SPACE}": 1}  # and the gap after it


class Font:
    """A proportional font. Every text is as high as its cell, with no gap after the last letter."""

    def __init__(self, height: int, pitch: int, gap: int, glyph: Callable[[str], Columns]) -> None:
        self.height = height
        self.pitch = pitch  # from one line to the next
        self._gap = (0,) * gap
        self._glyph = lru_cache(maxsize=512)(glyph)
        self._cached = lru_cache(maxsize=256)(self._render_uncached)

    def render(self, text: str) -> Bitmap:
        return self._cached(text)

    def width(self, text: str) -> int:
        return self._cached(text).width

    def _render_uncached(self, text: str) -> Bitmap:
        columns: list[int] = []
        for character in unicodedata.normalize("NFC", text):
            glyph = self._glyph(character)
            if columns and glyph:
                columns += self._gap
            columns += glyph
        return Bitmap(tuple(columns), self.height)


def _glyph(sheet: str, character: str) -> Columns:
    """No columns if that sheet lacks the character."""
    rows = glyphs.sheet(sheet).get(character, ())
    return tuple(column << _CAPITAL_TOP for column in from_art(" ".join(rows)).columns)


@lru_cache(maxsize=64)
def can_draw(text: str) -> bool:
    """Whether it shows with no empty box in place of a letter."""
    spelt = "".join(glyphs.spellings().get(character, character) for character in text)
    return _plain(_MISSING) not in map(_plain, unicodedata.normalize("NFKD", spelt))


def _plain(character: str) -> Columns:
    return _glyph("plain", character) or _composed(character, _plain)


def _bold(character: str) -> Columns:
    if character in glyphs.sheet("bold"):
        return _glyph("bold", character)
    if character in glyphs.sheet("plain"):
        return _thickened(_plain(character))
    return _composed(character, _bold)


def _large(character: str) -> Columns:
    if character == "🆗":  # its letters are the dark pixels, so those are the ones to smooth
        key = _plain(character)
        dark = _doubled(tuple(~column for column in key), solid=False)
        return tuple(~column & (1 << 2 * _CELL) - 1 for column in dark)
    if character in glyphs.sheet("large-icons"):
        return tuple(column << _CAPITAL_TOP for column in _glyph("large-icons", character))
    return _doubled(_plain(character), solid=character in "♥▲★●◆◀▶✓")


def _tall(character: str) -> Columns:
    """Bold at twice the height, with short tails so that three lines fit under a header."""
    if character in "✓×":
        return tuple(map(_heightened, _thickened(_plain(character))))
    if character in glyphs.sheet("icons"):
        return _large(character)
    return tuple(map(_heightened, _bold(character)))


def _heightened(column: int) -> int:
    above = _stretched(column & (1 << _BELOW) - 1)
    return above | above << 1 | column >> _BELOW << 2 * _BELOW


def _stretched(bits: int) -> int:
    """Bit n becomes bit 2n."""
    return int(f"{bits & (1 << _CELL) - 1:b}", 4)


def _composed(character: str, weight: Callable[[str], Columns]) -> Columns:
    """A character that is not among the letters: an icon, a space, or one made from others."""
    if character in glyphs.sheet("icons"):
        return _glyph("icons", character)
    if character.isspace():
        return (0,) * _SPACES.get(character, _SPACES[" "])
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):  # stray accents, joiners
        return ()
    parts = unicodedata.normalize("NFKD", glyphs.spellings().get(character, character))
    if parts == character:
        return _plain(_MISSING)
    base, mark = parts[0], parts[1:2]
    if mark in glyphs.ACCENTS_ABOVE:
        return _accented(weight(_DOTLESS.get(base, base)), mark)
    if mark in glyphs.ACCENTS_BELOW:
        return _accented(weight(base), mark)
    columns: list[int] = []
    for glyph in map(weight, parts):
        if columns and glyph:
            columns.append(0)  # the gap between two letters
        columns += glyph
    return tuple(columns)


def _accented(letter: Columns, mark: str) -> Columns:
    if mark in glyphs.ACCENTS_BELOW:
        accent, top = from_art(glyphs.ACCENTS_BELOW[mark]), _BELOW
    else:
        accent = from_art(glyphs.ACCENTS_ABOVE[mark])
        tall = any(column % (1 << _SMALL_TOP) for column in letter)
        top = 1 if tall else _SMALL_TOP - 1 - accent.height
        letter = _one_row_shorter(letter) if tall else letter
    strokes = accent.columns
    if len(strokes) == 3 and len(letter) % 2 == 0:  # widen the middle, to sit evenly
        strokes = (*strokes[:2], *strokes[1:])
    width = max(len(letter), len(strokes))
    return tuple(
        below | above << top
        for below, above in zip(centred(letter, width), centred(strokes, width), strict=True)
    )


def _one_row_shorter(letter: Columns) -> Columns:
    """Drops one row, so that an accent stays clear of the descenders in the line above."""

    def difference_from_next_row(row: int) -> int:
        return sum((column >> row ^ column >> row + 1) & 1 for column in letter)

    spare = min(reversed(range(_CAPITAL_TOP + 1, _BELOW - 1)), key=difference_from_next_row)
    above, below = (1 << spare) - 1, -1 << spare + 1
    return tuple((column & above) << 1 | column & below for column in letter)


def centred(columns: Columns, width: int) -> Columns:
    spare = width - len(columns)
    return (0,) * (spare - spare // 2) + columns + (0,) * (spare // 2)


def _thickened(columns: Columns) -> Columns:
    """Each stroke two pixels wide, unless that would close a gap between two of them."""
    if any(a & ~b & c for a, b, c in zip(columns, columns[1:], columns[2:], strict=False)):
        return columns
    return tuple(left | here for left, here in zip((0, *columns), (*columns, 0), strict=True))


def _doubled(columns: Columns, solid: bool) -> Columns:
    """Twice the size, with the steps of each slope filled in.

    A letter's square corners stay square: unless `solid`, only diagonal joints are filled.
    """

    def half(here: int, beside: int) -> int:
        """One of a column's two halves, filled in towards the column beside it."""
        upper_fill = beside & (here << 1)
        lower_fill = beside & (here >> 1)
        if not solid:
            upper_fill &= ~(beside << 1)
            lower_fill &= ~(beside >> 1)
        return _stretched(here | upper_fill) | (_stretched(here | lower_fill) << 1)

    padded = (0, *columns, 0)
    return tuple(half(here, padded[x + side]) for x, here in enumerate(columns) for side in (0, 2))


PLAIN = Font(_CELL, 10, 1, _plain)
BOLD = Font(_CELL, 10, 1, _bold)
# These two are read across the table: their capitals are 14 pixels high, on the same baseline.
LARGE = Font(2 * _CELL, 20, 2, _large)
TALL = Font(2 * _CELL, 18, 1, _tall)


@cache
def _numeral(digit: str) -> Columns:
    return tuple(column >> _CAPITAL_TOP for column in _glyph("numerals", digit))


_NUMERALS = Font(32, 32, 3, _numeral)


def numerals(text: str) -> Bitmap:
    """Digits only, 32 pixels high and all of one width, so that a countdown holds still."""
    return _NUMERALS.render(text)
