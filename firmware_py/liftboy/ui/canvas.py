"""One frame of the OLED being drawn, with the fonts, the language and the time.

A menu has three bands: a header, a body of four lines, and hints for the buttons that work now.
A game's screen has four: a banner that says who acts, the one thing that matters, a foot line, and
the hints. In large print its foot line grows, and takes the hints' place.
"""

import math
import struct
from enum import Enum
from typing import NamedTuple

from liftboy.events import HEIGHT, WIDTH, Frame, Glow
from liftboy.piece_names import USUAL_NAMES
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.fonts import BOLD, LARGE, PLAIN, TALL, Font
from liftboy.ui.language import translate
from liftboy.ui.typeset import fit, with_stand_ins
from liftboy.words import NO_BREAK, Words, join

# The panel's memory is in pages of eight rows, and the bus carries each page that changed. So the
# header's capitals keep to the first page, and lines that change often keep to as few as they can.
HEADER = 10  # its height
LINES = (11, 21, 31, 41)  # the top of each text cell in the body
BODY_TOP, BODY_HEIGHT = 12, 41
HINTS = 53
BANNER = 21  # its height, and the top of a large text cell in the band below it
FOOT, LARGE_FOOT = 42, 44  # the top of the foot line's cell
_COLUMN_MASK = (1 << HEIGHT) - 1
_EPSILON = 1e-6  # so that rounding cannot put a deadline just before the frame that it is for


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Status(NamedTuple):
    """What the box itself puts at the right of any header."""

    mark: str = ""  # always shown
    words: Words | None = None  # shown too, where there is room


class Canvas:
    def __init__(self, language: str = "en", now: float = 0.0) -> None:
        self.language = language
        self.now = now
        self.cued_at = -math.inf  # when the event that the screen may animate happened
        # When this screen last changed by an input, or came from under a notice.
        self.shown_at = 0.0
        self.status = Status()
        self.large_print = False
        self.piece_names = USUAL_NAMES
        self.redraw_at: float | None = None
        self.clipped: list[str] = []
        self._columns = [0] * WIDTH
        self._strings: list[tuple[int, str]] = []
        self._banner: Words | None = None  # its words, if this screen has one
        self._banner_is_whole = True  # False if a picture crosses its lower edge
        self._hints_top = HINTS  # higher where a large line has taken their place

    def frame(self, glow: Glow = Glow.FULL) -> Frame:
        by_column = struct.pack(f"<{WIDTH}Q", *self._columns)
        pixels = b"".join(by_column[page::8] for page in range(8))
        return Frame(pixels, tuple(text for _y, text in self._strings), glow)

    # Time

    def animation(self, frames: int, each: float, after: float = 0.0) -> int | None:
        """Which frame of an animation that began with the cue is due; None once it is over."""
        start = self.cued_at + after
        if self.now - start + _EPSILON >= frames * each:
            return None
        index = max(0, int((self.now - start + _EPSILON) / each))
        self.redraw_by(start + (index + 1) * each)
        return index

    def cycle(self, pages: int, each: float) -> int:
        """Which of several pages that take turns is due. An input starts them afresh."""
        if pages < 2:
            return 0
        index = int((self.now - self.shown_at + _EPSILON) / each)
        self.redraw_by(self.shown_at + (index + 1) * each)
        return index % pages

    def redraw_by(self, moment: float) -> None:
        self.redraw_at = moment if self.redraw_at is None else min(self.redraw_at, moment)

    # Shapes

    def picture(self, bitmap: Bitmap, x: int, y: int, *, dark: bool = False) -> None:
        columns = self._columns
        for at, bits in enumerate(bitmap.columns, x):
            if bits and 0 <= at < WIDTH:
                bits = (bits << y if y >= 0 else bits >> -y) & _COLUMN_MASK
                columns[at] = columns[at] & ~bits if dark else columns[at] | bits

    def fill(self, x: int, y: int, width: int, height: int, *, dark: bool = False) -> None:
        top, bottom = max(y, 0), min(y + height, HEIGHT)
        if top >= bottom:
            return
        bits, columns = (1 << bottom) - (1 << top), self._columns
        for at in range(max(x, 0), min(x + width, WIDTH)):
            columns[at] = columns[at] & ~bits if dark else columns[at] | bits

    def rounded_fill(self, x: int, y: int, width: int, height: int) -> None:
        """A lit rectangle with round corners."""
        self.fill(x + 1, y, width - 2, height)
        self.fill(x, y + 1, width, height - 2)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.rounded_fill(x, y, width, height)
        self.fill(x + 1, y + 1, width - 2, height - 2, dark=True)

    def box(self, x: int, y: int, width: int, height: int, *, lit: bool) -> None:
        if lit:
            self.rounded_fill(x, y, width, height)
        else:
            self.outline(x, y, width, height)

    def dots(self, x: int, y: int, width: int) -> None:
        self.picture(Bitmap(((1, 0) * width)[:width], 1), x, y)

    def invert(self) -> None:
        self._columns = [column ^ _COLUMN_MASK for column in self._columns]

    def clear(self, top: int, bottom: int) -> None:
        self.fill(0, top, WIDTH, bottom - top, dark=True)
        self._strings = [(y, text) for y, text in self._strings if not top <= max(0, y) < bottom]

    def clear_body(self, *, keep_banner: bool) -> int:
        """Gives the top of the room that this makes. A banner that cannot stay becomes a header."""
        bottom = HEIGHT if self.large_print else HINTS
        if self._banner is None:
            self.clear(HEADER, bottom)
        elif keep_banner and self._banner_is_whole:
            self.clear(BANNER, bottom)
            return BANNER
        else:
            self.clear(0, bottom)
            self.header(self._banner)
        return LINES[0]

    def clear_hints(self) -> None:
        self.clear(self._hints_top, HEIGHT)

    # Words

    def _translated(self, words: Words) -> str:
        return translate(words, self.language, self.piece_names)

    def width(self, words: Words, font: Font = PLAIN) -> int:
        return font.width(self._translated(with_stand_ins(words)))

    def wrapped(self, words: Words, font: Font, width: int) -> tuple[str, ...]:
        """In as many lines as it takes."""
        fitted = fit(words, self.language, font, width, 99, self.piece_names)
        if not fitted.whole:
            self.clipped.append(self._translated(words))
        return fitted.lines

    def text(
        self,
        words: Words,
        x: int,
        y: int,
        width: int | None = None,
        *,
        font: Font = PLAIN,
        align: Align = Align.LEFT,
        dark: bool = False,
        lines: int = 1,
    ) -> None:
        """Draws within a box of `width` by `lines`; fewer lines are centred in its height."""
        width = WIDTH - x if width is None else width
        fitted = fit(words, self.language, font, width, lines, self.piece_names)
        text = " ".join(fitted.lines).replace(NO_BREAK, " ")
        if not fitted.whole:
            self.clipped.append(self._translated(words))
        self._strings.append((y, text))
        y += (lines - len(fitted.lines)) * font.pitch // 2
        for index, line in enumerate(fitted.lines):
            bitmap = font.render(line)
            left = x + int((width - bitmap.width) * align.value)
            top = y + index * font.pitch
            if top < HINTS < top + font.pitch:
                self._hints_top = min(self._hints_top, top + 2)
            self.ink(line, bitmap, left, top, dark)

    def ink(self, text: str, bitmap: Bitmap, x: int, y: int, dark: bool = False) -> None:
        """Every letter passes through here, where a subclass can check what it lands on."""
        self.picture(bitmap, x, y, dark=dark)

    def figures(self, text: str, bitmap: Bitmap, x: int, y: int) -> None:
        """A picture that says something, such as the timer's digits."""
        self._strings.append((y, text))
        self.ink(text, bitmap, x, y)

    def centred(self, words: Words, y: int, *, font: Font = PLAIN, lines: int = 1) -> None:
        self.text(words, 0, y, font=font, align=Align.CENTRE, lines=lines)

    def headline(
        self, words: Words, x: int, y: int, width: int | None = None, align: Align = Align.CENTRE
    ) -> None:
        """To be read across the table: the letters may narrow, but never get lower."""
        width = WIDTH - x if width is None else width
        self.text(words, x, y, width, font=self.largest(words, width), align=align)

    def largest(self, words: Words, width: int) -> Font:
        return LARGE if self.width(words, LARGE) <= width else TALL

    def boldest(self, words: Words, width: int) -> Font:
        return BOLD if self.width(words, BOLD) <= width else PLAIN

    def header(self, title: Words, side: Words | None = None) -> None:
        """The side note gives way to a long title, and to the box's status."""
        self.fill(0, 0, WIDTH, HEADER)
        room = WIDTH - 4
        corner = self._corner(side, room - self.width(title) - 4)
        taken = PLAIN.width(corner) + 4 if corner else 0
        self.text(title, 2, -1, room - taken, font=self.boldest(title, room - taken), dark=True)
        if corner:
            self.text(corner, 2, -1, room, align=Align.RIGHT, dark=True)

    def banner(
        self,
        title: Words,
        verb: Words | None = None,
        side: Words | None = None,
        *,
        x: int = 0,
        y: int = -2,  # leaves room for a capital's accent
        whole: bool = True,
        font: Font | None = None,  # the largest that fits, unless it is given
    ) -> None:
        """Who acts, in large letters. At the right are a side note and, under it, what they do.

        It is not `whole` if a picture reaches from its rows down into the body.
        """
        self._banner = title if verb is None else join(title, verb)
        self._banner_is_whole = whole
        if self.large_print:
            verb = side = None
        verb_width = self.width(verb) if verb else 0
        corner = self._corner(side, max(verb_width, WIDTH - x - self.width(title, TALL) - 4))
        taken = max(verb_width, PLAIN.width(corner))
        room = WIDTH - x - (taken + 3 if taken else 0)
        self.text(title, x, y, room, font=font or self.largest(title, room))
        if verb:
            self.text(verb, 0, 8, align=Align.RIGHT)
            # The two are one sentence, for whoever reads the screen as text.
            (y, who), (_y, does) = self._strings[-2:]
            self._strings[-2:] = [(y, f"{who} {does}")]
        if corner:
            self.text(corner, 0, -2, align=Align.RIGHT)

    def _corner(self, side: Words | None, room: int) -> str:
        mark, note = self.status.mark, self.status.words or side
        if note is None:
            return mark
        text = self._translated(note)
        combined = f"{mark} {text}" if self.status.words else f"{text} {mark}".strip()
        return combined if PLAIN.width(combined) <= room else mark

    def hints(self, *offered: Words | None) -> None:
        """Spread along the bottom edge; a single hint goes to the right. None is left out."""
        if self.large_print and self._banner is not None:
            return
        hints = [hint for hint in offered if hint is not None]
        self.dots(0, HINTS, WIDTH)
        widths = [self.width(hint) for hint in hints]
        spare = WIDTH - sum(widths)
        if spare < 4 * (len(hints) - 1):
            self.clipped += [self._translated(hint) for hint in hints]
        x = float(max(0, spare) if len(hints) == 1 else 0)
        for hint, width in zip(hints, widths, strict=True):
            self.text(hint, round(x), HINTS, min(width, WIDTH))
            x += width + spare / max(1, len(hints) - 1)
