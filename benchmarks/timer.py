"""The 20-second timer on the real clock, through the real loop, while taps and presses pour in."""

import os
import tempfile
import threading
import time
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.row import Row
from benchmarks.wires import slow_down
from liftboy.box.box import Box
from liftboy.box.commands.shortcuts import OpenRecord
from liftboy.devices.clock import RealClock, earliest
from liftboy.devices.hardware import Hardware
from liftboy.devices.pi import MockWires
from liftboy.devices.wiring import BUTTON_PINS, ReaderWiring, Wiring
from liftboy.engine.luck import Luck
from liftboy.events import Button, Sound, Tune
from liftboy.records import read_record
from liftboy.runtime import Runtime
from liftboy.store.saving import Store
from liftboy.ui.tunes import tune
from liftboy_sim.bench import Bench

SECONDS = 20


def _pour(pins: Any, reader: int, done: threading.Event) -> None:
    """Fifty new tags and twenty-five presses a second."""
    for number in count():
        if done.wait(0.02):
            return
        os.write(reader, b"04%06X\n" % number)
        pin = pins(BUTTON_PINS[Button(str(number // 2 % 6 + 1))])
        (pin.drive_high if number % 2 else pin.drive_low)()


def measure() -> list[Row]:
    clock, (reader, port), done = RealClock(), os.openpty(), threading.Event()
    wiring = Wiring(readers=(ReaderWiring("lines", os.ttyname(port)),))
    bench, wires = Bench(Wiring(), clock), MockWires()
    slow_down(bench.bus)
    wires.open_i2c = bench.wires.open_i2c  # type: ignore[method-assign]
    pins: Any = wires.pin
    heard: list[tuple[Tune, float]] = []

    class Overheard(Hardware):
        def play(self, tune: Tune, now: float) -> None:
            super().play(tune, now)
            heard.append((tune, time.monotonic()))

    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        box = Box(store.load(), Luck(0), "en", 1, clock.now())
        record = read_record("game blackout\nplayers Ana, Ben, Chloé")
        box.run(OpenRecord(record), clock.now())
        runtime = Runtime(box, Overheard(wiring, wires, clock), store, clock)
        ok = pins(BUTTON_PINS[Button.OK])
        threading.Timer(0.5, ok.drive_low).start()
        threading.Timer(0.6, ok.drive_high).start()
        threading.Timer(0.8, _pour, (pins, reader, done)).start()
        give_up = clock.now() + SECONDS + 5
        while tune(Sound.TIME_UP) not in dict(heard[-9:]) and clock.now() < give_up:
            clock.wait(earliest(runtime.deadline, give_up))
            runtime.step(clock.now())
        done.set()
        runtime.close()
    started = next(at for played, at in heard if played == tune(Sound.ACCEPTED))
    took = dict(heard)[tune(Sound.TIME_UP)] - started
    refused = sum(played == tune(Sound.REFUSED) for played, _at in heard)
    what = f"The 20-second timer, beep to beep, under {refused} refused inputs"
    holds = abs(took / SECONDS - 1) <= 0.001
    return [Row(what, f"{took:.4f} s", "20 s", took / SECONDS, "within 0.1%", holds)]
