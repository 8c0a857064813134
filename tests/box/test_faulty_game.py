"""A fault in one game leaves the menus and the other games usable."""

from importlib.metadata import EntryPoint

import pytest

from liftboy.box.commands.access import Grant, Right
from liftboy.box.commands.shortcuts import StartGame
from liftboy.engine import installed
from liftboy.engine.setup import Seat
from liftboy.events import COLOURS
from tests.games.snap import SNAP, Snap

SEATS = tuple(map(Seat, COLOURS[:3]))


def fail(*_arguments):
    raise RuntimeError("a bug in the game")


@pytest.fixture
def in_snap(table, monkeypatch):
    """One move into Snap, with an unfinished Blackout behind it."""
    monkeypatch.setitem(installed.GAMES, "snap", SNAP)
    table.start("blackout", moves="call red", parts={"recovers": True})
    table.simulator.run(StartGame("snap", SEATS, {}))
    table.press(1)
    return table


def test_a_game_that_cannot_be_offered_waits_in_the_store_for_its_fix(in_snap, monkeypatch):
    table = in_snap
    with monkeypatch.context() as patch:
        patch.setattr(Snap, "view", fail)
        table.cut_power()
        assert table.screen.says("Snap has a bug")
        table.press("ok", "right")
        assert table.moves == ["call red", "flip red"]
    table.do("powercut; press right; press ok")
    assert table.moves == ["snap 1"]


@pytest.mark.parametrize("methods", [["view"], ["view", "write_move"]])
def test_a_game_that_fails_in_play_can_be_left(in_snap, monkeypatch, methods):
    table = in_snap
    for method in methods:
        monkeypatch.setattr(Snap, method, fail)
    table.simulator.run(Grant("a", Right.SEAT, 1))  # the last view was kept, so have a new one made
    assert table.showed("The box hit a bug")
    table.hold("back")
    table.choose("Continue")
    table.press("ok")
    assert table.moves == ["call red"]


def test_a_game_whose_icon_fails_is_left_out(monkeypatch):
    monkeypatch.setattr(Snap, "icon", fail)
    games, left_out = installed.load([EntryPoint("snap", "tests.games.snap:Snap", installed.GROUP)])
    assert not games and "a bug in the game" in left_out["snap"]


def test_the_box_and_the_doctor_name_each_game_that_is_left_out(table, liftboy, monkeypatch):
    for name in ("snap", "whist"):
        why = f"the game '{name}' is left out: OSError: a; b; mend or uninstall the package {name}"
        monkeypatch.setitem(installed.LEFT_OUT, name, why)
    table.start()
    assert table.screen.says("snap, whist")
    code, output, _errors = liftboy("doctor")
    assert code == 1
    assert "FAULT game      the game 'whist' is left out: OSError: a; b\n" in output
    assert "→ mend or uninstall the package whist" in output
