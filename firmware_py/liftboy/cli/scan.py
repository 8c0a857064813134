"""`liftboy scan`: prints the UID of each tag that arrives on a reader."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from liftboy.cli import flags
from liftboy.devices.clock import RealClock, earliest
from liftboy.devices.config import FREE_PINS
from liftboy.devices.pi import PiWires, pi_model, wires_with_pins
from liftboy.devices.readers.diagnosis import diagnose, diagnose_with_ports, explain, stray_fault
from liftboy.devices.readers.kinds import KINDS, kinds_with
from liftboy.devices.readers.reader import Reader
from liftboy.devices.wires import Wires
from liftboy.devices.wiring import BAUDS, GAINS, NUMBERS, READER_RESET_PIN, ReaderWiring
from liftboy.errors import BadInput, DeviceError, complain
from liftboy.events import DeviceChanged, Input, ReaderFault, Tap, is_random

LONGEST_WAIT = 3600  # a --timeout may be longer than the system can sleep at once


def add_arguments(parser: argparse.ArgumentParser) -> None:
    usual = ReaderWiring()
    parser.add_argument(
        "--reader",
        type=str.lower,
        choices=list(KINDS),
        default=usual.kind,
        help=f"the kind of reader (default: {usual.kind})",
    )
    ports = ", ".join(f"{kind.default.port} for {name}" for name, kind in KINDS.items())
    parser.add_argument(
        "--port", help=f"a device, a pyserial URL, or a keyboard's name (default: {ports})"
    )
    parser.add_argument(
        "--baud",
        type=flags.whole_number(BAUDS[0], BAUDS[-1]),
        metavar="N",
        help="a serial port's speed (default: 115200 for a pn532, else 9600)",
    )
    parser.add_argument(
        "--numbers",
        type=str.lower,
        choices=NUMBERS,
        help="how a UID is written (default: hex for lines, decimal for keyboard)",
    )
    parser.add_argument(
        "--reset",
        type=_pin_or_false,
        metavar="PIN",
        help=f"the GPIO that an rc522's RST is on, or false (default: {READER_RESET_PIN})",
    )
    parser.add_argument(
        "--gain", type=int, choices=GAINS, help=f"an rc522's gain in dB (default: {usual.gain})"
    )
    parser.add_argument(
        "--count", type=flags.whole_number(1), metavar="N", help="stop after N tags"
    )
    parser.add_argument(
        "--timeout",
        type=flags.seconds,
        metavar="S",
        help="stop after S seconds, and fail if too few tags came, or none",
    )


def _pin_or_false(word: str) -> int:
    if word.lower() == "false":
        return False
    return flags.whole_number(FREE_PINS[0], FREE_PINS[-1])(word)


def run(args: argparse.Namespace) -> int:
    wiring, wires = _connect(_wiring(args))
    clock = RealClock()
    count = 0
    last_shown = None

    def show(fault: ReaderFault) -> None:
        nonlocal last_shown
        if fault.sent and fault != last_shown:
            last_shown = fault
            complain("; ".join(explain(fault)))

    def diagnosis() -> str:
        if reader.has_worked:
            return "; ".join(diagnose(wiring, driver.failure, has_worked=True))
        return "; ".join(diagnose_with_ports(wiring, driver.failure, wires))

    with closing(Reader(wiring, 0, wires, clock)) as reader:
        driver = reader.driver
        for event in _inputs(reader, clock, args.timeout):
            match event:
                case Tap(uid):
                    line = uid
                    if is_random(uid):
                        line += "  random: a phone or bank card cannot be a piece"
                    print(line, flush=True)
                    count += 1
                    if count == args.count:
                        return 0
                case ReaderFault():
                    show(event)
                case DeviceChanged(working=False) if reader.has_worked:
                    complain(f"{diagnosis()}. Still trying")
                case None if driver.working is False and not reader.has_worked:
                    if driver.failure or args.timeout is None:
                        break
    if stray := driver.take_stray():  # bytes that were still coming
        show(stray_fault(wiring, 0, stray))
    if count and args.count is None:
        return 0
    if not driver.working:
        raise DeviceError(diagnosis())
    came = f"only {count} of {args.count} tags" if count else "no tag"
    cure = "see above for what it sent" if last_shown else "hold one flat on the reader"
    checks = "".join(f" and --{setting}" for setting in KINDS[wiring.kind].settings[:1])
    raise DeviceError(f"{came} came in {args.timeout:g} s; {cure}, and check --reader{checks}")


def _wiring(args: argparse.Namespace) -> ReaderWiring:
    kind = KINDS[args.reader]
    port = kind.default.port if args.port is None else args.port
    if mistake := kind.port_mistake(port):
        raise BadInput(f"--port: {mistake}")
    changes = {}
    for setting in ("baud", "numbers", "reset", "gain"):
        if (value := getattr(args, setting)) is None:
            continue
        if setting not in kind.settings:
            raise BadInput(f"--{setting} goes only with --reader {kinds_with(setting)}")
        changes[setting] = value or None
    return kind.wiring(port=port, **changes)


def _connect(wiring: ReaderWiring) -> tuple[ReaderWiring, Wires]:
    """Only a Pi has a reset pin. On any other computer, RST must be wired to 3.3 V."""
    if wiring.reset is None:
        return wiring, PiWires()
    try:
        pi_model()
    except DeviceError:
        return replace(wiring, reset=None), PiWires()
    return wiring, wires_with_pins([wiring.reset])


def _inputs(reader: Reader, clock: RealClock, seconds: float | None) -> Iterator[Input | None]:
    """Also yields None after each step, so that the caller can check the reader's state."""
    end = None if seconds is None else clock.now() + seconds
    while end is None or clock.now() < end:
        yield from reader.step(clock.now())
        yield None
        clock.wait(earliest(reader.deadline, end, clock.now() + LONGEST_WAIT))
