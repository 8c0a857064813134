"""How the guide teaches Paternoster in play."""

from collections.abc import Iterator

from liftboy.engine.lessons import Learners, Lesson
from liftboy.engine.picture import Token
from liftboy.games.paternoster.names import passenger_label
from liftboy.games.paternoster.offers import card
from liftboy.games.paternoster.set_up_lessons import ARROW, on_the_ring
from liftboy.games.paternoster.view import Fate, PaternosterView, StepName
from liftboy.games.paternoster.words import _, n_

_FACE_DOWN = (Token(face="down"),)


def lessons(view: PaternosterView, table: Learners) -> Iterator[Lesson]:
    match view.step:
        case StepName.ROLL:
            yield _rolling(view)
        case StepName.LAY:
            yield from _moving(view, table)
            yield from _guessing(view, table)
        case StepName.LIFT:
            yield from _lifting(table)
        case StepName.RESULT:
            yield from _fates(view)
            yield from _settling(view, table)
        case StepName.NAME_CARD:
            words = _("Press ◀ ▶ until the box shows the card that you laid. Then 🆗.")
            yield Lesson("name-card", _("Tell the box"), words)


def _rolling(view: PaternosterView) -> Lesson:
    name, die = view.label(view.roller), (Token(shape="die"),)
    if view.real_die:
        words = _(
            "Roll your die for {name}. Press the button with the number that it shows.", name=name
        )
        own = _("Roll your die, and touch the number that it shows.")
        return Lesson("own-die", _("Roll!"), words, die, on_phones={view.roller: own})
    words = _("It is {name}’s turn. Press 🆗, and the box rolls the die.", name=name)
    own = _("It is your turn. Touch the die to roll it.")
    return Lesson("roll", _("Roll!"), words, die, on_phones={view.roller: own})


def _moving(view: PaternosterView, table: Learners) -> Iterator[Lesson]:
    roller = view.label(view.roller)
    if view.turn > 1 and len(view.present) > 1:
        words = _(
            "This roll is for {name}, the next player. Move the pawn, and everyone guesses again.",
            name=roller,
        )
        yield Lesson(
            "next-roller", _("The next turn"), words, (Token(shape="die", number=view.pips),)
        )
    words = n_(
        "It goes {n} lift clockwise. Leave that lift face down.",
        "It goes {n} lifts clockwise. Leave that lift face down.",
        len(view.route),
    )
    yield on_the_ring("move", _("Move the pawn"), words, view.lifts, view.gap, view.route)
    if view.may_spend:
        words = _(
            "{name} may pay arrows, each for 1 step more (▶) or less (◀). Others may cancel.",
            name=roller,
        )
        own = _("You may pay an arrow to move the pawn 1 more or 1 less: touch +1 or −1.")
        yield Lesson("spend", _("Spend an arrow?"), words, (ARROW,), on_phones={view.roller: own})
    if view.arrows_used:
        words = _("It goes back on the pile. Move the pawn to match, and choose your cards afresh.")
        yield Lesson("spent", _("An arrow is spent"), words, (ARROW,))
    if view.may_cancel:
        words = _(
            "Anyone else may pay an arrow to undo it: press your colour, and move the pawn back."
        )
        own = _("You may pay an arrow of your own to undo it, if you have one.")
        others = {seat: own for seat in table.phones if seat != view.roller}
        yield Lesson("cancel", _("Cancel the arrow?"), words, (ARROW,), on_phones=others)


def _guessing(view: PaternosterView, table: Learners) -> Iterator[Lesson]:
    present = [seat for seat in view.people if seat in view.present]
    with_cards = [seat for seat in present if seat not in (*table.phones, *table.keypads)]
    if len(view.present) > 1:
        words = _(
            "Who is in that lift? Everyone names a passenger aloud. Bluff, to mislead the others!"
        )
        yield Lesson("name", _("Guess aloud"), words, (Token(shape="piece", icon="speak"),))
    words = _("Everyone lays one card face down: your real guess. At first it is pure luck.")
    if not with_cards:
        words = _("Everyone chooses one card in secret: your real guess. At first it is pure luck.")
    own = _("Touch the card of your real guess. The box keeps it secret.")
    on_phones = dict.fromkeys(table.phones, own)
    yield Lesson("lay", _("Guess in secret"), words, _FACE_DOWN, on_phones=on_phones)
    if table.keypads:
        words = _("With a keypad, lay no card. Press its number, in secret.")
        yield Lesson("keypad", _("Guess in secret"), words, _FACE_DOWN, on_phones=on_phones)
    if any(view.seats[seat - 1].had_discards for seat in present) and view.supply:
        words = _("You may look through your discards, and lay one of those as your guess.")
        yield Lesson("lay-discard", _("Risk a discard?"), words, _FACE_DOWN)
        words = _("Right: you earn an arrow to steer the pawn. Wrong: one more card in your hand!")
        yield Lesson("discard-risk", _("Risk a discard?"), words, (ARROW,))
    if last := [seat for seat in view.present if view.seats[seat - 1].points == 1]:
        words = _(
            "{name} has one card left, and wins by guessing right with it.",
            name=view.label(last[0]),
        )
        yield Lesson("last-card", _("The last card"), words, (Token(shape="piece", icon="crown"),))
    if len(last) > 1:
        words = _("Players who get rid of their last card in the same turn share the win.")
        yield Lesson("tie", _("A shared win"), words, (Token(shape="piece", icon="crown"),))
    title, timer = _("The countdown"), (Token(shape="piece", icon="timer"),)
    if with_cards and "card" in table.tappable:
        words = _("Tap your card on the box, face down, as you lay it. The box keeps it secret.")
        yield Lesson("seal", _("Seal your card"), words, _FACE_DOWN, on_phones=on_phones)
    if with_cards and "card" not in table.tappable:
        words = _(
            "When all cards are down, press 🆗. After 3, 2, 1, turn them over, and the lift too."
        )
    else:
        words = _("When the box has everyone’s card, it counts down from 3.")
    yield Lesson("countdown", title, words, timer)


def _lifting(table: Learners) -> Iterator[Lesson]:
    words = _("Turn all the laid cards face up, and the lift by the pawn too.")
    if all(seat in (*table.phones, *table.keypads) for seat in table.people):
        words = _("Turn the lift by the pawn face up.")
    yield Lesson("turn", _("Turn them over!"), words, _FACE_DOWN)
    words = _("Who is really in the lift? Press ◀ ▶ until the box shows them. Then 🆗.")
    if "lift" in table.tappable:
        words = _("Tap that lift on the box, so that it knows who is inside.")
    yield Lesson("give-lift", _("Tell the box"), words, _FACE_DOWN)


def _fates(view: PaternosterView) -> Iterator[Lesson]:
    assert view.passenger
    if view.doubted:
        words = _("This does not fit an earlier turn. Is the pawn by the right lift? If so, go on.")
        yield Lesson("doubt", _("Check the pawn"), words)
    for seat in view.people:
        own = view.seats[seat - 1]
        match own.fate:
            case Fate.DISCARDED:
                words = _(
                    "{name} was right, and puts that card aside, face down: a discard.",
                    name=own.label,
                )
                words_for_phone = _("You were right! That card is now a discard.")
                yield Lesson(
                    "discard",
                    _("One card less"),
                    words,
                    (card(view.passenger),),
                    on_phones={seat: words_for_phone},
                )
                words = _("▮ counts the cards left in each hand. The first to reach 0 wins.")
                yield Lesson("count", _("The score"), words, (Token(shape="piece", icon="card"),))
            case Fate.ARROW_EARNED:
                words = _(
                    "{name} was right with a discard: put it back aside, and take an arrow.",
                    name=own.label,
                )
                yield Lesson("arrow", _("An arrow!"), words, (ARROW,))
            case Fate.NO_ARROW_LEFT if view.setup.number("arrows"):
                words = _(
                    "None is left for {name}. The last arrows go clockwise, from whoever rolled.",
                    name=own.label,
                )
                yield Lesson("no-arrow", _("No arrow left"), words, (ARROW,))
            case Fate.DISCARD_LOST:
                words = _(
                    "{name} was wrong with a discard. That card is back in the hand.",
                    name=own.label,
                )
                yield Lesson("lost", _("One card more"), words, _FACE_DOWN)


def _settling(view: PaternosterView, table: Learners) -> Iterator[Lesson]:
    assert view.passenger
    seats = [view.seats[seat - 1] for seat in view.people if seat in view.present]
    untold = [seat for seat in seats if not seat.sealed]
    if untold:
        who = passenger_label(view.passenger)
        words = _(
            "Everyone who laid {who} puts that card aside, and presses their colour.", who=who
        )
        yield Lesson("claim", _("Who was right?"), words, (card(view.passenger),))
    if not all(seat.remote for seat in seats):
        words = _("A wrong card from your hand just goes back there. It costs nothing.")
        yield Lesson("wrong", _("Wrong guess?"), words, _FACE_DOWN)
    if any(seat.had_discards for seat in untold):
        words = _("Always tell the box. Right: press your colour. Wrong: hold your colour down.")
        yield Lesson("tell-discard", _("Laid a discard?"), words, _FACE_DOWN)
    words = _("Move this lift into the gap, face down. Remember who is in it!")
    yield on_the_ring("gap", _("Into the gap"), words, view.lifts, view.gap, view.route)
    words = _("The pawn stays, at the new gap. When all are done, press 🆗.")
    yield on_the_ring("new-gap", _("The new gap"), words, view.lifts, view.pawn, ())
