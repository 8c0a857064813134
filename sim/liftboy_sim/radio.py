"""A stand-in for the Pi's radio, in a make-believe house. It never touches the laptop's network."""

from collections.abc import Mapping
from enum import StrEnum

from liftboy.box.wifi import JoinFailure
from liftboy.wifi.radio import Login, Nearby, RadioState, Security

PASSWORD = "password"  # of each network that has one
HOME, HIDDEN = "Home", "Attic"


class Place(StrEnum):
    HOME = "home"
    AWAY = "away"  # another house
    NEW = "new"  # the same, and the box was never told its country


_IN_THE_AIR = (
    Nearby(HOME, 90, Security.WPA),
    Nearby("Grandma’s 🏠", 70, Security.WPA),
    Nearby("Café", 40, Security.OPEN),
    Nearby("Office", 20, Security.OTHER),
)


class StandInRadio:
    """Like NetworkManager, it outlasts the box's restarts."""

    hotspot_host: str | None = None  # the pages stay where the laptop serves them

    def __init__(self) -> None:
        self.place = Place.HOME
        self.country: str | None = "GB"
        self.hotspot: tuple[str, str] | None = None  # its name and its password
        self.joined: str | None = HOME
        self._known = {HOME}

    def move(self, place: Place) -> None:
        self.place = place
        if place is Place.NEW:
            self.country = self.hotspot = self.joined = None
        elif place is Place.AWAY and self.joined == HOME:
            self.joined = None

    def state(self) -> RadioState:
        return RadioState(bool(self.country), self.joined, bool(self.hotspot), has_cable=False)

    def countries(self) -> Mapping[str, str]:
        return {"CH": "Switzerland", "DE": "Germany", "FR": "France", "GB": "Britain (UK)"}

    def switch_on(self, country: str) -> None:
        self.country = country

    def scan(self) -> list[Nearby]:
        assert self.country and not self.hotspot, "a real radio could not scan now"
        found = [one for one in _IN_THE_AIR if one.name != HOME or self.place is Place.HOME]
        return [*found, Nearby(HIDDEN if HIDDEN in self._known else "", 60, Security.WPA)]

    def known(self) -> list[str]:
        return sorted(self._known)

    def rejoin(self, name: str) -> bool:
        self.joined = name
        return True

    def join(self, login: Login) -> JoinFailure | None:
        self.joined = None
        if login.name not in (HIDDEN, *(network.name for network in self.scan())):
            return JoinFailure.NOT_FOUND
        if login.name != "Café" and login.password != PASSWORD:
            return JoinFailure.PASSWORD
        self._known.add(login.name)
        self.joined = login.name
        return None

    def forget(self, name: str) -> None:
        self._known.discard(name)
        if self.joined == name:
            self.joined = None

    def start_hotspot(self, name: str, password: str) -> None:
        self.joined, self.hotspot = None, (name, password)

    def stop_hotspot(self) -> None:
        self.hotspot = None

    def close(self) -> None:
        self.stop_hotspot()
