"""How the guide teaches Blackout. No lesson names a disc that was turned: the box is no aid."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from liftboy.engine.lessons import Learners, Lesson, beside
from liftboy.engine.picture import Token
from liftboy.events import COLOURS
from liftboy.games.blackout.intents import CallColour, ConfirmSwap, GiveDisc
from liftboy.games.blackout.names import disc_label
from liftboy.games.blackout.offers import disc_token
from liftboy.games.blackout.view import BlackoutView, Found, Missed, StepName
from liftboy.games.blackout.words import _, n_
from liftboy.ui import pictures
from liftboy.ui.fonts import LARGE

_DISCS = tuple(Token(colour=colour, shape="disc") for colour in COLOURS)
_FACE_DOWN = (Token(shape="disc", face="down"),) * len(COLOURS)


def _icon(name: str) -> tuple[Token]:
    return (Token(shape="piece", icon=name),)


def set_up(table: Learners) -> Iterator[Lesson]:
    setup, first = table.setup, table.name(table.setup.first)
    yield Lesson(
        "aim",
        _("How to win"),
        _("Remember where each colour lies. Who finds the most discs wins."),
        _icon("crown"),
        draw=partial(beside, pictures.named("trophy")),
    )
    words = _("One of each colour, for the whole table. The box keeps the score.")
    yield Lesson("discs", _("Take six discs"), words, _DISCS)
    yield Lesson(
        "players",
        _("Who is who"),
        _("Your number is that of the button you joined with."),
        [Token(table.name(seat), shape="piece") for seat in setup.seats],
        on_phones={n: _("You are {name}.", name=table.name(n)) for n in table.phones},
        draw=partial(beside, LARGE.render(table.seats[0].figure)),
    )
    if computers := [seat for seat in setup.seats if seat not in table.people]:
        words = _("{name} is a computer player. You move its discs.", name=table.name(computers[0]))
        robot = partial(beside, LARGE.render("⚙"))
        yield Lesson("computers", _("Computer players"), words, _icon("robot"), draw=robot)
    yield Lesson(
        "roles",
        _("The Confuser"),
        _("{name} is the first Confuser, and lays out the discs.", name=first),
        _FACE_DOWN,
        on_phones={setup.first: _("You are the first Confuser, and lay out the discs.")},
    )
    rounds = setup.players * setup.number("laps")
    words = _("Each round has another Confuser. Only the others seek and score.")
    numbers = [Token(number=n, shape="disc") for n in range(1, rounds + 1)]
    yield Lesson("rounds", _("{n} rounds", n=rounds), words, numbers)


def in_play(view: BlackoutView, table: Learners) -> Iterator[Lesson]:
    yield from _about_news(view)
    match view.step:
        case StepName.LAY_OUT:
            yield from _laying_out(view, table)
        case StepName.SWAP:
            yield from _swapping(view)
        case StepName.CALL:
            yield from _calling(view)
        case StepName.SEEK:
            yield from _seeking(view, table)


def _about_news(view: BlackoutView) -> Iterator[Lesson]:
    seeker = view.label(view.seeker)
    match view.news:
        case Found(seat, both=True):
            words = _(
                "{name} found the fifth, and scores the last disc too.", name=view.label(seat)
            )
            yield Lesson("took-both", _("Two points!"), words, _icon("right"))
        case Found(seat):
            words = _(
                "{name} takes that disc: one point. The other discs stay where they are.",
                name=view.label(seat),
            )
            yield Lesson("found", _("Found!"), words, _icon("right"))
            if seat == view.seeker:
                words = _(
                    "After a find, a new colour is called, and {name} seeks again.", name=seeker
                )
            else:
                words = _(
                    "After a find, a new colour is called, and it is {name}’s turn.", name=seeker
                )
            yield Lesson("after-find", _("Who seeks next?"), words, _icon("next"))
        case Missed():
            words = _(
                "Turn it face down again. The next player, {name}, seeks the same colour.",
                name=seeker,
            )
            yield Lesson("missed", _("Missed!"), words, _icon("wrong"))


def _laying_out(view: BlackoutView, table: Learners) -> Iterator[Lesson]:
    confuser, title = view.label(view.confuser), _("Lay out the row")
    if view.round > 1:
        words = _(
            "Give all six discs to {name}, the next Confuser. The box keeps your points.",
            name=confuser,
        )
        yield Lesson("next-round", _("A new round"), words, _DISCS)
    if view.round == view.rounds:
        words = _("After this round, whoever has found the most discs wins. A tie is a shared win.")
        yield Lesson("last-round", _("The last round"), words, _icon("crown"))
    if view.row_to_lay:
        words = _(
            "Lay the discs for {name}, colours up, in the order that the box shows.", name=confuser
        )
        yield Lesson("lay-for", title, words, _icon("robot"))
    else:
        words = _("{name}: lay the six discs in a row, colours up, in any order.", name=confuser)
        yield Lesson("lay", title, words, _DISCS)
    if view.allows_any(GiveDisc):
        words = _("Press the button of each disc’s colour, from left to right.")
        if "disc" in table.tappable:
            words = _("Tap each disc on the box, from left to right, and put it back.")
        own = _("Touch each disc’s colour here, from left to right.")
        yield Lesson("give-row", _("Tell the box"), words, on_phones={view.confuser: own})
    else:
        n = view.setup.number("seconds")
        words = _(
            "Then press 🆗. The others have {n} seconds to learn where each colour lies.", n=n
        )
        own = _("Then start the {n} seconds here. The others learn where each colour lies.", n=n)
        yield Lesson(
            "memorise", _("Memorise!"), words, _icon("eye"), on_phones={view.confuser: own}
        )


def _face_down() -> Lesson:
    words = _("Turn all six discs face down, each in its place.")
    return Lesson("face-down", _("Time is up"), words, _FACE_DOWN)


def _swap(view: BlackoutView) -> Lesson:
    words = n_(
        "{name} may swap two discs, slowly, before the first call only. Everyone watches!",
        "Before the first call, {name} may swap two discs, slowly, up to {n} times. Watch!",
        view.setup.number("swaps"),
        name=view.label(view.confuser),
    )
    return Lesson("swap", _("Confuse them"), words, _icon("swap"))


def _swapping(view: BlackoutView) -> Iterator[Lesson]:
    if not view.swaps:
        yield _face_down()
    if view.allows(ConfirmSwap()):
        one, other = view.swapping
        words = _(
            "Swap discs {one} and {other}, counted from the left. Then 🆗.", one=one, other=other
        )
        yield replace(_swap(view), name="swap-for", words=words)
        return
    yield _swap(view)
    words = _("Press the two places, 1 to 6 from the left. Or 🆗 for no swap.")
    own = _("Touch the two places here, 1 to 6 from the left.")
    yield Lesson("give-swap", _("Tell the box"), words, on_phones={view.confuser: own})


def _calling(view: BlackoutView) -> Iterator[Lesson]:
    if not (view.seeking or view.swaps):
        yield _face_down()
        if view.swaps_left and not view.tracked:
            yield _swap(view)
    if view.seeking:
        words = _("The box shows the colours that are left, but never where they lie.")
        yield Lesson("colours-left", _("Not a map!"), words, _icon("eye"))
    title = _("Call a colour")
    if not view.allows_any(CallColour):
        words = _("Press 🆗, and the box calls a colour to seek.")
        yield Lesson("box-calls", title, words, _icon("chance"))
    elif view.acting:
        confuser = view.label(view.confuser)
        words = _(
            "{name}: say any colour aloud, and press the button of that colour.",
            name=confuser,
        )
        own = _("Say any colour aloud, and touch it.")
        yield Lesson("call", title, words, _icon("speak"), on_phones={view.confuser: own})


def _seeking(view: BlackoutView, table: Learners) -> Iterator[Lesson]:
    assert view.called
    seeker, colour = view.label(view.seeker), disc_label(view.called)
    title, called = _("Seek the colour"), (disc_token(view.called),)
    if view.asked_place:
        words = _(
            "Turn over disc {n}, counted from the left, for {name}.",
            n=view.asked_place,
            name=seeker,
        )
        yield Lesson("seek-for", title, words, _icon("robot"))
    else:
        words = _(
            "{name}: where was {colour}? Turn that one disc over.", name=seeker, colour=colour
        )
        yield Lesson("seek", title, words, called)
        words = _("Let all see the wrong disc, and turn it back. Then the next player tries.")
        yield Lesson("may-miss", _("If you miss"), words, _icon("wrong"))
    words = _("Is it {colour}? Press ▶ for found. If not, press ◀ for missed.", colour=colour)
    if "disc" in table.tappable:
        words = _("Tap that disc on the box, which sees whether it is {colour}.", colour=colour)
    own = _("Is it {colour}? Touch Found, or else Missed.", colour=colour)
    on_phones = dict.fromkeys((view.seeker, view.confuser), own)
    yield Lesson("answer", _("Tell the box"), words, called, on_phones=on_phones)
    if len(view.discs) == 2:
        words = _("Whoever finds this one takes the last disc too: two points!")
        yield Lesson("fifth", _("The fifth disc"), words, _FACE_DOWN[:2])
