"""What a person can mean in Blackout."""

from dataclasses import dataclass

from liftboy.engine.intents import Intent
from liftboy.events import Colour


@dataclass(frozen=True)
class GiveDisc(Intent):
    """With `track yes`: this is the next disc of the row, from the left."""

    colour: Colour
    tapped: bool = False


@dataclass(frozen=True)
class StartTimer(Intent):
    pass


@dataclass(frozen=True)
class GivePlace(Intent):
    """With `track yes`: this is one of the two places of a swap."""

    place: int


@dataclass(frozen=True)
class EndSwaps(Intent):
    pass


@dataclass(frozen=True)
class ConfirmSwap(Intent):
    """The discs have been swapped as a computer Confuser asked."""


@dataclass(frozen=True)
class CallColour(Intent):
    colour: Colour


@dataclass(frozen=True)
class DrawCall(Intent):
    """Let the box, or a computer Confuser, choose the colour."""


@dataclass(frozen=True)
class ShowDisc(Intent):
    """This is the disc that the Seeker turned."""

    colour: Colour


@dataclass(frozen=True)
class SayFound(Intent):
    pass


@dataclass(frozen=True)
class SayMissed(Intent):
    pass
