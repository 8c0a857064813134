"""The things on the table that can carry a tag."""

from dataclasses import dataclass, field, replace
from typing import Self

from liftboy.events import Colour
from liftboy.words import Words


@dataclass(frozen=True)
class Piece:
    kind: str
    face: Colour | int
    name: Words = field(compare=False)
    owner: Colour | None = None  # the card set that it belongs to
    # Its Game fills these in.
    game: str = ""
    prefix: str = ""

    @property
    def label(self) -> str:
        """As scripts and tag lists spell it: `disc red`, `card 2 7`, or `snap card 3`.

        The game's name comes first, so that any game may have a `card 3` of its own.
        """
        owner = "" if self.owner is None else f" {self.owner.number}"
        return f"{self.prefix}{self.kind}{owner} {self.face}"

    def answers_to(self, tag: str) -> bool:
        """Whether its label, without the game's name, starts with these words."""
        return f"{self.label} ".startswith(f"{self.prefix}{tag} ")


@dataclass(frozen=True)
class PieceSet:
    """Pieces that are enrolled together."""

    name: Words
    pieces: tuple[Piece, ...]

    @property
    def is_shared(self) -> bool:
        """Whether they belong to the table, and to no seat."""
        return all(piece.owner is None for piece in self.pieces)

    def of_game(self, game: str, prefix: str) -> Self:
        pieces = (replace(piece, game=game, prefix=prefix) for piece in self.pieces)
        return replace(self, pieces=tuple(pieces))
