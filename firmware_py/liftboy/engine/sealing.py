"""The sealed choice: seats choose in secret, the box counts down, and then each choice binds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from liftboy.engine.flow import Timer
from liftboy.engine.intents import Intent, StartCountdown
from liftboy.engine.offers import BOX_ONLY, Offer
from liftboy.engine.view import News
from liftboy.events import Sound
from liftboy.words import _

COUNTDOWN = Timer(
    "countdown", _("Wait for the countdown, then turn everything over."), 3, 3, Sound.COUNT
)


@dataclass(frozen=True)
class SealedChoice:
    """Each seat's choice is a move, which it may replace with another until the countdown."""

    choices: Mapping[int, Sequence[Offer]]  # for each seat that takes part
    sealed: Sequence[int]  # the seats that have chosen
    reveal: object  # the move that turns them over; None leaves TimeUp to the game's `respond`
    real_cards: bool = False  # a seat may lay a card instead, and tell it after the countdown

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.choices if seat not in self.sealed]

    def seat_of(self, intent: Intent) -> int | None:
        """Whose choice this is, if it is one."""
        for seat, offers in self.choices.items():
            if any(offer.intent == intent for offer in offers):
                return seat
        return None

    @property
    def countdown(self) -> list[Offer]:
        """A remote may start it only when it leaves nobody behind."""
        if self.waiting and not self.real_cards:
            return []
        by = BOX_ONLY if self.waiting else None
        return [Offer(StartCountdown(), "3, 2, 1", by=by, button="ok", key="enter", icon="play")]


@dataclass(frozen=True)
class Sealed(News):
    """It names the seat alone, never the choice."""

    seat: int


@dataclass(frozen=True)
class Telling:
    """The step after the countdown: one by one, those who laid real cards tell the box."""
