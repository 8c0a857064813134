"""Turns what `json.loads` gives back into the values that some type annotation describes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from liftboy.errors import BadInput

T = TypeVar("T")

# What reading a damaged text can raise.
DECODE_ERRORS = (
    BadInput,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    RecursionError,
    OverflowError,
)
_COLLECTIONS = {tuple: tuple, frozenset: frozenset, Sequence: list}  # what a JSON array becomes
_field_types = cache(get_type_hints)


def read_or(default: T, text: str | None, expected: object) -> T:
    try:
        return cast(T, as_type(json.loads(text or ""), expected))
    except DECODE_ERRORS:
        return default


def as_type(value: object, expected: Any) -> Any:
    """Raises TypeError, ValueError or LookupError if the value does not fit."""
    is_union = get_origin(expected) in (UnionType, Union)
    allowed = get_args(expected) if is_union else (expected,)
    if type(value) in allowed:
        return value
    for kind in allowed:
        origin, inner = get_origin(kind), get_args(kind)
        if isinstance(value, list) and origin in _COLLECTIONS:
            return _COLLECTIONS[origin](as_type(item, inner[0]) for item in value)
        if isinstance(value, dict) and origin is Mapping:
            return {key: as_type(item, inner[1]) for key, item in value.items()}
        if isinstance(value, dict) and isinstance(kind, type) and is_dataclass(kind):
            types = _field_types(kind)
            return kind(**{name: as_type(item, types[name]) for name, item in value.items()})
        if isinstance(kind, type) and issubclass(kind, Enum):
            return kind(value)
    raise TypeError(f"{value!r} is not a {expected}")
