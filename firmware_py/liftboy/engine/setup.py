"""What is settled before the first move: the players, the options and who starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from liftboy.engine.spelling import is_guest_name
from liftboy.errors import BadInput, nearest
from liftboy.events import Colour
from liftboy.names import COLOUR_NAMES, FIGURE, SHAPES, player_label
from liftboy.ui.fonts import can_draw
from liftboy.words import NO_BREAK, Name, Text, Words, join

LONGEST_NAME = 24
COMPUTER_NAMES = dict(zip(Colour, ("Bip", "Bop", "Pix", "Zap", "Dot", "Tik"), strict=True))

Value = int | str
T = TypeVar("T")


class IllegalMove(BadInput):
    """A move that the rules do not allow now."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise IllegalMove(otherwise)


def require_within(number: int, least: int, most: int, what: str) -> None:
    if not least <= number <= most:
        raise IllegalMove(f"{what} is from {least} to {most}, not {number}")


@dataclass(frozen=True)
class Option:
    name: str  # as a record spells it
    label: Words
    default: Value
    values: range | Mapping[str, Words]  # numbers, or each word with its label

    def read(self, word: str) -> Value:
        word = word.lower()
        if isinstance(self.values, range):
            if word and word.lstrip("0") in (str(number).lstrip("0") for number in self.values):
                return int(word[-9:])
            cure = f"use a number from {self.values[0]} to {self.values[-1]}"
        elif word in self.values:
            return word
        else:
            cure = nearest(word, list(self.values))
        raise BadInput(f"option {self.name} cannot be '{word[:30]}'; {cure}")

    def shown(self, value: Value) -> Words:
        return str(value) if isinstance(self.values, range) else self.values[str(value)]


@dataclass(frozen=True)
class Setup:
    names: tuple[str, ...]  # clockwise
    options: Mapping[str, Value]  # every option of the game
    first: int = 1
    head_starts: Mapping[int, int] = field(default_factory=dict)  # by seat, for those with one

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    def number(self, option: str) -> int:
        return int(self.options[option])

    def name(self, seat: int) -> str:
        return self.names[seat - 1]

    def head_start(self, seat: int) -> int:
        return self.head_starts.get(seat, 0)

    def left_of(self, seat: int) -> int:
        return seat % self.players + 1

    def require_seat(self, seat: int) -> None:
        require_within(seat, 1, self.players, "a seat")


class Level(StrEnum):
    """How well a computer player remembers."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Seat:
    """Who sits at one place: a guest known by colour, a named player, or the computer."""

    colour: Colour
    name: str | None = None
    level: Level | None = None
    head_start: int = 0
    phone: str | None = field(default=None, compare=False, repr=False)  # the device that plays it

    @property
    def person_name(self) -> str | None:
        """The name, if it is a person's own. A record calls a guest by a colour."""
        return None if self.level or not self.name or is_guest_name(self.name) else self.name

    @property
    def record_name(self) -> str:
        """As a record calls it, in any language."""
        return self.name or self.colour.title()

    @property
    def display_name(self) -> Words:
        if self.name is None:
            return COLOUR_NAMES[self.colour]
        return Name(f"⚙{self.name}" if self.level else self.name)

    def plain_name(self, has_figures: bool) -> Words:
        """With no sign. Where the colours belong to the pieces, a guest goes by a number."""
        if self.name and (self.person_name or self.level):
            return self.name
        return player_label(self.colour) if has_figures else COLOUR_NAMES[self.colour]

    @property
    def name_is_drawn(self) -> bool:
        """If not, the OLED calls the seat as it does a guest."""
        return self.name is not None and can_draw(self.name)

    @property
    def label(self) -> Text:
        label = join(SHAPES[self.colour], self.display_name, by=NO_BREAK)
        if self.name and not self.name_is_drawn:
            return replace(label, stand_in=Seat(self.colour).label)
        return label

    @property
    def figure(self) -> str:
        """Stands for the seat in a game whose pieces have taken the colours' shapes."""
        return f"{FIGURE}{self.colour.number}"

    @property
    def figure_label(self) -> Text:
        """The label for such a game, with no colour's word either."""
        if not (self.person_name or self.level):
            return join(FIGURE, player_label(self.colour), by=NO_BREAK)
        label = join(self.figure, self.display_name, by=NO_BREAK)
        if self.name_is_drawn:
            return label
        return replace(label, stand_in=Seat(self.colour).figure_label)


def people(seats: Sequence[Seat]) -> list[int]:
    """The numbers of the seats that are not the computer's."""
    return [number for number, seat in enumerate(seats, 1) if not seat.level]


def with_phone(seats: Sequence[Seat], number: int, device: str) -> tuple[Seat, ...]:
    """A phone plays one seat, so it leaves any other."""
    freed = tuple(replace(seat, phone=None) if seat.phone == device else seat for seat in seats)
    return replaced(freed, number, replace(seats[number - 1], phone=device))


def checked_name(name: str) -> str:
    """The name with tidy spacing, if a record can hold it."""
    name = " ".join(name.split())
    if not name:
        raise BadInput(f"a name is empty; write 1 to {LONGEST_NAME} characters")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"the name '{name[:LONGEST_NAME]}…' is over {LONGEST_NAME} characters long")
    if name.isdigit():
        raise BadInput(f"the name '{name}' is all digits, like a seat's number; add a letter")
    if any(mark in name for mark in ",;#"):
        raise BadInput(f"the name '{name}' holds one of , ; and #; leave it out")
    if any(
        letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"
        for letter in name
    ):
        raise BadInput(f"the name {name!a} holds a character that cannot be shown; leave it out")
    return name


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """A by-seat tuple with one seat's value changed."""
    return (*values[: seat - 1], value, *values[seat:])
