"""What a person can mean in Blackout."""

from dataclasses import dataclass

from liftboy.events import Colour


@dataclass(frozen=True)
class GiveDisc:
    """With `track yes`: this is the next disc of the row, from the left."""

    colour: Colour
    tapped: bool = False


@dataclass(frozen=True)
class StartTimer:
    pass


@dataclass(frozen=True)
class GivePlace:
    """With `track yes`: this is one of the two places of a swap."""

    place: int


@dataclass(frozen=True)
class TakeEntryBack:
    """The row's last disc, or the first place of a swap, was given by mistake."""


@dataclass(frozen=True)
class EndSwaps:
    pass


@dataclass(frozen=True)
class ConfirmSwap:
    """The discs have been swapped as a computer Confuser asked."""


@dataclass(frozen=True)
class CallColour:
    colour: Colour


@dataclass(frozen=True)
class DrawCall:
    """Let the box, or a computer Confuser, choose the colour."""


@dataclass(frozen=True)
class ShowDisc:
    """This is the disc that the Seeker turned."""

    colour: Colour


@dataclass(frozen=True)
class SayFound:
    pass


@dataclass(frozen=True)
class SayMissed:
    pass
