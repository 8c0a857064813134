"""Follows a game move by move, so that a computer player need not replay it for each decision."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from liftboy.engine.position import Sight
from liftboy.engine.setup import Setup

Move = TypeVar("Move")
Folded = TypeVar("Folded")

_MAX_BOOKMARKS = 8  # enough that an earlier one is still there after an undo or two


class _Bookmark(NamedTuple):
    setup: Setup
    moves: tuple[object, ...]


class CachedFold(Generic[Move, Folded]):
    """A fold over a Sight's moves. Bookmarks cache recent results, so only new moves are run."""

    def __init__(
        self, start: Callable[[Setup], Folded], after: Callable[[Folded, Move], Folded]
    ) -> None:
        self._start = start
        self._after = after
        self._bookmarks: tuple[tuple[_Bookmark, Folded], ...] = ()  # the newest first

    def __call__(self, sight: Sight[Move]) -> Folded:
        moves_done, folded = self._resume(sight)
        if moves_done < len(sight.moves):
            for move in sight.moves[moves_done:]:
                folded = self._after(folded, move)
            newest = _Bookmark(sight.setup, sight.moves), folded
            self._bookmarks = (newest, *self._bookmarks[: _MAX_BOOKMARKS - 1])
        return folded

    def _resume(self, sight: Sight[Move]) -> tuple[int, Folded]:
        for (setup, moves), folded in self._bookmarks:
            if setup is sight.setup and moves == sight.moves[: len(moves)]:
                return len(moves), folded
        return 0, self._start(sight.setup)
