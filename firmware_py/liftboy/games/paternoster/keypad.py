"""What each key of a seat's keypad means at each step of Paternoster."""

from liftboy.engine.intents import Intent, Refusal
from liftboy.events import PadKey
from liftboy.games.paternoster.intents import (
    CancelArrow,
    ChooseCard,
    ClaimRight,
    CloseTurn,
    DropClaim,
    GiveRoll,
    RollDie,
    SpendArrow,
    StartCountdown,
    TakeArrowBack,
)
from liftboy.games.paternoster.view import PaternosterView, StepName


def interpret(view: PaternosterView, seat: int, key: PadKey) -> Intent | Refusal:
    match view.step, key:
        case StepName.ROLL, PadKey.ENTER:
            return RollDie()
        case StepName.ROLL, _ if key.number:
            return GiveRoll(key.number)

        case StepName.LAY, _ if key.number:
            return ChooseCard(seat, key.number)
        case StepName.LAY, PadKey.PLUS | PadKey.MINUS:
            direction = 1 if key is PadKey.PLUS else -1
            return TakeArrowBack() if direction == -view.fresh_arrow else SpendArrow(direction)
        case StepName.LAY, PadKey.CANCEL:
            return CancelArrow(seat)
        case StepName.LAY, PadKey.ENTER:
            return StartCountdown()

        case StepName.RESULT | StepName.NAME_CARD, PadKey.PLUS:
            return ClaimRight(seat)
        case StepName.RESULT | StepName.NAME_CARD, PadKey.MINUS:
            return DropClaim(seat)
        case StepName.RESULT, PadKey.ENTER:
            return CloseTurn()
    return Refusal()
