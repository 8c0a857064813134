"""All that may be shown of a game. Screens and pages get nothing else, so they cannot leak."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from liftboy.engine.intents import Intent
from liftboy.engine.offers import Offer
from liftboy.engine.picture import Zone
from liftboy.engine.setup import Level, Seat, Setup
from liftboy.events import Colour
from liftboy.names import SHAPES
from liftboy.words import Words

_NO_SETUP = Setup((), {})


@dataclass(frozen=True)
class News:
    """What has just happened, for a screen to animate. It is never saved."""

    seconds: ClassVar[float] = math.inf  # how long it stays in the view, if no input ends it


@dataclass(frozen=True)
class SeatView:
    """A game may add its own facts in a subclass."""

    seat: Seat
    points: int  # as the table shows them
    _: KW_ONLY
    away: bool = False
    switching: bool = False  # it leaves or comes back when this turn ends
    sealed: bool = False

    @property
    def away_next_turn(self) -> bool:
        return self.away != self.switching

    @property
    def label(self) -> Words:
        return self.seat.label

    @property
    def mark(self) -> str:
        """Stands for the seat where its label has no room."""
        return SHAPES[self.colour]

    @property
    def colour(self) -> Colour:
        return self.seat.colour

    @property
    def level(self) -> Level | None:
        return self.seat.level


@dataclass(frozen=True, kw_only=True)
class Hand:
    """What only one seat may see and do. A game may add its own facts in a subclass."""

    zones: Sequence[Zone] = ()
    offers: Sequence[Offer] = ()


@dataclass(frozen=True)
class View:
    """A game may add its own facts in a subclass."""

    prompt: Words  # what the game waits for, in a sentence
    _: KW_ONLY
    offers: Sequence[Offer] = ()  # in a seat's own view, those that its remote shows
    zones: Sequence[Zone] = ()
    step: str = "play"
    whose_turn: int | None = None  # a seat's tune plays when this comes to it

    # The engine fills these in, unless the game does.
    acting: tuple[int, ...] = ()  # the seats that the game waits for
    standing: tuple[Words, ...] = ()  # where the table should stand, in two lines at most
    seats: tuple[SeatView, ...] = ()

    # The engine adds these.
    game: str = ""
    setup: Setup = _NO_SETUP
    own: Hand | None = None  # in a seat's own view
    choosing: tuple[int, ...] = ()  # the seats that take part in a sealed choice, while it is open
    over: bool = False
    winners: tuple[int, ...] = ()  # a game may end with none
    places: tuple[int, ...] = ()  # by seat, once the game is over
    verdict: Words | None = None  # how the game was won

    # The box adds these.
    moment: str = ""
    paused: bool = False
    seconds_left: int | None = None  # while a timer runs
    news: News | None = None
    tappable: frozenset[str] = frozenset()  # the kinds of piece that can be tapped now
    listed: Offer | None = None  # the one that ◀ ▶ have come to, and that 🆗 takes

    def allows(self, intent: Intent) -> bool:
        return any(offer.intent == intent for offer in self.offers)

    def allows_any(self, kind: type) -> bool:
        """Whether a screen may list an offer with an intent of this kind."""
        return any(offer.label and isinstance(offer.intent, kind) for offer in self.offers)

    def label(self, seat: int) -> Words:
        return self.seats[seat - 1].label

    def seat_of(self, colour: Colour | None) -> int | None:
        """The seat whose button and cards have this colour."""
        return next((n for n, seat in enumerate(self.seats, 1) if seat.colour == colour), None)

    def is_computer(self, seat: int) -> bool:
        return self.seats[seat - 1].level is not None

    @property
    def people(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats, 1) if seat.level is None]

    @property
    def present(self) -> list[int]:
        """The seats that do not sit out."""
        return [n for n, seat in enumerate(self.seats, 1) if not seat.away]
