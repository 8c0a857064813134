"""What a hand can do to the box, as the lines of a script."""

import re
from dataclasses import dataclass
from typing import Literal, TypeVar

from liftboy.box.commands.command import Command
from liftboy.box.commands.pieces import SetNumbersOnly
from liftboy.box.commands.shortcuts import ChangeSetting, SetGuide
from liftboy.engine import spelling
from liftboy.engine.installed import read_piece, renamable_groups
from liftboy.errors import BadInput, nearest
from liftboy.events import COLOURS, Button, Device, PadKey
from liftboy.ui.language import LANGUAGES
from liftboy_sim.browsers import read_browser_line
from liftboy_sim.kits import uid_of

KEYPADS = len(COLOURS)
LONGEST_WAIT = 7 * 24 * 3600
_FORMS = {
    "press": "press BUTTON",
    "hold": "hold BUTTON",
    "down": "down BUTTON",
    "up": "up BUTTON",
    "tap": "tap PIECE, as in 'tap lift 4' or 'tap uid 04A1B2C3'",
    "put": "put PIECE",
    "take": "take PIECE",
    "key": "key KEYPAD KEY, as in 'key 2 7' or 'key 1 enter'",
    "wait": "wait SECONDS",
    "unplug": "unplug reader, unplug oled, or unplug keypad N",
    "plug": "plug reader, plug oled, or plug keypad N",
    "powercut": "powercut",
    "screenshot": "screenshot FILE.png",
    "seal": "seal SEAT N, as in 'seal 2 7'",
    "pick": "pick SEAT N, as in 'pick 2 1' for the first of seat 2's offers",
    "next": "next SEAT, with the seat's number",
    "set": "set language CODE, set guide on|off, set passengers names|numbers, "
    "set large-print on|off, or set small-hands on|off",
    "state": "state",
    "view": "view, or view SEAT, with the seat's number",
    "given": "given {…}, as the page saves it",
    "browser": "browser {…}, as the page saves it",
}
_Named = TypeVar("_Named", Button, Device, PadKey)


@dataclass(frozen=True)
class Finger:
    how: str  # press, hold, down or up
    button: Button


@dataclass(frozen=True)
class Tag:
    how: str  # tap, put or take
    uid: str


@dataclass(frozen=True)
class Key:
    how: str  # press, down or up
    keypad: int
    key: PadKey


@dataclass(frozen=True)
class KeypadWire:
    plugged: bool
    keypad: int


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Wire:
    plugged: bool
    device: Device


@dataclass(frozen=True)
class Screenshot:
    path: str


@dataclass(frozen=True)
class Seal:
    seat: int
    key: int


@dataclass(frozen=True)
class Next:
    seat: int


@dataclass(frozen=True)
class Pick:
    seat: int
    offer: int  # counted from 1


@dataclass(frozen=True)
class ShowView:
    seat: int | None  # None for the public view


@dataclass(frozen=True)
class Given:
    snapshot: str


Action = (
    Finger
    | Tag
    | Key
    | KeypadWire
    | Wait
    | Wire
    | Screenshot
    | Seal
    | Next
    | Pick
    | Command
    | ShowView
    | Given
    | Literal["powercut", "state"]
)


def read_action(line: str) -> Action | None:
    """None for a blank line or a comment."""
    verb, *rest = line.split(None, 1) or [""]
    if verb.casefold() == "given" and rest:
        return Given(rest[0])
    if verb.casefold() == "browser" and rest:
        return read_browser_line(rest[0])
    if verb.casefold() == "screenshot" and rest:  # a file's name keeps its case, spaces and #
        path = re.split(r"\s#", f" {rest[0]}")[0].strip().strip("\"'")
        if not path.lower().endswith(".png") or "\0" in path:
            raise BadInput(f"write it as: {_FORMS['screenshot']}")
        return Screenshot(path)
    words = line.partition("#")[0].casefold().split()
    match words:
        case []:
            return None
        case ["press" | "hold" | "down" | "up" as how, button]:
            return Finger(how, _named(Button, button, "button"))
        case ["tap" | "put" | "take" as how, "uid", *digits]:
            return Tag(how, read_uid("".join(digits)))
        case ["tap" | "put" | "take" as how, *piece] if piece:
            return Tag(how, uid_of(read_piece(piece).label))
        case ["key", keypad, key]:
            return Key("press", _seat(keypad, "keypad"), _named(PadKey, key, "key"))
        case ["down" | "up" as how, "key", keypad, key]:
            return Key(how, _seat(keypad, "keypad"), _named(PadKey, key, "key"))
        case ["plug" | "unplug" as how, "keypad", keypad]:
            return KeypadWire(how == "plug", _seat(keypad, "keypad"))
        case ["wait", seconds]:
            return Wait(_seconds(seconds))
        case ["plug" | "unplug" as how, device]:
            return Wire(how == "plug", _named(Device, device, "device"))
        case ["powercut"]:
            return "powercut"
        case ["state"]:
            return "state"
        case ["seal", seat, key]:
            return Seal(_seat(seat), _counted(key, "choice", 9))
        case ["pick", seat, offer]:
            return Pick(_seat(seat), _counted(offer, "offer", 999))
        case ["next", seat]:
            return Next(_seat(seat))
        case ["set", "language", code]:
            return ChangeSetting("language", _language(code))
        case ["set", "large-print" | "small-hands" as name, "on" | "off" as value]:
            return ChangeSetting(name.replace("-", "_"), value == "on")
        case ["set", "guide", "on" | "off" as value]:
            return SetGuide(value == "on")
        case ["set", group, "names" | "numbers" as value] if _has_numbers(group):
            return SetNumbersOnly(group, value == "numbers")
        case ["view"]:
            return ShowView(None)
        case ["view", seat]:
            return ShowView(_seat(seat))
    verb = words[0][:30]
    if verb in _FORMS:
        raise BadInput(f"write it as: {_FORMS[verb]}")
    raise BadInput(f"there is no action '{verb}'; {nearest(verb, list(_FORMS))}")


def _named(kind: type[_Named], word: str, what: str) -> _Named:
    try:
        return kind(word)
    except ValueError:
        word = word[:30]
        raise BadInput(f"there is no {what} '{word}'; {nearest(word, list(kind))}") from None


def _has_numbers(group: str) -> bool:
    return any(known.key == group and known.has_numbers for known in renamable_groups().values())


def _language(word: str) -> str:
    if word not in LANGUAGES:
        raise BadInput(f"there is no language '{word[:30]}'; use one of: {', '.join(LANGUAGES)}")
    return word


def _seat(word: str, what: str = "seat") -> int:
    return _counted(word, what, len(COLOURS))


def _counted(word: str, what: str, most: int) -> int:
    if not (spelling.is_number(word) and 1 <= int(word) <= most):
        raise BadInput(f"there is no {what} '{word[:30]}'; use a number from 1 to {most}")
    return int(word)


def read_uid(text: str) -> str:
    uid = text.upper().replace(":", "").removeprefix("0X")
    if not re.fullmatch("[0-9A-F]+", uid) or len(uid) not in (8, 14, 20):
        raise BadInput(f"'{text[:30]}' is not a UID; write 4, 7 or 10 bytes in hex, as in 04A1B2C3")
    return uid


def _seconds(word: str) -> float:
    # A comma before three digits could be a thousand, or a decimal.
    number = re.fullmatch(r"([0-9]+\.?[0-9]*(e-?[0-9]+)?|\.[0-9]+|[0-9]+,[0-9]{1,2})s?", word)
    if not number or (seconds := float(number[1].replace(",", "."))) > LONGEST_WAIT:
        raise BadInput(f"'{word[:30]}' is not a time; write 0 to {LONGEST_WAIT} seconds, as in 2.5")
    return seconds
