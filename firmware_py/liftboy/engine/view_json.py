"""A view as JSON, in one language."""

from dataclasses import fields, is_dataclass
from functools import cache

from liftboy.engine.offers import Offer
from liftboy.engine.picture import Token
from liftboy.engine.view import News, SeatView, View
from liftboy.piece_names import USUAL_NAMES, OwnNames
from liftboy.ui.language import translate
from liftboy.words import Text

Json = dict[str, object]

_PLAIN = frozenset((bool, int, str, type(None)))
_NOT_AS_THEY_ARE = ("setup", "own", "seats", "offers", "listed")


def view_json(view: View, language: str, names: OwnNames = USUAL_NAMES) -> Json:
    """What only one seat may know stands beside the rest, and is absent from the public view."""
    found = _fields(view, language, names, leave_out=_NOT_AS_THEY_ARE)
    found["options"] = dict(view.setup.options)
    found["seats"] = [
        {"name": name, **_seat(seat, language, names)}
        for name, seat in zip(view.setup.names, view.seats, strict=True)
    ]
    if view.own is not None:
        found |= _fields(view.own, language, names, leave_out=("zones", "offers"))
        found["zones"] = as_json((*view.zones, *view.own.zones), language, names)
        found["offers"] = as_json(view.offers, language, names)
    return found


def _seat(seat: SeatView, language: str, names: OwnNames) -> Json:
    who: Json = {"colour": seat.colour, "level": seat.level, "head_start": seat.seat.head_start}
    return who | _fields(seat, language, names, leave_out=("seat",))


def _fields(value: object, language: str, names: OwnNames, leave_out: tuple[str, ...] = ()) -> Json:
    found = {}
    kind: type = type(value)
    for name in _field_names(kind, leave_out):
        item = getattr(value, name)
        found[name] = item if type(item) in _PLAIN else as_json(item, language, names)
    return found


@cache
def _field_names(kind: type, leave_out: tuple[str, ...]) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in leave_out]


def as_json(value: object, language: str, names: OwnNames) -> object:
    match value:
        case str() | int():
            return value
        case tuple() | list():
            return [as_json(item, language, names) for item in value]
        case Text():
            return translate(value, language, names)
        case Offer():
            shown = {"id": value.id, "label": value.label, "picture": value.picture}
            return {name: as_json(item, language, names) for name, item in shown.items()}
        case Token():
            return _fields(value.as_named(names), language, names)
        case News():
            return {"kind": type(value).__name__, **_fields(value, language, names)}
        case frozenset():
            return sorted(value)
        case _ if is_dataclass(value):
            return _fields(value, language, names)
    return value
