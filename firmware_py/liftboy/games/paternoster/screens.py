"""What the OLED shows at each step of Paternoster."""

from liftboy.engine.pieces import Piece
from liftboy.engine.scoreboard import scoreboard
from liftboy.engine.sealing import Sealed
from liftboy.engine.setup import Setup
from liftboy.events import WIDTH
from liftboy.games.paternoster import art, result_screen, ring
from liftboy.games.paternoster.names import (
    PASSENGER_NAMES,
    PASSENGERS,
    card_number,
    passenger_label,
)
from liftboy.games.paternoster.view import (
    PaternosterSeat,
    PaternosterView,
    Rolled,
    SealsCleared,
    StepName,
)
from liftboy.games.paternoster.words import _
from liftboy.piece_names import OwnNames
from liftboy.ui import foot, pictures, widgets
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.canvas import BANNER, LINES, Align, Canvas
from liftboy.ui.fonts import LARGE, TALL, numerals
from liftboy.words import Words, join

_BESIDE = ring.WIDTH + 2  # where the words start, beside the ring
_TUMBLES, _TUMBLE_SECONDS, _STEP_SECONDS = 4, 0.07, 0.1
_SEAL_SECONDS, _HOW_SECONDS = 0.8, 4.0


def icon() -> Bitmap:
    return art.bitmap("icon")


def piece_picture(piece: Piece, names: OwnNames) -> Bitmap:
    return art.portrait(int(piece.face), names)


def draw_table(canvas: Canvas, view: PaternosterView) -> int:
    ring.draw(canvas, view.lifts, view.gap, view.pawn)
    return _BESIDE


def draw(canvas: Canvas, view: PaternosterView) -> None:
    match view.step:
        case StepName.ROLL:
            _rolling(canvas, view)
        case StepName.LAY:
            _laying(canvas, view)
        case StepName.COUNTDOWN:
            assert view.seconds_left is not None
            widgets.countdown(canvas, view.seconds_left)
        case StepName.LIFT:
            _lifting(canvas, view)
        case StepName.RESULT:
            result_screen.draw(canvas, view)
        case StepName.NAME_CARD:
            _naming(canvas, view)


def draw_layout(canvas: Canvas, setup: Setup) -> None:
    lifts = setup.number("passengers")
    canvas.banner(_("Lay out the ring"))
    ring.draw(canvas, lifts, gap=0, pawn=0)
    how = [
        _("Shuffle lifts 1-{n}, face down. Pawn at the gap.", n=lifts),
        _("Each player takes cards 1-{n} of their colour.", n=lifts),
    ]
    spare = [name for number, name in PASSENGER_NAMES.items() if number > lifts]
    if any(map(canvas.piece_names.is_renamed, spare)):
        how.append(_("Leave out: {names}.", names=join(*spare, by=", ")))
    if canvas.large_print:
        widgets.tall_text(canvas, join(*how), BANNER, 2, _BESIDE)
    else:
        canvas.text(how[canvas.cycle(len(how), _HOW_SECONDS)], _BESIDE, LINES[1], lines=3)
    canvas.hints(_("↩ back"), _("🆗 ready"))


def draw_hand(canvas: Canvas, view: PaternosterView) -> None:
    """A sealed card is shown as any other, so the seal stays secret."""
    assert view.own
    canvas.centred(_("Take the lit cards"), LINES[0])
    left = (WIDTH - 14 * view.lifts) // 2 + 1
    for card in range(1, view.lifts + 1):
        x, held = left + 14 * (card - 1), card in view.own.hand
        canvas.box(x, 23, 12, 17, lit=held)
        canvas.text(str(card), x, 26, 12, align=Align.CENTRE, dark=held)
    names = map(card_number, sorted(view.own.hand))
    lines = [_("The rest are discards"), *filter(canvas.piece_names.is_renamed, names)]
    canvas.centred(lines[canvas.cycle(len(lines), foot.PAGE_SECONDS)], LINES[3])


def _ring(canvas: Canvas, view: PaternosterView, pawn: int) -> int:
    """Gives where the rest may start. Large print leaves the ring out."""
    if canvas.large_print:
        return 0
    ring.draw(canvas, view.lifts, view.gap, pawn)
    return _BESIDE


def _rolling(canvas: Canvas, view: PaternosterView) -> None:
    canvas.banner(view.label(view.roller), _("rolls"), _("turn {n}", n=view.turn))
    x = _ring(canvas, view, view.pawn)
    canvas.picture(pictures.tumbling_die(1), x + 2, BANNER)
    canvas.headline(_("Roll!"), x + 25, BANNER)
    foot.draw(canvas, scoreboard(view, "▮"), x=x)
    canvas.hints(_("1-6 the die’s face") if view.real_die else _("🆗 roll"))


def _laying(canvas: Canvas, view: PaternosterView) -> None:
    assert view.pips
    steps = len(view.route)
    tumble = walked = None
    if isinstance(view.news, Rolled):
        tumbles = 0 if view.real_die else _TUMBLES
        tumble = canvas.animation(tumbles, _TUMBLE_SECONDS)
        if not canvas.large_print:
            walked = canvas.animation(steps, _STEP_SECONDS, after=tumbles * _TUMBLE_SECONDS)
    change = steps - view.pips
    move = f"{view.pips}{change:+}" if change else str(view.pips)
    font = TALL if change else LARGE
    verb = None if change else _("rolled")  # after an arrow, the name needs the room
    turn = _("turn {n}", n=view.turn)
    canvas.banner(view.label(view.roller), verb, turn, x=30 + font.width(move))
    canvas.picture(
        pictures.die(view.pips) if tumble is None else pictures.tumbling_die(tumble), 0, 0
    )
    if tumble is None:
        canvas.text(move, 24, -2, font=font)
    x = _ring(canvas, view, view.pawn if walked is None else (view.gap, *view.route)[walked])
    if any(seat.away or (seat.sealed and not seat.level) for seat in view.seats):
        _seals(canvas, view, x)
    else:
        canvas.headline(_("All lay a card") if len(view.seats) > 1 else _("Lay a card"), x, BANNER)
    _laying_foot(canvas, view, x)
    canvas.hints(_laying_hint(view), _("🆗 3-2-1"))


def _seals(canvas: Canvas, view: PaternosterView, left: int) -> None:
    """The shapes that stay large are the seats that the table waits for."""
    column = min(22, (WIDTH - left) // len(view.seats))
    left += (WIDTH - left - column * len(view.seats)) // 2
    for index, seat in enumerate(view.seats):
        x = left + index * column
        done = "⏸" if seat.away else "✓"
        if not (seat.sealed or seat.away):
            canvas.headline(seat.mark, x, BANNER, column)
        elif canvas.large_print:
            canvas.text(done, x, BANNER, column, font=TALL, align=Align.CENTRE)
        else:
            canvas.text(seat.mark, x, BANNER + 1, column, align=Align.CENTRE)
            canvas.text(done, x, BANNER + 10, column, align=Align.CENTRE)


def _laying_foot(canvas: Canvas, view: PaternosterView, x: int) -> None:
    """A fresh seal; then, by turns, what computer players did and said, arrows, and what to do."""
    news = view.news
    if isinstance(news, Sealed) and canvas.animation(1, _SEAL_SECONDS) is not None:
        seat = view.seats[news.seat - 1]
        name = seat.mark if canvas.large_print else seat.label
        foot.draw(canvas, _("{name} sealed", name=name), x=x)
        return
    topics: list[Words | foot.Scores] = [*_computer_lines(canvas, view)]
    if isinstance(news, SealsCleared):
        topics.insert(0, _("Seal again!"))
    if arrows := [foot.Score(seat.mark, seat.arrows) for seat in view.seats if seat.arrows]:
        topics.append(foot.Scores("➜", arrows))
    if canvas.large_print:
        topics.append(scoreboard(view, "▮"))
    topics.append(_("Move the pawn {n}", n=len(view.route)))
    if len(view.present) > 1:
        topics.append(_("Name a passenger"))
    foot.draw(canvas, *topics, _("Card = your guess"), x=x)


def _computer_mark(seat: PaternosterSeat) -> str:
    return f"⚙{seat.mark}"


def _computer_lines(canvas: Canvas, view: PaternosterView) -> list[Words]:
    lines: list[Words] = []
    for used in view.arrows_used:
        if not view.is_computer(used.seat):
            continue
        who: Words = _computer_mark(view.seats[used.seat - 1])
        if used.seat == view.roller:
            lines.append(_("{who} spends {n} ➜", who=who, n=used.count))
        else:
            lines.append(_("{who} cancels {n} ➜", who=who, n=used.count))
    for seat in view.seats:
        if seat.said:
            name = PASSENGER_NAMES[seat.said]  # one of the family's own may need the number's room
            who = name if canvas.piece_names.is_renamed(name) else passenger_label(seat.said)
            lines.append(join(_computer_mark(seat), _("“{who}!”", who=who)))
    return lines


def _laying_hint(view: PaternosterView) -> Words | None:
    if view.may_cancel:
        return _("◀▶ ➜  1-6 cancel") if view.may_spend else _("1-6 cancel")
    if view.may_spend:
        return _("◀ −1  +1 ▶")
    if view.choosing and "card" in view.tappable:
        return _("⬚ seal a card")
    return None


def _chooser(canvas: Canvas, view: PaternosterView) -> None:
    assert view.choice
    canvas.text("◀", 0, BANNER + 5, font=LARGE)
    canvas.text("▶", 0, BANNER + 5, font=LARGE, align=Align.RIGHT)
    name, number = PASSENGER_NAMES[view.choice], str(view.choice)
    if PASSENGERS.key in canvas.piece_names.numbers_only:
        digit = numerals(number)
        canvas.figures(number, digit, (WIDTH - digit.width) // 2, BANNER)
        return
    x = 12
    if not canvas.piece_names.is_renamed(name):
        canvas.picture(art.portrait(view.choice), x, BANNER)
        x = 47
    canvas.headline(number, x, BANNER - 4, 117 - x)
    canvas.text(name, x, BANNER + 12, 117 - x, font=TALL, align=Align.CENTRE)


def _naming(canvas: Canvas, view: PaternosterView) -> None:
    seat = view.seats[view.acting[0] - 1]
    canvas.banner(seat.label, _("laid…"))
    _chooser(canvas, view)
    canvas.hints(_("{button} I was right", button=seat.mark), _("🆗 this one"))


def _lifting(canvas: Canvas, view: PaternosterView) -> None:
    assert view.choice
    who = [view.seats[seat - 1].mark for seat in view.acting]
    if "lift" in view.tappable:
        canvas.banner(_("Turn them over!"))
        canvas.headline(join(*who, _("Tap the lift")), 0, BANNER)
        choice = passenger_label(view.choice)
        if canvas.large_print or canvas.piece_names.is_renamed(choice):
            foot.draw(canvas, join("◀", choice, "▶"))
        else:
            foot.draw(canvas, _("or choose: ◀ {who} ▶", who=choice))
    else:
        titles = [join(*who, _("Turn the lift!")), _("Pick who it shows")]
        canvas.banner(titles[canvas.cycle(len(titles), foot.PAGE_SECONDS)])
        _chooser(canvas, view)
    canvas.hints(_("◀ ▶ as on the lift,"), _("then 🆗"))
