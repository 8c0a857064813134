import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from liftboy.store import database, games
from liftboy_sim.chips.pn532 import Pn532
from liftboy_sim.kits import uid_of
from tests.devices.served import needs_pty, served


def test_off_a_pi_it_points_to_the_simulator(liftboy, tmp_path, monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    if Path("/proc/device-tree/model").exists():
        pytest.skip("this may be a Pi")
    done = subprocess.run([sys.executable, "-m", "liftboy", "run"], capture_output=True, text=True)
    assert done.returncode == 1 and "liftboy sim" in done.stderr and "Traceback" not in done.stderr


def test_the_box_imports_nothing_that_only_a_laptop_needs():
    code = "import sys, liftboy.cli.run; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "liftboy.runtime" in loaded
    assert not loaded & {"aiohttp", "liftboy_sim", "reportlab", "openskill", "babel"}
    not_yet_needed = {"bot", "beliefs", "report", "selftest", "enrolment", "seating", "statistics"}
    assert not [name for name in loaded if name.rpartition(".")[2] in not_yet_needed]


@needs_pty
def test_a_real_process_plays_on_the_real_clock_and_stops_on_sigterm(table, tmp_path):
    """The one test of the loop that sleeps, so it waits, for what it sees, in real time."""
    table.start("blackout", moves="call red", data=tmp_path)
    table.close()

    def saved():
        with database.reading(tmp_path) as db:
            match = games.read_match(db, 1)
        return match.game.write_move(match.moves[-1])

    def until(move, *actions):
        for _attempt in range(40):
            for action in actions:
                action()
                time.sleep(0.2)
            if saved() == move:
                return
        raise AssertionError(f"'{move}' was never saved; the last move is '{saved()}'")

    def finger(line):
        return lambda: print(line, file=box.stdin, flush=True)

    chip, red = Pn532(), uid_of("disc red")
    with (
        served(chip) as port,
        tempfile.TemporaryDirectory() as short,  # a socket's path must be short
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{short}/notify")
        systemd.settimeout(60)
        (tmp_path / "box.toml").write_text(f'[[readers]]\nkind = "pn532"\nport = "{port}"\n')
        command = [sys.executable, Path(__file__).with_name("mock_pi.py"), "--data", tmp_path]
        service = {"NOTIFY_SOCKET": f"{short}/notify", "WATCHDOG_USEC": "3000000"}
        with subprocess.Popen(
            [*command, "--config", tmp_path / "box.toml"],
            env=os.environ | service | {"GPIOZERO_PIN_FACTORY": "mock"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as box:
            try:
                assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1", b"WATCHDOG=1"]
                tap = [
                    lambda: chip.put(red, time.monotonic()),
                    lambda: chip.take(red),
                    lambda: None,
                ]
                until("flip red", finger("down ok"), finger("up ok"), *tap)
                until("call blue", finger("down 5"), finger("up 5"))
                until("flip miss", finger("down left"), finger("up left"))  # its tune is playing
            finally:
                box.terminate()
            output, journal = box.stdout.read(), box.stderr.read()
    assert box.returncode == 0
    assert "liftboy: the panel is lost" in journal  # mock pins have no bus
    assert output.splitlines() == ["buzzer sounded: True", "buzzer now: 0.0"]
