"""The class that a game is. Five methods make a whole game, and the others have defaults."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, final

from liftboy.engine import notation, plain_screen
from liftboy.engine.description import Description
from liftboy.engine.flow import Accepted, Answer, Correction, Undoing
from liftboy.engine.illustrator import Illustrator
from liftboy.engine.intents import Intent
from liftboy.engine.lessons import Learners, Lesson
from liftboy.engine.luck import Luck
from liftboy.engine.offers import Offer
from liftboy.engine.pieces import Piece
from liftboy.engine.position import Position, Ready, Revealed, State
from liftboy.engine.recall import Recall
from liftboy.engine.sealing import SealedChoice, Telling
from liftboy.engine.setup import Level, Setup, require
from liftboy.engine.spoken import Speech
from liftboy.engine.view import Hand, View
from liftboy.piece_names import OwnNames
from liftboy.ui import pictures
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.canvas import Canvas
from liftboy.words import Words, _

if TYPE_CHECKING:
    from liftboy.engine.table.physical_table import PhysicalTable
    from liftboy.printing.kit import PrintedKit

GamePosition = Position[State, Any, Any]


@dataclass(frozen=True)
class Result:
    """The game is over."""

    winners: Sequence[int] | None = None  # None for the seats with the best points; may be empty
    verdict: Words | None = None  # how it was won, as in "with 12 discs"
    length: int | None = None  # in turns or rounds; None counts the moves


@dataclass(frozen=True)
class Ending:
    """A Result, with all that it left open worked out."""

    winners: tuple[int, ...]
    places: tuple[int, ...]  # by seat; 1 for the winners and nobody else
    points: tuple[int, ...]
    verdict: Words | None
    length: int


@dataclass(frozen=True)
class Opening:
    """After seating: a screen that shows how to lay out the table, then a race to be first."""

    draw_layout: Callable[[Canvas, Setup], None]
    race_title: Words
    race_won: Callable[[Words], Words]  # given the winner's name


class Game(Description, ABC, Generic[State]):
    """States, moves, intents and steps are frozen dataclasses. A game keeps nothing in itself."""

    @abstractmethod
    def start(self, setup: Setup, /) -> State:
        """The state before the first move."""

    @abstractmethod
    def play(self, state: State, move: Any, /) -> State:
        """The next state. Raises IllegalMove."""

    @abstractmethod
    def points(self, state: State, /) -> Sequence[int]:
        """By seat. Everyone sees them."""

    @abstractmethod
    def result(self, state: State, /) -> Result | None:
        """None while the game goes on."""

    @abstractmethod
    def view(self, position: GamePosition[State], /) -> View:
        """What everyone may see, and what can be done now."""

    # Secrets

    def sealed_choice(self, position: GamePosition[State], /) -> SealedChoice | None:
        """The choice that seats make in secret now, if there is one."""
        return None

    def hand(self, position: GamePosition[State], seat: int, /) -> Hand:
        """What only this seat may see and do. A game that has hands needs `with_other_hand` too."""
        return Hand()

    def with_other_hand(self, position: GamePosition[State], seat: int, random: Random, /) -> State:
        """This seat's secrets dealt afresh, for `check-game` to see that no other view changes."""
        return position.state

    # Chance and computer players

    def chance(self, state: State, luck: Luck, /) -> object | None:
        """A move that the box makes by itself now, such as a draw."""
        return None

    def computer(self, view: Any, level: Level, random: Random, /) -> Offer | None:
        """Which of its own view's offers a computer player takes. None waits for the others."""
        offers: Sequence[Offer] = view.offers
        return offers[int(random.random() * len(offers))]

    # Steps and timers

    def respond(self, position: GamePosition[State], intent: Intent, /) -> Answer:
        """What an offer's intent does, or TimeUp."""
        return Accepted(position.after(intent))

    def step_at(self, state: State, /) -> object:
        """The earliest step that fits a state."""
        return Ready()

    # Screens and text

    def draw(self, canvas: Canvas, view: Any, /) -> None:
        """The OLED, from what `view` gave."""
        plain_screen.draw(canvas, view, self.title)

    def tell(self, before: State, move: Any, after: State, /) -> Sequence[Words]:
        """The move in sentences, for `liftboy replay` and the owner's page."""
        return [self.write_move(move)]

    def summary(self, state: State, /) -> Mapping[str, object]:
        """The game's own keys of `replay --json`, and of a script's `state`."""
        return {"points": list(self.points(state))}

    def art(self) -> Mapping[str, str]:
        """SVG for the pages, by name: the .svg files in the `art` folder beside this class."""
        package = sys.modules[type(self).__module__].__package__
        return pictures.svg_files(package) if package else {}

    # The guide

    def set_up_lessons(self, table: Learners, /) -> Iterable[Lesson]:
        """A screen for each thing to do before the first move."""
        return ()

    def lessons(self, view: Any, table: Learners, /) -> Iterable[Lesson]:
        """Those that matter in this public view, in order. The box shows any not yet taught."""
        return ()

    # The rest is not public: liftboy's own games use it, and it may change.

    moves_own_computers = False  # in `begin` and `respond`, so `computer` is never asked
    opening: Opening | None = None
    # With this, the box can show a hand that was on a phone. It gets that seat's own view.
    draw_hand: Callable[[Canvas, Any], None] | None = None

    def begin(self, position: GamePosition[State], /) -> GamePosition[State]:
        """A new game, after whatever its own computer players do first."""
        return position

    def seal(
        self, position: GamePosition[State], move: Any, by_remote: bool, /
    ) -> GamePosition[State]:
        """A seat has made its sealed choice."""
        return position.after(move)

    def revealed(self, position: GamePosition[State], /) -> Revealed | None:
        """What the table has seen here that an undo cannot make it forget."""
        return None

    def switch_seat(self, position: GamePosition[State], seat: int, /) -> GamePosition[State]:
        """With `may_sit_out`: the seat leaves or comes back. Raises TooFewStay."""
        return position

    def first_so_that_seat_one_plays(self, players: int, /) -> int:
        """`Setup.first` for a table that neither races nor takes turns to start."""
        return 1

    def turn_of(self, state: State, /) -> object:
        """A value that stays the same for as long as one turn lasts."""
        return state

    def corrections(self, position: GamePosition[State], /) -> Sequence[Correction]:
        return ()

    def undoing(self, before: GamePosition[State], after: GamePosition[State], /) -> Undoing:
        return Undoing(_("The last move"))

    def report(self, setup: Setup, moves: Sequence[Any], /) -> Sequence[Recall | None]:
        """With `has_report`: the memory report, by seat."""
        return ()

    def speech(self) -> Speech | None:
        return None

    def illustrator(self) -> Illustrator:
        """What makes its pictures for the phones and the TV."""
        return Illustrator()

    def table(self) -> "PhysicalTable | None":
        """Without one, the simulator's page and the study go by the game's views alone."""
        return None

    def printed_kit(self) -> "PrintedKit | None":
        """For `liftboy print`."""
        return None

    def icon(self) -> Bitmap:
        """24 by 24, for the main menu."""
        return pictures.die(6)

    def piece_picture(self, piece: Piece, names: OwnNames, /) -> Bitmap:
        """32 by 32 at most, for enrolment."""
        return pictures.named("reader")

    def draw_table(self, canvas: Canvas, view: Any, /) -> int:
        """At the left of the body, any picture of how the table stands. Gives its width."""
        return 0

    def move_forms(self) -> Sequence[str]:
        """How each move is written, for error messages."""
        return notation.forms(self.moves)

    def read_move(self, words: list[str], names: Sequence[str], /) -> object | None:
        """The move in these case-folded words, or None if they fit no form."""
        return notation.read(self.moves, words)

    def write_move(self, move: Any, /) -> str:
        return notation.write(self.moves, move)

    def standing(self, state: State, /) -> str:
        """Where the game stands, in sentences."""
        return f"Points: {', '.join(map(str, self.points(state)))}."

    # What the engine works out from all the above.

    @final
    @property
    def stored_steps(self) -> Mapping[str, type[Any]]:
        return {"liftboy.Ready": Ready, "liftboy.Telling": Telling, **self.steps}

    @final
    def play_checked(self, state: State, move: object) -> State:
        require(self.result(state) is None, "the game is over, so no move can follow")
        return self.play(state, move)

    @final
    def story(self, setup: Setup, moves: Sequence[object]) -> Iterator[Words]:
        """What happened, line by line."""
        state = self.start(setup)
        for move in moves:
            before, state = state, self.play(state, move)
            yield from self.tell(before, move, state)

    @final
    def ending(self, state: State, moves: int) -> Ending | None:
        """None while the game goes on. Equal points share a place."""
        result = self.result(state)
        if result is None:
            return None
        points = tuple(self.points(state))
        sign = -1 if self.fewest_points_win else 1
        merits = {seat: sign * own for seat, own in enumerate(points, 1)}
        winners = result.winners
        if winners is None:
            winners = [seat for seat, merit in merits.items() if merit == max(merits.values())]
        losers = [merit for seat, merit in merits.items() if seat not in winners]
        best_loser = 1 + max(1, len(winners))
        places = tuple(
            1 if seat in winners else best_loser + sum(other > merit for other in losers)
            for seat, merit in merits.items()
        )
        length = moves if result.length is None else result.length
        return Ending(tuple(sorted(winners)), places, points, result.verdict, length)


# The box holds games of every type side by side, and only ever hands a game its own values.
AnyGame = Game[Any]
