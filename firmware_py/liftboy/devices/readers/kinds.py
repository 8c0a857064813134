"""Every kind of reader. A driver is imported only by a box that has its reader."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from liftboy.devices.clock import Clock
from liftboy.devices.port import port_mistake
from liftboy.devices.readers.driver import Driver
from liftboy.devices.readers.serial_line import SerialDriver
from liftboy.devices.wires import Wires
from liftboy.devices.wiring import ANY_READER, READER_RESET_PIN, SPI_PORTS, ReaderWiring


class Bus(Enum):
    SERIAL = auto()
    SPI = auto()
    INPUT = auto()  # a Linux input device


@dataclass(frozen=True)
class Kind:
    title: str
    bus: Bus
    default: ReaderWiring
    settings: tuple[str, ...]  # those that it takes beside `kind` and `port`
    driver: Callable[[ReaderWiring, Wires, Clock], Driver]
    # What to check if it does not answer. None for a reader that cannot be asked anything.
    silence_cure: str | None = None

    def wiring(self, **changes: Any) -> ReaderWiring:
        return replace(self.default, **changes)

    def port_mistake(self, port: str) -> str | None:
        if self.bus is Bus.SPI and port not in SPI_PORTS:
            return f"an {self.title} is on SPI; use {SPI_PORTS[0]} (CE0) or {SPI_PORTS[1]} (CE1)"
        if self.bus is Bus.INPUT:
            if not port.strip() or not port.isprintable() or port.startswith("/dev/tty"):
                return "a reader that types needs its name, or its path in /dev/input/by-path"
            return None
        return port_mistake(port)


def _pn532(wiring: ReaderWiring, wires: Wires, clock: Clock) -> Driver:
    from liftboy.devices.readers.pn532 import Pn532

    return SerialDriver(Pn532(), wiring.port, wiring.baud or 115200, wires, clock)


def _rc522(wiring: ReaderWiring, wires: Wires, clock: Clock) -> Driver:
    from liftboy.devices.readers.rc522 import Rc522

    return Rc522(wiring, wires, clock)


def _keyboard(wiring: ReaderWiring, wires: Wires, clock: Clock) -> Driver:
    from liftboy.devices.readers.keyboard import KeyboardReader

    return KeyboardReader(wiring, wires, clock)


def _rdm6300(wiring: ReaderWiring, wires: Wires, clock: Clock) -> Driver:
    from liftboy.devices.readers.rdm6300 import Rdm6300Parser
    from liftboy.devices.readers.send_only import SendOnlyProtocol

    protocol = SendOnlyProtocol(Rdm6300Parser)
    return SerialDriver(protocol, wiring.port, wiring.baud or 9600, wires, clock)


def _lines(wiring: ReaderWiring, wires: Wires, clock: Clock) -> Driver:
    from liftboy.devices.readers.lines import LineParser
    from liftboy.devices.readers.send_only import SendOnlyProtocol

    protocol = SendOnlyProtocol(lambda: LineParser(decimal=wiring.numbers == "decimal"))
    return SerialDriver(protocol, wiring.port, wiring.baud or 9600, wires, clock)


_REGISTERED = (
    Kind(
        "PN532",
        Bus.SERIAL,
        ReaderWiring("pn532"),
        ("baud",),
        _pn532,
        "set its switches to HSU and power it up again, and check that its TX goes to RX "
        "and its RX to TX (on the Pi, GPIO 15 and 14)",
    ),
    Kind(
        "RC522",
        Bus.SPI,
        ReaderWiring("rc522", SPI_PORTS[0], reset=READER_RESET_PIN),
        ("reset", "gain"),
        _rc522,
        "check that its pins are soldered, and each wire: 3.3V, GND, RST (GPIO 25), "
        "MISO (9), MOSI (10), SCK (11) and SDA (8, or 7 for CE1)",
    ),
    Kind(
        "reader that types",
        Bus.INPUT,
        ReaderWiring("keyboard", ANY_READER, numbers="decimal"),
        ("numbers",),
        _keyboard,
    ),
    Kind("RDM6300", Bus.SERIAL, ReaderWiring("rdm6300"), ("baud",), _rdm6300),
    Kind("reader that prints", Bus.SERIAL, ReaderWiring("lines"), ("baud", "numbers"), _lines),
)
KINDS = {kind.default.kind: kind for kind in _REGISTERED}


def kinds_with(setting: str) -> str:
    """For a message: the kinds that take this setting."""
    return " or ".join(name for name, kind in KINDS.items() if setting in kind.settings)
