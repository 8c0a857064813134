"""`liftboy scan`, on real ports and the real clock."""

import socket
import sys
import threading
from types import SimpleNamespace

import pytest
import serial

from liftboy.cli import main
from liftboy.devices.clock import RealClock
from liftboy.devices.pi import PiWires
from liftboy.devices.readers.kinds import KINDS
from liftboy.devices.wires import Keyboard
from liftboy.devices.wiring import Wiring
from liftboy_sim.bench import Bench
from liftboy_sim.chips.pn532 import Pn532
from liftboy_sim.chips.send_only import Rdm6300
from tests.devices.rig import A, B, C
from tests.devices.served import needs_pty, served


@pytest.fixture
def scan(capsys):
    def run(port, flags):
        code = main(["scan", "--port", str(port), *flags.split()])
        out, err = capsys.readouterr()
        return code, out.splitlines(), err

    return run


@needs_pty
def test_it_prints_each_tag_on_a_pn532(scan):
    with served(Pn532(), A, B, C) as port:
        assert scan(port, "--reader pn532 --count 3 --timeout 10") == (0, [A, B, C], "")


@needs_pty
def test_it_fails_when_the_time_runs_out_first(scan):
    with served(Rdm6300(), "0A00112233") as port:
        code, lines, error = scan(port, "--reader rdm6300 --count 2 --timeout 0.5")
    assert (code, lines) == (1, ["0A00112233"])
    assert "only 1 of 2 tags came in 0.5 s" in error


@needs_pty
def test_with_no_count_any_tag_is_a_success_and_a_phone_is_explained(scan):
    with served(Pn532(), "08123456") as port:
        code, (line,), _ = scan(port, "--timeout 0.5")
    assert code == 0
    assert line.startswith("08123456  random")


def test_it_reads_from_a_url_and_outlasts_a_dropped_connection(scan):
    def pad():
        for text in (b"ready\nCard UID: 04 A1 B2 C3\n", b"4:a1:b:c4\n"):
            with server.accept()[0] as connection:
                connection.sendall(text)

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=pad, daemon=True).start()
        url = f"socket://127.0.0.1:{server.getsockname()[1]}"
        code, lines, error = scan(url, "--reader lines --count 2 --timeout 1e300")
    assert (code, lines) == (0, ["04A1B2C3", "04A10BC4"])
    assert "Still trying" in error


@pytest.fixture
def sketch():
    """Gives the URL of a loopback port that sends this text, and stays open."""
    with socket.create_server(("127.0.0.1", 0)) as server:

        def send(text):
            with server.accept()[0] as connection:
                connection.sendall(text)
                connection.recv(1)

        def start(text):
            threading.Thread(target=send, args=(text,), daemon=True).start()
            return f"socket://127.0.0.1:{server.getsockname()[1]}"

        yield start


def test_decimal_is_shown_with_its_cure_and_the_cure_works(scan, sketch):
    text = b"CARD ID: 305419896\r\n"
    code, lines, error = scan(sketch(text), "--reader lines --timeout 0.6")
    assert (code, lines) == (1, [])
    assert '"CARD ID: 305419896"' in error and "--numbers decimal" in error
    assert scan(sketch(text), "--reader lines --numbers decimal --count 1") == (0, ["12345678"], "")


def test_it_reads_an_rc522_through_spidev_and_leaves_its_field_off(scan, monkeypatch):
    wiring = Wiring(readers=(KINDS["rc522"].wiring(reset=None),))
    bench = Bench(wiring, RealClock())
    bench.put(A)
    monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=bench.wires.open_spi))
    flags = "--reader rc522 --reset false --gain 38 --count 1"
    assert scan("/dev/spidev0.0", flags) == (0, [A], "")
    assert bench.cables[0].chip._registers[0x26] == 0x58
    assert not bench.cables[0].chip.field_on
    assert (
        "no RC522 answers on /dev/spidev0.1" in scan("/dev/spidev0.1", f"{flags} --timeout .2")[2]
    )


def test_a_reader_that_types_and_is_not_found_gets_a_list_of_those_that_are(scan, monkeypatch):
    found = [Keyboard("/dev/input/by-path/usb-1-event-kbd", "HID 1234:5678")]
    monkeypatch.setattr(PiWires, "list_keyboards", lambda _: found)
    code, _, error = scan("auto", "--reader keyboard")
    assert code == 1 and "'HID 1234:5678' at /dev/input/by-path/usb-1-event-kbd" in error


@needs_pty
def test_a_silent_pn532_gets_its_cure(scan):
    with served(Rdm6300()) as port:
        code, _, error = scan(port, "--timeout 0.3")
    assert code == 1
    assert "switches to HSU" in error


@needs_pty
def test_a_port_that_cannot_be_used_is_explained_at_once(scan, tmp_path):
    (tmp_path / "file").touch()
    with served(Pn532()) as busy, serial.Serial(busy, exclusive=True):
        for port, words in [
            (tmp_path / "missing", "does not exist"),
            (tmp_path / "file", "is not a serial port"),
            (tmp_path, "is not a serial port"),
            (busy, "another program is using"),
        ]:
            code, _, error = scan(port, "--count 1")
            assert code == 1
            assert words in error


@pytest.mark.parametrize(
    ("port", "flags", "words"),
    [
        ("loop://", "--reader rc552", "rc522"),
        ("loop://", "--count 0", "1 or more"),
        ("loop://", "--timeout nan", "seconds"),
        ("loop://", "--baud 5", "300"),
        ("lop://", "", "did you mean 'loop'?"),
        ("", "", "needs a name"),
        ("loop://", "--numbers decimal", "only with --reader keyboard or lines"),
        ("loop://", "--reader rc522", "/dev/spidev0.0"),
        ("/dev/spidev0.0", "--reader rc522 --reset 40", "from 2 to 27"),
        ("/dev/spidev0.0", "--reader rc522 --gain 40", "33, 38, 43, 48"),
    ],
)
def test_bad_flags(scan, port, flags, words):
    code, _, error = scan(port, flags)
    assert code == 2
    assert words in error
