"""All that may be shown of Blackout."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from liftboy.engine.view import News, SeatView, View
from liftboy.events import COLOURS, Colour
from liftboy.words import Words

PLACES = range(1, len(COLOURS) + 1)


class StepName(StrEnum):
    LAY_OUT = "lay-out"
    MEMORISE = "memorise"
    SWAP = "swap"
    CALL = "call"
    SEEK = "seek"


@dataclass(frozen=True)
class Found(News):
    seat: int
    discs: tuple[Colour, ...]  # those that it wins

    @property
    def both(self) -> bool:
        """It was the fifth disc, which wins the sixth too."""
        return len(self.discs) == 2


@dataclass(frozen=True)
class Missed(News):
    # The box is no memory aid: a wrong colour shows only as long as the table sees the disc.
    seconds: ClassVar[float] = 1.8

    seat: int
    colour: Colour | None


@dataclass(frozen=True)
class BlackoutSeat(SeatView):
    """Shapes and colour words are the discs' alone, so a player is a numbered figure."""

    @property
    def label(self) -> Words:
        return self.seat.figure_label

    @property
    def mark(self) -> str:
        return self.seat.figure


@dataclass(frozen=True, kw_only=True)
class BlackoutView(View):
    round: int
    rounds: int
    confuser: int
    seeker: int
    discs: tuple[Colour, ...]  # those still on the table, in the buttons' order
    called: Colour | None
    seeking: bool  # whether this round has had its first call
    tracked: bool  # whether the box is told the row and the swaps
    discs_given: int  # how much of the row the box has been told
    row_to_lay: tuple[Colour, ...] | None  # a computer Confuser's, until the discs are turned over
    swaps: int
    swaps_left: int
    swapping: tuple[int, ...]  # the places of the swap under way
    asked_place: int | None  # the disc that a computer Seeker asks for
