"""All that may be shown of Paternoster."""

from dataclasses import dataclass
from enum import StrEnum

from liftboy.engine.view import Hand, News, SeatView, View


class StepName(StrEnum):
    ROLL = "roll"
    LAY = "lay"
    COUNTDOWN = "countdown"
    LIFT = "lift"
    RESULT = "result"
    NAME_CARD = "name-card"


@dataclass(frozen=True)
class Rolled(News):
    pass


@dataclass(frozen=True)
class SealsCleared(News):
    """An arrow or a cancel moved the pawn, so whoever had sealed must do it again."""


@dataclass(frozen=True)
class LiftOpened(News):
    pass


class Fate(StrEnum):
    """What the reveal did with one seat's card."""

    DISCARDED = "discarded"
    ARROW_EARNED = "arrow-earned"
    NO_ARROW_LEFT = "no-arrow-left"  # a right discard, with the supply empty
    WRONG = "wrong"
    DISCARD_LOST = "discard-lost"


@dataclass(frozen=True)
class PaternosterSeat(SeatView):
    arrows: int
    remote: bool  # the seal came from a remote, so it binds after the countdown
    had_discards: bool  # before this turn's reveal
    said: int | None  # the passenger that a computer player named aloud
    # Once the lift is entered:
    laid: int | None  # None for an unnamed wrong card
    claimed: bool  # whether the seat has told the box its card since the reveal
    corrected: bool  # its seal was changed after a reveal
    fate: Fate | None


@dataclass(frozen=True)
class OwnCards(Hand):
    hand: frozenset[int]  # a sealed card stays in it until the reveal
    discards: frozenset[int]
    card: int | None  # the one that is sealed


@dataclass(frozen=True)
class ArrowsUsed:
    """The roller's arrows moved the pawn, and anyone else's cancelled one."""

    seat: int
    count: int


@dataclass(frozen=True, kw_only=True)
class PaternosterView(View):
    seats: tuple[PaternosterSeat, ...] = ()
    own: OwnCards | None = None
    lifts: int
    turn: int
    roller: int
    real_die: bool
    gap: int
    pips: int | None
    route: tuple[int, ...]  # the place after each step of this turn's move
    supply: int
    arrows_used: tuple[ArrowsUsed, ...]  # in this turn, the latest first
    may_spend: bool  # whether a person can spend an arrow now
    may_cancel: bool
    fresh_arrow: int  # +1 or -1 while that arrow can be taken back
    choice: int | None  # the passenger that the box's chooser shows
    passenger: int | None  # once the lift is entered
    doubted: bool  # that passenger contradicts an earlier reveal
    untapped: bool  # the lift was chosen by buttons, though lifts have tags

    @property
    def pawn(self) -> int:
        return self.route[-1] if self.route else self.gap
