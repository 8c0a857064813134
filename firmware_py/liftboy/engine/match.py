"""One game as it is played: its seats, its seed, and a history that undo can walk back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from typing import Any, Self

from liftboy.engine import referee
from liftboy.engine.game import AnyGame, Ending
from liftboy.engine.luck import Luck
from liftboy.engine.offers import Offer
from liftboy.engine.position import AnyPosition, Position, Revealed
from liftboy.engine.presence import Leave
from liftboy.engine.recall import Recall
from liftboy.engine.sealing import SealedChoice
from liftboy.engine.setup import LONGEST_NAME, Seat, Setup, Value, checked_name
from liftboy.engine.view import View
from liftboy.errors import BadInput
from liftboy.events import COLOURS
from liftboy.textfile import normalise


@dataclass(frozen=True)
class Entry:
    """Where one input left the game."""

    moves: int  # how many had been made
    state: Any
    step: Any
    step_lost: bool = False  # the stored step could not be read, so this is the earliest that fits


@dataclass(frozen=True)
class Match:
    game: AnyGame
    setup: Setup
    seats: tuple[Seat, ...]
    seed: int  # secret, and this game's identity in the store
    moves: tuple[Any, ...]
    entries: tuple[Entry, ...]  # the first is the start, which cannot be undone
    given_up: bool = False
    undone_reveals: tuple[Revealed, ...] = ()  # outside the history, so that undo leaves them

    @classmethod
    def begin(cls, game: AnyGame, setup: Setup, seats: Sequence[Seat], seed: int) -> Self:
        start = cls.from_history(game, setup, seats, seed, [((), None)])
        position = referee.after_automatic_moves(game, game.begin(start.position))
        return replace(start, entries=()).advanced(position)

    @classmethod
    def from_history(
        cls,
        game: AnyGame,
        setup: Setup,
        seats: Sequence[Seat],
        seed: int,
        history: Iterable[tuple[Sequence[object], object]],
    ) -> Self:
        """From each input's moves and step. A step of None is the earliest one that fits."""
        state = game.start(setup)
        made: list[object] = []
        entries = []
        for moves, step in history:
            for move in moves:
                state = game.play_checked(state, move)
            made += moves
            entries.append(Entry(len(made), state, step or game.step_at(state)))
        return cls(game, setup, tuple(seats), seed, tuple(made), tuple(entries))

    @classmethod
    def from_moves(cls, game: AnyGame, setup: Setup, moves: Sequence[object], seed: int) -> Self:
        """A record's game: seat N has colour N, and each move is one undo."""
        seats = [
            Seat(COLOURS[n - 1], setup.name(n), head_start=setup.head_start(n)) for n in setup.seats
        ]
        history = [((), None), *(((move,), None) for move in moves)]
        match = cls.from_history(game, setup, seats, seed, history)
        return match.advanced(referee.after_automatic_moves(game, match.position), amends=True)

    @property
    def state(self) -> Any:
        return self.entries[-1].state

    @cached_property
    def ending(self) -> Ending | None:
        return self.game.ending(self.state, len(self.moves))

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def is_open(self) -> bool:
        return not (self.over or self.given_up)

    @cached_property
    def position(self) -> AnyPosition:
        last = self.entries[-1]
        return Position(
            self.setup,
            self.seats,
            Luck(self.seed),
            self.game.play_checked,
            self.moves,
            last.state,
            last.step,
            self.undone_reveals,
        )

    @cached_property
    def recalls(self) -> Sequence[Recall | None]:
        """The memory report by seat, once the game is over. Empty if there is none."""
        if not self.over:
            return ()
        # Saving the game logs a bug in its report, so that is not done again here.
        return memory_report(self.game, self.setup, self.moves, lambda _bug: None)

    @property
    def someone_left(self) -> bool:
        return any(isinstance(move, Leave) for move in self.moves)

    def view(self, seat: int | None = None) -> View:
        """The public view, or that seat's own."""
        if seat is None:
            return self._public_view
        shown = [offer for offer in self.offers(seat) if offer.label]
        return referee.own_view(self.game, self.position, self._public_view, seat, shown)

    def offers(self, seat: int | None = None) -> Sequence[Offer]:
        """All that the box's buttons and readers can take, or that seat's remote."""
        view = self._public_view
        if seat and (view.is_computer(seat) or view.seats[seat - 1].away):
            return ()
        return referee.offers(self.game, self.position, view, self.sealed_choice, seat)

    @cached_property
    def sealed_choice(self) -> SealedChoice | None:
        """The one that is open now. Kept, because each seat's offers need it."""
        return self.game.sealed_choice(self.position) if self._public_view.choosing else None

    @cached_property
    def _public_view(self) -> View:
        """Kept, because every frame of an animation asks for it."""
        return referee.public_view(self.game, self.position)

    def advanced(self, position: AnyPosition, *, amends: bool = False) -> Self:
        entry = Entry(len(position.moves), position.state, position.step)
        if self.entries and entry == replace(self.entries[-1], step_lost=False):
            return self
        kept = self.entries[:-1] if amends else self.entries
        return replace(self, moves=position.moves, entries=(*kept, entry))

    @property
    def has_lost_step(self) -> bool:
        return any(entry.step_lost for entry in self.entries)

    @property
    def can_undo(self) -> bool:
        return len(self.entries) > 1

    def undone(self) -> Self:
        entries = self.entries[:-1]
        earlier = replace(self, moves=self.moves[: entries[-1].moves], entries=entries)
        revealed = self.game.revealed(self.position)
        if revealed is None or revealed == self.game.revealed(earlier.position):
            return earlier
        return replace(earlier, undone_reveals=(*self.undone_reveals, revealed))

    def at_start_of_turn(self) -> Self:
        """With all of this turn undone. At its start already, with the turn before undone."""
        turn_of, match = self.game.turn_of, self.undone()
        while match.can_undo and turn_of(match.entries[-2].state) == turn_of(match.state):
            match = match.undone()
        return match


def _for_a_record(seat: Seat) -> str:
    """An older store may hold a name that a record would read as another, or not at all."""
    try:
        return checked_name(normalise(seat.record_name).lstrip(": "))
    except BadInput:
        return seat.colour.title()


def setup_for(
    game: AnyGame, seats: Sequence[Seat], options: Mapping[str, Value], first: int
) -> Setup:
    """A record needs a different name for every seat.

    A guest gets the colour's name, and a name that is taken gets the colour in front.
    """
    names: list[str] = []
    for seat in seats:
        name = _for_a_record(seat)
        while name.casefold() in map(str.casefold, names):
            name = f"{seat.colour.title()} {name}"[:LONGEST_NAME].strip()
        names.append(name)
    if any(seat.level for seat in seats):
        options = {**options, **game.computer_options}
    setup = game.setup(names, options, first)
    for number, seat in enumerate(seats, 1):
        if seat.head_start:
            setup = game.with_head_start(setup, number, seat.head_start)
    return setup


def memory_report(
    game: AnyGame, setup: Setup, moves: Sequence[Any], log: Callable[[str], None]
) -> Sequence[Recall | None]:
    """By seat. Empty if the game has no report, or a bug in it, which must stop nothing else."""
    try:
        report = game.report(setup, moves) if game.has_report else ()
        if report and len(report) != len(setup.names):
            raise ValueError("a report needs one line for each seat")
        return [Recall(*astuple(recall)) if recall else None for recall in report]
    except Exception:
        import traceback  # too slow to load at boot

        log(f"A bug, in the memory report of {game.title}:\n{traceback.format_exc()}")
        return ()
