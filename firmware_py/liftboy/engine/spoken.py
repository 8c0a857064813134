"""Words for the ear: no shapes or icons, only what can be said."""

import re
from collections.abc import Sequence
from typing import Any, Protocol

from liftboy.names import FIGURE, SHAPES
from liftboy.ui.language import translate
from liftboy.words import Words, _, join

_SIGNS = {
    "🆗": _("OK"),
    "◀": _("the left button"),
    "▶": _("the right button"),
    "↩": _("the back button"),
    "▮": _("The card sign"),
}
# A name or a colour's word always follows these.
_SILENT = rf"[{''.join(SHAPES.values())}]\s|{FIGURE}\d?\s|⚙"


class Speech(Protocol):
    """What a game says aloud. Each gets the public view, of the game's own class."""

    def name(self, view: Any, seat: int, /) -> Words: ...

    def news(self, view: Any, /) -> list[Words]:
        """About `view.news`, which has just happened."""

    def situation(self, view: Any, /) -> list[Words]:
        """How the game stands. A sentence is spoken when it first comes into this list."""


def without_signs(sentence: str, language: str) -> str:
    """A lesson is written for the screen, and names the buttons by their signs."""
    sentence = re.sub(_SILENT, "", sentence).replace("◀ ▶", "◀, ▶")
    for sign, words in _SIGNS.items():
        sentence = sentence.replace(sign, translate(words, language))
    return sentence


def listed(names: Sequence[Words]) -> Words:
    if len(names) == 1:
        return names[0]
    return _("{names} and {last}", names=join(*names[:-1], by=", "), last=names[-1])
