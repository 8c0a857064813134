import os
import subprocess
import sys
from contextlib import ExitStack
from importlib import import_module
from importlib.metadata import entry_points

import pytest
from hypothesis import settings

from liftboy.cli import main
from liftboy.engine.installed import GAMES, GROUP, load
from liftboy_sim.pytest_plugin import for_one_test
from tests.evening import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_store(monkeypatch, tmp_path_factory):
    """No test may reach the store, the network or the configuration of whoever runs it."""
    monkeypatch.setenv("LIFTBOY_DATA", str(tmp_path_factory.getbasetemp() / "default-store"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={os.devnull}")
    monkeypatch.delenv("LIFTBOY_CONFIG", raising=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))


def _no_skip_in_ci(report):
    """CI installs every outside program, so a skip there is a check that did not run."""
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def table(request):
    """The package's own fixture, with a table that can also reach the firmware's internals."""
    yield from for_one_test(Table(), request)


@pytest.fixture
def new_table():
    """For a test that needs several tables: takes the arguments of `table.start`."""
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(Table(*args, **options))


@pytest.fixture
def goofspiel(monkeypatch, pytestconfig):
    """The worked example, as if it were installed, for this process alone."""
    monkeypatch.syspath_prepend(pytestconfig.rootpath / "examples" / "goofspiel")
    game = import_module("liftboy_goofspiel").Goofspiel()
    monkeypatch.setitem(GAMES, game.name, game)
    return game


@pytest.fixture(scope="session")
def games_from_pip(tmp_path_factory, pytestconfig):
    """The folder into which pip has installed Goofspiel, and what `new-game pebbles` makes."""
    folder = tmp_path_factory.mktemp("games")
    assert main(["new-game", "pebbles", "--dir", str(folder / "pebbles")]) == 0
    sources = (folder / "pebbles", pytestconfig.rootpath / "examples" / "goofspiel")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--target", folder / "site"]
    subprocess.run([*pip, *sources], check=True)
    return folder / "site"


@pytest.fixture
def installed_games(games_from_pip, monkeypatch):
    """Both are found by their entry points, for this process alone."""
    monkeypatch.syspath_prepend(games_from_pip)
    games, left_out = load(entry_points(group=GROUP))
    assert left_out == {}
    for name in ("goofspiel", "pebbles"):
        monkeypatch.setitem(GAMES, name, games[name])


@pytest.fixture
def liftboy(capsys):
    """Runs the command in this process, and gives its exit code, output and errors."""

    def run(*args):
        code = main([str(arg) for arg in args])
        return (code, *capsys.readouterr())

    return run
