"""What there is to see on the table. The pages draw it in the same way for every game.

A seat's label, in any of these words, is drawn as that seat's badge and name.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal

from liftboy.events import COLOURS, Colour
from liftboy.piece_names import OwnNames
from liftboy.words import Words

Shape = Literal["card", "disc", "die", "piece"]  # a piece is its art alone, with no frame
Face = Literal["up", "down", "opening", "dim", "empty"]  # "empty" is a place where nothing lies
Kind = Literal["row", "ring", "hand", "grid"]


def require_one_of(literals: Any, value: str, what: str) -> None:
    """A page would draw a misspelt word as nothing at all."""
    known = literals.__args__  # `get_args` is ten times as slow
    if value not in known:
        raise ValueError(f"{what} is one of {', '.join(known)}, not {value!r}")


@dataclass(frozen=True)
class Token:
    """One thing to see. All of it is sent to the page, so a face-down token must name no secret."""

    label: Words = ""
    art: str = ""  # the name of one of the game's SVG files
    colour: Colour | None = None
    _: KW_ONLY
    number: int | None = None  # in a card's corner, on a disc, or as a die's pips
    shape: Shape = "card"
    face: Face = "up"
    lit: bool = False
    note: Words = ""  # a remark in small print
    # The rest is not public.
    icon: str = ""  # one of the pages' own line drawings
    beside: "Token | None" = None  # stands outside a ring, as a pawn does
    renamed: bool = False  # it stands for a piece of the family's own, whose look nobody knows

    def __post_init__(self) -> None:
        require_one_of(Shape, self.shape, "a token's shape")
        require_one_of(Face, self.face, "a token's face")
        if self.colour not in (None, *COLOURS):
            raise ValueError(f"a token's colour is a Colour, not {self.colour!r}")

    def as_named(self, piece_names: OwnNames) -> "Token":
        """Our drawing gives way to a name of the family's own, or to a number."""
        own = piece_names.instead_of(self.label)
        if own is None:
            return self
        number = None if own == str(self.number) else self.number
        return replace(self, label=own, art="", number=number, renamed=True)


@dataclass(frozen=True)
class Zone:
    """A part of the table, and what lies there. A ring goes clockwise from its top right."""

    title: Words
    tokens: Sequence[Token]
    kind: Kind = "row"
    _: KW_ONLY
    # The rest is not public.
    description: Words = ""  # what a screen reader says in place of the tokens
    opened_by: Words = ""  # a phone hides the zone behind a button with these words

    def __post_init__(self) -> None:
        require_one_of(Kind, self.kind, "a zone's kind")
        if not all(isinstance(token, Token) for token in self.tokens):
            raise TypeError("a zone holds only Tokens; write Token(label) for each thing in it")


@dataclass(frozen=True)
class Note:
    """A sentence under the zones."""

    words: Words
    good: bool | None = None  # good news is green with a tick, and bad news red with a cross
    token: Token | None = None


@dataclass(frozen=True)
class Picture:
    """One screen, of the TV or of one seat's phone."""

    headline: Words
    zones: Sequence[Zone] = ()
    notes: Sequence[Note] = ()
    _: KW_ONLY
    icon: str = ""  # on a phone, the headline for whoever cannot read
    pinned: Token | None = None  # on a phone it stays at the top, beside the small offers
    seconds_left: int | None = None
    seconds_in_all: int | None = None  # with this, the timer has a bar


@dataclass(frozen=True)
class Badge:
    """What stands beside a seat's name."""

    counts: Sequence[Token]  # the last one is its points; a label says each in words
    acting: bool = False
    note: Words = ""
    card: Token | None = None  # the one that it has shown
    good: bool = False  # whether that card was right
