"""Who may use the box from a browser, and who is asking to.

A *device* is one browser, known by the hash of the token in its cookie.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from liftboy.box.wifi import Wifi
from liftboy.events import Colour
from liftboy.ui.bitmap import Bitmap
from liftboy.update_report import Release

MOST_DEVICES = 64
MOST_REQUESTS = 8  # of which strangers get half, so that they cannot keep the family out
REQUEST_SECONDS = 300.0
OWNER_IDLE_SECONDS = 600.0


@dataclass(frozen=True)
class Access:
    """The part that outlasts a power cut."""

    on: bool = False
    devices: tuple[str, ...] = ()  # those that were let in, the last to be granted last
    # It goes into every hash. So a forgotten browser that comes back is a new one, with no seat.
    generation: int = 0
    own_wifi: bool = False  # the hotspot is wanted even where there is a network

    def with_device(self, device: str, seated: Collection[str]) -> "Access":
        """When the list is full, the oldest device without a seat is forgotten."""
        kept = [other for other in self.devices if other != device]
        if len(kept) >= MOST_DEVICES:
            kept.remove(next((other for other in kept if other not in seated), kept[0]))
        return replace(self, devices=(*kept, device))

    def forgotten(self) -> "Access":
        return replace(self, devices=(), generation=self.generation + 1)


@dataclass(frozen=True)
class ComeIn:
    """To watch, and to sit down at a new game: what the key gives too."""


@dataclass(frozen=True)
class BeOwner:
    pass


@dataclass(frozen=True)
class TakeSeat:
    """Known by who sits there, so the request outlasts a change of order, a start or a rematch."""

    colour: Colour
    name: str | None


@dataclass(frozen=True)
class InstallUpdate:
    """One whose signature the Pi's root side has found good."""

    ticket: str
    release: Release


Requested = ComeIn | BeOwner | TakeSeat | InstallUpdate


@dataclass(frozen=True)
class AccessRequest:
    device: str
    requested: Requested
    code: str  # the browser shows it too
    until: float


class Offline(Enum):
    """Why there is no address to show."""

    STARTING = auto()
    NO_NETWORK = auto()
    NO_PORT = auto()
    FAULT = auto()


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    key: str
    qr: Bitmap  # the OLED's picture of `url`

    @property
    def url(self) -> str:
        return join_url(self.host, self.port, self.key)


def join_url(host: str, port: int, key: str) -> str:
    return f"http://{host}:{port}/{key}"


@dataclass(frozen=True)
class Network:
    """The part that a power cut ends."""

    address: Address | Offline = Offline.NO_NETWORK
    requests: tuple[AccessRequest, ...] = ()
    owners: Mapping[str, float] = field(default_factory=dict)  # when each one's rights lapse
    wifi: Wifi = field(default_factory=Wifi)
    country: str | None = None  # as chosen on the box; the system keeps it

    def waiting(self, now: float) -> tuple[AccessRequest, ...]:
        return tuple(request for request in self.requests if now < request.until)

    def without_request(self, device: str) -> "Network":
        return replace(self, requests=tuple(r for r in self.requests if r.device != device))

    def with_request(self, request: AccessRequest, access: Access, now: float) -> "Network | None":
        """It replaces that device's last one. None if too many are waiting."""
        others = self.without_request(request.device).waiting(now)
        strangers = sum(other.device not in access.devices for other in others)
        if len(others) >= MOST_REQUESTS:
            return None
        if request.device not in access.devices and strangers >= MOST_REQUESTS // 2:
            return None
        return replace(self, requests=(*others, request))

    def is_owner(self, device: str, now: float) -> bool:
        return device in self.owners and now < self.owners[device]

    def with_owner(self, device: str, now: float) -> "Network":
        return replace(self, owners={**self.owners, device: now + OWNER_IDLE_SECONDS})

    def without_owner(self, device: str) -> "Network":
        return replace(self, owners={d: until for d, until in self.owners.items() if d != device})
