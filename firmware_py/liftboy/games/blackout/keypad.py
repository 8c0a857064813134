"""What each key of a seat's keypad means at each step of Blackout."""

from liftboy.engine.intents import Intent, Refusal
from liftboy.events import COLOURS, PadKey
from liftboy.games.blackout.intents import (
    CallColour,
    ConfirmSwap,
    DrawCall,
    EndSwaps,
    GiveDisc,
    GivePlace,
    SayFound,
    SayMissed,
    StartTimer,
)
from liftboy.games.blackout.view import PLACES, BlackoutView, StepName


def interpret(view: BlackoutView, _seat: int, key: PadKey) -> Intent | Refusal:
    """1 to 6 are the colours, as on the box, or the places."""
    number = key.number if key.number in PLACES else None
    match view.step, key:
        case StepName.LAY_OUT, PadKey.ENTER:
            return StartTimer()
        case StepName.LAY_OUT, _ if number:
            return GiveDisc(COLOURS[number - 1])
        case StepName.SWAP, PadKey.ENTER:
            return ConfirmSwap() if view.allows(ConfirmSwap()) else EndSwaps()
        case StepName.SWAP, _ if number:
            return GivePlace(number)
        case StepName.CALL, PadKey.ENTER:
            return DrawCall()
        case StepName.CALL, _ if number:
            return CallColour(COLOURS[number - 1])
        case StepName.SEEK, PadKey.PLUS:
            return SayFound()
        case StepName.SEEK, PadKey.MINUS:
            return SayMissed()
    return Refusal()
