"""Calls on D-Bus, where a name or a password is a value, and never part of a command line."""

import threading
from collections import deque
from typing import Any

from jeepney import (
    DBusAddress,
    DBusErrorResponse,
    MatchRule,
    Message,
    MessageFlag,
    message_bus,
    new_method_call,
)
from jeepney.io.blocking import DBusConnection, open_dbus_connection
from jeepney.wrappers import unwrap_msg

from liftboy.errors import DeviceError

_ANSWER_SECONDS = 30


class SystemBus:
    """It connects when first used. All goes wrong as DeviceError."""

    def __init__(self) -> None:
        self.signals: deque[Message] = deque(maxlen=100)  # those that came during any call
        self._connection: DBusConnection | None = None
        self._lock, self._closed = threading.Lock(), threading.Event()

    def call(self, target: DBusAddress, method: str, signature: str = "", *values: object) -> Any:
        """Gives all that the method returns."""
        return self._send(new_method_call(target, method, signature or None, values), method)

    def properties(self, target: DBusAddress) -> dict[str, Any]:
        holder = target.with_interface("org.freedesktop.DBus.Properties")
        (found,) = self.call(holder, "GetAll", "s", target.interface)
        return {name: value for name, (_signature, value) in found.items()}

    def subscribe(self, interface: str, member: str) -> None:
        rule = MatchRule(type="signal", interface=interface, member=member)
        self._send(message_bus.AddMatch(rule), "AddMatch")

    def _send(self, message: Message, method: str) -> Any:
        message.header.flags |= MessageFlag.no_auto_start  # a service that is off stays off
        with self._lock:
            if self._closed.is_set():
                raise Closed
            try:
                if self._connection is None:
                    self._connection = open_dbus_connection("SYSTEM")
                    self._connection.filter(MatchRule(type="signal"), queue=self.signals)
                answer = self._connection.send_and_get_reply(message, timeout=_ANSWER_SECONDS)
                return unwrap_msg(answer)
            except DBusErrorResponse as error:
                raise DeviceError(f"Wi-Fi: {method} was refused: {error}") from None
            except OSError as error:
                raise DeviceError(f"Wi-Fi: the system bus does not answer: {error}") from None

    def pause(self, seconds: float) -> None:
        if self._closed.wait(seconds):
            raise Closed

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            if self._connection:
                self._connection.close()


class Closed(Exception):
    """Another thread has closed the bus, so whatever was under way is no longer wanted."""
