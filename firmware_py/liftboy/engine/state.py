"""What every game's state has, and the three types that a game is made of."""

from typing import Protocol, TypeVar

from liftboy.engine.setup import Setup


class GameState(Protocol):
    @property
    def setup(self) -> Setup: ...

    @property
    def over(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Seats, ascending. Empty until the game is over."""

    @property
    def points(self) -> tuple[int, ...]:
        """By seat."""

    @property
    def length(self) -> int:
        """In turns or rounds."""


State = TypeVar("State", bound=GameState)
Move = TypeVar("Move")
Step = TypeVar("Step")
