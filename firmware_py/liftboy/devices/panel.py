"""Sends the OLED what changed in each frame, and recovers from loose wires and lost power."""

import re
from collections.abc import Iterator
from contextlib import suppress

from liftboy.devices.panel_link import (
    CONTRAST,
    DISPLAY_OFF,
    DISPLAY_ON,
    LINK_ERRORS,
    NO_OP,
    Link,
    luma_set_up,
)
from liftboy.devices.wires import Wires
from liftboy.devices.wiring import PanelWiring
from liftboy.events import HEIGHT, WIDTH, Device, DeviceChanged, Frame, Glow, Input

CHECK_SECONDS = 1.0
REFRESH_SECONDS = 5.0  # for a panel that cannot say whether it lost power
STUCK_BUS_SECONDS = 15.0  # each try on a bus held low stops the loop until the kernel gives up
RESET_SECONDS = 0.005
DIM_CONTRAST = 8

FRAME_BYTES = WIDTH * HEIGHT // 8
PAGE_ADDRESSING = (0x20, 0x02)  # the only mode of an SH1106, so all three are driven alike
UPSIDE_DOWN_COMMANDS = {0xA1: 0xA0, 0xC8: 0xC0}  # columns and rows the other way round from luma's
# Starting a new run on the same page costs 6 bytes on I2C, so a run includes shorter gaps.
_RUN = re.compile(rb"[^\0]+(?:\0{1,5}[^\0]+)*")


def changed_runs(old: bytes | None, new: bytes) -> Iterator[tuple[int, int]]:
    """The start and end of each run of bytes to send. No run crosses the end of a page."""
    if old is None:
        changes = b"\xff" * FRAME_BYTES
    else:
        changes = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(FRAME_BYTES)
    for page in range(0, FRAME_BYTES, WIDTH):
        for run in _RUN.finditer(changes, page, page + WIDTH):
            yield run.span()


class Panel:
    def __init__(self, wiring: PanelWiring, wires: Wires, now: float) -> None:
        self._wiring, self._wires = wiring, wires
        self._first_column = 2 if wiring.controller == "sh1106" else 0
        self._frame = Frame(bytes(FRAME_BYTES), glow=Glow.OFF)
        self._link: Link | None = None
        self._sent: bytes | None = None
        self._glow = Glow.OFF
        self._reported_off = self._status_is_reliable = False
        self._refresh_at = now
        self._reported_working = True
        self._working = True
        self.has_worked = False
        self.deadline = now
        self._reset = None if wiring.reset is None else wires.pin(wiring.reset)
        self._reset_levels: list[int] = []
        if self._reset is not None:
            self._reset.function = "output"
        self._disconnect()
        self._check_or_connect(now)

    @property
    def working(self) -> bool:
        return self._working

    def show(self, frame: Frame, now: float) -> None:
        self._frame = frame
        if self._link is not None:
            try:
                self._send_frame(self._link, now)
            except LINK_ERRORS as error:
                self._on_link_error(error, now)
                # Step again at once, to report the failure and to retry in case it was brief.
                self.deadline = now + 0.001

    def step(self, now: float) -> list[Input]:
        if now >= self.deadline:
            self._check_or_connect(now)
        if self._working == self._reported_working:
            return []
        self._reported_working = self._working
        return [DeviceChanged(Device.OLED, self._working)]

    def close(self, keep_picture: bool = False) -> None:
        if self._link is not None and not keep_picture:
            with suppress(*LINK_ERRORS):
                self._link.command(DISPLAY_OFF)
        self._disconnect()

    def _check_or_connect(self, now: float) -> None:
        self.deadline = now + CHECK_SECONDS
        try:
            if self._link is not None:
                self._check(self._link, now)
            if self._link is None:
                self._connect(now)
        except LINK_ERRORS as error:
            self._on_link_error(error, now)

    def _check(self, link: Link, now: float) -> None:
        lit = self._glow is not Glow.OFF
        if lit and self._status_is_reliable:
            if not link.reports_on():  # it is gone, or lost power for a moment
                self._disconnect()
        elif lit and now >= self._refresh_at:
            self._set_up(link, now)
        else:
            link.command(NO_OP)

    def _connect(self, now: float) -> None:
        if self._reset is not None and self._reset_levels:
            self._reset.state = self._reset_levels.pop(0)
            self.deadline = now + RESET_SECONDS
            return
        self._link = Link(self._wiring, self._wires)
        self._link.command(DISPLAY_OFF)
        self._reported_off = not self._link.reports_on()
        self._send_frame(self._link, now)
        self._working = self.has_worked = True

    def _on_link_error(self, error: Exception, now: float) -> None:
        self._working = False
        self._disconnect()
        if isinstance(error, TimeoutError):
            self.deadline = now + STUCK_BUS_SECONDS

    def _disconnect(self) -> None:
        if self._link is not None:
            with suppress(OSError):
                self._link.close()
        self._link, self._glow, self._reset_levels = None, Glow.OFF, [0, 1]

    def _send_frame(self, link: Link, now: float) -> None:
        glow = self._frame.glow
        if glow is Glow.OFF:
            if self._glow is not Glow.OFF:
                link.command(DISPLAY_OFF)
        elif self._glow is Glow.OFF:  # a dark panel may have lost power unnoticed
            self._set_up(link, now)
        else:
            self._send_pixels(link)
            if glow is not self._glow:
                link.command(CONTRAST, self._contrast())
        self._glow = glow

    def _set_up(self, link: Link, now: float) -> None:
        """Sends everything. A panel that is already set up does not flicker."""
        commands, _ = luma_set_up(self._wiring.controller)
        if self._wiring.upside_down:
            commands = tuple(UPSIDE_DOWN_COMMANDS.get(byte, byte) for byte in commands)
        link.command(*commands)
        if self._wiring.controller != "sh1106":
            link.command(*PAGE_ADDRESSING)
        self._sent = None
        self._send_pixels(link)
        link.command(CONTRAST, self._contrast(), DISPLAY_ON)
        # The status byte is trusted only once it has correctly reported both off and on.
        self._status_is_reliable = self._reported_off and link.reports_on()
        self._refresh_at = now + REFRESH_SECONDS

    def _contrast(self) -> int:
        _, full = luma_set_up(self._wiring.controller)
        return DIM_CONTRAST if self._frame.glow is Glow.DIM else full

    def _send_pixels(self, link: Link) -> None:
        pixels = self._frame.pixels
        if pixels == self._sent:
            return
        last_page = None
        for start, end in changed_runs(self._sent, pixels):
            page, column = divmod(start, WIDTH)
            column += self._first_column
            to_page = () if page == last_page else (0xB0 | page,)
            link.command(*to_page, column & 0x0F, 0x10 | column >> 4)
            link.data(list(pixels[start:end]))
            last_page = page
        self._sent = pixels
