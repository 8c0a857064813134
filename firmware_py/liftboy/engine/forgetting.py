"""How a computer player's memory fails: it forgets over time, or is off by one place."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from liftboy.engine.luck import Luck

T = TypeVar("T")


class MemoryDraws(NamedTuple):
    """The random numbers, each from 0 to 1, that decide how the memory of one sighting fails.

    They are drawn once, so what is forgotten stays forgotten until it is seen again.
    """

    forget_draw: float  # the higher it is, the sooner the memory is lost
    slip_draw: float  # the higher it is, the sooner the memory slips to a neighbouring place
    direction_draw: float  # which neighbour it slips to


@lru_cache(maxsize=256)
def memory_draws(luck: Luck, *sighting: str | int) -> MemoryDraws:
    draw = luck.random("trace", *sighting).random
    return MemoryDraws(draw(), draw(), draw())


@dataclass(frozen=True)
class Retention:
    keeps: float  # the chance that a memory lasts one more turn
    slips: float  # the chance, each turn, that it moves to a neighbouring place

    def lasts(self, draws: MemoryDraws, age: float) -> bool:
        return bool(draws.forget_draw < self.keeps**age)

    def confidence(self, age: float) -> float:
        """The chance that a memory of this age, if it is still there, is in its right place."""
        return float((1 - self.slips) ** age)

    def drift(self, draws: MemoryDraws, age: float) -> int:
        """How many places it has slipped: -1, 0 or 1."""
        if draws.slip_draw < self.confidence(age):
            return 0
        return -1 if draws.direction_draw < 0.5 else 1


def pick(choices: Sequence[T], draw: float) -> T:
    """The choice that a draw from 0 to 1 selects.

    Random.choice may differ between Pythons, and an upgrade must not change a resumed game.
    """
    return choices[int(draw * len(choices))]
