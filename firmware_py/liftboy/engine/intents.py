"""What a person means, whichever button, tag or remote they said it with."""

from dataclasses import dataclass
from typing import Any

from liftboy.words import Words

# Any frozen value. Unless a game's `respond` says otherwise, it is a move.
Intent = Any


@dataclass(frozen=True)
class StartCountdown:
    """End a sealed choice, even if some cards lie on the table and not in the box."""


@dataclass(frozen=True)
class StopTimer:
    """Go back to the step before the timer."""


@dataclass(frozen=True)
class SkipTimer:
    """End the timer now, as if it had run out."""


@dataclass(frozen=True)
class TimeUp:
    """The box gives a game this when its timer has run out. No person can send it."""


class GoOn:
    """The base of the intents that a script's `next` stands for."""


@dataclass(frozen=True)
class RemoteIntent:
    """An intent from a seat's own remote, with the moment of the view that it answers."""

    seat: int
    intent: Intent
    moment: str


@dataclass(frozen=True)
class Refusal:
    """Nothing changes. Without a reason, the box says what it is waiting for."""

    why: Words | None = None
    for_a_secret: bool = False  # it had to be offered, or the offers would have told the secret
