"""The felt as data: a tree of parts, which the page draws with the game's stylesheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from liftboy.engine.picture import Zone
from liftboy.words import Text, Words, join


class SeatChip(int):
    """A seat's number. As a value in a sentence, it is drawn as that player."""


class Bold(Text):
    """Words that stand out of their sentence."""


def bold(words: Words | int) -> Bold:
    return Bold("{words}", (("words", words),))


def chips(seats: tuple[int, ...] | list[int]) -> Text:
    return join(*map(SeatChip, seats))


@dataclass(frozen=True)
class Part:
    look: str  # an element and its classes, as in "div.ring"
    inside: "tuple[Content, ...]"
    data: Mapping[str, Words | int | None]  # data- attributes; True or False sets a class
    style: Mapping[str, str | int | None]
    label: Words | None  # for a screen reader
    choice: str | None  # a button's: the id of its Choice. It is disabled unless that is offered


@dataclass(frozen=True)
class Panel:
    """A seat's part of the felt. The page adds its name, and whether it sits out."""

    seat: int
    beside_name: tuple[Part | None, ...] = ()
    below: tuple[Part | None, ...] = ()
    role: Words | None = None
    mark: Words | None = None  # a note on its edge
    acting: bool = False
    has_won: bool = False  # even before the box has ended the game


Content = Part | Panel | Zone | Words | SeatChip


def part(
    look: str,
    *inside: Content | Literal[False] | None,
    style: Mapping[str, str | int | None] | None = None,
    label: Words | None = None,
    sends: str | None = None,
    **data: Words | int | None,
) -> Part:
    """What is None or False is left out."""
    return Part(look, tuple(item for item in inside if item), data, style or {}, label, sends)


@dataclass(frozen=True)
class Mat:
    felt: Part
    progress: Words = ""
    shows_head_starts: bool = True
    # The spots that a walking piece stops at after the die's throw, which has this number.
    route: tuple[str, ...] = ()
    throw: int = 0
    # Kinds of piece that turn over with no motion, since the motion would give one away.
    discreet: tuple[str, ...] = ()
