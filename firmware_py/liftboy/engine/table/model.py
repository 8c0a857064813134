"""What the pieces of any game can do: be turned, moved and put in order."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic

from liftboy.engine.setup import Value
from liftboy.engine.table.advice import Advice, Choice
from liftboy.engine.table.gestures import Gesture
from liftboy.engine.table.mat import Mat, Part
from liftboy.engine.table.observation import GameView, Observation, Placement
from liftboy.engine.table.pieces import Spot, TablePiece
from liftboy.words import Words

Action = Gesture | Callable[[], None]  # to the box, or to the pieces alone
Saved = dict[str, Any]  # as JSON holds it


@dataclass(frozen=True)
class Chore:
    after: float  # seconds of quiet, for the players to see what happened before
    action: Action


class Use(StrEnum):
    """What a click on a piece is for, while the table does the chores."""

    PLAY = "play"
    SWAP = "swap"  # it takes a second piece
    SPARE = "spare"  # allowed, but not the usual move


class TableModel(ABC, Generic[GameView, Placement]):
    """One game's pieces. Its layout is dealt from the game's seed, then made to fit the moves.

    The page loads `mat.css` from the package in which the subclass stands.
    """

    kinds: ClassVar[tuple[type[TablePiece], ...]] = ()
    has_remotes: ClassVar[bool] = False
    laid_out: ClassVar[Words | None] = None  # advice, while the box shows how to set up
    # For its card in the lobby
    about: ClassVar[Words | None] = None
    poster: ClassVar[tuple[TablePiece, ...]] = ()
    demo_options: ClassVar[Mapping[str, Value]] = {}
    # For a keypad: what its keys do, and the picture and the name of each from 1 on
    keys: ClassVar[Words | None] = None
    legends: ClassVar[tuple[tuple[Part, Words], ...]] = ()

    def __init__(self, seen: Observation[GameView, Placement]) -> None:
        self.seen = seen  # the page's table keeps it up to date
        self.remotes: set[int] = set()  # the seats that have one in hand
        self.pieces: list[TablePiece] = []

    @property
    def view(self) -> GameView:
        return self.seen.view

    def at(self, spot: Spot) -> list[TablePiece]:
        return [piece for piece in self.pieces if piece.spot == spot]

    def shown(self) -> list[TablePiece]:
        """The pieces as everyone at the screen may see them."""
        return [piece for piece in self.pieces if piece.spot]

    def saved(self) -> Saved:
        """All that the game's moves do not tell. A subclass adds what it has in mind."""
        pieces = {
            piece.id: [piece.spot, piece.face, piece.up]
            for piece in self.pieces
            if not piece.pictured
        }
        return {"pieces": pieces, "remotes": sorted(self.remotes)}

    def restore(self, saved: Saved) -> None:
        self.remotes = set(saved["remotes"])
        for piece in self.pieces:
            if not piece.pictured:
                spot, face, piece.up = saved["pieces"][piece.id]
                piece.spot = Spot(*spot) if spot else None
                piece.face = face and type(piece.face)(face)  # JSON holds a colour as a string

    def is_fixed(self, piece: TablePiece) -> bool:
        """Whether a click on it would do nothing, without chores."""
        return piece.pictured

    def turn(self, piece: TablePiece) -> Gesture | None:
        if piece.tagged and piece.tool is None:
            piece.up = not piece.up
        return None

    def move(self, piece: TablePiece, spot: Spot) -> None:
        if spot.holds_one:
            for other in self.at(spot):
                other.spot = piece.spot
        piece.spot = spot

    def spots_for(self, piece: TablePiece) -> list[Spot]:
        """Wherever a hand could put it, by the rules or not."""
        return []

    def targets_for(self, piece: TablePiece) -> list[Spot]:
        """Where a player may drop it, while the table does the chores."""
        return [spot for spot in self.spots_for(piece) if spot.holds_one]

    def is_played_by_tap(self, piece: TablePiece) -> bool:
        """Whether bringing it to the reader is the same as a click on it."""
        return piece.up

    def hide_for_tap(self, piece: TablePiece) -> None:
        """Without chores, before a piece goes to the reader in front of everybody."""

    def follow(self) -> None:
        """Pictures what the box holds, with or without chores."""

    def tidy(self, now: float) -> None:
        """Puts every piece where the game has it."""

    def forget(self) -> None:
        """A move was undone: drops whatever was under way."""

    def slip(self) -> Advice | None:
        """Why the box's last input must be undone: it scored what the pieces do not show."""
        return None

    def overlook_slip(self) -> None:
        """Without chores, the players answer for what the box is told."""

    def note(self, choice: Choice) -> None:
        """This choice is about to be made on the box."""

    def chore(self) -> Chore | None:
        """The next thing to do that is no player's decision."""
        return None

    def advice(self) -> Advice | None:
        """None where the box's own words say it best."""
        return None

    def news(self) -> list[Advice]:
        """What has happened in this turn that the pieces alone do not show."""
        return []

    @abstractmethod
    def use(self, piece: TablePiece) -> Use | None: ...

    @abstractmethod
    def play(self, piece: TablePiece, spot: Spot | None) -> Gesture | None:
        """A piece that has a use was clicked, or dropped on a spot."""

    @abstractmethod
    def mat(self, offered: tuple[Choice, ...], does_chores: bool) -> Mat:
        """The spots, and all else that everyone at the table knows."""


AnyTableModel = TableModel[Any, Any]
