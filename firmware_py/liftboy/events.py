"""What goes into the box (inputs) and what comes out of it (frames and tunes)."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

WIDTH, HEIGHT = 128, 64


class Colour(StrEnum):
    """The six colours of discs, card sets and button caps, in the order used everywhere."""

    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"

    @property
    def number(self) -> int:
        """From 1: the button with this cap."""
        return COLOURS.index(self) + 1


COLOURS = tuple(Colour)


class Button(StrEnum):
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    LEFT = "left"
    RIGHT = "right"
    OK = "ok"
    BACK = "back"

    @property
    def cap(self) -> str:
        """What is engraved on it."""
        return {"left": "◀", "right": "▶", "ok": "OK", "back": "↩"}.get(self.value, self.value)

    @property
    def colour(self) -> Colour | None:
        return COLOURS[int(self) - 1] if self.isdigit() else None


DIRECTIONS = {Button.LEFT: -1, Button.RIGHT: 1}
STILL_DOWN_SECONDS, HOLD_SECONDS, LONG_HOLD_SECONDS = 0.3, 0.8, 1.35
SECOND_OK_SECONDS = 0.7  # in a game, a second ok within this time is a slip of the finger


class Device(StrEnum):
    READER = "reader"
    OLED = "oled"


@dataclass(frozen=True)
class Touch:
    """A button went down. A Press or a Hold follows."""

    button: Button


@dataclass(frozen=True)
class Press:
    """A button came up again before it counted as held."""

    button: Button


@dataclass(frozen=True)
class Hold:
    """A button has stayed down. Its release is not a Press."""

    button: Button


@dataclass(frozen=True)
class StillDown:
    """A button has been down for longer than a brisk press takes, so a hold may be coming."""

    button: Button


@dataclass(frozen=True)
class SlowPress:
    """A button came up again after its Hold, but before its LongHold."""

    button: Button


@dataclass(frozen=True)
class LongHold:
    """A button has stayed down for longer than even a slow press takes."""

    button: Button


class PadKey(StrEnum):
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    CANCEL = "0"
    PLUS = "+"
    MINUS = "-"
    ENTER = "enter"
    OTHER = "*"  # and any other key that means nothing in a game

    @property
    def number(self) -> int | None:
        """From 1 to 9."""
        return int(self) if self.isdigit() and self is not PadKey.CANCEL else None


@dataclass(frozen=True)
class KeyPress:
    """A key of a USB number pad went down."""

    keypad: str  # its path, which names the socket
    key: PadKey = field(repr=False)  # it may be a seal, and a bug's log shows this event


@dataclass(frozen=True)
class Tap:
    """A tag entered a reader's field."""

    uid: str  # upper-case hex, no separators
    reader: int = 0
    beside: frozenset[str] = frozenset()  # the other tags seen in that field at that moment


UID_SIZES = (4, 5, 7, 8, 10)  # bytes: ISO 14443 has 4, 7 or 10; EM4100 has 5; ISO 15693 has 8


def is_random(uid: str) -> bool:
    """Phones and some bank cards make up a new four-byte UID, starting 08, for each read."""
    return len(uid) == 8 and uid.startswith("08")


@dataclass(frozen=True)
class DeviceChanged:
    """A device was lost or came back. Every device counts as working until it is reported lost."""

    device: Device
    working: bool
    index: int = 0  # which reader


class Cause(Enum):
    """Why a reader is lost or is not understood, as far as can be guessed."""

    SERIAL_WIRES = auto()
    SPI_WIRES = auto()
    UNPLUGGED = auto()
    LOOSE = auto()  # it has worked since the box started, so its wiring and its settings are right
    SPEED = auto()
    CONSOLE = auto()
    DECIMAL = auto()  # it sends decimal where hex is expected
    HEX = auto()
    OTHER_KIND = auto()
    FORMAT = auto()


@dataclass(frozen=True)
class ReaderFault:
    """What is wrong with a reader. Only the self-test shows it."""

    reader: int
    cause: Cause
    sent: str = ""  # what it sent that was not understood, as printable ASCII
    kind: str = ""  # for OTHER_KIND: the kind that it seems to be


ButtonEvent = Touch | StillDown | Press | Hold | SlowPress | LongHold
Input = ButtonEvent | KeyPress | Tap | DeviceChanged | ReaderFault


class Glow(Enum):
    FULL = "full"
    DIM = "dim"
    OFF = "off"


@dataclass(frozen=True)
class Frame:
    """One picture, in the controllers' own order: 8 pages of 128 bytes, bit 0 the top row."""

    pixels: bytes
    text: tuple[str, ...] = ()
    glow: Glow = Glow.FULL


class Note(NamedTuple):
    hertz: int  # 0 is a rest
    seconds: float


Tune = tuple[Note, ...]


class Signal(NamedTuple):
    """How a sound is heard, and how it is seen when the box is muted. A game may make its own."""

    tune: Tune
    mark: str
    flashes: bool = False  # eyes are on the table, so the whole panel flashes


class Sound(Enum):
    """The sounds that any game may make. `ui.tunes` has the Signal of each."""

    ACCEPTED = "accepted"
    REFUSED = "refused"
    TICK = "tick"
    TIME_UP = "time up"
    COUNT = "count"
    TURN = "turn"
    ROLL = "roll"
    FOUND = "found"
    MISSED = "missed"
    UNDO = "undo"
    WARNING = "warning"
    WIN = "win"
