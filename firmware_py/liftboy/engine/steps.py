"""A game's step as the text that is stored: its tag and its fields, in JSON."""

import json
from collections.abc import Mapping
from dataclasses import fields
from enum import Enum
from typing import Any, TypeVar

from liftboy.typed_json import DECODE_ERRORS, as_type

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
        step: Step = as_type(stored, kinds[tag])
        return step
    except DECODE_ERRORS:
        return None
