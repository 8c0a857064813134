"""Counts one player's guesses into a line of the memory report."""

from liftboy.engine.recall import Recall


class Tally:
    def __init__(self) -> None:
        self._has_guesses = False
        self._chances = self._remembered = self._lucky = 0
        self._current_streak = self._best_streak = 0
        self._oldest: int | None = None

    def knowable(self, right: bool, age: int | None) -> None:
        """`age` is the turns since the answer was seen, or None if it had to be worked out."""
        self._has_guesses = True
        self._chances += 1
        self._current_streak = self._current_streak + 1 if right else 0
        self._best_streak = max(self._best_streak, self._current_streak)
        if right:
            self._remembered += 1
            if age is not None:
                self._oldest = max(self._oldest or 0, age)

    def unknowable(self, right: bool) -> None:
        self._has_guesses = True
        if right:
            self._lucky += 1

    def unclassified(self, right: bool) -> None:
        """The record does not say if the answer could be known. A wrong guess ends the streak."""
        if not right:
            self._current_streak = 0

    @property
    def recall(self) -> Recall | None:
        if not self._has_guesses:
            return None
        return Recall(self._chances, self._remembered, self._best_streak, self._oldest, self._lucky)
