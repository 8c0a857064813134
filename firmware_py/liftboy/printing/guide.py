"""Lays out the two pages of text: how to play with the box, and how to make the game."""

import re
from collections.abc import Sequence

from liftboy.events import COLOURS
from liftboy.printing import wording
from liftboy.printing.art import BELLHOP, BRASS, COLOUR_HEX, CREAM, GREY, NIGHT, ink_on, shape
from liftboy.printing.kit import PrintedKit, Topic
from liftboy.printing.pen import Pen, width
from liftboy.printing.sheets import BOTTOM, LEFT, RIGHT, TOP, Sheets
from liftboy.printing.vector import INK, WHITE, Part, box, filled, line, oval, path
from liftboy.printing.words import _
from liftboy.ui.typeset import wrapped
from liftboy.words import Words

_SIZE = 3.3
_GUIDE_SIZE = 2.9  # the guide has the most to say
_LEADING = 4.9
_BUTTON_WIDTH = 7.0  # the room that a button takes in a line
_BUTTON_MARKUP = re.compile(r"\[(ok|left|right|back)\]")
_WIDTH = RIGHT - LEFT


def add_guide(sheets: Sheets, game: PrintedKit) -> None:
    pen, title = sheets.pen, _("Playing with the box")
    with sheets.bare_page(title):
        banner(pen, game.name, f"{pen.translated(title)} · {pen.translated(game.players)}")
        _legend(pen, game, TOP + 40)
        top = paragraph(pen, game.aim, LEFT, TOP + 60, _WIDTH, 3.4)
        numbered_steps(pen, game.steps, top - 1, BOTTOM - 68, _GUIDE_SIZE)
        _evening(pen, (Topic(wording.HEAD_START, game.head_start), *wording.EVENING), BOTTOM - 64)
        buttons(pen, BOTTOM - 41)
        _credit(pen, game)


def add_making_page(sheets: Sheets, game: PrintedKit) -> None:
    pen, title = sheets.pen, _("Making the game")
    with sheets.bare_page(title):
        banner(pen, game.name, title)
        top = paragraph(pen, game.contents, LEFT, TOP + 38, _WIDTH, 3.7)
        steps = (wording.PRINTING, wording.HIDING, wording.CUTTING, wording.TAGGING)
        numbered_steps(pen, steps, top + 3, BOTTOM - 84)
        top = BOTTOM - 78
        pen.draw(filled(box(LEFT, top, _WIDTH, 68, 3), CREAM))
        pen.text(_("If you own the original game"), LEFT + 5, top + 8, 4.2, bold=True)
        paragraph(pen, game.original, LEFT + 5, top + 14.5, _WIDTH - 10)
        _legend(pen, game, top + 43, blanks=True)
        _credit(pen, game)


def banner(pen: Pen, name: str, subtitle: Words) -> None:
    pen.draw(filled(box(LEFT, TOP, _WIDTH, 29, 3), NIGHT))
    pen.text(name, LEFT + 7, TOP + 15.5, 12, BRASS, bold=True)
    pen.text(subtitle, LEFT + 7.5, TOP + 23.5, 4, CREAM)
    pen.text("liftboy", RIGHT - 31, TOP + 16.5, 5.5, CREAM, bold=True, align="right")
    pen.draw(filled(box(RIGHT - 28, TOP + 3, 23, 23, 2), CREAM))
    pen.picture(BELLHOP, RIGHT - 16.5, TOP + 15.3, 21.5)


def _legend(pen: Pen, game: PrintedKit, y: float, blanks: bool = False) -> None:
    """A row of the pieces' pictures, with their names, and lines to write on if asked."""
    pitch = (_WIDTH - 6) / len(game.legend)
    for index, (art, name) in enumerate(game.legend):
        x = (index - (len(game.legend) - 1) / 2) * pitch
        pen.picture(art, x, y, 17)
        pen.text(name, x, y + 12.5, 2.6, bold=True, align="centre", room=pitch - 1)
        if blanks:
            pen.draw(
                line(f"M{x - pitch / 2 + 1.5} {y + 21} L{x + pitch / 2 - 1.5} {y + 21}", GREY, 0.2)
            )


def numbered_steps(
    pen: Pen, steps: Sequence[Topic], top: float, bottom: float, size: float = _SIZE
) -> None:
    """Numbered topics, spread evenly between two heights."""
    left = LEFT + 11
    heights = [
        (1 + len(_lines(pen, step.body, RIGHT - left, size))) * _leading(size) for step in steps
    ]
    gap = (bottom - top - sum(heights)) / len(steps)
    for number, (step, height) in enumerate(zip(steps, heights, strict=True), start=1):
        pen.draw(filled(oval(LEFT + 4, top + 4, 4), NIGHT))
        pen.text(str(number), LEFT + 4, top + 5.6, 4.4, BRASS, bold=True, align="centre")
        pen.text(step.title, left, top + 3.3, size + 0.6, bold=True)
        paragraph(pen, step.body, left, top + 3.3 + _leading(size), RIGHT - left, size)
        top += height + gap


def _evening(pen: Pen, topics: Sequence[Topic], top: float) -> None:
    """Side by side: what a table may want, and need not know to play."""
    pitch = (_WIDTH + 3) / len(topics)
    for index, topic in enumerate(topics):
        left = LEFT + index * pitch
        pen.text(topic.title, left, top, 2.8, bold=True, room=pitch - 3)
        paragraph(pen, topic.body, left, top + 4.2, pitch - 3, 2.6)


def buttons(pen: Pen, top: float) -> None:
    pen.draw(filled(box(LEFT, top, _WIDTH, 33, 3), CREAM))
    pen.draw(filled(box(LEFT + 3, top + 3, 42, 27, 2.5), NIGHT))
    pen.draw(Part(box(LEFT + 13, top + 5.5, 22, 9.5, 0.8), "#000000", GREY, 0.3))
    pen.text("liftboy", LEFT + 24, top + 11.4, 3.8, WHITE, bold=True, align="centre")
    for index, colour in enumerate(COLOURS):
        x = LEFT + 8 + index * 6.4
        pen.draw(filled(oval(x, top + 25.6, 2.6), COLOUR_HEX[colour]))
        pen.picture(shape(colour, ink_on(colour)), x, top + 25.5, 3)
    for index, key in enumerate(("left", "back", "ok", "right")):
        _button_icon(pen, key, LEFT + 12 + index * 8, top + 19, CREAM, NIGHT)
    room = _WIDTH - 52
    lines = sum(len(_lines(pen, tip, room, 2.9)) for tip in wording.BUTTONS)
    y = top + 19.6 - lines * _leading(2.9) / 2
    for tip in wording.BUTTONS:
        y = paragraph(pen, tip, LEFT + 49, y, room, 2.9)


def _credit(pen: Pen, game: PrintedKit) -> None:
    pen.text(game.credit, LEFT, BOTTOM - 4, 2.5, room=_WIDTH)


def _leading(size: float) -> float:
    return size * _LEADING / _SIZE


def _lines(pen: Pen, words: Words, room: float, size: float = _SIZE) -> list[str]:
    def measure(text: str) -> float:
        rest, keys = _BUTTON_MARKUP.subn("", text)
        return width(rest, size) + keys * _BUTTON_WIDTH

    return wrapped(pen.translated(words), room, measure)


def paragraph(
    pen: Pen, words: Words, left: float, y: float, room: float, size: float = _SIZE
) -> float:
    """Returns the baseline that would come next."""
    for text in _lines(pen, words, room, size):
        x = left
        for index, run in enumerate(_BUTTON_MARKUP.split(text)):
            if index % 2:
                _button_icon(pen, run, x + _BUTTON_WIDTH / 2, y - size * 0.35)
                x += _BUTTON_WIDTH
            elif run:
                pen.text(run, x, y, size)
                x += width(run, size)
        y += _leading(size)
    return y


def _button_icon(pen: Pen, name: str, x: float, y: float, cap: str = INK, ink: str = WHITE) -> None:
    with pen.at(x, y, turn=180 if name == "left" else 0):
        pen.draw(filled(box(-3.2, -1.9, 6.4, 3.8, 1.2), cap))
        if name == "ok":
            pen.text("OK", 0, 0.95, 2.6, ink, bold=True, align="centre")
        elif name == "back":
            pen.draw(
                line("M-0.6 -0.5 L0.8 -0.5 C2 -0.5 2 1.1 0.8 1.1 L0 1.1", ink, 0.45),
                filled(path("M-1.9 -0.5 L-0.5 -1.5 -0.5 0.5 Z"), ink),
            )
        else:
            pen.draw(filled(path("M1.3 0 L-1 -1.25 -1 1.25 Z"), ink))
