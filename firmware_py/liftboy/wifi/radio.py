"""What the box needs of a radio. NetworkManager runs the real one; the simulator has a stand-in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from liftboy.box.wifi import JoinFailure

NAME_BYTES = range(1, 33)


class Security(StrEnum):
    OPEN = "open"
    WPA = "wpa"  # 1 or 2, with one password for everybody
    WPA3 = "wpa3"  # alone
    OTHER = "other"  # a user name for each person, or WEP


@dataclass(frozen=True)
class Nearby:
    name: str
    strength: int  # in per cent
    security: Security


@dataclass(frozen=True)
class Login:
    name: str
    password: str = field(repr=False)
    security: Security
    hidden: bool = False


@dataclass(frozen=True)
class RadioState:
    is_on: bool  # which needs a country
    joined: str | None
    serves_hotspot: bool
    has_cable: bool


def as_bytes(name: str) -> bytes:
    """On the air a name is any bytes, and some routers still write theirs in Latin-1."""
    return name.encode(errors="surrogateescape")


def as_name(sent: bytes) -> str:
    return sent.decode(errors="surrogateescape")


class Radio(Protocol):
    """Each method returns when its work is done, and raises DeviceError if it cannot be."""

    hotspot_host: str | None  # the box's address in its hotspot

    def state(self) -> RadioState | None:
        """None if there is no radio."""

    def countries(self) -> Mapping[str, str]: ...

    def switch_on(self, country: str) -> None: ...

    def scan(self) -> list[Nearby]:
        """Not while it serves a hotspot."""

    def known(self) -> list[str]: ...

    def rejoin(self, name: str) -> bool: ...

    def join(self, login: Login) -> JoinFailure | None:
        """The network becomes known only if this works."""

    def forget(self, name: str) -> None: ...

    def start_hotspot(self, name: str, password: str) -> None: ...

    def stop_hotspot(self) -> None: ...

    def close(self) -> None:
        """From any thread. It ends the hotspot, and any method that is waiting."""
