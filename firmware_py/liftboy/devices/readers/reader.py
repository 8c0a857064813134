"""One reader of any kind, as the box sees it: taps at a sane pace, and word of what goes wrong."""

from collections import deque

from liftboy.devices.clock import Clock, earliest
from liftboy.devices.readers.diagnosis import loss_fault, stray_fault
from liftboy.devices.readers.kinds import KINDS
from liftboy.devices.wires import Wires
from liftboy.devices.wiring import ReaderWiring
from liftboy.events import Device, DeviceChanged, Input, Tap

# This rate is far more than hands can do. If a faulty reader sends more, its taps are queued, and
# the oldest are dropped when the queue is full.
TAPS_PER_BURST = 4
BURST_SECONDS = 0.1
MAX_QUEUED_TAPS = 64


class Reader:
    def __init__(self, wiring: ReaderWiring, index: int, wires: Wires, clock: Clock) -> None:
        self.wiring, self._index = wiring, index
        self.driver = KINDS[wiring.kind].driver(wiring, wires, clock)
        self._taps: deque[Tap] = deque(maxlen=MAX_QUEUED_TAPS)
        self._burst_left = 0
        self._burst_ends = clock.now()
        self._reported_working = True
        self.has_worked = False

    @property
    def deadline(self) -> float | None:
        due = self.driver.deadline
        return earliest(due, self._burst_ends) if self._taps else due

    def step(self, now: float) -> list[Input]:
        driver, index = self.driver, self._index
        for uid, beside in driver.step(now):
            self._taps.append(Tap(uid, index, beside))
        inputs: list[Input] = []
        working = driver.working
        if working:
            self.has_worked = True
        if working is not None and working != self._reported_working:
            self._reported_working = working
            if not working:  # the cause comes first, for the box to tell it with the loss
                inputs.append(loss_fault(self.wiring, index, self.has_worked))
            inputs.append(DeviceChanged(Device.READER, working, index))
        if stray := driver.take_stray():
            inputs.append(stray_fault(self.wiring, index, stray))
        if self._taps:
            inputs += self._next_taps(now)
        return inputs

    def _next_taps(self, now: float) -> list[Tap]:
        if now >= self._burst_ends:
            self._burst_left, self._burst_ends = TAPS_PER_BURST, now + BURST_SECONDS
        count = min(self._burst_left, len(self._taps))
        self._burst_left -= count
        return [self._taps.popleft() for _ in range(count)]

    def close(self) -> None:
        self.driver.close()
