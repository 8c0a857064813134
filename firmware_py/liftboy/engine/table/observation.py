"""What the table is told of the box's game: its views, and where the moves put the pieces."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from liftboy.engine.luck import Luck
from liftboy.engine.pieces import Piece
from liftboy.engine.recall import Recall
from liftboy.engine.view import View

GameView = TypeVar("GameView", bound=View)
Placement = TypeVar("Placement")


class Stage(Enum):
    LAYING_OUT = auto()
    RACING = auto()
    OFFERED = auto()  # after a boot, the box asks whether to go on
    PAUSED = auto()  # a menu or the offer to undo covers the game
    PLAYING = auto()


@dataclass(frozen=True)
class Observation(Generic[GameView, Placement]):
    key: str  # the same for as long as it is the same game
    model: Any  # the class of its TableModel, or None
    luck: Luck  # the table's own, from which the box's cannot be worked out
    pieces: tuple[Piece, ...]  # all that the game has
    report: tuple[Recall | None, ...]  # by seat, once a game that has one is over
    may_sit_out: bool
    has_figures: bool  # its players are shown as figures with their buttons' numbers
    inputs: int  # how many the game has taken; an undo lowers it
    moves: int
    view: GameView  # the public one, at the step under any timer
    own_views: tuple[GameView, ...]  # by seat, because the table holds everybody's cards
    placement: Placement
    stage: Stage
    timed: bool  # a timer or a countdown runs
    tappable: frozenset[str]  # the labels of the pieces that the box would know by their tags
    small_hands: bool
    own_remotes: Mapping[int, str]  # "phone" or "keypad", by the seat whose player works one

    @property
    def in_game(self) -> bool:
        return self.stage in (Stage.PLAYING, Stage.PAUSED)

    @property
    def playing(self) -> bool:
        return self.stage is Stage.PLAYING and not self.view.over

    @property
    def people(self) -> list[int]:
        """Those who do not sit out."""
        return [seat for seat in self.view.people if seat in self.view.present]

    def button(self, seat: int) -> str:
        return str(self.view.seats[seat - 1].colour.number)


AnyObservation = Observation[Any, Any]
