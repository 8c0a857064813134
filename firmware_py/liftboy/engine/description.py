"""What menus, seating, records and enrolment know of a game before it is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from liftboy.engine.head_starts import HeadStarts, suggestion
from liftboy.engine.pieces import PieceSet
from liftboy.engine.setup import Option, Seat, Setup, Value, checked_name, require, require_within
from liftboy.engine.summary import GameSummary
from liftboy.errors import BadInput, nearest
from liftboy.piece_names import Renamable
from liftboy.words import Words, _


@dataclass(frozen=True)
class Preset:
    """An entry of the game's menu, which leads to seating with these options."""

    label: Words
    options: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class SoloSize:
    """The league keeps a solo record for each value of this option."""

    option: str
    heading: Words  # short, for the OLED


class Description:
    name: str  # as a record spells it
    title: str
    players: range
    # Stored games hold the keys of these two, and their classes' fields, so neither may change.
    moves: Mapping[str, type[Any]] = {}  # by the verb that a record spells it with
    steps: Mapping[str, type[Any]] = {}
    help: Sequence[Words] = ()  # the game in a few screens
    options: Sequence[Option] = ()
    presets: Sequence[Preset] = (Preset(_("Standard")),)
    pieces: Sequence[PieceSet] = ()
    fewest_points_win = False
    has_computers = False

    # The rest is not public.
    computer_options: Mapping[str, Value] = {}  # those that computer players need
    head_starts: HeadStarts | None = None
    points_mark = ""  # an icon for what the points count
    has_figures = False  # its pieces have the colours' shapes, so its players are numbered figures
    renamable: Renamable | None = None
    has_report = False
    report_option: str | None = None  # one that the report needs
    solo_size: SoloSize | None = None
    may_sit_out = False
    has_bare_labels = False  # released scripts and tag lists spell its pieces without its name

    def __init__(self) -> None:
        prefix = "" if self.has_bare_labels else f"{self.name} "
        self.pieces = tuple(pieces.of_game(self.name, prefix) for pieces in self.pieces)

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

    def suggested_head_start(
        self, seat: Seat, most: int, past: Sequence[GameSummary]
    ) -> int | None:
        if seat.person_name is None:
            return None
        own = [other for other in past if other.game == self.name]
        return suggestion(
            seat.person_name, own, fewest_points_win=self.fewest_points_win, most=most
        )
