import pytest

from liftboy.devices.readers.kinds import KINDS
from liftboy.devices.wiring import Wiring
from liftboy.events import Button


@pytest.fixture
def selftest(table):
    table.choose("Settings", "Sound", "Self-test")  # muted, which must not silence the test
    return table


def test_the_border_lights_all_four_edges(selftest):
    pixels = selftest.bench.panel.picture()
    assert set(pixels[0::128] + pixels[127::128]) == {0xFF}
    assert all(byte & 1 for byte in pixels[:128]) and all(byte >> 7 for byte in pixels[-128:])


def test_a_sound_box_passes(selftest):
    assert selftest.sounds("press ok;" + ";".join(f"press {button}" for button in Button))
    selftest.do("press ok; tap uid 01020304")
    assert selftest.screen.says("All good!")


def test_a_dead_ok_button_and_a_loose_reader_are_named(selftest):
    working = ";".join(f"press {button}" for button in Button if button is not Button.OK)
    selftest.do(f"unplug reader; press 1; {working}; wait 15; press 1; press 2; press right")
    assert selftest.screen.says("No press from: OK.")
    selftest.do("press right")
    assert selftest.screen.says("Check its plug")


def at_the_readers_test(table, kind, before="wait 1"):
    table.start(parts={"wiring": Wiring(readers=(KINDS[kind].wiring(),))})
    table.do(before)
    table.choose("Settings", "Self-test")
    table.do("press ok; wait 16; press ok")


@pytest.mark.parametrize(
    ("kind", "cure"),
    [("pn532", "Cross TX and RX"), ("rc522", "SPI must be on"), ("keyboard", "Plug it in")],
)
def test_a_reader_that_has_never_answered_gets_the_cure_for_its_kind(table, kind, cure):
    at_the_readers_test(table, kind, before="unplug reader; powercut; wait 12")
    table.press("left", "right", "right")
    assert table.screen.says(cure) and not table.screen.says("Check its plug")
    assert table.showed("The reader does not answer. The buttons still work.")


@pytest.mark.parametrize("kind", ["pn532", "rc522", "keyboard"])
def test_a_reader_that_has_worked_gets_a_word_about_its_plug(table, kind):
    at_the_readers_test(table, kind)
    table.do("unplug reader; wait 12")
    assert table.showed("Check its plug, or use the buttons")
    table.press("left", "right", "right")
    assert table.screen.says("is silent now. Check its plug")


def test_what_a_reader_sends_in_vain_is_shown_and_then_its_cure(table):
    at_the_readers_test(table, "lines")
    assert table.screen.says("Tap any tag")  # its greeting at power-on is no fault
    table.bench.cables[0].to_host(b"CARD ID: 305419896\r\n")
    table.do("up ok; wait 1")
    assert table.screen.says("CARD ID: 305419896")
    table.press("left", "right", "right")
    assert table.screen.says("numbers to decimal")
