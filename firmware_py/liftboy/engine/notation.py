"""The notation that follows from a move's fields: its verb, then a word for each value."""

from collections.abc import Mapping
from dataclasses import fields
from enum import Enum
from typing import Any, get_args, get_origin, get_type_hints

from liftboy.engine import spelling
from liftboy.errors import BadInput, nearest
from liftboy.events import Colour

Moves = Mapping[str, type[Any]]  # each kind of move, by its verb


def forms(moves: Moves) -> list[str]:
    return [
        " ".join([verb, *(field.name.upper() for field in fields(kind))])
        for verb, kind in moves.items()
    ]


def write(moves: Moves, move: Any) -> str:
    verbs = [verb for verb, kind in moves.items() if type(move) is kind]
    if not verbs:
        raise TypeError(f"{type(move).__name__} is not among the game's `moves`")
    words = verbs[:1]
    for field in fields(move):
        value = getattr(move, field.name)
        words += map(_word, value) if isinstance(value, tuple) else [_word(value)]
    return " ".join(words)


def read(moves: Moves, words: list[str]) -> object | None:
    """None if the words fit no form. A last field that is a tuple takes all that are left."""
    verb, *rest = words
    if verb not in moves:
        return None
    hints = get_type_hints(moves[verb])
    types = [hints[field.name] for field in fields(moves[verb])]
    last = []
    if types and get_origin(types[-1]) is tuple:
        each = get_args(types.pop())[0]
        last = [tuple(_value(word, each) for word in rest[len(types) :])]
        rest = rest[: len(types)]
    if len(rest) != len(types):
        return None
    move: object = moves[verb](*map(_value, rest, types), *last)
    return move


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.name.lower() if isinstance(value, Enum) else str(value)


def _value(word: str, kind: Any) -> object:
    if kind is int:
        return -spelling.number(word[1:]) if word.startswith("-") else spelling.number(word)
    if kind is str:
        return word
    if kind is Colour:
        return spelling.colour(word)
    if not (kind is bool or (isinstance(kind, type) and issubclass(kind, Enum))):
        raise TypeError(f"a move's field is an int, a bool, a str or an Enum, not {kind}")
    values = {_word(value): value for value in ((True, False) if kind is bool else kind)}
    if word not in values:
        raise BadInput(f"'{word[:30]}' does not fit here; {nearest(word[:30], list(values))}")
    return values[word]
