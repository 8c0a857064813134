"""What a person means, whichever button, tag or remote they said it with.

Each game adds its own intents. A flow refuses any that it does not know.
"""

from dataclasses import dataclass

from liftboy.engine.pieces import Piece
from liftboy.events import Hold, Press
from liftboy.words import Words


@dataclass(frozen=True)
class Intent:
    pass


@dataclass(frozen=True)
class StopTimer(Intent):
    """Go back to the step before the timer."""


@dataclass(frozen=True)
class SkipTimer(Intent):
    """End the timer now, as if it had run out."""


@dataclass(frozen=True)
class TimeUp(Intent):
    """The box gives a flow this when the timer has run out. No person can send it."""


@dataclass(frozen=True)
class RemoteIntent:
    """An intent from a seat's own remote, with the moment of the view that it answers."""

    seat: int
    intent: Intent
    moment: str


@dataclass(frozen=True)
class PieceTap:
    """A piece of the game in play was tapped."""

    piece: Piece
    beside: tuple[Piece, ...] = ()  # the other pieces that were on the reader


# What a game's controls turn into an intent.
ControlInput = Press | Hold | PieceTap


@dataclass(frozen=True)
class Refusal:
    """Nothing changes. Without a reason, the box says what it is waiting for."""

    why: Words | None = None
