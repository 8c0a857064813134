"""Why a reader does not work, and what to do about it."""

import errno
import re

from liftboy.devices.readers.kinds import KINDS, Bus
from liftboy.devices.wires import Wires
from liftboy.devices.wiring import ANY_READER, ReaderWiring
from liftboy.events import Cause, ReaderFault

INSTALL_CURE = "run hardware/pi/install.sh and reboot"
SPI_CURE = "name the SPI part in /etc/liftboy.toml, run hardware/pi/install.sh and reboot"
LOOSE_CURE = "it has worked, so check its plug"
SHOWN_CHARACTERS, SHOWN_BYTES = 100, 16

_GROUPS = {Bus.SERIAL: "dialout", Bus.SPI: "spi", Bus.INPUT: "input"}
_STRAY_CURES = {
    Cause.SPEED: "it seems to talk at another speed: try a baud of 9600, 57600 or 115200",
    Cause.DECIMAL: 'that looks decimal: set numbers = "decimal" (for scan, --numbers decimal)',
    Cause.HEX: 'that looks like hex: set numbers = "hex" (for scan, --numbers hex)',
    Cause.CONSOLE: f"a console or a login prompt is on this port: {INSTALL_CURE}",
    Cause.FORMAT: "if a tap sent it, make the reader give the UID alone, as in 04A1B2C3",
    Cause.SPI_WIRES: "push each of its wires home, and keep them shorter than 30 cm",
    Cause.SERIAL_WIRES: "push each of its wires home, and check that its TX and RX are not joined",
}


def diagnose(
    wiring: ReaderWiring, failure: OSError | None, has_worked: bool = False
) -> tuple[str, str]:
    """The cause and the cure. With no failure, the wire works and the chip is silent."""
    if has_worked and not (failure and failure.errno in (errno.EAGAIN, errno.EBUSY)):
        return diagnose(wiring, failure)[0], LOOSE_CURE
    kind, port = KINDS[wiring.kind], wiring.port
    if failure is None:
        return f"no {kind.title} answers on {port}", kind.silence_cure or "check its wires"
    if port == ANY_READER:
        port = "the reader"
    match failure.errno:
        case errno.ENOENT if wiring.on_header:
            return f"{port} does not exist", f"on a Pi, {INSTALL_CURE}"
        case errno.ENOENT if kind.bus is Bus.SPI:
            return f"SPI is switched off, so {port} does not exist", SPI_CURE
        case errno.ENOENT | errno.ENODEV if kind.bus is Bus.INPUT:
            return (
                f"no keyboard-type device matches '{wiring.port}'",
                "plug the reader in, or give its name or path as the port",
            )
        case errno.ENOENT:
            return f"{port} does not exist", "plug the reader in, or choose another port"
        case errno.EACCES | errno.EPERM:
            return (
                f"this user may not open {port}",
                f"run 'sudo usermod -aG {_GROUPS[kind.bus]} $USER' and log in again",
            )
        case errno.EAGAIN | errno.EBUSY:
            return (
                f"another program is using {port}",
                "stop it ('sudo systemctl stop liftboy' stops a running box)",
            )
        case errno.EISDIR | errno.ENOTTY | errno.EINVAL if kind.bus is Bus.INPUT:
            return f"{port} is not a device that types numbers", "choose another port"
        case None if "; " in str(failure):  # one of ours, with its own cure
            cause, _, cure = str(failure).partition("; ")
            return cause, cure
    if failure.errno == errno.EISDIR or "Could not configure port" in str(failure):
        return f"{port} is not a serial port", "choose another port"
    return f"{port} fails ({failure})", "check its name, and the cable or network that leads to it"


def diagnose_with_ports(
    wiring: ReaderWiring, failure: OSError | None, wires: Wires
) -> tuple[str, str]:
    """Where the cure is another port, it lists them, which is too slow for a running box."""
    cause, cure = diagnose(wiring, failure)
    if not cure.endswith(" port"):
        return cause, cure
    if KINDS[wiring.kind].bus is Bus.INPUT:
        ports = [f"'{found.name}' at {found.path}" for found in wires.list_keyboards()]
    else:
        from serial.tools.list_ports import comports

        ports = sorted(port.device for port in comports())
    return cause, f"{cure} (there is {', '.join(ports)})" if ports else cure


def loss_fault(wiring: ReaderWiring, index: int, has_worked: bool) -> ReaderFault:
    kind = KINDS[wiring.kind]
    if has_worked:
        return ReaderFault(index, Cause.LOOSE)
    if kind.bus is Bus.SPI:
        return ReaderFault(index, Cause.SPI_WIRES)
    return ReaderFault(index, Cause.SERIAL_WIRES if kind.silence_cure else Cause.UNPLUGGED)


def stray_fault(wiring: ReaderWiring, index: int, data: bytes) -> ReaderFault:
    """Guesses why a reader sent bytes that its driver did not understand."""
    bus = KINDS[wiring.kind].bus
    is_text = bus is not Bus.SPI and _is_text(data)
    shown = _as_text(data) if is_text else data[:SHOWN_BYTES].hex(" ").upper()
    if bus is Bus.SPI:
        return ReaderFault(index, Cause.SPI_WIRES, shown)
    if bus is Bus.INPUT:
        is_decimal = wiring.numbers == "hex" and data.isdigit()
        return ReaderFault(index, Cause.DECIMAL if is_decimal else Cause.FORMAT, shown)
    return _serial_fault(wiring, index, data, shown, is_text)


def _serial_fault(
    wiring: ReaderWiring, index: int, data: bytes, shown: str, is_text: bool
) -> ReaderFault:
    from liftboy.devices.readers.lines import LineParser
    from liftboy.devices.readers.pn532_frames import FrameFinder
    from liftboy.devices.readers.rdm6300 import Rdm6300Parser

    def fault(cause: Cause, kind: str = "") -> ReaderFault:
        return ReaderFault(index, cause, shown, kind)

    if Rdm6300Parser().feed(data):
        return fault(Cause.OTHER_KIND, "rdm6300")
    if FrameFinder().feed(data):  # for a PN532, these are our own frames come back
        is_echo = wiring.kind == "pn532"
        return fault(Cause.SERIAL_WIRES) if is_echo else fault(Cause.OTHER_KIND, "pn532")
    if not is_text:
        return fault(Cause.SPEED)
    if re.search(rb"login:|Password:", data):
        return fault(Cause.CONSOLE)
    if wiring.kind == "rdm6300" and b"\x02" in data:
        return fault(Cause.SERIAL_WIRES)
    if wiring.kind != "lines":
        return fault(Cause.OTHER_KIND, "lines")
    is_decimal = wiring.numbers == "decimal"
    if LineParser(decimal=not is_decimal).feed(data + b"\n"):
        return fault(Cause.HEX if is_decimal else Cause.DECIMAL)
    return fault(Cause.FORMAT)


def explain(fault: ReaderFault) -> tuple[str, str]:
    """What stray bytes were, and the likely cure."""
    fact = f'it sent "{fault.sent}", which is not understood'
    if fault.cause is Cause.OTHER_KIND:
        kind = fault.kind
        return fact, f'it seems another kind: set kind = "{kind}" (for scan, --reader {kind})'
    return fact, _STRAY_CURES[fault.cause]


def _is_text(data: bytes) -> bool:
    """Text may have a few accents and frame marks. Bytes read at the wrong speed have many."""
    odd = re.findall(rb"[^ -~\t\r\n\x02\x03\x1b]", data)
    return len(odd) <= len(data) // 8


def _as_text(data: bytes) -> str:
    """On one line, with nothing that could drive a terminal. The end matters most."""
    text = re.sub(r"\s*[\r\n]\s*", " | ", data.decode("ascii", "replace").strip())
    text = re.sub(r"[^ -~]", "?", text.replace("\t", " "))
    return text if len(text) <= SHOWN_CHARACTERS else "..." + text[-SHOWN_CHARACTERS:]
