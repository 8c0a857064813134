"""The things on the table that can carry a tag."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from liftboy.events import Colour
from liftboy.words import Words

# Released scripts and tag lists spell these games' pieces without the game's name.
_UNPREFIXED = ("blackout", "paternoster")


class Kit(StrEnum):
    """Which pieces are tagged."""

    NONE = "none"
    LIFTS = "lifts"
    ALL = "all"


@dataclass(frozen=True)
class Piece:
    kind: str
    face: Colour | int
    name: Words = field(compare=False)
    owner: Colour | None = None  # the card set that it belongs to
    game: str = ""  # filled in by its Game

    @property
    def label(self) -> str:
        """As scripts and tag lists spell it: `disc red`, `card 2 7`, or `snap card 3`.

        The game's name comes first, so that any game may have a `card 3` of its own.
        """
        game = "" if self.game in _UNPREFIXED else f"{self.game} "
        owner = "" if self.owner is None else f" {self.owner.number}"
        return f"{game}{self.kind}{owner} {self.face}"


@dataclass(frozen=True)
class PieceSet:
    """Pieces that are enrolled together."""

    name: Words
    pieces: tuple[Piece, ...]
    kit: Kit  # the smallest kit that tags them

    def of_game(self, game: str) -> Self:
        return replace(self, pieces=tuple(replace(piece, game=game) for piece in self.pieces))
