"""What the OLED shows at each step of Blackout."""

from collections.abc import Collection

from liftboy.engine.pieces import Piece
from liftboy.engine.scoreboard import scoreboard
from liftboy.events import COLOURS, WIDTH, Colour
from liftboy.games.blackout.intents import CallColour, ConfirmSwap, GiveDisc
from liftboy.games.blackout.names import DISC_NAMES, disc_label
from liftboy.games.blackout.view import PLACES, BlackoutView, Found, Missed, StepName
from liftboy.games.blackout.words import _, n_
from liftboy.names import SHAPES
from liftboy.piece_names import OwnNames
from liftboy.ui import foot, pictures, widgets
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.canvas import BANNER, FOOT, Align, Canvas
from liftboy.ui.fonts import LARGE, TALL
from liftboy.words import Words, join

_PLACE_WIDTH = WIDTH // len(PLACES)
_NAME_WIDTH = 34  # the most that fits beside each disc of a row
_FOUND_SECONDS, _BOTH_SECONDS = 1.8, 4.0


def icon() -> Bitmap:
    return pictures.named("icon", "liftboy.games.blackout")


def piece_picture(piece: Piece, _names: OwnNames) -> Bitmap:
    """Under any name, the shape says which button calls it."""
    return pictures.shape(Colour(str(piece.face)))


def draw(canvas: Canvas, view: BlackoutView) -> None:
    match view.step:
        case StepName.LAY_OUT:
            _lay_out(canvas, view)
        case StepName.MEMORISE:
            assert view.seconds_left is not None
            widgets.memorise(canvas, view.seconds_left, view.setup.number("seconds"), _round(view))
            canvas.hints(_("↩ stop"), _("hold 🆗 to end"))
        case StepName.SWAP:
            _swapping(canvas, view)
        case StepName.CALL:
            _calling(canvas, view)
        case StepName.SEEK:
            _seeking(canvas, view)


def _round(view: BlackoutView) -> str:
    return f"{view.round}/{view.rounds}"


def _took_both(canvas: Canvas, view: BlackoutView) -> Words | None:
    news = view.news
    if isinstance(news, Found) and news.both and canvas.animation(1, _BOTH_SECONDS) is not None:
        return _("✓ {name} takes both discs", name=view.seats[news.seat - 1].mark)
    return None


def _foot(canvas: Canvas, view: BlackoutView, *topics: Words | foot.Scores) -> None:
    """A miss or a find takes the place of these for a moment."""
    news = view.news
    if isinstance(news, Missed) and canvas.animation(1, news.seconds) is not None:
        name = view.label(news.seat)
        if canvas.large_print:  # a second large shape would look like the one to seek
            foot.draw(canvas, join("✗", view.seats[news.seat - 1].mark))
        elif news.colour:
            turned = disc_label(news.colour)
            if _renamed(canvas, [news.colour]):  # it may need the room of the player's name
                name = view.seats[news.seat - 1].mark
            foot.draw(canvas, _("✗ {name} turned {colour}", name=name, colour=turned))
        else:
            foot.draw(canvas, _("✗ {name} missed", name=name))
    elif took_both := _took_both(canvas, view):
        foot.draw(canvas, took_both)
    elif isinstance(news, Found) and canvas.animation(1, _FOUND_SECONDS) is not None:
        if canvas.large_print:
            foot.draw(canvas, join("✓", view.seats[news.seat - 1].mark))
        else:
            foot.draw(canvas, _("✓ {name} found it", name=view.label(news.seat)))
    else:
        foot.draw(canvas, *topics)


def _renamed(canvas: Canvas, colours: Collection[Colour]) -> list[Words]:
    """Says which button stands for each disc that has a name of the family's own."""
    return [disc_label(c) for c in colours if canvas.piece_names.is_renamed(DISC_NAMES[c])]


def _place(canvas: Canvas, place: int, x: int, *, lit: bool) -> None:
    canvas.box(x, BANNER + 1, 18, 20, lit=lit)
    canvas.text(str(place), x, BANNER, 18, font=LARGE, align=Align.CENTRE, dark=lit)


def _places(canvas: Canvas, lit: Collection[int]) -> None:
    for place in PLACES:
        _place(canvas, place, (place - 1) * _PLACE_WIDTH + 2, lit=place in lit)


def _disc(canvas: Canvas, colour: Colour, place: int, y: int = BANNER) -> None:
    canvas.headline(SHAPES[colour], (place - 1) * _PLACE_WIDTH + 1, y, _PLACE_WIDTH)


def _lay_out(canvas: Canvas, view: BlackoutView) -> None:
    canvas.banner(view.label(view.confuser), _("lays out"), _round(view))
    hint = _("🆗 start the {n} s", n=view.setup.number("seconds"))
    if view.row_to_lay:
        _row_to_lay(canvas, view.row_to_lay)
        if canvas.large_print:
            _foot(canvas, view, _("Lay this row"), *_renamed(canvas, view.row_to_lay))
        elif took_both := _took_both(canvas, view):  # the colours' names have the foot line
            canvas.hints(took_both)
        else:
            canvas.hints(_("Lay this row"), _("🆗 {n} s", n=view.setup.number("seconds")))
        return
    if view.allows_any(GiveDisc):
        _places(canvas, PLACES[: view.discs_given])
        _foot(canvas, view, _("Give the row, from the left"), *_renamed(canvas, COLOURS))
        hint = _("⬚ disc, or 1-6 colour") if "disc" in view.tappable else _("1-6 colour")
    else:
        canvas.headline(_("6 discs, face up"), 0, BANNER)
        _foot(canvas, view, scoreboard(view), _("Most discs wins"))
    canvas.hints(hint)


def _row_to_lay(canvas: Canvas, row: tuple[Colour, ...]) -> None:
    has_no_room = any(canvas.width(DISC_NAMES[colour]) > _NAME_WIDTH for colour in row)
    if has_no_room and not canvas.large_print:
        foot.draw(canvas, *(join(f"{n}:", disc_label(colour)) for n, colour in enumerate(row, 1)))
    for place, colour in zip(PLACES, row, strict=True):
        if canvas.large_print or has_no_room:
            _disc(canvas, colour, place)
            continue
        # The words are wider than the places, so they go above and below by turns.
        _disc(canvas, colour, place, BANNER + 5)
        name = DISC_NAMES[colour]
        width = canvas.width(name)
        x = (place - 1) * _PLACE_WIDTH + 1 + (_PLACE_WIDTH - width) // 2
        canvas.text(name, min(max(0, x), WIDTH - width), BANNER - 2 if place % 2 else FOOT + 1)


def _swapping(canvas: Canvas, view: BlackoutView) -> None:
    count = f"⇄ {view.swaps + 1}/{view.setup.number('swaps')}"
    canvas.banner(view.label(view.confuser), _("swaps"), count)
    _places(canvas, view.swapping)
    half_given = len(view.swapping) == 1
    if view.allows(ConfirmSwap()):
        one, other = view.swapping
        ask = _("Swap {one} and {other}", one=one, other=other)
        canvas.hints(_("🆗 done"))
    else:
        ask = _("And the other place?") if half_given else _("Swap which two?")
        canvas.hints(_("1-6 place"), _("🆗 no more"))
    if view.swaps or half_given:
        foot.draw(canvas, ask)
    else:
        foot.draw(canvas, _("Discs face down!"), ask)


def _calling(canvas: Canvas, view: BlackoutView) -> None:
    who = view.label(view.confuser) if view.acting else _("Anyone")
    canvas.banner(who, _("calls"), _round(view))
    if view.seeking or view.swaps:
        for colour in view.discs:  # each above its button
            _disc(canvas, colour, colour.number)
    else:
        canvas.headline(_("Discs face down!"), 0, BANNER)
    if view.seeking:
        _foot(canvas, view, scoreboard(view), *_renamed(canvas, view.discs))
    else:
        foot.draw(canvas, _first_call(view), *_renamed(canvas, view.discs))
    if view.allows_any(CallColour):
        canvas.hints(_("1-6 colour"), _("🆗 at random"))
    else:
        canvas.hints(_("🆗 call a colour"))


def _first_call(view: BlackoutView) -> Words:
    if view.swaps or view.tracked or not view.swaps_left:
        return _("Then call a colour")
    return n_("One swap or none, then call", "Up to {n} swaps, then call", view.swaps_left)


def _seeking(canvas: Canvas, view: BlackoutView) -> None:
    assert view.called
    canvas.banner(view.label(view.seeker), _("seeks"), _round(view))
    name, room = DISC_NAMES[view.called], WIDTH
    if view.asked_place is not None:
        room -= 30
        canvas.text("▶", room, BANNER, font=TALL)
        _place(canvas, view.asked_place, WIDTH - 18, lit=True)
    font = canvas.largest(name, room - 26)
    x = (room - 26 - canvas.width(name, font)) // 2
    canvas.picture(pictures.shape(view.called), x, BANNER)
    canvas.text(name, x + 26, BANNER, font=font)
    if view.asked_place:
        _foot(canvas, view, _("Turn place {n}", n=view.asked_place))
    elif len(view.discs) == 2:
        _foot(canvas, view, _("Find it: win both discs"), scoreboard(view))
    else:
        _foot(canvas, view, _("Turn one disc over"), scoreboard(view))
    tap = _("⬚ tap") if "disc" in view.tappable else None
    canvas.hints(_("◀ missed"), tap, _("found ▶"))
