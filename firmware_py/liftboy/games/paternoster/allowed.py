"""Which of Paternoster's intents are legal at each step, whose they are, and why one is not."""

from functools import cache

from liftboy.engine.intents import Intent, Refusal
from liftboy.games.paternoster import rules
from liftboy.games.paternoster.intents import (
    CancelArrow,
    ChooseCard,
    ClaimRight,
    CloseTurn,
    DropClaim,
    GiveLift,
    GiveRoll,
    NameCard,
    OpenChooser,
    RollDie,
    SealCard,
    SpendArrow,
    StartCountdown,
    TakeArrowBack,
    TurnChooser,
)
from liftboy.games.paternoster.refusals import is_bound, sits_out
from liftboy.games.paternoster.rules import Arrow, Cancel, NoArrowLeft, TooFewSteps
from liftboy.games.paternoster.steps import (
    Laying,
    Lifting,
    Naming,
    Position,
    Result,
    Rolling,
    Turned,
    has_real_die,
)
from liftboy.words import _

_CHOOSER = (TurnChooser(-1), TurnChooser(1))


def legal(position: Position) -> list[Intent]:
    state = position.state
    passengers = range(1, state.lifts + 1)
    match position.step:
        case Rolling() if has_real_die(state):
            return [GiveRoll(pips) for pips in range(1, 7)]
        case Rolling():
            return [RollDie()]
        case Laying() as step:
            seals = _seals(tuple(_people(position)), state.lifts)
            return [StartCountdown(), *_arrows(position, step), *seals]
        case Lifting():
            return [*_CHOOSER, *map(GiveLift, passengers)]
        case Result() as step:
            # Closing is refused while one seat's last card is in doubt, but hands are secret.
            return [CloseTurn(), *map(GiveLift, passengers), *_claims(position, step)]
        case Naming() as step:
            # A chooser that one seat opened by a slow press must not hold up the others.
            claims = _claims(position, step.result)
            others = [claim for claim in claims if not isinstance(claim, OpenChooser)]
            return list(dict.fromkeys([*_CHOOSER, ClaimRight(step.seat), *others]))


@cache
def _seals(seats: tuple[int, ...], lifts: int) -> tuple[Intent, ...]:
    """Kept, because there are over a hundred, and every touch of a phone asks for them twice."""
    cards = range(1, lifts + 1)
    return tuple(kind(s, card) for kind in (SealCard, ChooseCard) for s in seats for card in cards)


def _people(position: Position) -> list[int]:
    """Those who are at the table."""
    return [seat for seat in position.state.present if not position.is_computer(seat)]


def _arrows(position: Position, step: Laying) -> list[Intent]:
    state = position.state
    found: list[Intent] = []
    if not position.is_computer(state.roller):
        found += [SpendArrow(way) for way in (-1, 1) if rules.allows(state, Arrow(way))]
    if step.fresh_arrow:
        found.append(TakeArrowBack())
    for seat in _people(position):
        if rules.allows(state, Cancel(seat)):
            found.append(CancelArrow(seat))
    return found


def _claims(position: Position, step: Result) -> list[Intent]:
    state = position.state
    found: list[Intent] = []
    for seat in _people(position):
        if seat in step.bound:
            continue
        if not state.guesses[seat - 1]:
            found.append(ClaimRight(seat))
        found += [DropClaim(seat), OpenChooser(seat)]
        found += [NameCard(seat, card) for card in range(1, state.lifts + 1)]
    return found


def may_send(position: Position, seat: int, intent: Intent) -> bool:
    state = position.state
    if seat in state.away:
        return False
    match intent:
        case SealCard():  # a card is laid on the reader
            return False
        case ChooseCard() | CancelArrow() | ClaimRight() | DropClaim() | NameCard():
            return seat == intent.seat
        case RollDie() | GiveRoll():
            return _acts_for(position, seat, state.roller)
        case SpendArrow() | TakeArrowBack():
            return seat == state.roller
        case StartCountdown():
            return state.all_sealed
        case CloseTurn():
            return state.all_sealed and _acts_for(position, seat, state.next_roller)
    return False


def _acts_for(position: Position, seat: int, other: int) -> bool:
    """Anyone may roll for a computer player."""
    return seat == other or position.is_computer(other)


def refusal(position: Position, intent: Intent) -> Refusal:
    """Says why an intent is not legal, where the prompt would not."""
    roller, away = position.state.roller, position.state.away
    match position.step, intent:
        case Laying(), SpendArrow() if roller in away:
            return sits_out(position.seat(roller).label)
        case _, (CancelArrow(seat) | ClaimRight(seat) | OpenChooser(seat)) if seat in away:
            return sits_out(position.seat(seat).label)
        case Turned(bound=bound), (ClaimRight(seat) | OpenChooser(seat) | NameCard(seat)) if (
            seat in bound
        ):
            return is_bound(position.seat(seat).label)
        case Laying(), SpendArrow() if position.is_computer(roller):
            name = position.seat(roller).label
            return Refusal(_("{name} spends its own arrows. Lay a card, then 🆗.", name=name))
        case Laying(), SpendArrow(direction):
            return _arrow_refusal(position, roller, Arrow(direction))
        case Laying(), CancelArrow(seat) if not position.is_computer(seat):
            return _arrow_refusal(position, seat, Cancel(seat))
        case Lifting() | Result(), GiveLift():
            return Refusal(_("That lift is not in this game. Tap the one by the pawn."))
        case Result() | Naming(), ClaimRight(seat) if not position.is_computer(seat):
            name = position.seat(seat).label
            return Refusal(_("{name}’s card is counted. Press 🆗 to go on.", name=name))
    return Refusal()


def _arrow_refusal(position: Position, seat: int, move: Arrow | Cancel) -> Refusal:
    match rules.objection(position.state, move):
        case NoArrowLeft():
            name = position.seat(seat).label
            return Refusal(_("{name} has no arrow. Lay a card, then 🆗.", name=name))
        case TooFewSteps():
            return Refusal(_("The pawn moves at least 1. Lay a card, then 🆗."))
    return Refusal()
