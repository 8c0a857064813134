"""The configuration file, as people write it and get it wrong."""

import re
from pathlib import Path

import pytest

from liftboy.devices import config
from liftboy.devices.config import Config, load_config, parse_config
from liftboy.devices.wiring import BUTTON_PINS, PanelWiring, ReaderWiring, Wiring
from liftboy.errors import BadInput

TEXT = """\
# Chloé's box
language = "fr"

[buttons]
1 = 6
2 = 5

[buzzer]
pin = 12

[panel]
controller = "sh1106"
address = 0x3D
upside_down = true

[[readers]]

[[readers]]
kind = "lines"
port = "/dev/ttyACM0"
baud = 115200
"""
WIRING = Wiring(
    buttons={**BUTTON_PINS, "1": 6, "2": 5},
    buzzer=12,
    panel=PanelWiring("sh1106", address=0x3D, upside_down=True),
    readers=(ReaderWiring(), ReaderWiring("lines", "/dev/ttyACM0", 115200)),
)
RC522, KEYBOARD = '[[readers]]\nkind = "rc522"\n', '[[readers]]\nkind = "keyboard"\n'
DOCS = Path(__file__).parents[2] / "docs/configuration.md"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "box.toml"


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("cp1252"),
        re.sub('"(.*)"', r"“\1”", TEXT).replace(" = ", "\xa0= ").encode(),
        TEXT.replace("[panel]", "[Panel]").replace("sh1106", "SH1106").encode(),
        TEXT.replace("upside_down", "upside-down").replace("true", '"True"').encode(),
        TEXT.replace("12\n", '"GPIO12"\n').replace("0x3D", '"0x3d"').encode(),
    ],
    ids=["plain", "notepad", "utf-16", "ansi", "word", "capitals", "hyphen", "quoted"],
)
def test_the_file_means_the_same_however_it_was_saved(file, saved):
    file.write_bytes(saved)
    assert load_config(file) == Config(WIRING, "fr", file)


@pytest.mark.parametrize(
    ("text", "wiring"),
    [
        ("", Wiring()),
        ("readers = []\n[buttons]\nok = 14", Wiring({**BUTTON_PINS, "ok": 14}, readers=())),
        ("[buttons]\n1 = [5, 12]", Wiring(more_buttons=(("1", 12),))),
        ('[readers]\nkind = "rdm6300"', Wiring(readers=(ReaderWiring("rdm6300"),))),
        (RC522, Wiring(readers=(ReaderWiring("rc522", "/dev/spidev0.0", reset=25),))),
        (f"{RC522}reset = false", Wiring(readers=(ReaderWiring("rc522", "/dev/spidev0.0"),))),
        (KEYBOARD, Wiring(readers=(ReaderWiring("keyboard", "auto", numbers="decimal"),))),
        (
            '[[readers]]\nkind = "lines"\nnumbers = "Decimal"',
            Wiring(readers=(ReaderWiring("lines", numbers="decimal"),)),
        ),
        ('[panel]\nbus = "spi"', Wiring(panel=PanelWiring(bus="spi", reset=25))),
        ('[panel]\nbus = "spi"\nreset = false', Wiring(panel=PanelWiring(bus="spi"))),
        ("[panel]\nreset = 25", Wiring(panel=PanelWiring(reset=25))),
    ],
)
def test_what_is_not_set_is_as_in_the_reference_box(text, wiring):
    assert parse_config(text) == Config(wiring)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('langage = "fr"', 1, "did you mean 'language'?"),
        ('language = "french"', 1, "'language' cannot be 'french'"),
        ("# a\n\n[pannel]\nreset = 4", 3, "did you mean 'panel'?"),
        ("[oled]", 1, "did you mean 'panel'?"),
        ("[[reader]]", 1, "did you mean 'readers'?"),
        ('[panel]\ncontroler = "sh1106"', 2, "did you mean 'controller'?"),
        ('[panel]\ncontroller = "ssh1106"', 2, "did you mean 'sh1106'?"),
        ('[panel]\nlanguage = "de"', 2, "move it above the first [heading]"),
        ('port = "/dev/ttyUSB0"', 1, "move it under [[readers]]"),
        ("[panel]\naddress = 0x78", 2, "use 0x3C"),
        ('[panel]\nbus = "spi"\naddress = 0x3C', 3, "no address"),
        ("[panel]\ndc = 4", 2, "only an SPI panel"),
        ("[panel]\nupside_down = 1", 2, "use one of: true, false"),
        ("[panel]\nupside_down = True", 2, "lower case"),
        ("[panel]\nbus = spi", 2, "in quotes"),
        ('[panel]\nbus = "spi\n', 2, "close the quotes"),
        ("[panel]\n[panel]", 2, "keep one"),
        ("```toml\n[panel]\n```", 1, "remove this line"),
        ("buzzer = 12", 1, "write [buzzer] above"),
        ("[buttons]\nred = 4", 2, "call that button 1"),
        ("[buttons]\nok = 4\nOK = 12", 3, "set twice"),
        ("[buttons]\nok = 37", 2, "BCM number"),
        ("[buttons]\nok = true", 2, "whole number"),
        ("[buttons]\nok = 4.0", 2, "whole number"),
        ("[buttons]\nok = 0x" + "F" * 5000, 2, "too large"),
        ("[buttons]\nok = 5", 2, "for button 1, unless you move it; free pins: 4, 7,"),
        ("[buzzer]\npin = 4\n[buttons]\nok = 4", 4, "for the buzzer"),
        ("[buttons]\nok = 2", 2, "I2C bus (SDA)"),
        ("[buttons]\nok = 15", 2, "serial port (RX)"),
        ('[buttons]\nok = 10\n[panel]\nbus = "spi"', 2, "SPI bus (MOSI)"),
        ('[buttons]\nok = 25\n[panel]\nbus = "spi"', 2, "the panel's reset"),
        ('readers = "pn532"', 1, "[[readers]]"),
        ('[[readers]]\nkind = "pn532"\n[[readers]]\nkind = "pn523"', 4, "did you mean 'pn532'?"),
        ("[[readers]]\n\n[[readers]]", 3, "reader 1 is already on /dev/ttyAMA0"),
        ('[[readers]]\nport = "sockt://pad:7"', 2, "did you mean 'socket'?"),
        ('[[readers]]\nport = ""', 2, "needs a name"),
        ("[[readers]]\nport = 3", 2, "text in quotes"),
        ("[buttons]\n1 = []", 2, "at least one pin"),
        ("[buttons]\n1 = [5, 6]", 2, "button 2"),
        ("[buttons]\n1 = [5, 5]", 2, "button 1"),
        ("[buttons]\n1 = [5, [12]]", 2, "whole number"),
        ("[[readers]]\nbaud = 0", 2, "9600"),
        ('[[readers]]\nnumbers = "decimal"', 2, "set 'kind' to keyboard or lines"),
        (f'{KEYBOARD}numbers = "dec"', 3, "did you mean 'decimal'?"),
        (f'{KEYBOARD}port = "/dev/ttyUSB0"', 3, "/dev/input/by-path"),
        (KEYBOARD * 2, 3, "give each reader its own 'port'"),
        (f"{RC522}baud = 9600", 3, "has no 'baud'"),
        (f'{RC522}port = "/dev/ttyAMA0"', 3, "use /dev/spidev0.0"),
        (f"{RC522}gain = 40", 3, "use one of 18, 23, 33, 38, 43, 48"),
        ("[[readers]]\ngain = 38", 2, "set 'kind' to rc522"),
        (f"{RC522}reset = 22", 3, "for button ok"),
        (f"{RC522}[buttons]\nok = 9", 4, "the reader's SPI bus (MISO)"),
        (f'{RC522}[panel]\nbus = "spi"', 1, 'set port = "/dev/spidev0.1"'),
        (f'{RC522}port = "/dev/spidev0.1"\n[panel]\nbus = "spi"', 1, "for the panel's reset"),
        ('\nreaders = [\n  {kind = "x"},\n]', 2, "'kind' cannot be 'x'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named_with_its_line_and_its_cure(file, text, line, words):
    file.write_text(text)
    with pytest.raises(BadInput) as refusal:
        load_config(file)
    assert str(refusal.value).startswith(f"{file}, line {line}: ")
    assert words in str(refusal.value)


def test_the_flag_comes_before_the_variable_and_that_before_the_systems_file(tmp_path, monkeypatch):
    files = {code: tmp_path / code for code in ("en", "fr", "de")}
    monkeypatch.setattr(config, "SYSTEM_FILE", files["en"])
    monkeypatch.delenv("LIFTBOY_CONFIG", raising=False)
    assert load_config(None) == Config()
    for code, path in files.items():
        path.write_text(f'language = "{code}"')
    assert load_config(None).language == "en"
    monkeypatch.setenv("LIFTBOY_CONFIG", str(files["fr"]))
    assert load_config(None).language == "fr"
    assert load_config(files["de"]).language == "de"


def test_a_named_file_that_is_missing_is_an_error(file):
    with pytest.raises(BadInput, match="does not exist"):
        load_config(file)


def test_the_manuals_examples_are_sound_and_its_first_is_the_reference_box():
    first, *others = re.findall(r"```toml\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    assert parse_config(first) == Config()
    assert others
    assert all(parse_config(example) != Config() for example in others)


def test_the_server_for_phones_takes_a_port_and_an_address():
    listening = parse_config('[phones]\nport = 9000\naddress = "192.168.1.20"').phones
    assert (listening.address, listening.port) == ("192.168.1.20", 9000)
    for line, cure in (("port = 80", "1024 to 65535"), ('address = "box.local"', "IPv4")):
        with pytest.raises(BadInput, match=f"line 2: .*{cure}"):
            parse_config(f"[phones]\n{line}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a." * 20_000 + "a = 1", "over 50 dots"),
        ("[" + '"#".' * 99 + "a]", "over 50 dots"),
        ("a = 1\n" * 501, "500 settings"),
        ("# a comment\n" * 6000, "64 KiB"),
    ],
    ids=["key", "heading", "settings", "size"],
)
def test_a_file_past_the_limits_is_refused_before_it_is_parsed(monkeypatch, text, cause):
    monkeypatch.setattr("tomllib.loads", None)
    with pytest.raises(BadInput, match=cause):
        parse_config(text)


@pytest.mark.parametrize("ending", ["\n", "#"])
def test_a_file_of_exactly_64_kib_is_taken(ending):
    text = "#" * ((64 << 10) - 1) + ending
    assert parse_config(text) == parse_config("")
    with pytest.raises(BadInput, match="64 KiB"):
        parse_config(f"#{text}")


def test_the_hotspots_name_is_any_text_that_a_radio_can_send():
    assert parse_config('[phones]\nhotspot = "-Zoë; 🏠"').phones.hotspot == "-Zoë; 🏠"
    for name in ("", "é" * 17):
        with pytest.raises(BadInput, match="1 to 32 bytes"):
            parse_config(f'[phones]\nhotspot = "{name}"')
