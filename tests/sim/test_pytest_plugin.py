"""The fixture as another project meets it: through the entry point, in a pytest run of its own."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.long

OUTSIDERS_TESTS = """
import sys

def test_no_firmware_is_loaded_until_the_fixture_is_used():
    loaded = {name for name in sys.modules if name.startswith(("liftboy", "PIL", "gpiozero"))}
    assert loaded == {"liftboy_sim", "liftboy_sim.pytest_plugin"}

def test_wrong_words(table):
    table.start("blackout", moves="call red")
    assert table.screen.says("Finn")

def test_wrong_state(table):
    table.start("blackout", moves="call red; flip blue")
    assert table.state.called == "blue"

def test_bug(table, monkeypatch):
    table.start("blackout")
    monkeypatch.setattr("liftboy.games.blackout.Blackout.respond", lambda *args: 1 / 0)
    table.press("ok")
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outsider")
    (folder / "test_theirs.py").write_text(OUTSIDERS_TESTS, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "-m", "pytest", "-rA", "--tb=short"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout


def test_a_run_that_does_not_use_the_fixture_does_not_load_the_firmware(report):
    assert "PASSED test_theirs.py::test_no_firmware_is_loaded" in report


def test_a_failed_test_shows_the_screen(report):
    assert any(line.startswith("E ") and "Ben seeks" in line for line in report.splitlines())
    wrong_state = report.split("_ test_wrong_state _")[1].split("_ test_bug _")[0]
    assert "Chloé seeks" in wrong_state.partition("liftboy screen")[2]


def test_a_bug_in_the_firmware_fails_the_test(report):
    assert "FAILED test_theirs.py::test_bug" in report
    assert "FirmwareBug: the firmware hit a bug: ZeroDivisionError" in report
