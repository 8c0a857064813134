"""All that may be shown of a game. Screens and pages get nothing else, so they cannot leak."""

import math
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from liftboy.engine.intents import Intent
from liftboy.engine.setup import Level, Seat, Setup
from liftboy.events import Colour
from liftboy.names import SHAPES
from liftboy.words import Words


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
class View:
    """A game adds its own facts in a subclass."""

    # The game fills these in.
    setup: Setup
    step: str
    acting: tuple[int, ...]  # the seats that the game waits for
    prompt: Words  # what it waits for, in a sentence
    standing: tuple[Words, ...]  # where the table should stand, in two lines at most
    seats: tuple[SeatView, ...]
    whose_turn: int | None = None  # a seat's tune plays when this comes to it
    own: object = None  # in a seat's own view: what only that seat may know

    # Game.view adds these.
    game: str = ""
    legal: tuple[Intent, ...] = ()  # in a seat's own view, those that its remote may send
    winners: tuple[int, ...] = ()
    places: tuple[int, ...] = ()  # by seat, once the game is over
    verdict: Words | None = None  # how the game was won

    # The box adds these.
    moment: str = ""
    small_hands: bool = False
    paused: bool = False
    seconds_left: int | None = None  # while a timer runs
    news: News | None = None
    tappable: frozenset[str] = frozenset()  # the kinds of piece that can be tapped now

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def allows(self, intent: Intent) -> bool:
        return intent in self.legal

    def allows_any(self, kind: type[Intent]) -> bool:
        return any(isinstance(intent, kind) for intent in self.legal)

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
