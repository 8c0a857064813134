"""The RC522's driver.

This chip cannot wait for a tag by itself, so the field is swept over and over. A sweep asks for
tags, and selects and halts one after another until none answers. After a sweep that found any, the
field goes off, which makes every tag answer the next sweep like a fresh one.

The work is written as generators, which yield the seconds to wait before they go on.
"""

from collections.abc import Generator
from contextlib import suppress

from liftboy.devices.clock import Clock
from liftboy.devices.readers.driver import Sighting
from liftboy.devices.readers.presence import Presence
from liftboy.devices.readers.rc522_chip import SPI_HERTZ, ChipLost, Rc522Chip
from liftboy.devices.readers.type_a import HALT, REQUEST, REQUEST_BITS, BadAnswer, select_tag
from liftboy.devices.wires import SPIBus, Wires
from liftboy.devices.wiring import SPI_PORTS, ReaderWiring

POLL_SECONDS = 0.02
RESTING_SECONDS = 0.04  # between sweeps while tags rest on the reader
DARK_PAUSE_SECONDS = 0.2  # shorter than a tap, which must still wake the box
TAG_RESET_SECONDS = 0.006  # tags need 5 ms to lose their state, and as long to wake
REFRESH_SECONDS = 1.0  # even an empty field goes off this often, in case a tag lies halted in it
GONE_SECONDS = 0.3
MAX_TAGS = 8

RESET_SECONDS = 0.05  # for the chip's crystal to start
RETRY_SECONDS = 0.4
PATIENCE_SECONDS = 1.0  # a wire that is loose for less is not reported

Work = Generator[float, None, None]


class Rc522:
    def __init__(self, wiring: ReaderWiring, wires: Wires, clock: Clock) -> None:
        self._wires, self._clock = wires, clock
        self._gain = wiring.gain
        self._select_line = SPI_PORTS.index(wiring.port)
        self._reset = None if wiring.reset is None else wires.pin(wiring.reset)
        self._bus: SPIBus | None = None
        self._presence = Presence(GONE_SECONDS)
        self._sightings: list[Sighting] = []
        self._stray = b""
        self._dark = False
        self._unresponsive_at: float | None = None
        self._work = self._run()
        self.working: bool | None = None
        self.failure: OSError | None = None
        self.version: str | None = None
        self.deadline = clock.now()

    def step(self, now: float) -> list[Sighting]:
        if now < self.deadline:
            return []
        try:
            wait = next(self._work)
        except (ChipLost, OSError) as error:
            wait = self._start_again(error, now)
        self.deadline = self._clock.now() + wait  # the transfers took time, so `now` is stale
        sightings, self._sightings = self._sightings, []
        return sightings

    def take_stray(self) -> bytes:
        stray, self._stray = self._stray, b""
        return stray

    def set_dark(self, dark: bool, now: float) -> None:
        self._dark = dark

    def close(self) -> None:
        self._work.close()
        if self._bus is not None:
            with suppress(OSError):
                Rc522Chip(self._bus, self._gain).switch_field(False)
            with suppress(OSError):
                self._bus.close()
        self._bus = None

    def _start_again(self, error: ChipLost | OSError, now: float) -> float:
        self.close()
        self._work = self._run()
        self._presence.stop_looking()
        is_first = self._unresponsive_at is None
        if self._unresponsive_at is None:
            self._unresponsive_at = now + PATIENCE_SECONDS
        if isinstance(error, OSError):
            self.working, self.failure = False, error.with_traceback(None)
        elif now >= self._unresponsive_at:
            self.working, self.failure = False, None
            if error.read.strip(b"\x00\xff"):  # a wire to nowhere reads as all zeros or all ones
                self._stray = error.read
        return TAG_RESET_SECONDS if is_first else RETRY_SECONDS

    def _run(self) -> Work:
        bus = self._bus = self._wires.open_spi()
        bus.open(0, self._select_line)
        bus.max_speed_hz = SPI_HERTZ
        self.failure = None
        if self._reset is not None:
            self._reset.function = "output"
            self._reset.state = 0
            yield TAG_RESET_SECONDS
            self._reset.state = 1
            yield RESET_SECONDS
        chip = Rc522Chip(bus, self._gain)
        chip.reset()
        yield RESET_SECONDS
        chip.switch_field(True)
        chip.check()
        self.version = f"version 0x{chip.version():02X}"
        self.working, self._unresponsive_at = True, None
        while True:
            yield from self._watch(chip)
            chip.switch_field(False)
            yield self._field_off_seconds()
            chip.switch_field(True)

    def _field_off_seconds(self) -> float:
        if self._dark:
            return DARK_PAUSE_SECONDS
        return RESTING_SECONDS if self._presence else TAG_RESET_SECONDS

    def _watch(self, chip: Rc522Chip) -> Work:
        """Sweeps a field that has just come on, for as long as it may stay on."""
        yield TAG_RESET_SECONDS
        until = self._clock.now() + REFRESH_SECONDS
        while True:
            began = self._clock.now()
            self._presence.start_looking(began)
            try:
                found = yield from self._sweep(chip)
            except BadAnswer:  # it may have hidden any tag
                self._presence.stop_looking()
                return
            self._presence.forget_gone(began)
            if found or self._dark or began >= until:
                return
            yield POLL_SECONDS

    def _sweep(self, chip: Rc522Chip) -> Generator[float, None, bool]:
        """Whether any tag answered."""
        here: list[str] = []
        arrived: list[str] = []
        try:
            while len(here) < MAX_TAGS and (yield from chip.exchange(REQUEST, REQUEST_BITS, 16)):
                uid, crowded = yield from select_tag(chip.exchange)
                if uid in here:  # it does not halt
                    break
                here.append(uid)
                arrived += self._presence.see([uid])
                if not crowded:  # else wait, so that each tag can name those beside it
                    self._report(arrived, here)
                yield from chip.exchange(HALT, 8 * len(HALT), 0)
        finally:
            self._report(arrived, here)
        return bool(here)

    def _report(self, arrived: list[str], here: list[str]) -> None:
        self._sightings += [Sighting(uid, frozenset(here) - {uid}) for uid in arrived]
        arrived.clear()
