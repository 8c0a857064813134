"""Words for the ear: no shapes or icons, only what can be said."""

from collections.abc import Sequence
from typing import Any, Protocol

from liftboy.words import Words, _, join


class Speech(Protocol):
    """What a game says aloud. Each gets the public view, of the game's own class."""

    def name(self, view: Any, seat: int, /) -> Words: ...

    def news(self, view: Any, /) -> list[Words]:
        """About `view.news`, which has just happened."""

    def situation(self, view: Any, /) -> list[Words]:
        """How the game stands. A sentence is spoken when it first comes into this list."""


def listed(names: Sequence[Words]) -> Words:
    if len(names) == 1:
        return names[0]
    return _("{names} and {last}", names=join(*names[:-1], by=", "), last=names[-1])
