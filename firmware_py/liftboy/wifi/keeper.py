"""Keeps the box reachable: in a known network if one is in reach, or else by its own hotspot."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from liftboy.box.wifi import FailedJoin, Hotspot, JoinFailure, Stage, Wifi
from liftboy.errors import DeviceError, complain
from liftboy.wifi.radio import Login, Nearby, Radio, RadioState

# A radio cannot scan while it serves. So a hotspot that has been unused for this long pauses, to
# see whether a known network is back, as after a router's restart.
UNUSED_SECONDS = 120.0


@dataclass(frozen=True)
class Wishes:
    own_wifi: bool = False  # the hotspot, even if there is a network
    country: str | None = None
    in_use: bool = False  # a page is open, or someone is scanning the codes


class Keeper:
    """Call one method at a time. `report` gets each change, at once."""

    def __init__(self, radio: Radio, hotspot: Hotspot, report: Callable[[Wifi], None]) -> None:
        self.wifi = Wifi()
        self.nearby: list[Nearby] = []  # at the last scan, the strongest first
        self._radio, self._hotspot, self._on_change = radio, hotspot, report
        self._failed: FailedJoin | None = None
        self._look_again_at = 0.0
        self._complaint = ""

    def step(self, now: float, wishes: Wishes) -> None:
        try:
            self._step(now, wishes)
        except DeviceError as error:
            self._report_fault(error)

    def _step(self, now: float, wishes: Wishes) -> None:
        state = self._radio.state()
        if state is None:
            self._report(Wifi(Stage.NO_RADIO))
        elif (state.joined is not None or state.has_cable) and not wishes.own_wifi:
            self._stop_any_hotspot(state)
            self._report(Wifi(Stage.ONLINE, state.joined))
        elif not state.is_on and wishes.country is None:
            self._report(Wifi(Stage.NEEDS_COUNTRY, countries=self._radio.countries()))
        elif state.serves_hotspot and not self._is_time_to_look(now, wishes):
            self._report(Wifi(Stage.HOTSPOT, hotspot=self._hotspot))
        else:
            self._look_again_at = now if wishes.own_wifi else now + UNUSED_SECONDS
            self._find_a_network(state, wishes)

    def _is_time_to_look(self, now: float, wishes: Wishes) -> bool:
        if wishes.own_wifi:
            self._look_again_at = now  # as soon as that wish ends
            return False
        if now < self._look_again_at and wishes.in_use:
            self._look_again_at = now + UNUSED_SECONDS
        if now < self._look_again_at:
            return False
        self._look_again_at = now + UNUSED_SECONDS
        return bool(self._radio.known())

    def _find_a_network(self, state: RadioState, wishes: Wishes) -> None:
        if self.wifi.stage is not Stage.FAULT:  # which stays on the screen through each new try
            self._report(Wifi(Stage.LOOKING))
        if not state.is_on and wishes.country:
            self._radio.switch_on(wishes.country)
        self._stop_any_hotspot(state)
        self.scan()
        known = [] if wishes.own_wifi else self._radio.known()
        for network in self.nearby:
            if network.name in known and self._radio.rejoin(network.name):
                self._report(Wifi(Stage.ONLINE, network.name))
                return
        self._radio.start_hotspot(self._hotspot.name, self._hotspot.password)
        self._report(Wifi(Stage.HOTSPOT, hotspot=self._hotspot))

    def scan(self) -> None:
        """A house with several access points has one name many times."""
        strongest: dict[str, Nearby] = {}
        for network in sorted(self._radio.scan(), key=lambda one: -one.strength):
            strongest.setdefault(network.name, network)
        self.nearby = [network for network in strongest.values() if network.name]

    def join(self, login: Login) -> FailedJoin | None:
        """After a failure, the next step finds the earlier network or brings the hotspot back."""
        self._failed = None
        self._report(Wifi(Stage.JOINING, login.name))
        try:
            self._radio.stop_hotspot()
            why = self._radio.join(login)
        except DeviceError as error:
            complain(error)
            why = JoinFailure.OTHER
        if why:
            self._failed = FailedJoin(login.name, why)
        self._report(Wifi(Stage.LOOKING) if why else Wifi(Stage.ONLINE, login.name))
        return self._failed

    def _stop_any_hotspot(self, state: RadioState) -> None:
        if state.serves_hotspot:
            self._radio.stop_hotspot()

    def _report_fault(self, error: DeviceError) -> None:
        if str(error) != self._complaint:
            self._complaint = str(error)
            complain(error)
        self._report(Wifi(Stage.FAULT))

    def _report(self, wifi: Wifi) -> None:
        wifi = replace(wifi, failed=self._failed)
        if wifi != self.wifi:
            self.wifi = wifi
            self._on_change(wifi)
