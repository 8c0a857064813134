"""A game without its moves: all that a list, a league or a head start needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from liftboy.engine.setup import Seat, Value


@dataclass(frozen=True)
class GameSummary:
    seed: int = field(repr=False)  # secret until the game is over
    game: str
    options: Mapping[str, Value]
    seats: tuple[Seat, ...]
    # These three are empty until the game is over.
    places: tuple[int, ...] = ()  # by seat; 1 for each winner
    points: tuple[int, ...] = ()  # by seat
    length: int = 0  # rounds or turns
    someone_left: bool = False
    given_up: bool = False
    # The store adds these. The box's own summary of a game that has just ended lacks them.
    left_out: bool = False  # of the league, by the owner
    number: int = field(default=0, compare=False)  # as `liftboy games` lists it
    started: int = field(default=0, compare=False)  # Unix time, by a clock that may have been wrong

    @property
    def over(self) -> bool:
        return bool(self.places)

    @property
    def even(self) -> bool:
        """Whether all played it whole and on equal terms, so that it may be rated."""
        return not (self.someone_left or any(seat.head_start for seat in self.seats))
