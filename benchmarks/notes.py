"""By how much the buzzer's notes outlast their length, on the real clock, while slow jobs run."""

import gc
import tempfile
import threading
import time
from pathlib import Path
from statistics import quantiles
from typing import Any

from benchmarks.row import Row
from benchmarks.scale import make_store
from benchmarks.wires import I2C_BYTE
from liftboy.background import on_a_thread
from liftboy.box.box import Box
from liftboy.box.menus import Pages
from liftboy.devices.buzzer import Buzzer
from liftboy.devices.clock import RealClock, earliest
from liftboy.devices.hardware import Hardware
from liftboy.devices.pi import MockWires
from liftboy.devices.wiring import BUTTON_PINS, Wiring
from liftboy.engine.luck import Luck
from liftboy.events import Button
from liftboy.runtime import Runtime
from liftboy.store.saving import Store
from liftboy_sim.bench import Bench
from liftboy_sim.menus import entry_under_cursor

GAMES = 10_000
LEAGUES = 12
FULL_FRAME = 1034 * I2C_BYTE  # seconds, as luma sends it
SHUTDOWN_SECONDS = 5


def _pace(bus: Any) -> None:
    """Sleeps, as a real write does, so that a job's thread takes Python's lock meanwhile."""
    write = bus.write_i2c_block_data

    def paced(address: int, register: int, data: list[int]) -> None:
        write(address, register, data)
        time.sleep((2 + len(data)) * I2C_BYTE)

    bus.write_i2c_block_data = paced


def _visit(runtime: Runtime, pins: Any) -> None:
    """Plays a little, opens the league again and again, and switches off."""

    def press(*buttons: str, seconds: float = 0.03) -> None:
        for button in buttons:
            pin = pins(BUTTON_PINS[Button(button)])
            pin.drive_low()
            time.sleep(seconds)
            pin.drive_high()
            time.sleep(0.4)

    def choose(label: str) -> None:
        for _entry in range(20):
            if entry_under_cursor(runtime.frame.text) == label:
                return press("ok")
            press("right")
        raise AssertionError(f"no '{label}' on {runtime.frame.text}")

    press("ok", *["left"] * 12)
    press("back", seconds=1)
    choose("Main menu")
    choose("League")
    for _league in range(LEAGUES):
        press("ok")
        give_up = time.monotonic() + 60
        while not isinstance(runtime.box.scene, Pages):
            assert time.monotonic() < give_up, f"no league came: {runtime.frame.text}"
            press("1")  # refused, so it sounds while the league is counted
        press("back", "right")
    press("back")
    choose("Switch off")
    press("ok")
    time.sleep(1)


def measure() -> list[Row]:
    clock, wires, wiring = RealClock(), MockWires(), Wiring(readers=())
    bench = Bench(wiring, clock)
    _pace(bench.bus)
    wires.open_i2c = bench.wires.open_i2c  # type: ignore[method-assign]
    overruns: list[float] = []
    switched_off = threading.Event()

    def power_off() -> None:
        switched_off.set()
        time.sleep(SHUTDOWN_SECONDS)

    class Timed(Hardware):
        def step(self, now: float) -> Any:
            buzzer: Buzzer = self._buzzer
            due = buzzer.deadline
            if buzzer_pin.state and due is not None and due <= now:
                overruns.append(time.monotonic() - due)
            return super().step(now)

    with tempfile.TemporaryDirectory() as folder:
        store = Store(make_store(Path(folder), GAMES))
        box = Box(store.load(), Luck(0), "en", 0, clock.now())
        buzzer_pin = wires.pin(wiring.buzzer)
        hardware = Timed(wiring, wires, clock)
        runtime = Runtime(box, hardware, store, clock, power_off, launch=on_a_thread)
        runtime.step(clock.now())
        gc.freeze()  # as `liftboy run` does
        visitor = threading.Thread(target=_visit, args=(runtime, wires.pin))
        visitor.start()
        while visitor.is_alive():
            clock.wait(earliest(runtime.deadline, clock.now() + 1))
            runtime.step(clock.now())
        runtime.close()
    assert switched_off.is_set(), "the visit did not end at Switch off"
    late = quantiles(overruns, n=100, method="inclusive")[98]
    what = f"A note outlasts its length, 99th percentile of {len(overruns)}, with {GAMES:,} games"
    ours = f"{late * 1e3:.1f} ms; at most {max(overruns) * 1e3:.1f} ms"
    beside = f"a full frame on the bus: {FULL_FRAME * 1e3:.1f} ms"
    return [Row(what, ours, beside, late / FULL_FRAME, "at most 1×", late <= FULL_FRAME)]
