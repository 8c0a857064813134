"""Chance that depends on a game's seed and the occasion alone, so nothing can be rolled again."""

from dataclasses import dataclass, field
from random import Random


@dataclass(frozen=True)
class Luck:
    seed: int = field(repr=False)

    def random(self, *occasion: str | int) -> Random:
        """Python seeds from a string through SHA-512, the same in every version."""
        return Random(":".join(map(str, (self.seed, *occasion))))

    def below(self, bound: int, *occasion: str | int) -> int:
        # random() is the one method whose sequence Python promises to keep.
        return int(self.random(*occasion).random() * bound)

    def roll(self, turn: int) -> int:
        """The die's face in that turn."""
        return 1 + self.below(6, "roll", turn)

    def fork(self, *occasion: str | int) -> "Luck":
        """Luck of its own, from which this seed cannot be worked out."""
        return Luck(self.below(1 << 53, *occasion))
