"""The Pi's radio, through NetworkManager. `install.sh` has the polkit rule that allows this."""

import csv
import re
import subprocess
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from jeepney import DBusAddress, HeaderFields

from liftboy.box.wifi import JoinFailure
from liftboy.errors import DeviceError
from liftboy.wifi.radio import Login, Nearby, RadioState, Security, as_bytes, as_name
from liftboy.wifi.system_bus import SystemBus

_NAME, _ROOT = "org.freedesktop.NetworkManager", "/org/freedesktop/NetworkManager"
_SYSTEMD = DBusAddress(
    "/org/freedesktop/systemd1", "org.freedesktop.systemd1", "org.freedesktop.systemd1.Manager"
)
_COUNTRY_NAMES = Path("/usr/share/zoneinfo/iso3166.tab")
_WIRELESS, _SECURITY = "802-11-wireless", "802-11-wireless-security"

# NetworkManager's numbers for a device's type and state, and for why it has failed.
_ETHERNET, _WIFI = 1, 2
_UNMANAGED, _DISCONNECTED, _PREPARING, _ACTIVATED, _FAILED = 10, 30, 40, 100, 120
_FAILURES = {
    5: JoinFailure.NO_ADDRESS,
    7: JoinFailure.PASSWORD,  # it would ask for another, but has nobody to ask
    8: JoinFailure.PASSWORD,
    53: JoinFailure.NOT_FOUND,
}
# Its bits for what an access point offers.
_ENCRYPTS, _SHARED_KEY, _SAE = 0x1, 0x100, 0x400
_NO_PROTECTED_FRAMES = 1

_LOOK_SECONDS, _SCAN_SECONDS, _JOIN_SECONDS = 0.25, 20, 100

Profile = dict[str, dict[str, tuple[str, Any]]]  # each value with its D-Bus type


def _at(path: str, interface: str = "") -> DBusAddress:
    return DBusAddress(path, _NAME, f"{_NAME}.{interface}" if interface else _NAME)


class NetworkManager:
    hotspot_host: str | None = "10.42.0.1"

    def __init__(self) -> None:
        self._bus = SystemBus()
        self._radio = "/"  # the device's path, which changes if NetworkManager restarts
        self._hotspot: str | None = None  # its activation's path
        self._has_country = self._follows_changes = False

    def _device(self) -> dict[str, Any]:
        return self._bus.properties(_at(self._radio, "Device"))

    def _wireless(self) -> dict[str, Any]:
        return self._bus.properties(_at(self._radio, "Device.Wireless"))

    def state(self) -> RadioState | None:
        try:
            manager = self._bus.properties(_at(_ROOT))
        except DeviceError:  # this system does without NetworkManager
            return None
        devices = {path: self._bus.properties(_at(path, "Device")) for path in manager["Devices"]}
        radios = [
            path
            for path, device in devices.items()
            if device["DeviceType"] == _WIFI and device["State"] != _UNMANAGED
        ]
        if not radios:
            return None
        self._radio = radios[0]
        radio, joined = devices[self._radio], None
        serves_hotspot = radio["ActiveConnection"] == self._hotspot
        if radio["State"] == _ACTIVATED and not serves_hotspot:
            active = self._bus.properties(_at(radio["ActiveConnection"], "Connection.Active"))
            joined = as_name(self._profile(active["Connection"])[_WIRELESS]["ssid"][1])
        return RadioState(
            is_on=manager["WirelessEnabled"] and (joined is not None or self._knows_country()),
            joined=joined,
            serves_hotspot=serves_hotspot,
            has_cable=any(
                (device["DeviceType"], device["State"]) == (_ETHERNET, _ACTIVATED)
                for device in devices.values()
            ),
        )

    def _knows_country(self) -> bool:
        if not self._has_country:
            try:
                rules = subprocess.run(["iw", "reg", "get"], capture_output=True, timeout=10).stdout
            except (OSError, subprocess.TimeoutExpired) as error:
                raise DeviceError(f"Wi-Fi: iw does not run: {error}") from None
            self._has_country = bool(re.search(rb"^global\ncountry [A-Z]{2}", rules, re.MULTILINE))
        return self._has_country

    def countries(self) -> Mapping[str, str]:
        return _countries()

    def switch_on(self, country: str) -> None:
        """That needs root, so it is a unit of its own, which the box may start."""
        unit = f"liftboy-country@{country}.service"
        self._bus.call(_SYSTEMD, "StartUnit", "ss", unit, "replace")
        if not self._wait(lambda: (state := self.state()) is not None and state.is_on):
            raise DeviceError(f"Wi-Fi: the radio stays off; see journalctl -u {unit}")

    def scan(self) -> list[Nearby]:
        self._wait(lambda: self._device()["State"] >= _DISCONNECTED)  # it has just come on
        last = self._wireless()["LastScan"]
        with suppress(DeviceError):  # it refuses while it connects, and has scanned for that
            self._bus.call(_at(self._radio, "Device.Wireless"), "RequestScan", "a{sv}", {})
            self._wait(lambda: self._wireless()["LastScan"] != last)
        found = []
        for path in self._wireless()["AccessPoints"]:
            with suppress(DeviceError):  # it has gone meanwhile
                point = self._bus.properties(_at(path, "AccessPoint"))
                found.append(Nearby(as_name(point["Ssid"]), point["Strength"], _security(point)))
        return found

    def _profile(self, path: str) -> Profile:
        profile: Profile = self._bus.call(_at(path, "Settings.Connection"), "GetSettings")[0]
        return profile

    def _saved(self) -> dict[str, str]:
        """The name in each profile for joining a network, by the profile's path."""
        found = {}
        for path in self._bus.call(_at(f"{_ROOT}/Settings", "Settings"), "ListConnections")[0]:
            with suppress(DeviceError):  # it has gone meanwhile
                wireless = self._profile(path).get(_WIRELESS)
                if wireless and wireless.get("mode") != ("s", "ap"):
                    found[path] = as_name(wireless["ssid"][1])
        return found

    def known(self) -> list[str]:
        return sorted(set(self._saved().values()))

    def rejoin(self, name: str) -> bool:
        if (state := self.state()) and state.joined == name:  # NetworkManager was quicker
            return True
        for path, saved_name in self._saved().items():
            if saved_name == name:
                self._activate("ActivateConnection", "ooo", path, self._radio, "/")
                if self._outcome() is None:
                    return True
        return False

    def join(self, login: Login) -> JoinFailure | None:
        profile = _new_profile(login.name)
        profile[_WIRELESS]["hidden"] = ("b", login.hidden)
        if login.security is not Security.OPEN:
            kind = "sae" if login.security is Security.WPA3 else "wpa-psk"
            profile[_SECURITY] = {"key-mgmt": ("s", kind), "psk": ("s", login.password)}
        earlier = [path for path, name in self._saved().items() if name == login.name]
        path, _activation = self._add_and_activate(profile, ends_with_the_box=False)
        if failure := self._outcome():
            with suppress(DeviceError):  # it has usually gone by itself
                self._delete(path)
            return failure
        self._bus.call(_at(path, "Settings.Connection"), "Save")
        for old in earlier:
            self._delete(old)
        return None

    def forget(self, name: str) -> None:
        for path, saved_name in self._saved().items():
            if saved_name == name:
                self._delete(path)

    def _delete(self, path: str) -> None:
        self._bus.call(_at(path, "Settings.Connection"), "Delete")

    def start_hotspot(self, name: str, password: str) -> None:
        profile = _new_profile(name)
        profile["connection"]["autoconnect"] = ("b", False)
        profile[_WIRELESS] |= {"mode": ("s", "ap"), "band": ("s", "bg")}
        # Phones cannot join a Pi that offers protected management frames.
        profile[_SECURITY] = {
            "key-mgmt": ("s", "wpa-psk"),
            "psk": ("s", password),
            "proto": ("as", ["rsn"]),
            "pairwise": ("as", ["ccmp"]),
            "group": ("as", ["ccmp"]),
            "pmf": ("i", _NO_PROTECTED_FRAMES),
        }
        address = {"address": ("s", self.hotspot_host), "prefix": ("u", 24)}
        profile["ipv4"] = {"method": ("s", "shared"), "address-data": ("aa{sv}", [address])}
        profile["ipv6"] = {"method": ("s", "ignore")}
        _path, self._hotspot = self._add_and_activate(profile, ends_with_the_box=True)
        if self._outcome():
            raise DeviceError("Wi-Fi: the hotspot did not start; see journalctl -u NetworkManager")

    def stop_hotspot(self) -> None:
        if self._device()["ActiveConnection"] == self._hotspot:
            self._bus.call(_at(_ROOT), "DeactivateConnection", "o", self._hotspot)
            self._wait(lambda: self._device()["ActiveConnection"] != self._hotspot)

    def close(self) -> None:
        self._bus.close()

    def _add_and_activate(self, profile: Profile, *, ends_with_the_box: bool) -> tuple[str, str]:
        """A volatile profile goes when its connection ends, and never reaches the card."""
        options = {"persist": ("s", "volatile")}
        if ends_with_the_box:
            options["bind-activation"] = ("s", "dbus-client")
        path, activation, _result = self._activate(
            "AddAndActivateConnection2", "a{sa{sv}}ooa{sv}", profile, self._radio, "/", options
        )
        return path, activation

    def _activate(self, method: str, signature: str, *values: object) -> Any:
        if not self._follows_changes:
            self._bus.subscribe(f"{_NAME}.Device", "StateChanged")
            self._follows_changes = True
        self._bus.signals.clear()
        return self._bus.call(_at(_ROOT), method, signature, *values)

    def _outcome(self) -> JoinFailure | None:
        """Of the activation that has just begun. Only a signal has the reason for a failure."""
        has_begun = False
        for _look in range(round(_JOIN_SECONDS / _LOOK_SECONDS)):
            self._bus.pause(_LOOK_SECONDS)
            self._device()  # any call collects the signals
            while self._bus.signals:
                signal = self._bus.signals.popleft()
                if signal.header.fields[HeaderFields.path] != self._radio:
                    continue
                state, _before, reason = signal.body
                if state == _PREPARING:
                    has_begun = True
                elif has_begun and state == _ACTIVATED:
                    return None
                elif has_begun and state == _FAILED:
                    return _FAILURES.get(reason, JoinFailure.OTHER)
        return JoinFailure.OTHER

    def _wait(self, condition: Callable[[], bool]) -> bool:
        for _look in range(round(_SCAN_SECONDS / _LOOK_SECONDS)):
            if condition():
                return True
            self._bus.pause(_LOOK_SECONDS)
        return False


def _new_profile(name: str) -> Profile:
    """NetworkManager fills in the rest."""
    return {"connection": {"type": ("s", _WIRELESS)}, _WIRELESS: {"ssid": ("ay", as_bytes(name))}}


def _security(point: Mapping[str, Any]) -> Security:
    offered = point["WpaFlags"] | point["RsnFlags"]
    if offered & _SHARED_KEY:
        return Security.WPA
    if offered & _SAE:
        return Security.WPA3
    return Security.OTHER if point["Flags"] & _ENCRYPTS else Security.OPEN


@cache
def _countries() -> dict[str, str]:
    try:
        rows = csv.reader(_COUNTRY_NAMES.read_text("utf-8").splitlines(), delimiter="\t")
    except OSError as error:
        raise DeviceError(f"Wi-Fi: the list of countries is missing: {error}") from None
    return {row[0]: row[1] for row in rows if not row[0].startswith("#")}
