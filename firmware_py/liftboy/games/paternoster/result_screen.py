"""Paternoster's Result on the OLED: the passenger, a mark for each seat, and what to move."""

from collections.abc import Callable, Sequence
from functools import partial

from liftboy.events import WIDTH
from liftboy.games.paternoster import art, ring
from liftboy.games.paternoster.intents import ClaimRight, OpenChooser
from liftboy.games.paternoster.names import PASSENGER_NAMES, PASSENGERS, card_number
from liftboy.games.paternoster.view import Fate, LiftOpened, PaternosterSeat, PaternosterView
from liftboy.games.paternoster.words import _
from liftboy.ui import foot
from liftboy.ui.canvas import BANNER, FOOT, LARGE_FOOT, Align, Canvas
from liftboy.ui.fonts import PLAIN, TALL, Font
from liftboy.words import Words, join

_PORTRAIT = 32
_BESIDE = _PORTRAIT + 3
_CORNER = 18  # is left to the box's status, such as a muted sound's mark
_MARKS_Y = FOOT - 10


def draw(canvas: Canvas, view: PaternosterView) -> None:
    assert view.passenger
    marks = [card_mark(seat, view.passenger) for seat in view.seats]
    shapes = [seat.mark for seat in view.seats]
    notes = _notes(canvas, view)
    if canvas.large_print:
        canvas.banner(_title(canvas, view, WIDTH))
        counts = [f"▮{seat.points}" for seat in view.seats]
        pages = [partial(_large_table, canvas, shapes, marks)]
        pages += [partial(_large_note, canvas, note) for note in notes]
        pages.append(partial(_large_table, canvas, shapes, counts))
        pages += [partial(_large_note, canvas, words) for words in _legend(marks)]
        foot.by_turns(canvas, pages)
        return
    # In the larger font, a letter's tail would reach the seats' shapes.
    font = TALL if canvas.piece_names.instead_of(PASSENGER_NAMES[view.passenger]) else None
    canvas.banner(_title(canvas, view, WIDTH - _BESIDE), x=_BESIDE, whole=False, font=font)
    _portrait(canvas, view)
    ring.draw_lift_into_gap(canvas, _MARKS_Y)
    _columns(canvas, shapes, _PORTRAIT, BANNER - 6, TALL)
    _columns(canvas, marks, _PORTRAIT, _MARKS_Y, PLAIN)
    pages = [partial(canvas.centred, note, FOOT) for note in notes]
    pages += [partial(_counts, canvas, view), partial(canvas.centred, _("Lift into the gap"), FOOT)]
    pages += [partial(canvas.centred, words, FOOT) for words in _legend(marks)]
    foot.by_turns(canvas, pages)
    _hints(canvas, view)


def _large_table(canvas: Canvas, shapes: Sequence[str], cells: Sequence[str]) -> None:
    _columns(canvas, shapes, 0, BANNER, TALL)
    _columns(canvas, cells, 0, LARGE_FOOT, TALL)


def _large_note(canvas: Canvas, note: Words) -> None:
    canvas.centred(note, LARGE_FOOT - TALL.pitch - 2, font=TALL, lines=2)


def card_mark(seat: PaternosterSeat, passenger: int) -> str:
    """Only a seal that stood gets a bare mark. Brackets mean that the box took someone's word."""
    if seat.away:
        return "⏸"
    if seat.corrected:
        return "✓!" if seat.laid == passenger else f"×{seat.laid or ''}!"
    if seat.laid is None:
        return "·"
    if seat.sealed:
        return "✓" if seat.laid == passenger else f"×{seat.laid}"
    return "(✓)" if seat.laid == passenger else f"({seat.laid})"


def _legend(marks: Sequence[str]) -> list[Words]:
    """For those marks on the screen that do not explain themselves."""
    found: list[Words] = []
    for mark in dict.fromkeys(marks):
        if mark == "·":
            found.append(_("· means a wrong card"))
        elif mark == "(✓)":
            found.append(_("(✓) says: I was right"))
        elif mark.startswith("("):
            found.append(_("({n}) says: I laid {n}", n=mark.strip("()")))
    return found


def _title(canvas: Canvas, view: PaternosterView, room: int) -> Words:
    assert view.passenger
    number = f"({view.passenger})" if view.untapped else str(view.passenger)
    if view.doubted:
        return join(number, _("⚠Pawn?"))
    if PASSENGERS.key in canvas.piece_names.numbers_only:
        return _("Lift {who}", who=number)
    name = PASSENGER_NAMES[view.passenger]
    if canvas.width(join(number, name), TALL) <= room - _CORNER:
        return join(number, name)
    # Our portrait says who it is. In its place stands the number, and then the name must.
    return name if canvas.piece_names.is_renamed(name) else number


def _portrait(canvas: Canvas, view: PaternosterView) -> None:
    assert view.passenger
    canvas.picture(art.portrait(view.passenger, canvas.piece_names), 0, 0)
    if isinstance(view.news, LiftOpened) and (opened := canvas.animation(5, 0.06)) is not None:
        door = _PORTRAIT // 2 - 3 * opened
        for x in (0, _PORTRAIT - door):
            canvas.fill(x, 0, door, _PORTRAIT)
        for x in (door - 1, _PORTRAIT - door):
            canvas.fill(x, 0, 1, _PORTRAIT, dark=True)


def _columns(canvas: Canvas, cells: Sequence[str], left: int, y: int, font: Font) -> None:
    column = min(26, (WIDTH - left) // len(cells))
    left += (WIDTH - left - column * len(cells)) // 2
    for index, cell in enumerate(cells):
        canvas.text(cell, left + index * column, y, column, font=font, align=Align.CENTRE)


def _counts(canvas: Canvas, view: PaternosterView) -> None:
    """Cards in hand. A seat that earned an arrow has as many as before, so the arrow shows."""
    canvas.text("▮", 0, FOOT, _PORTRAIT, align=Align.CENTRE)
    cells = ["+➜" if seat.fate is Fate.ARROW_EARNED else str(seat.points) for seat in view.seats]
    _columns(canvas, cells, _PORTRAIT, FOOT, PLAIN)


def _notes(canvas: Canvas, view: PaternosterView) -> list[Words]:
    def who(chosen: Callable[[PaternosterSeat], object]) -> str:
        return "".join(seat.mark for seat in view.seats if chosen(seat))

    assert view.passenger
    notes: list[Words] = []
    if view.doubted:
        notes.append(_("Pawn on the right lift?"))
    if seats := who(lambda seat: seat.corrected):
        notes.append(_("Seal changed: {seats}", seats=seats))
    # A keypad's player laid no card, and moves the one that they chose now.
    if seats := who(lambda seat: seat.remote and seat.fate is Fate.DISCARDED):
        notes.append(_("Discard {card}: {seats}", card=view.passenger, seats=seats))
    lost = [seat for seat in view.seats if seat.remote and seat.fate is Fate.DISCARD_LOST]
    for card in sorted({seat.laid or 0 for seat in lost}):
        seats = "".join(seat.mark for seat in lost if seat.laid == card)
        notes.append(_("Take back {card}: {seats}", card=card, seats=seats))
        notes += filter(canvas.piece_names.is_renamed, [card_number(card)])
    if view.untapped:
        notes.append(_("Lift not tapped"))
    if seats := who(lambda seat: seat.switching and not seat.away):
        notes.append(_("Leaving: {seats}", seats=seats))
    if seats := who(lambda seat: seat.switching and seat.away):
        notes.append(_("Coming back: {seats}", seats=seats))
    return notes


def _hints(canvas: Canvas, view: PaternosterView) -> None:
    hints = []
    if view.allows_any(ClaimRight):
        hints.append(_("1-6 I was right"))
    for number, seat in enumerate(view.seats, 1):
        if seat.had_discards and not seat.sealed and view.allows(OpenChooser(number)):
            hints.append(_("hold: wrong discard"))
            break
    # In step with the foot line, so that the two change in one frame.
    hint = hints[canvas.cycle(len(hints), foot.PAGE_SECONDS)] if hints else None
    canvas.hints(hint, _("🆗 next"))
