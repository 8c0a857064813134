"""A game's step as the text that is stored: its tag and its fields, in JSON."""

import json
from collections.abc import Mapping
from dataclasses import fields
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

Step = TypeVar("Step")


def write_step(step: Any, kinds: Mapping[str, type[Any]]) -> str:
    tags = [tag for tag, kind in kinds.items() if type(step) is kind]
    if not tags:
        raise TypeError(f"{type(step).__name__} is not among the game's `steps`")
    stored = {field.name: getattr(step, field.name) for field in fields(step)}
    return json.dumps([tags[0], stored], separators=(",", ":"), default=_plain)


def _plain(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    raise TypeError(f"a step holds ints, bools, strs, Enums, None and tuples, not {value!r}")


def read_step(text: str, kinds: Mapping[str, type[Step]]) -> Step | None:
    """None if the tag is unknown, or a field is missing, unknown or of the wrong type."""
    try:
        tag, stored = json.loads(text)
        types = _field_types(kinds[tag])  # type: ignore[arg-type]  # a class is hashable
        return kinds[tag](**{name: _checked(value, types[name]) for name, value in stored.items()})
    except (LookupError, ValueError, TypeError, AttributeError, RecursionError):
        return None


_field_types = cache(get_type_hints)


def _checked(value: object, expected: Any) -> object:
    is_union = get_origin(expected) in (UnionType, Union)
    allowed = get_args(expected) if is_union else (expected,)
    if type(value) in allowed:
        return value
    for kind in allowed:
        if get_origin(kind) is tuple and isinstance(value, list):
            return tuple(_checked(item, get_args(kind)[0]) for item in value)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return kind(value)
    raise TypeError(f"{value!r} is not a {expected}")
