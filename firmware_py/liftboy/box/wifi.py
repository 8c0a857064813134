"""The box's Wi-Fi, as far as its screens tell of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from liftboy.ui.bitmap import Bitmap


class Stage(Enum):
    NO_RADIO = auto()  # or none that NetworkManager runs
    ONLINE = auto()  # in somebody's Wi-Fi, or on a cable
    NEEDS_COUNTRY = auto()  # a radio stays off until it knows whose laws it must obey
    LOOKING = auto()
    JOINING = auto()
    HOTSPOT = auto()
    FAULT = auto()


class JoinFailure(StrEnum):
    PASSWORD = "password"
    NOT_FOUND = "not found"
    NO_ADDRESS = "no address"
    OTHER = "other"


@dataclass(frozen=True)
class Hotspot:
    name: str
    password: str = field(repr=False)
    qr: Bitmap = field(repr=False)


@dataclass(frozen=True)
class FailedJoin:
    name: str
    why: JoinFailure


@dataclass(frozen=True)
class Wifi:
    stage: Stage = Stage.NO_RADIO
    name: str | None = None  # of the network that the box is in, or is joining
    hotspot: Hotspot | None = None  # while it is up
    countries: Mapping[str, str] = field(default_factory=dict)  # names by code, while one is needed
    failed: FailedJoin | None = None  # the owner's last try
