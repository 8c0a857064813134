"""How a box is wired. The defaults are the reference box; pins are BCM numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from liftboy.events import Button

BUTTON_PINS: Mapping[Button, int] = {
    Button.ONE: 5,
    Button.TWO: 6,
    Button.THREE: 13,
    Button.FOUR: 19,
    Button.FIVE: 26,
    Button.SIX: 21,
    Button.LEFT: 17,
    Button.RIGHT: 27,
    Button.OK: 22,
    Button.BACK: 23,
}
BUZZER_PIN = 18
I2C_PINS = {"SDA": 2, "SCL": 3}
UART_PINS = {"TX": 14, "RX": 15}
SPI_PINS = {"CE1": 7, "CE0": 8, "MISO": 9, "MOSI": 10, "SCLK": 11}
PANEL_DC_PIN = 24
PANEL_RESET_PIN = 25
READER_RESET_PIN = 25
UART_PORT = "/dev/ttyAMA0"
SPI_PORTS = ("/dev/spidev0.0", "/dev/spidev0.1")  # selected by CE0 and CE1; a panel takes the first
ANY_READER = "auto"  # in place of a port: the input device whose name is that of a reader

CONTROLLERS = ("ssd1306", "sh1106", "ssd1309")
BUSES = ("i2c", "spi")
I2C_BUS = 1
I2C_ADDRESSES = (0x3C, 0x3D)
NUMBERS = ("hex", "decimal")
BAUDS = range(300, 4_000_001)
# An RC522's gains in dB, each with its bits in the chip's register.
GAINS = {18: 0x00, 23: 0x10, 33: 0x40, 38: 0x50, 43: 0x60, 48: 0x70}


@dataclass(frozen=True)
class PanelWiring:
    controller: str = "ssd1306"
    bus: str = "i2c"
    address: int = I2C_ADDRESSES[0]
    upside_down: bool = False
    dc: int = PANEL_DC_PIN  # SPI only
    reset: int | None = None

    @property
    def pins(self) -> tuple[int, ...]:
        """Those that the box drives itself, beside the bus's own."""
        dc = (self.dc,) if self.bus == "spi" else ()
        return dc if self.reset is None else (*dc, self.reset)


@dataclass(frozen=True)
class ReaderWiring:
    """`readers.kinds` has each kind's defaults."""

    kind: str = "pn532"
    port: str = UART_PORT
    baud: int | None = None  # None is the usual speed of its kind
    numbers: str = "hex"
    reset: int | None = None
    gain: int = 43  # an RC522's, in dB: 10 above the chip's own, to read through a lid

    @property
    def on_header(self) -> bool:
        """Whether the port is a UART of the Pi itself, which exists even with no reader."""
        return self.port in (UART_PORT, "/dev/serial0", "/dev/ttyS0")


@dataclass(frozen=True)
class Wiring:
    buttons: Mapping[Button, int] = field(default_factory=lambda: BUTTON_PINS)
    buzzer: int = BUZZER_PIN
    panel: PanelWiring = PanelWiring()
    readers: tuple[ReaderWiring, ...] = (ReaderWiring(),)
    more_buttons: tuple[tuple[Button, int], ...] = ()  # each does what that button does

    @property
    def button_pins(self) -> list[tuple[Button, int]]:
        return [*self.buttons.items(), *self.more_buttons]
