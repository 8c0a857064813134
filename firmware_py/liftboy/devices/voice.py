"""The box's own voice: starts the speaker when first needed, and tells of a missing one once."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from liftboy.devices.clock import Clock
from liftboy.errors import complain

if TYPE_CHECKING:
    from liftboy.devices.speaker import Speaker


class Voice:
    def __init__(self, clock: Clock) -> None:
        self.on_missing: Callable[[], None] = lambda: None  # called on the speaker's thread
        self._clock = clock
        self._speaker: Speaker | None = None
        self.is_missing = False

    def say(self, sentences: Sequence[str], language: str) -> None:
        if self._speaker is None:
            from liftboy.devices.speaker import Speaker  # most boxes never speak, and start sooner

            self._speaker = Speaker(self._clock, self._missing)
        self._speaker.say(sentences, language)

    def switched_on(self) -> None:
        """Whoever switches it on again wants to hear whether it works by now."""
        self.is_missing = False

    def _missing(self, error: Exception) -> None:
        if not self.is_missing:
            self.is_missing = True
            complain(f"the box cannot speak: {error}")
            self.on_missing()
