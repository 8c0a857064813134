"""A game between two inputs, secrets included. Screens and pages get a View instead."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

from liftboy.engine.luck import Luck
from liftboy.engine.setup import Level, Seat, Setup
from liftboy.engine.view import News
from liftboy.events import Colour
from liftboy.words import Words

State = TypeVar("State")
Move = TypeVar("Move")
Step = TypeVar("Step")

# What was face up at one reveal, in numbers that only that game reads.
Revealed = tuple[int, ...]


@dataclass(frozen=True)
class Sight(Generic[Move]):
    """All that a computer player is given. `moves` holds only what the whole table has seen."""

    setup: Setup
    moves: tuple[Move, ...]
    seat: int
    level: Level
    luck: Luck  # its own, from which the die's cannot be worked out


@dataclass(frozen=True)
class Ready:
    """The one step of a game that has none of its own."""


@dataclass(frozen=True)
class Position(Generic[State, Move, Step]):
    """The moves so far, the state that they lead to, and the flow's step."""

    setup: Setup
    seats: tuple[Seat, ...]
    luck: Luck
    play: Callable[[State, Move], State] = field(repr=False)
    moves: tuple[Move, ...] = field(repr=False)
    state: State
    step: Step
    undone: tuple[Revealed, ...] = ()  # the reveals that were taken back, the earliest first
    # How things stand on the box, which only `respond` is told.
    news: News | None = None
    small_hands: bool = False
    tappable: frozenset[str] = frozenset()  # the kinds of piece that have tags, if a reader works

    def after(self, *moves: Move) -> Self:
        """With these moves played. Raises IllegalMove."""
        state = self.state
        for move in moves:
            state = self.play(state, move)
        return replace(self, state=state, moves=self.moves + moves)

    def at(self, step: Step) -> Self:
        return replace(self, step=step)

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def name(self, seat: int) -> Words:
        """Its colour's shape, and its player's name."""
        return self.seat(seat).label

    def colour(self, seat: int) -> Colour:
        return self.seat(seat).colour

    def button(self, seat: int) -> int:
        """The number of the button that this seat joined with."""
        return self.colour(seat).number

    def is_computer(self, seat: int) -> bool:
        return self.seat(seat).level is not None

    def sight(self, seat: int, public: tuple[Move, ...]) -> Sight[Move]:
        level = self.seat(seat).level
        assert level is not None
        return Sight(self.setup, public, seat, level, self.luck.fork("computer", seat))


AnyPosition = Position[Any, Any, Any]
