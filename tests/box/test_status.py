import re

from liftboy import __version__
from liftboy.devices.os_packages import Feature
from liftboy.status_watch import StatusWatch
from tools import words


def read_status(table):
    table.choose("Status")
    pages = []
    while table.screen.says("↩ back"):
        pages.append(" ".join(table.screen.text))
        table.press("ok")
    return " ".join(pages)


def test_a_whole_box_gives_its_version_and_its_network_and_has_no_mark(table):
    assert not table.screen.says("⚠")
    told = read_status(table)
    assert f"liftboy {__version__}. All parts work." in told and "Network: not in use" in told


def test_a_missing_part_marks_the_main_menu_until_it_is_back(table):
    table.do("wait 1\nunplug reader\nwait 15")
    assert table.screen.says("⚠ 1/")
    told = read_status(table)
    assert "1 part needs help" in told and "Reader 1 does not answer. Check its plug." in told
    table.do("plug reader\nwait 15")
    assert not table.screen.says("⚠")


def test_a_stuck_button_is_named(table):
    table.do("down 3\npowercut\nwait 2")
    assert "Stuck down: 3." in read_status(table)


def test_packages_that_arrive_later_clear_the_mark(table):
    missing = [Feature.VOICE, Feature.KEYPADS]
    StatusWatch(table.simulator.runtime, missing_features=missing.copy)
    told = read_status(table)
    assert "The voice is not installed yet" in told and "Keypads do not work yet" in told
    missing.clear()
    table.do("wait 60\npress right")
    assert not table.screen.says("⚠")


def test_no_screen_of_the_box_or_its_pages_names_a_command():
    command = re.compile(r"liftboy (doctor|run|scan|restore)|install\.sh|sudo|systemctl")
    for package, used in words.messages().items():
        if "firmware_py" in package.parts:
            assert [forms for forms in used if command.search(forms[0])] == []
