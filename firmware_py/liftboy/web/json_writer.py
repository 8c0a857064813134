"""Writes messages for the pages as JSON, with their words in one language."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from liftboy.engine.picture import Token
from liftboy.engine.setup import Seat
from liftboy.piece_names import OwnNames
from liftboy.ui.language import translate
from liftboy.words import Text, Words

# Unicode keeps these six characters for a program's own use. A page draws each as a seat's chip.
_MENTIONS = "\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"


def _encoder(default: Callable[[Any], object] | None = None) -> Callable[[object], str]:
    return json.JSONEncoder(separators=(",", ":"), check_circular=False, default=default).encode


as_text = _encoder()


@lru_cache(maxsize=8)
def writer_for(
    language: str, seats: tuple[Seat, ...], figures: bool, piece_names: OwnNames
) -> Callable[[object], str]:
    """It takes dataclasses and Words too. Kept, so that each sentence is translated only once."""
    labels = [seat.figure_label if figures else seat.label for seat in seats]
    mentions = dict(zip(labels, _MENTIONS, strict=False))

    def with_mentions(words: Text) -> Words:
        if words in mentions:
            return mentions[words]
        values = tuple(
            (name, with_mentions(value) if isinstance(value, Text) else value)
            for name, value in words.values
        )
        return replace(words, values=values)

    @lru_cache(maxsize=512)
    def sentence(words: Text) -> str:
        return translate(with_mentions(words), language, piece_names)

    def plain(value: object) -> object:
        if isinstance(value, Text):
            return sentence(value)
        return vars(value.as_named(piece_names) if isinstance(value, Token) else value)

    return _encoder(plain)
