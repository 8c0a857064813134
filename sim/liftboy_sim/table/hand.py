"""A hand that presses buttons and taps pieces, as script lines spread over time."""

from collections import deque
from collections.abc import Callable

from liftboy.engine.table.gestures import Gesture, press
from liftboy.events import SECOND_OK_SECONDS


class Hand:
    def __init__(self, do: Callable[[str], None]) -> None:
        self._do = do
        self._steps: deque[str | float] = deque()
        self._ok_from = 0.0
        self.due: float | None = None  # None while it rests
        self.gesture: Gesture | None = None

    def is_too_soon(self, gesture: Gesture, now: float) -> bool:
        return gesture == press("ok") and now < self._ok_from

    def begin(self, gesture: Gesture, now: float) -> None:
        self._steps, self.gesture, self.due = deque(gesture.steps), gesture, now
        self.step(now)

    def saw(self, line: str, now: float) -> None:
        """Whoever pressed ok, the box would take another one so soon for a slip."""
        if line == "up ok":
            self._ok_from = now + SECOND_OK_SECONDS

    def step(self, now: float) -> None:
        while self.due is not None and self.due <= now:
            if not self._steps:
                self.let_go()
            elif isinstance(step := self._steps.popleft(), str):
                self._do(step)
            else:
                self.due = now + step

    def let_go(self) -> None:
        self._steps.clear()
        self.due = self.gesture = None
