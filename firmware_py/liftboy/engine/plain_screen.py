"""The OLED for a game that draws no screens of its own: prompt, zones, scores and buttons."""

from collections.abc import Sequence

from liftboy.engine.picture import Token, Zone
from liftboy.engine.scoreboard import scoreboard
from liftboy.engine.sealing import COUNTDOWN
from liftboy.engine.view import View
from liftboy.events import WIDTH, Button
from liftboy.names import SHAPES
from liftboy.ui import foot, widgets
from liftboy.ui.canvas import LINES, Canvas
from liftboy.ui.fonts import PLAIN
from liftboy.words import NO_BREAK, Words, _, join

_CAPS: dict[object, str] = {Button.LEFT: "◀", Button.RIGHT: "▶", Button.OK: "🆗"}


def draw(canvas: Canvas, view: View, title: str) -> None:
    if view.seconds_left is not None:
        _timer(canvas, view, view.seconds_left)
        return
    canvas.header(view.label(view.whose_turn) if view.whose_turn else title)
    if view.listed:
        facts: list[Words] = [join("◀", view.listed.label or "", "▶")]
    else:
        facts = [*map(_zone_words, view.zones), *_seals(view)]
    if canvas.large_print:
        scores = join(*(f"{seat.mark}{NO_BREAK}{seat.points}" for seat in view.seats), by=", ")
        told = [*facts, view.prompt] if view.listed else [view.prompt, *facts, scores]
        widgets.paragraph(canvas, join(*told, by=" · "))
    else:
        _by_turns(canvas, [view.prompt], LINES[0], 2 if facts else 3)
        _by_turns(canvas, facts, LINES[2], 1)
        foot.draw(canvas, scoreboard(view))
    if hints := _hints(view):
        canvas.hints(hints[canvas.cycle(len(hints), foot.PAGE_SECONDS)])


def _zone_words(zone: Zone) -> Words:
    tokens = join(*map(token_words, zone.tokens))
    return _("{title}: {tokens}", title=zone.title, tokens=tokens)


def token_words(token: Token) -> Words:
    """The OLED has no colours, so a colour is its shape."""
    label = token.label if token.number is None else token.label or str(token.number)
    return join(SHAPES[token.colour], label, by="") if token.colour else label


def _timer(canvas: Canvas, view: View, seconds_left: int) -> None:
    if view.step == COUNTDOWN.step:
        widgets.countdown(canvas, seconds_left)
        return
    _by_turns(canvas, [view.prompt], 0, 1)
    widgets.big_number(canvas, seconds_left, LINES[0] + 3)
    canvas.hints(_("↩ stop"))


def _seals(view: View) -> list[Words]:
    marks = [seat.mark for seat in view.seats if seat.sealed]
    return [_("{name} sealed", name=" ".join(marks))] if marks else []


def _by_turns(canvas: Canvas, topics: Sequence[Words], y: int, lines: int) -> None:
    """Nothing is cut off, since a game's author cannot know how wide a player's name is."""
    pages = []
    for topic in topics:
        wrapped = canvas.wrapped(topic, PLAIN, WIDTH)
        pages += [" ".join(wrapped[top : top + lines]) for top in range(0, len(wrapped), lines)]
    if pages:
        canvas.centred(pages[canvas.cycle(len(pages), foot.PAGE_SECONDS)], y, lines=lines)


def _hints(view: View) -> list[Words]:
    """One for each label, after the buttons that take it."""
    if view.listed:
        return [_("🆗 this one")]
    buttons: dict[tuple[Words, bool], list[str]] = {}
    for offer in view.offers:
        if offer.label and offer.button is not None:
            cap = _CAPS.get(offer.button, str(offer.button))
            buttons.setdefault((offer.label, offer.held), []).append(cap)
    return [
        join(_("hold {button}", button=join(*caps)) if held else join(*caps), label)
        for (label, held), caps in buttons.items()
    ]
