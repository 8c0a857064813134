"""The parts of a game. One module in the game's folder meets each protocol."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from liftboy.engine.flow import FlowResponse, Mend, TakeBack, Undoing
from liftboy.engine.intents import ControlInput, Intent, Refusal
from liftboy.engine.pieces import Piece
from liftboy.engine.position import Position
from liftboy.engine.setup import Setup
from liftboy.engine.state import GameState, Move, State, Step
from liftboy.engine.view import View
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.canvas import Canvas
from liftboy.words import Words

# mypy wants a protocol to say which types it only takes, and which it only gives.
TakenState = TypeVar("TakenState", bound=GameState, contravariant=True)
TakenMove = TypeVar("TakenMove", contravariant=True)
TakenView = TypeVar("TakenView", bound=View, contravariant=True)
GivenView = TypeVar("GivenView", bound=View, covariant=True)


class Rules(Protocol[State, TakenMove]):
    def start(self, setup: Setup, /) -> State: ...

    def play(self, state: State, move: TakenMove, /) -> State:
        """The next state. Raises IllegalMove."""


class Notation(Protocol[TakenState, Move]):
    @property
    def FORMS(self) -> Sequence[str]:
        """How each move is written, for error messages."""

    def read(self, words: list[str], names: Sequence[str], /) -> Move | None:
        """The move in these case-folded words, or None if they fit no form."""

    def write(self, move: Move, /) -> str: ...

    def tell(self, before: TakenState, move: Move, after: TakenState, /) -> list[str]:
        """The move in sentences."""

    def standing(self, state: TakenState, /) -> str:
        """Where the game stands, in sentences."""

    def summary(self, state: TakenState, /) -> Mapping[str, object]:
        """The game's own keys of `replay --json`."""


class Flow(Protocol[State, Move, Step]):
    @property
    def STEPS(self) -> Mapping[str, type[Step]]:
        """Each step by the tag that it is stored under. A released tag or field never changes.

        Steps are frozen dataclasses of whole numbers, None and tuples.
        """

    def step_at(self, state: State, /) -> Step:
        """The earliest step that fits a state."""

    def begin(self, position: Position[State, Move, Step], /) -> Position[State, Move, Step]:
        """A new game, after whatever the computer players do first."""

    def legal(self, position: Position[State, Move, Step], /) -> Sequence[Intent]:
        """The intents that `respond` accepts now.

        Everyone sees this list. So where only a secret stands in an intent's way, it is listed.
        """

    def may_send(self, position: Position[State, Move, Step], seat: int, intent: Intent, /) -> bool:
        """Whether this is that seat's to do, from its remote."""

    def respond(
        self, position: Position[State, Move, Step], intent: Intent, /
    ) -> FlowResponse[State, Move, Step] | TakeBack | Refusal | None:
        """None if the intent is of no concern, and gets no sound."""

    def mends(
        self, position: Position[State, Move, Step], /
    ) -> Sequence[Mend[State, Move, Step]]: ...


class Prompts(Protocol[State, Move, Step]):
    @property
    def HELP(self) -> Sequence[Words]:
        """The game in a few screens."""

    def undoing(
        self, before: Position[State, Move, Step], after: Position[State, Move, Step], /
    ) -> Undoing: ...

    def verdict(self, state: State, /) -> Words:
        """How the game was won."""


class MakeView(Protocol[State, Move, Step, GivenView]):
    def __call__(self, position: Position[State, Move, Step], seat: int | None, /) -> GivenView:
        """The public view, or that seat's own."""


class Controls(Protocol[TakenView]):
    def interpret(self, view: TakenView, event: ControlInput, /) -> Intent | Refusal:
        """What a button or a tap means now. The flow says whether that is allowed."""


class Speech(Protocol[TakenView]):
    """Short sentences for the ear."""

    def name(self, view: TakenView, seat: int, /) -> Words: ...

    def news(self, view: TakenView, /) -> list[Words]:
        """About `view.news`, which has just happened."""

    def situation(self, view: TakenView, /) -> list[Words]:
        """How the game stands. A sentence is spoken when it first comes into this list."""


class Screens(Protocol[TakenView]):
    def icon(self) -> Bitmap:
        """24 by 24, for the main menu."""

    def piece_picture(self, piece: Piece, /) -> Bitmap:
        """32 by 32 at most, for enrolment."""

    def draw_table(self, canvas: Canvas, view: TakenView, /) -> int:
        """At the left of the body, any picture of how the table stands. Gives its width."""

    def draw(self, canvas: Canvas, view: TakenView, /) -> None: ...
