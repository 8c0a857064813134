"""A lesson on the OLED."""

from collections.abc import Sequence

from liftboy.engine.lessons import PICTURE_WIDTH, Lesson
from liftboy.engine.picture import Token
from liftboy.engine.plain_screen import token_words
from liftboy.events import HEIGHT, WIDTH
from liftboy.ui import pictures, widgets
from liftboy.ui.canvas import HINTS, LINES, Align, Canvas
from liftboy.ui.fonts import PLAIN
from liftboy.words import Words, _

_PAGE_SECONDS = 5.0  # of a set-up screen whose words do not fit on one
_BAR_STEPS = 8
_CARD_WIDTH, _GAP = 9, 2


def set_up(canvas: Canvas, lesson: Lesson, place: str, *hints: Words) -> None:
    canvas.header(lesson.title, place)
    if canvas.large_print:
        widgets.paragraph(canvas, lesson.words)
    elif lesson.tokens and not lesson.draw:
        _row(canvas, lesson.tokens)
        _words(canvas, lesson.words, 0, LINES[1:], None)
    else:
        _body(canvas, lesson, None)
    canvas.hints(*hints)


def tip(canvas: Canvas, lesson: Lesson, place: str, began: float, seconds: float) -> None:
    """Covers the game's screen. It names no button, since any press would be a move."""
    canvas.clear(0, HEIGHT)
    canvas.shown_at = began
    canvas.header(lesson.title)
    if canvas.large_print:
        widgets.tall_text(canvas, lesson.words, widgets.TALL_LINES[0], 3, seconds=seconds)
        return
    _body(canvas, lesson, seconds)
    canvas.hints(_("Tip {place}", place=place), _("goes on by itself"))
    passed = 1 + canvas.cycle(_BAR_STEPS, seconds / _BAR_STEPS)
    canvas.fill(0, HINTS, WIDTH * passed // _BAR_STEPS, 1)


def _body(canvas: Canvas, lesson: Lesson, seconds: float | None) -> None:
    if lesson.draw:
        lesson.draw(canvas)
    _words(canvas, lesson.words, PICTURE_WIDTH + 2 if lesson.draw else 0, LINES, seconds)


def _words(
    canvas: Canvas, words: Words, x: int, tops: Sequence[int], seconds: float | None
) -> None:
    """With a long name, they take several pages. `seconds` is the time for them all."""
    wrapped, lines = canvas.wrapped(words, PLAIN, WIDTH - x), len(tops)
    pages = -(-len(wrapped) // lines)
    page = canvas.cycle(pages, seconds / pages if seconds else _PAGE_SECONDS)
    shown = " ".join(wrapped[page * lines : (page + 1) * lines])
    canvas.text(shown, x, tops[0], lines=lines, align=Align.LEFT if x else Align.CENTRE)


def _row(canvas: Canvas, tokens: Sequence[Token]) -> None:
    """A row that is too long loses its middle."""
    disc = pictures.named("disc")

    def face(token: Token) -> Words:
        return token_words(token) if token.number is None else str(token.number)

    def width(token: Token) -> int:
        least = disc.width if token.shape == "disc" else _CARD_WIDTH
        return max(least, canvas.width(face(token)) + 4) + _GAP

    shown, head = list(tokens), len(tokens) - 2
    while sum(map(width, shown)) > WIDTH and head >= 0:
        shown = [*tokens[:head], Token("…", shape="piece"), tokens[-1]]
        head -= 1
    x, y = max(0, (WIDTH + _GAP - sum(map(width, shown))) // 2), LINES[0]
    for token in shown:
        room, is_down = width(token) - _GAP, token.face == "down"
        is_round = token.shape == "disc" and room == disc.width
        if is_round:
            canvas.picture(disc, x, y)
        elif token.shape != "piece":
            canvas.box(x, y, room, disc.height, lit=is_down)
        if not is_down:
            canvas.text(face(token), x, y, room, align=Align.CENTRE, dark=is_round)
        x += width(token)
