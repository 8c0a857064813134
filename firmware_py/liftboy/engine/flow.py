"""What a game gives back: its response to an intent, and what can be undone or corrected."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from liftboy.engine.intents import Refusal
from liftboy.engine.position import AnyPosition
from liftboy.engine.view import News
from liftboy.events import Signal, Sound
from liftboy.words import Words, _


@dataclass(frozen=True)
class Timer:
    """Runs on top of a step and is never saved, so a power cut leaves the step before it."""

    step: str  # what a view calls the time that it runs
    prompt: Words
    seconds: int
    ticks: int = 5  # how many of the last seconds are sounded
    tick: Sound = Sound.TICK
    skippable: bool = False  # by holding ok


@dataclass(frozen=True)
class Accepted:
    """The intent was accepted. Any change to the position is one save and one undo."""

    position: AnyPosition
    sound: Sound | Signal = Sound.ACCEPTED
    news: News | None = None
    timer: Timer | None = None
    # It replaces the last input and gets no undo of its own, as when a chooser is turned.
    amends: bool = False
    # Seats do this side by side, as with seals and claims, so it makes no other intent late.
    same_moment: bool = False


@dataclass(frozen=True)
class TakeBack:
    """Undo the last input at once."""


# None if the intent is of no concern, and gets no sound.
Answer = Accepted | TakeBack | Refusal | None


@dataclass(frozen=True)
class NumberCorrection:
    """A number that the pause menu can set to what the table shows."""

    label: Words
    value: int
    values: range
    corrected: Callable[[int], AnyPosition]
    pictured: bool = False  # beside the game's picture of the table


@dataclass(frozen=True)
class SetCorrection:
    """The same for a set of numbers, which may not be empty."""

    label: Words
    value: frozenset[int]
    values: Sequence[int]
    corrected: Callable[[frozenset[int]], AnyPosition]
    label_of: Callable[[int], Words] = str


Correction = NumberCorrection | SetCorrection


@dataclass(frozen=True)
class Undoing:
    """What an undo takes back, in words."""

    what: Words
    pieces: Words | None = None  # what to move back on the table


def undoing_switch(name: Words) -> Undoing:
    return Undoing(_("{name} going or coming back", name=name))
