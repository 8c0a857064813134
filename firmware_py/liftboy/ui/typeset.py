"""Fits words into a width. Only players' names are ever shortened on purpose."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from liftboy.piece_names import USUAL_NAMES, OwnNames
from liftboy.ui.fonts import Font
from liftboy.ui.language import translate
from liftboy.words import Name, Text, Words

_NAME_LENGTHS = range(24, 2, -1)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    whole: bool  # False if more than a name had to be cut


def _shortened(words: Words | int, letters: int) -> Words | int:
    if isinstance(words, Name) and len(words) > letters:
        return words[: letters - 1].rstrip() + "…"
    if isinstance(words, Text):
        return replace(words, values=tuple((k, _shortened(v, letters)) for k, v in words.values))
    return words


@lru_cache(maxsize=256, typed=True)
def with_stand_ins(words: Words) -> Words:
    if isinstance(words, str) or not words.values:
        return words
    return words.stand_in or replace(
        words,
        values=tuple((k, v if isinstance(v, int) else with_stand_ins(v)) for k, v in words.values),
    )


def wrapped(text: str, room: float, measure: Callable[[str], float]) -> list[str]:
    """Lines that fit the room, broken at ordinary spaces only."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and measure(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=256, typed=True)
def fit(
    words: Words,
    language: str,
    font: Font,
    width: int,
    most_lines: int = 1,
    piece_names: OwnNames = USUAL_NAMES,
) -> Fitted:
    words = with_stand_ins(words)
    for letters in _NAME_LENGTHS:
        short = _shortened(words, letters)
        assert not isinstance(short, int)
        text = translate(short, language, piece_names)
        lines = [text] if most_lines == 1 else wrapped(text, width, font.width)
        if len(lines) <= most_lines and all(font.width(line) <= width for line in lines):
            return Fitted(tuple(lines), whole=True)
    return Fitted(tuple(_cut(line, font, width) for line in lines[:most_lines]), whole=False)


def _cut(line: str, font: Font, width: int) -> str:
    while len(line) > 1 and font.width(line) > width:
        line = line.removesuffix("…")[:-1] + "…"
    return line
