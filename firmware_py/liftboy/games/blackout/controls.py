"""What the box's buttons and a tapped disc mean at each step of Blackout."""

from liftboy.engine.intents import ControlInput, Intent, PieceTap, Refusal
from liftboy.engine.pieces import Piece
from liftboy.events import Button, Colour, Press
from liftboy.games.blackout.intents import (
    CallColour,
    ConfirmSwap,
    DrawCall,
    EndSwaps,
    GiveDisc,
    GivePlace,
    SayFound,
    SayMissed,
    ShowDisc,
    StartTimer,
)
from liftboy.games.blackout.view import BlackoutView, Missed, StepName
from liftboy.words import _


def interpret(view: BlackoutView, event: ControlInput) -> Intent | Refusal:
    match view.step, event:
        case StepName.LAY_OUT, PieceTap(Piece(face=Colour() as colour)):
            return GiveDisc(colour, tapped=True)
        case StepName.LAY_OUT, Press(button) if button.colour:
            return GiveDisc(button.colour)
        case StepName.LAY_OUT, Press(Button.OK):
            return StartTimer()

        case StepName.SWAP, Press(button) if button.colour:
            return GivePlace(int(button))
        case StepName.SWAP, Press(Button.OK):
            return ConfirmSwap() if view.allows(ConfirmSwap()) else EndSwaps()

        case StepName.CALL, Press(button) if button.colour:
            return CallColour(button.colour)
        case StepName.CALL, Press(Button.OK):
            return DrawCall()

        case StepName.SEEK, PieceTap(Piece(face=Colour() as colour)):
            if view.small_hands and isinstance(view.news, Missed) and view.news.colour == colour:
                return Refusal(_("That miss is counted. Turn the disc back."))
            return ShowDisc(colour)
        case StepName.SEEK, Press(Button.RIGHT):
            return SayFound()
        case StepName.SEEK, Press(Button.LEFT):
            return SayMissed()
    return Refusal()
