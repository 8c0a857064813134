"""What can be done at each step of Paternoster, by whom, and with which button, key or piece."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from liftboy.engine.intents import Intent, Refusal
from liftboy.engine.offers import BOX_ONLY, Offer
from liftboy.engine.picture import Token
from liftboy.engine.sealing import SealedChoice
from liftboy.games.paternoster import rules
from liftboy.games.paternoster.intents import (
    ClaimRight,
    CloseTurn,
    DropClaim,
    GiveLift,
    NameCard,
    OpenChooser,
    RollDie,
    TakeArrowBack,
    TurnChooser,
)
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess, NoArrowLeft, Roll, TooFewSteps
from liftboy.games.paternoster.steps import (
    Laying,
    Lifting,
    Naming,
    Position,
    Result,
    Rolling,
    has_real_die,
)
from liftboy.games.paternoster.words import _

_WAYS = ((-1, "left", "-"), (1, "right", "+"))  # each with its button and its key
_SPENDING = {
    -1: (_("−1: spend an arrow for a step less"), Token("−1", "arrow", shape="piece")),
    1: (_("+1: spend an arrow for a step more"), Token("+1", "arrow", shape="piece")),
}
_CANCEL = Token(_("Cancel it"), "arrow", shape="piece")
_CHOOSER = [Offer(TurnChooser(way), by=BOX_ONLY, button=button) for way, button, _key in _WAYS]
# A refusal never says which card it was.
_OTHER_CARD = Offer(Refusal(_("That card is not in this game. Tap another.")), tag="card")
_OTHER_LIFT = Offer(
    Refusal(_("That lift is not in this game. Tap the one by the pawn.")), tag="lift"
)


def offers(position: Position) -> list[Offer]:
    match position.step:
        case Rolling():
            return _rolling(position)
        case Laying() as step:
            return [*_arrows(position, step), *_cancels(position), _OTHER_CARD]
        case Lifting(choice):
            chosen = Offer(GiveLift(choice, by_buttons=True), by=BOX_ONLY, button="ok")
            return [*_CHOOSER, chosen, *_lift_tags(position.state.lifts)]
        case Result() as step:
            lifts = _lift_tags(position.state.lifts)
            return [_close(position), *_claims(position, step), _OTHER_CARD, *lifts]
        case Naming(seat=seat, choice=choice) as step:
            chosen = Offer(NameCard(seat, choice), by=BOX_ONLY, button="ok")
            # A chooser that one seat opened by a slow press must not hold up the others.
            return [*_CHOOSER, chosen, *_claims(position, step), _OTHER_CARD]


def sealed_choice(position: Position) -> SealedChoice | None:
    state = position.state
    if not isinstance(position.step, Laying):
        return None
    choices = {
        seat: _cards(Guess, seat, position.button(seat), state.lifts)
        for seat in state.present
        if not position.is_computer(seat)
    }
    sealed = [seat for seat in state.present if state.guesses[seat - 1]]
    return SealedChoice(choices, sealed, reveal=None, real_cards=True)


@cache
def card(passenger: int) -> Token:
    return Token(PASSENGER_NAMES[passenger], f"passenger-{passenger}", number=passenger)


def _die(pips: int) -> Token:
    return Token(number=pips, shape="die")


@cache
def _cards(kind: type[Guess | NameCard], seat: int, cards: int, lifts: int) -> tuple[Offer, ...]:
    """Kept, because every touch of a phone asks for each seat's. `cards` is the seat's set."""
    return tuple(
        Offer(
            kind(seat, n),
            PASSENGER_NAMES[n],
            by=seat,
            key=n if kind is Guess else None,
            tag=f"card {cards} {n}",
            picture=card(n),
        )
        for n in range(1, lifts + 1)
    )


@cache
def _lift_tags(lifts: int) -> tuple[Offer, ...]:
    in_play = (Offer(GiveLift(n), by=BOX_ONLY, tag=f"lift {n}") for n in range(1, lifts + 1))
    return *in_play, _OTHER_LIFT


def _for(position: Position, seat: int) -> int | None:
    """Anyone may roll for a computer player."""
    return None if position.is_computer(seat) else seat


def _rolling(position: Position) -> list[Offer]:
    roller = position.state.roller
    by = _for(position, roller)
    if has_real_die(position.state):
        return [
            Offer(Roll(n), str(n), by=by, button=n, key=n, picture=_die(n)) for n in range(1, 7)
        ]
    return [
        Offer(RollDie(), _("Roll"), by=by, button="ok", key="enter", picture=_die(5), look="huge"),
        Offer(RollDie(), by=BOX_ONLY, button=position.button(roller)),
    ]


def _arrows(position: Position, step: Laying) -> Iterator[Offer]:
    roller = position.state.roller
    for way, button, key in _WAYS:
        small = partial(Offer, by=roller, button=button, key=key, look="small")
        if way == -step.fresh_arrow:
            yield small(TakeArrowBack(), _("Take the arrow back"), icon="back")
        if refusal := _arrow_refusal(position, roller, Arrow(way)):
            yield small(refusal)
        else:
            label, picture = _SPENDING[way]
            yield small(Arrow(way), label, picture=picture)


def _cancels(position: Position) -> Iterator[Offer]:
    for seat in position.setup.seats:
        button = position.button(seat)
        if seat in position.state.away:
            yield Offer(_sits_out(position, seat), by=seat, button=button, tag=f"card {button}")
        elif not position.is_computer(seat):
            refusal = _arrow_refusal(position, seat, Cancel(seat))
            intent, label = (refusal, None) if refusal else (Cancel(seat), _CANCEL.label)
            yield Offer(intent, label, by=seat, button=button, key=0, picture=_CANCEL, look="small")


def _arrow_refusal(position: Position, seat: int, move: Arrow | Cancel) -> Refusal | None:
    if seat in position.state.away:
        return _sits_out(position, seat)
    if position.is_computer(seat):
        name = position.name(seat)
        return Refusal(_("{name} spends its own arrows. Lay a card, then 🆗.", name=name))
    match rules.objection(position.state, move):
        case None:
            return None
        case NoArrowLeft():
            return Refusal(_("{name} has no arrow. Lay a card, then 🆗.", name=position.name(seat)))
        case TooFewSteps():
            return Refusal(_("The pawn moves at least 1. Lay a card, then 🆗."))
    return Refusal()


def _sits_out(position: Position, seat: int) -> Refusal:
    return Refusal(_("{name} sits out. Hold ↩ to bring them back.", name=position.name(seat)))


def _close(position: Position) -> Offer:
    """It is refused while one seat's last card is in doubt, but hands are secret."""
    state = position.state
    by = _for(position, state.next_roller) if state.all_sealed else BOX_ONLY
    return Offer(CloseTurn(), _("Next turn"), by=by, button="ok", key="enter", icon="chance")


def _claims(position: Position, step: Result | Naming) -> Iterator[Offer]:
    for seat in position.setup.seats:
        button = position.button(seat)
        chooser: Intent = OpenChooser(seat)
        if refusal := _claim_refusal(position, step, seat):
            chooser = refusal
            yield Offer(refusal, by=seat, button=button, key="+", tag=f"card {button}")
        elif position.is_computer(seat):
            continue
        else:
            yield from _own_claims(position, step, seat)
            yield from _cards(NameCard, seat, button, position.state.lifts)
        if isinstance(step, Result):
            yield Offer(chooser, by=BOX_ONLY, button=button, held=True)


def _claim_refusal(position: Position, step: Result | Naming, seat: int) -> Refusal | None:
    if seat in position.state.away:
        return _sits_out(position, seat)
    if seat in step.bound:
        return Refusal(_("{name}’s seal is final. Press 🆗 to go on.", name=position.name(seat)))
    return None


def _own_claims(position: Position, step: Result | Naming, seat: int) -> Iterator[Offer]:
    """The seat's button claims that it was right, and a second press takes that back."""
    button = position.button(seat)
    is_naming = isinstance(step, Naming) and step.seat == seat
    claimed = step.claims[seat - 1] is not None
    if claimed and not is_naming:
        back = _("Take that back")
        yield Offer(
            DropClaim(seat), back, by=seat, button=button, key="-", look="quiet", icon="back"
        )
    else:
        yield Offer(DropClaim(seat), by=seat, key="-")
    if position.state.guesses[seat - 1] and not is_naming:
        counted = _("{name}’s card is counted. Press 🆗 to go on.", name=position.name(seat))
        yield Offer(Refusal(counted), by=seat, button=button, key="+")
        return
    right = Offer(ClaimRight(seat), _("I was right"), button=button, look="yes", icon="right")
    yield replace(right, by=BOX_ONLY if claimed else seat)  # a phone does not ask a second time
    yield Offer(ClaimRight(seat), by=seat, key="+")
