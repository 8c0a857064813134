"""A game as one typed whole: all that menus, records, the store and enrolment know of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from liftboy.engine.finished import PastGame
from liftboy.engine.head_starts import HeadStarts, suggestion
from liftboy.engine.intents import Intent, Refusal
from liftboy.engine.parts import Controls, Flow, MakeView, Notation, Prompts, Rules, Screens, Speech
from liftboy.engine.pieces import PieceSet
from liftboy.engine.position import Position, Revealed
from liftboy.engine.recall import Recall
from liftboy.engine.setup import Option, Seat, Setup, Value, checked_name, require, require_within
from liftboy.engine.state import Move, State, Step
from liftboy.engine.view import View
from liftboy.errors import BadInput, nearest
from liftboy.events import PadKey
from liftboy.ui.canvas import Canvas
from liftboy.words import Words, _

OwnView = TypeVar("OwnView", bound=View)

_OVER = _("The game is over. Press 🆗 for a rematch, or ◀ for the menu.")


@dataclass(frozen=True)
class Preset:
    label: Words
    options: Mapping[str, Value] = field(default_factory=dict)


class Game(Generic[State, Move, Step]):
    """mypy checks that the parts fit: the same state, moves and steps, and one kind of view."""

    def __init__(
        self,
        *,
        name: str,  # as a record spells it
        title: str,
        players: range,
        options: Sequence[Option],
        presets: Sequence[Preset],
        pieces: Sequence[PieceSet],
        rules: Rules[State, Move],
        notation: Notation[State, Move],
        flow: Flow[State, Move, Step],
        prompts: Prompts[State, Move, Step],
        make_view: MakeView[State, Move, Step, OwnView],
        controls: Controls[OwnView],
        screens: Screens[OwnView],
        # What a key means to that seat, given its own view.
        keypad: Callable[[OwnView, int, PadKey], Intent | Refusal] | None = None,
        speech: Speech[OwnView] | None = None,
        points_mark: str = "",  # an icon for what `points` counts
        fewest_points_win: bool = False,
        # Its pieces have the colours' shapes and words, so its players are numbered figures.
        has_figures: bool = False,
        # A game with this screen shows it after seating; then players race to grab the die.
        draw_layout: Callable[[Canvas, Setup], None] | None = None,
        # A quicker way to a seat's `view.own` than making the whole view.
        own_part: Callable[[Position[State, Move, Step], int], object] | None = None,
        # With this, the box can show a hand that was on a phone. It gets that seat's own view.
        draw_hand: Callable[[Canvas, OwnView], None] | None = None,
        # The options that computer players need; None if the game has no such players.
        computer_options: Mapping[str, Value] | None = None,
        report: Callable[[Setup, Sequence[Move]], Sequence[Recall | None]] | None = None,
        head_starts: HeadStarts | None = None,
        # With this, seats may sit out: it makes one leave or come back, or raises TooFewStay.
        switch_seat: Callable[[Position[State, Move, Step], int], Position[State, Move, Step]]
        | None = None,
        # A value that stays the same for as long as one turn lasts.
        turn_of: Callable[[State], object] = lambda state: state.length,
        # What the table has seen here that an undo cannot make it forget; see Position.undone.
        revealed: Callable[[Position[State, Move, Step]], Revealed | None] = lambda _position: None,
    ) -> None:
        self.name = name
        self.title = title
        self.players = players
        self.options = options
        self.presets = presets
        self.pieces = tuple(piece_set.of_game(name) for piece_set in pieces)
        self.rules = rules
        self.notation = notation
        self.flow = flow
        self.prompts = prompts
        # These were checked against each other above, so the view's type can be dropped.
        self._make_view: MakeView[State, Move, Step, View] = make_view
        self.controls: Controls[Any] = controls
        self.screens: Screens[Any] = screens
        self.keypad: Callable[[Any, int, PadKey], Intent | Refusal] | None = keypad
        self.speech: Speech[Any] | None = speech
        self.points_mark = points_mark
        self.fewest_points_win = fewest_points_win
        self.has_figures = has_figures
        self.draw_layout = draw_layout
        self.own_part = own_part or (lambda position, seat: make_view(position, seat).own)
        self.draw_hand: Callable[[Canvas, Any], None] | None = draw_hand
        self.computer_options = computer_options
        self.report = report
        self.head_starts = head_starts
        self.switch_seat = switch_seat
        self.turn_of = turn_of
        self.revealed = revealed

    def view(self, position: Position[State, Move, Step], seat: int | None = None) -> View:
        """The public view, or that seat's own."""
        state = position.state
        view = self._make_view(position, seat)
        if state.over:
            return replace(
                view,
                game=self.name,
                step="over",
                acting=(),
                whose_turn=None,
                prompt=_OVER,
                winners=state.winners,
                places=self.places(state),
                verdict=self.prompts.verdict(state),
            )
        legal = tuple(self.flow.legal(position))
        if seat is not None:
            legal = self.sendable(position, [seat], legal)[seat]
        return replace(view, game=self.name, legal=legal)

    def sendable(
        self, position: Position[State, Move, Step], seats: Sequence[int], legal: Sequence[Intent]
    ) -> dict[int, tuple[Intent, ...]]:
        """By seat: those that its remote may send. One that names another seat is never its own."""
        found: dict[int, list[Intent]] = {seat: [] for seat in seats}
        for intent in legal:
            named = getattr(intent, "seat", None)
            for seat in seats if named is None else [named]:
                if seat in found and self.may_send(position, seat, intent):
                    found[seat].append(intent)
        return {seat: tuple(intents) for seat, intents in found.items()}

    def may_send(self, position: Position[State, Move, Step], seat: int, intent: Intent) -> bool:
        """A computer player has no remote."""
        return not position.is_computer(seat) and self.flow.may_send(position, seat, intent)

    def label(self, seat: Seat) -> Words:
        """As this game's views will show the seat."""
        return seat.figure_label if self.has_figures else seat.label

    def option(self, name: str) -> Option:
        for option in self.options:
            if option.name == name:
                return option
        known = [option.name for option in self.options]
        raise BadInput(f"{self.title} has no option '{name[:30]}'; {nearest(name[:30], known)}")

    def read_options(self, chosen: Mapping[str, object]) -> dict[str, Value]:
        """Raises BadInput for a name or a value that this game does not have."""
        return {name: self.option(name).read(str(value)) for name, value in chosen.items()}

    def setup(
        self, names: Sequence[str], options: Mapping[str, Value] | None = None, first: int = 1
    ) -> Setup:
        """A checked Setup, with the default of each option that is not given."""
        names = tuple(map(checked_name, names))
        if len(names) not in self.players:
            fewest, most = self.players[0], self.players[-1]
            raise BadInput(f"{self.title} takes {fewest} to {most} players, not {len(names)}")
        folded = [name.casefold() for name in names]
        for name in names:
            if folded.count(name.casefold()) > 1:
                raise BadInput(f"two players are called '{name}'; make the names differ")
        setup = Setup(names, self.with_defaults(self.read_options(options or {})), first)
        setup.require_seat(first)
        return setup

    def with_defaults(self, options: Mapping[str, Value]) -> dict[str, Value]:
        return {option.name: options.get(option.name, option.default) for option in self.options}

    def with_head_start(self, setup: Setup, seat: int, amount: int) -> Setup:
        if self.head_starts is None:
            raise BadInput(f"{self.title} has no head starts")
        setup.require_seat(seat)
        require(seat not in setup.head_starts, f"{setup.name(seat)} has a head start already")
        require_within(amount, 1, self.head_starts.most(setup.options), "a head start")
        return replace(setup, head_starts={**setup.head_starts, seat: amount})

    def suggested_head_start(self, seat: Seat, most: int, past: Sequence[PastGame]) -> int | None:
        if seat.person_name is None:
            return None
        own = [other for other in past if other.game == self.name]
        return suggestion(
            seat.person_name, own, fewest_points_win=self.fewest_points_win, most=most
        )

    def story(self, setup: Setup, moves: Sequence[Move]) -> Iterator[str]:
        """What happened, line by line."""
        state = self.rules.start(setup)
        for move in moves:
            before, state = state, self.rules.play(state, move)
            yield from self.notation.tell(before, move, state)

    def places(self, state: State) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal points share a place."""
        sign = -1 if self.fewest_points_win else 1
        return tuple(
            1 + sum(sign * other > sign * own for other in state.points) for own in state.points
        )


# The box holds games of every type side by side, and only ever hands a game its own values.
AnyGame = Game[Any, Any, Any]
