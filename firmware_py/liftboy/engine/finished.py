"""How a finished game came out: all that a league needs, without its moves."""

from collections.abc import Mapping
from dataclasses import dataclass

from liftboy.engine.setup import Seat, Value


@dataclass(frozen=True)
class FinishedGame:
    number: int  # as `liftboy games` lists it
    game: str
    started: int  # Unix time, by a clock that may have been wrong
    options: Mapping[str, Value]
    seats: tuple[Seat, ...]
    places: tuple[int, ...]  # by seat; 1 for each winner
    points: tuple[int, ...]  # by seat: discs won, or cards left
    length: int  # rounds or turns
    someone_left: bool = False
    left_out: bool = False  # of the league, by the owner

    @property
    def even(self) -> bool:
        """Whether all played it whole and on equal terms, so that it may be rated."""
        return not (self.someone_left or any(seat.head_start for seat in self.seats))


@dataclass(frozen=True)
class PastGame:
    """The little that the box keeps in mind of a game that all played to its end."""

    seed: int
    game: str
    seats: tuple[Seat, ...]
    points: tuple[int, ...]
