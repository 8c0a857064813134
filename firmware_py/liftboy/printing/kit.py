"""What a game gives to `liftboy print`. In its words, a name in [brackets] is drawn as a button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from liftboy.events import PadKey
from liftboy.printing.pen import Pen
from liftboy.printing.sheets import Sheets
from liftboy.printing.vector import Drawing
from liftboy.words import Words


class Topic(NamedTuple):
    title: Words
    body: Words


@dataclass(frozen=True)
class PrintedKit:
    name: str
    players: Words
    aim: Words
    steps: Sequence[Topic]
    contents: Words  # which pages hold what
    original: Words  # for those who own the published game
    credit: Words
    head_start: Words
    legend: Sequence[tuple[Drawing, Words]]  # what the pieces show, and what the box calls it
    add_pieces: Callable[[Sheets], None]
    keys: Sequence[tuple[Sequence[PadKey], Words]]  # up to four rows of what a keypad's keys do
    mark_key: Callable[[Pen, PadKey], None]  # draws this game's share of a key's label
