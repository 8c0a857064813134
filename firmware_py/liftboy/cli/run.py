"""`liftboy run`: the box, on a Raspberry Pi."""

import argparse
import gc
import os
import signal
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from liftboy.background import on_a_thread
from liftboy.box.box import Box
from liftboy.box.saved_state import SavedState
from liftboy.cli import start_failure
from liftboy.cli.flags import add_config, add_data, data_folder
from liftboy.devices.clock import RealClock, earliest
from liftboy.devices.config import EVERY_ADDRESS, Config, load_config
from liftboy.devices.hardware import Hardware
from liftboy.devices.pi import pi_wires
from liftboy.devices.system import Watchdog, power_off
from liftboy.devices.voice import Voice
from liftboy.devices.wires import Wires
from liftboy.engine.luck import Luck
from liftboy.errors import BadInput, DeviceError, complain
from liftboy.runtime import Runtime
from liftboy.store import lock
from liftboy.store.database import NewerStore
from liftboy.store.saving import Store
from liftboy.web.switch import Switch

if TYPE_CHECKING:
    from liftboy.wifi.radio import Radio


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    add_data(parser)


def run(args: argparse.Namespace) -> int:
    clock = RealClock()
    watchdog = Watchdog()
    stopping = False

    def stop(_signal: int, _frame: object) -> None:
        nonlocal stopping
        stopping = True
        clock.wake()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    folder = data_folder(args.data)
    config = _read_config(args.config, folder)
    store = Store(folder)
    with ExitStack() as stack:
        gc.disable()  # start-up makes no garbage, so skip collection until the first screen
        stack.callback(gc.enable)
        wires = _claim_pins(config, folder)
        stack.callback(store.close)
        saved = _load(store)
        luck = Luck(int.from_bytes(os.urandom(16)))
        language, readers = config.language or "en", len(config.wiring.readers)
        box = Box(saved, luck, language, readers, clock.now(), boot=int.from_bytes(os.urandom(4)))
        hardware = Hardware(config.wiring, wires, clock, journal=complain)
        voice = Voice(clock)
        runtime = Runtime(box, hardware, store, clock, power_off, launch=on_a_thread, voice=voice)
        stack.callback(runtime.close)
        stack.callback(Switch(runtime, config.phones, open_radio=partial(_radio, config)).close)
        runtime.step(clock.now())
        _watch_the_system(runtime, voice)
        gc.freeze()
        gc.enable()
        watchdog.ready()
        while not stopping:
            watchdog.feed(clock.now())
            clock.wait(earliest(runtime.deadline, watchdog.deadline))
            runtime.step(clock.now())
        watchdog.stopping()
    return 0


def _watch_the_system(runtime: Runtime, voice: Voice) -> None:
    """After the first screen, which need not wait for these imports."""
    from liftboy.devices.os_packages import missing_features
    from liftboy.devices.updates import Updates
    from liftboy.status_watch import StatusWatch

    runtime.updates = Updates()
    StatusWatch(runtime, voice, missing_features)


def _radio(config: Config) -> "Radio | None":
    """A maker who has fixed the address looks after the network too."""
    from liftboy.wifi.network_manager import NetworkManager

    return NetworkManager() if config.phones.address == EVERY_ADDRESS else None


def _read_config(path: Path | None, folder: Path) -> Config:
    try:
        return load_config(path)
    except BadInput:
        if not lock.in_use(folder):  # or else a running box has the panel
            start_failure.announce_mistake(path)
        raise


def _claim_pins(config: Config, folder: Path) -> Wires:
    try:
        return pi_wires(config.wiring)
    except DeviceError:
        if not lock.in_use(folder):
            start_failure.announce_no_pins(config)
        raise


def _load(store: Store) -> SavedState:
    """Nobody reads a service's errors at the table, so the box runs and warns on its OLED."""
    try:
        loaded = store.load()
    except NewerStore as error:
        complain(error)
        return SavedState()
    if store.trouble:  # it may look empty only because it could not be read
        return loaded
    saved = loaded.as_installed()
    if saved is not loaded:
        store.save(saved)
    return saved
