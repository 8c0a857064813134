"""Reads the one file that says how a box differs from the reference box."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from liftboy.devices.readers.kinds import KINDS, Bus, kinds_with
from liftboy.devices.wiring import (
    BAUDS,
    BUSES,
    BUTTON_PINS,
    BUZZER_PIN,
    CONTROLLERS,
    GAINS,
    I2C_ADDRESSES,
    I2C_PINS,
    NUMBERS,
    PANEL_RESET_PIN,
    SPI_PINS,
    SPI_PORTS,
    UART_PINS,
    PanelWiring,
    ReaderWiring,
    Wiring,
)
from liftboy.events import Button
from liftboy.textfile import errors_in_file, read_text
from liftboy.ui.language import LANGUAGES

if TYPE_CHECKING:
    from liftboy.devices.toml_file import Setting

SYSTEM_FILE = Path("/etc/liftboy.toml")
FREE_PINS = range(2, 28)  # 0 and 1 are reserved for a HAT's EEPROM
EVERY_ADDRESS = "0.0.0.0"
FREE_PORTS = range(1024, 65536)  # the service may not open a lower one

_TOP_KEYS = ("language", "buttons", "buzzer", "panel", "readers", "phones")
_PANEL_KEYS = ("controller", "bus", "address", "upside_down", "dc", "reset")
_PHONES_KEYS = ("address", "port", "hotspot")
_READER_KEYS = ("kind", "port", "baud", "numbers", "reset", "gain")
_HINTS: dict[str, str] = {
    **dict.fromkeys(_TOP_KEYS, "move it above the first [heading]"),
    **dict.fromkeys(_PANEL_KEYS, "move it under [panel]"),
    **dict.fromkeys(_READER_KEYS, "move it under [[readers]]"),
    "reset": "move it under [panel] or [[readers]]",
    **dict.fromkeys(Button, "move it under [buttons]"),
    **{button.colour: f"call that button {button}" for button in Button if button.colour},
    **dict.fromkeys(("oled", "display", "screen"), "did you mean 'panel'?"),
}


@dataclass(frozen=True)
class Listening:
    """Where the server for phones listens, once it is switched on."""

    address: str = EVERY_ADDRESS
    port: int = 8080
    hotspot: str = "liftboy"  # the name of the box's own Wi-Fi


@dataclass(frozen=True)
class Config:
    wiring: Wiring = field(default_factory=Wiring)
    language: str | None = None
    path: Path | None = None  # the file that it came from
    phones: Listening = field(default_factory=Listening)


def config_path(path: Path | None) -> Path | None:
    """Without a path: $LIFTBOY_CONFIG, else /etc/liftboy.toml if it exists."""
    if path is None and os.environ.get("LIFTBOY_CONFIG"):
        path = Path(os.environ["LIFTBOY_CONFIG"])
    if path is None and os.path.lexists(SYSTEM_FILE):
        path = SYSTEM_FILE
    return path


def load_config(path: Path | None) -> Config:
    """Without any file, the defaults."""
    path = config_path(path)
    if path is None:
        return Config()
    text = read_text(path)
    with errors_in_file(path):
        return replace(parse_config(text), path=path)


def parse_config(text: str) -> Config:
    from liftboy.devices.toml_file import Setting  # imported late: most boxes have no file

    top = Setting.parse(text).table(_TOP_KEYS, _HINTS)
    buttons = top["buttons"].table(Button, _HINTS) if "buttons" in top else {}
    buzzer = top["buzzer"].table(["pin"], _HINTS) if "buzzer" in top else {}
    panel = top["panel"].table(_PANEL_KEYS, _HINTS) if "panel" in top else {}
    readers = top["readers"].tables() if "readers" in top else []
    pins = {button: _pins(buttons.get(button), pin) for button, pin in BUTTON_PINS.items()}
    wiring = Wiring(
        buttons={button: first for button, (first, *_more) in pins.items()},
        more_buttons=tuple((button, pin) for button in pins for pin in pins[button][1:]),
        buzzer=_pin(buzzer.get("pin"), BUZZER_PIN),
        panel=_panel(panel),
        readers=_readers(readers) if "readers" in top else Wiring().readers,
    )
    _check_pins(wiring, buttons | buzzer | panel, readers)
    return Config(
        wiring,
        top["language"].choice(LANGUAGES) if "language" in top else None,
        phones=_phones(top["phones"]) if "phones" in top else Listening(),
    )


def _phones(setting: "Setting") -> Listening:
    from ipaddress import IPv4Address

    address, port, hotspot = map(setting.table(_PHONES_KEYS, _HINTS).get, _PHONES_KEYS)
    listening = Listening()
    if port:
        if port.number() not in FREE_PORTS:
            raise port.mistake(f"the box cannot open port {port.number()}; use 1024 to 65535")
        listening = replace(listening, port=port.number())
    if hotspot:
        if not 1 <= len(hotspot.string().encode()) <= 32:
            raise hotspot.mistake("a Wi-Fi's name has 1 to 32 bytes; an accent takes two")
        listening = replace(listening, hotspot=hotspot.string())
    if address:
        try:
            listening = replace(listening, address=str(IPv4Address(address.string())))
        except ValueError:
            raise address.mistake(
                'this is no IPv4 address; write one of the box\'s own, such as "192.168.1.20"'
            ) from None
    return listening


def _pins(setting: "Setting | None", default: int) -> list[int]:
    if setting is None:
        return [default]
    return [_pin(item, default) for item in setting.one_or_more("pin")]


def _pin(setting: "Setting | None", default: int) -> int:
    if setting is None:
        return default
    number = setting.number("gpio|bcm|")
    if number not in FREE_PINS:
        raise setting.mistake(
            f"there is no free GPIO {number}; use the BCM number, from 2 to 27, "
            "and not the pin's place on the header"
        )
    return number


def _panel(settings: "dict[str, Setting]") -> PanelWiring:
    default = PanelWiring()
    controller, bus, address, upside_down, dc, reset = map(settings.get, _PANEL_KEYS)
    on_spi = bus is not None and bus.choice(BUSES) == "spi"
    if dc and not on_spi:
        raise dc.mistake("only an SPI panel has a 'dc' pin; remove it, or add bus = \"spi\"")
    if address and on_spi:
        raise address.mistake("an SPI panel has no address; remove it")
    # By default only an SPI panel has a reset pin. `reset = false` says that there is none.
    has_reset = on_spi if reset is None else reset.value is not False
    return PanelWiring(
        controller=controller.choice(CONTROLLERS) if controller else default.controller,
        bus="spi" if on_spi else "i2c",
        address=_address(address) if address else default.address,
        upside_down=upside_down is not None and upside_down.flag(),
        dc=_pin(dc, default.dc),
        reset=_pin(reset, PANEL_RESET_PIN) if has_reset else None,
    )


def _address(setting: "Setting") -> int:
    address = setting.number()
    if address in I2C_ADDRESSES:
        return address
    cure = "use 0x3C or 0x3D"
    if address / 2 in I2C_ADDRESSES:
        cure = f"panels print the address doubled, so use 0x{address // 2:X}"
    raise setting.mistake(f"no panel has the address 0x{address:X}; {cure}")


def _readers(tables: "list[Setting]") -> tuple[ReaderWiring, ...]:
    readers: list[ReaderWiring] = []
    for table in tables:
        settings = table.table(_READER_KEYS, _HINTS)
        reader = _reader(settings)
        for number, other in enumerate(readers, 1):
            if other.port == reader.port or (other.on_header and reader.on_header):
                raise settings.get("port", table).mistake(
                    f"reader {number} is already on {other.port}; give each reader its own 'port'"
                )
        readers.append(reader)
    return tuple(readers)


def _reader(settings: "dict[str, Setting]") -> ReaderWiring:
    name, port, baud, numbers, reset, gain = map(settings.get, _READER_KEYS)
    kind = KINDS[name.choice(KINDS) if name else ReaderWiring().kind]
    for key, setting in settings.items():
        if key not in ("kind", "port", *kind.settings):
            raise setting.mistake(
                f"a reader of kind {kind.default.kind} has no '{key}'; "
                f"remove it, or set 'kind' to {kinds_with(key)}"
            )
    reader = kind.default
    if port:
        reader = replace(reader, port=port.string())
        if mistake := kind.port_mistake(reader.port):
            raise port.mistake(mistake)
    if baud:
        reader = replace(reader, baud=baud.number())
        if reader.baud not in BAUDS:
            raise baud.mistake(f"no reader talks at {reader.baud} baud; try 9600 or 115200")
    if numbers:
        reader = replace(reader, numbers=numbers.choice(NUMBERS))
    if reset:
        reader = replace(reader, reset=None if reset.value is False else _pin(reset, 0))
    if gain:
        reader = replace(reader, gain=gain.number())
        if reader.gain not in GAINS:
            gains = ", ".join(map(str, GAINS))
            raise gain.mistake(f"an RC522 has no gain of {reader.gain} dB; use one of {gains}")
    return reader


def _check_pins(wiring: Wiring, settings: "dict[str, Setting]", readers: "list[Setting]") -> None:
    """Refuses a pin with two uses. The error names the one that the file sets last."""
    panel = wiring.panel
    bus_pins = SPI_PINS if panel.bus == "spi" else I2C_PINS
    uses = {pin: f"the panel's {panel.bus.upper()} bus ({name})" for name, pin in bus_pins.items()}
    if any(reader.on_header for reader in wiring.readers):
        uses |= {pin: f"the reader's serial port ({name})" for name, pin in UART_PINS.items()}
    if any(KINDS[reader.kind].bus is Bus.SPI for reader in wiring.readers):
        uses |= {pin: f"the reader's SPI bus ({name})" for name, pin in SPI_PINS.items()}

    claims = [(pin, f"button {name}", settings.get(name)) for name, pin in wiring.button_pins]
    claims.append((wiring.buzzer, "the buzzer", settings.get("pin")))
    if panel.bus == "spi":
        claims.append((panel.dc, "the panel's dc", settings.get("dc")))
    if panel.reset is not None:
        claims.append((panel.reset, "the panel's reset", settings.get("reset")))
    for reader, table in zip(wiring.readers, readers, strict=False):
        written = table.table(_READER_KEYS, _HINTS)
        if panel.bus == "spi" and reader.port == SPI_PORTS[0]:
            raise written.get("port", table).mistake(
                f"the panel is on {reader.port}; "
                f'wire the reader\'s SDA to GPIO {SPI_PINS["CE1"]}, and set port = "{SPI_PORTS[1]}"'
            )
        if reader.reset is not None:
            claims.append((reader.reset, "the reader's 'reset'", written.get("reset", table)))

    # The default pins never clash with each other, so every clash involves a setting.
    uses |= {pin: f"{use}, unless you move it" for pin, use, setting in claims if not setting}
    chosen = [(setting, pin, use) for pin, use, setting in claims if setting]
    for setting, pin, use in sorted(chosen, key=lambda claim: claim[0].line):
        if pin in uses:
            taken = uses.keys() | {pin for _, pin, _ in chosen}
            free = ", ".join(str(number) for number in FREE_PINS if number not in taken)
            raise setting.mistake(
                f"{use} cannot have GPIO {pin}, which is for {uses[pin]}; free pins: {free}"
            )
        uses[pin] = use
