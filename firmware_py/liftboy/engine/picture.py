"""What there is to see on the table, for the pages to draw."""

from dataclasses import dataclass
from typing import Literal

from liftboy.events import Colour
from liftboy.words import Words


@dataclass(frozen=True)
class Token:
    """One thing in a picture: a card, a disc, a marker."""

    label: Words
    art: str = ""  # the name of one of the game's SVG files
    colour: Colour | None = None


@dataclass(frozen=True)
class Zone:
    """A part of the table, and what lies there."""

    title: Words
    tokens: tuple[Token, ...]
    kind: Literal["row", "ring", "hand", "grid"] = "row"
