"""An MFRC522's registers on SPI: setting it up, its field, and one exchange with the tags."""

from collections.abc import Generator

from liftboy.devices.readers.type_a import Answer, BadAnswer
from liftboy.devices.wires import SPIBus
from liftboy.devices.wiring import GAINS

SPI_HERTZ = 1_000_000  # a tenth of the chip's limit, for the sake of jumper wires
BIT_SECONDS = 9 / 8 * 128 / 13.56e6  # on the air, with a parity bit for each byte
TURNAROUND_SECONDS = 0.0004  # a tag takes 0.1 ms to start its answer; the rest is to spare

# Registers, by the data sheet's addresses.
COMMAND, INTERRUPTS, ERROR, FIFO, FIFO_LEVEL = 0x01, 0x04, 0x06, 0x09, 0x0A
BIT_FRAMING, COLLISION, TX_CONTROL, TX_ASK = 0x0D, 0x0E, 0x14, 0x15
RF_CONFIG, TIMER_RELOAD, VERSION = 0x26, 0x2D, 0x37

IDLE, TRANSCEIVE, SOFT_RESET = 0x00, 0x0C, 0x0F  # commands
RECEIVED, CLEAR_INTERRUPTS = 0x20, 0x7F
COLLIDED, DAMAGED = 0x08, 0x13  # errors; the second is overflow, parity and protocol
FLUSH = START_SEND = 0x80
NO_POSITION = 0x20
FIELD_ON, FIELD_OFF = 0x83, 0x80
# The timer is not used, so its register holds a mark. Neither a chip that lost power nor a loose
# wire gives the mark back, and it works for clones, whose version can be anything.
MARK = 0xA5
RF_RESERVED = 0x08  # the bits beside the gain, as the chip sets them
SETTINGS = (
    (TX_ASK, 0x40),  # the full modulation that type A needs
    (COLLISION, 0x00),  # bits after a collision read as 0
    (TIMER_RELOAD, MARK),
)


class ChipLost(Exception):
    """The chip does not hold what was written to it."""

    def __init__(self, read: list[int]) -> None:
        super().__init__()
        self.read = bytes(read)


class Rc522Chip:
    def __init__(self, bus: SPIBus, gain: int) -> None:
        self._settings = (*SETTINGS, (RF_CONFIG, GAINS[gain] | RF_RESERVED))
        self._transfer = bus.xfer2
        self._field = FIELD_OFF
        self._needs_clearing = True

    def reset(self) -> None:
        self._write(COMMAND, SOFT_RESET)

    def version(self) -> int:
        return self._read(VERSION)[0]

    def switch_field(self, on: bool) -> None:
        """Also writes every setting again, in case noise on the wires has changed one."""
        self._field = FIELD_ON if on else FIELD_OFF
        if on:
            for register, value in self._settings:
                self._write(register, value)
        self._write(TX_CONTROL, self._field)

    def check(self) -> int:
        """The interrupt flags. Raises ChipLost."""
        read = self._read(INTERRUPTS, TIMER_RELOAD, TX_CONTROL)
        if read[1] != MARK or read[2] != self._field:
            raise ChipLost(read)
        return read[0]

    def exchange(
        self, frame: bytes, bits: int, answer_bits: int
    ) -> Generator[float, None, Answer | None]:
        """Sends a frame, yields the seconds that the answer takes, and returns it."""
        self._write(COMMAND, IDLE)
        if self._needs_clearing:  # polls of an empty field leave nothing behind
            self._write(INTERRUPTS, CLEAR_INTERRUPTS)
            self._write(FIFO_LEVEL, FLUSH)
        self._write(FIFO, *frame)
        self._write(COMMAND, TRANSCEIVE)
        # Only in anticollision does the answer go on in the byte where the frame stopped.
        align = bits % 8 if bits > 8 else 0
        self._write(BIT_FRAMING, START_SEND | align << 4 | bits % 8)
        yield (bits + answer_bits) * BIT_SECONDS + TURNAROUND_SECONDS
        self._needs_clearing = bool(self.check() & RECEIVED)
        if not self._needs_clearing:
            return None
        errors, count, position = self._read(ERROR, FIFO_LEVEL, COLLISION)
        data = bytes(self._read(*[FIFO] * min(count & 0x7F, 5)))
        if errors & COLLIDED and not position & NO_POSITION:
            return Answer(data, collision=position & 0x1F or 32)
        if errors & (COLLIDED | DAMAGED):
            raise BadAnswer
        return Answer(data)

    def _write(self, register: int, *values: int) -> None:
        self._transfer([register << 1, *values])

    def _read(self, *registers: int) -> list[int]:
        """Each value comes back while the next address goes out."""
        return self._transfer([*(0x80 | register << 1 for register in registers), 0])[1:]
