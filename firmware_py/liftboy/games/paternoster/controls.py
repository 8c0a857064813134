"""What the box's buttons and a tapped card or lift mean at each step of Paternoster."""

from liftboy.engine.intents import ControlInput, Intent, PieceTap, Refusal
from liftboy.engine.pieces import Piece
from liftboy.events import DIRECTIONS, Button, Hold, Press
from liftboy.games.paternoster.intents import (
    CancelArrow,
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
from liftboy.games.paternoster.view import PaternosterView, StepName
from liftboy.words import _


def interpret(view: PaternosterView, event: ControlInput) -> Intent | Refusal:
    seat = view.seat_of(event.piece.owner if isinstance(event, PieceTap) else event.button.colour)
    match view.step, event:
        case StepName.ROLL, Press(button) if view.real_die and button.colour:
            return GiveRoll(int(button))
        case StepName.ROLL, Press(button) if button is Button.OK or seat == view.roller:
            return RollDie()

        case StepName.LAY, Press(Button.OK):
            return StartCountdown()
        case StepName.LAY, Press(button) if button in DIRECTIONS:
            direction = DIRECTIONS[button]
            return TakeArrowBack() if direction == -view.fresh_arrow else SpendArrow(direction)
        case StepName.LAY, Press() if seat:
            return CancelArrow(seat)
        case StepName.LAY, PieceTap(Piece("card")) as tap:
            return _card(view, tap, SealCard)

        case StepName.LIFT | StepName.NAME_CARD, Press(button) if button in DIRECTIONS:
            return TurnChooser(DIRECTIONS[button])
        case StepName.LIFT, Press(Button.OK) if view.choice:
            return GiveLift(view.choice, untapped="lift" in view.tappable)
        case StepName.LIFT | StepName.RESULT, PieceTap(Piece("lift", int(passenger))):
            return GiveLift(passenger)

        case StepName.RESULT, Press(Button.OK):
            return CloseTurn()
        case StepName.NAME_CARD, Press() if seat and seat in view.acting:
            return ClaimRight(seat)
        case StepName.RESULT | StepName.NAME_CARD, Press() if seat:
            return DropClaim(seat) if view.seats[seat - 1].claimed else ClaimRight(seat)
        case StepName.RESULT, Hold() if seat:
            return OpenChooser(seat)
        case StepName.RESULT | StepName.NAME_CARD, PieceTap(Piece("card")) as tap:
            return _card(view, tap, NameCard)

        case StepName.NAME_CARD, Press(Button.OK) if view.choice:
            return NameCard(view.acting[0], view.choice)
    return Refusal()


def _card(
    view: PaternosterView, tap: PieceTap, kind: type[SealCard | NameCard]
) -> Intent | Refusal:
    """A refusal never says which card it was."""
    card = tap.piece
    seat = view.seat_of(card.owner)
    if seat and view.seats[seat - 1].away:
        return sits_out(view.label(seat))
    if seat and view.passenger and view.seats[seat - 1].remote:
        return is_bound(view.label(seat))
    if seat is None or not view.allows(kind(seat, int(card.face))):
        return Refusal(_("That card is not in this game. Tap another."))
    if any(other.owner == card.owner and other != card for other in tap.beside):
        return Refusal(_("Two cards at once. Take both away, and tap one."))
    return kind(seat, int(card.face))
