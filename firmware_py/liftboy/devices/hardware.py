"""All of a box's devices as one: inputs come out, and tunes and frames go in."""

from collections.abc import Callable
from dataclasses import dataclass

from liftboy.devices.buttons import Buttons
from liftboy.devices.buzzer import Buzzer
from liftboy.devices.clock import Clock, earliest
from liftboy.devices.keypads import Keypads
from liftboy.devices.panel import Panel
from liftboy.devices.readers.diagnosis import LOOSE_CURE, diagnose
from liftboy.devices.readers.reader import Reader
from liftboy.devices.wires import Wires
from liftboy.devices.wiring import ReaderWiring, Wiring
from liftboy.events import Button, Device, DeviceChanged, Frame, Glow, Input, Tune


@dataclass(frozen=True)
class ReaderCondition:
    wiring: ReaderWiring
    working: bool | None  # None until it is known
    failure: OSError | None
    version: str | None
    has_worked: bool


@dataclass(frozen=True)
class Condition:
    """What the drivers know of their devices, without asking them."""

    wiring: Wiring
    panel_works: bool
    panel_has_worked: bool
    stuck_buttons: tuple[Button, ...]
    readers: tuple[ReaderCondition, ...]


class Hardware:
    """Nothing here sleeps. Call `step` at the deadline, and whenever the clock is woken."""

    def __init__(
        self,
        wiring: Wiring,
        wires: Wires,
        clock: Clock,
        journal: Callable[[str], None] = lambda _line: None,
    ) -> None:
        self._wiring, self._journal = wiring, journal
        self._buzzer = Buzzer(wires.pin(wiring.buzzer))
        self._buttons = Buttons(wiring.button_pins, wires, clock)
        self._panel = Panel(wiring.panel, wires, clock.now())
        self.keypads = Keypads(wires, clock)
        self._readers = [
            Reader(reader, index, wires, clock) for index, reader in enumerate(wiring.readers)
        ]

    @property
    def deadline(self) -> float | None:
        first = earliest(self._panel.deadline, self._buzzer.deadline, self._buttons.deadline)
        first = earliest(first, self.keypads.deadline)
        for reader in self._readers:
            first = earliest(first, reader.deadline)
        return first

    @property
    def is_sounding(self) -> bool:
        return self._buzzer.deadline is not None

    @property
    def stuck_buttons(self) -> tuple[Button, ...]:
        return self._buttons.stuck

    @property
    def condition(self) -> Condition:
        readers = tuple(
            ReaderCondition(
                r.wiring, r.driver.working, r.driver.failure, r.driver.version, r.has_worked
            )
            for r in self._readers
        )
        return Condition(
            self._wiring, self._panel.working, self._panel.has_worked, self._buttons.stuck, readers
        )

    def step(self, now: float) -> list[Input]:
        self._buzzer.step(now)
        inputs = self._buttons.step(now)
        for reader in self._readers:
            inputs += reader.step(now)
        inputs += self.keypads.step(now)
        inputs += self._panel.step(now)
        for event in inputs:
            if isinstance(event, DeviceChanged):
                self._journal(self._describe(event))
        return inputs

    def _describe(self, change: DeviceChanged) -> str:
        if change.device is Device.OLED:
            cure = LOOSE_CURE if self._panel.has_worked else "check its wires"
            return "the panel is back" if change.working else f"the panel is lost; {cure}"
        name, reader = f"reader {change.index + 1}", self._readers[change.index]
        if change.working:
            return f"{name} is back"
        cause, cure = diagnose(reader.wiring, reader.driver.failure, reader.has_worked)
        return f"{name} is lost: {cause}; {cure}"

    def play(self, tune: Tune, now: float) -> None:
        """Starts the tune at once, in place of any that is playing."""
        self._buzzer.play(tune, now)

    def show(self, frame: Frame, now: float) -> None:
        """Sends what changed. A disconnected panel gets the frame when it reconnects."""
        self._panel.show(frame, now)
        for reader in self._readers:
            reader.driver.set_dark(frame.glow is Glow.OFF, now)

    def close(self, keep_picture: bool = False) -> None:
        self._buzzer.close()
        self._panel.close(keep_picture)
        self._buttons.close()
        self.keypads.close()
        for reader in self._readers:
            reader.close()
