"""A timer that runs, second by second."""

from dataclasses import dataclass, replace
from typing import Self

from liftboy.engine.flow import Timer
from liftboy.events import Sound


@dataclass(frozen=True)
class RunningTimer:
    timer: Timer
    ends: float
    seconds_left: int  # whole ones, as the screen shows them

    @classmethod
    def start(cls, timer: Timer, now: float) -> Self:
        return cls(timer, now + timer.seconds, timer.seconds)

    def resumed(self, now: float) -> Self:
        """A paused timer goes on from the second that it showed."""
        return replace(self, ends=now + self.seconds_left)

    @property
    def deadline(self) -> float:
        return self.ends - self.seconds_left + 1

    def a_second_later(self) -> Self:
        return replace(self, seconds_left=self.seconds_left - 1)

    @property
    def sound(self) -> Sound | None:
        """The tick that begins this second, if it has one."""
        return self.timer.tick if self.seconds_left <= self.timer.ticks else None
