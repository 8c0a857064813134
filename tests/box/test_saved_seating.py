"""A seating in which a phone has a seat outlasts a power cut."""

import sqlite3
from contextlib import closing
from dataclasses import astuple

import pytest

from liftboy.box.commands import phone
from liftboy.box.commands.access import Grant, Right, TurnPhonesOn
from liftboy.engine.setup import Level
from liftboy.events import Colour
from liftboy.store import contents


@pytest.fixture
def seated(table, tmp_path):
    table.start(data=tmp_path)
    for command in (
        TurnPhonesOn(),
        Grant("a"),
        phone.Sit("a", Colour.BLUE, "Ana"),
        phone.ChooseGame("a", "paternoster", {"passengers": 7}),
        phone.AddComputer("a", Level.HARD),
        phone.GiveHeadStart("a", Colour.BLUE, 2),
    ):
        assert table.simulator.run(command) is None
    table.press("red")
    return table


@pytest.mark.parametrize("lines", ["wait 0", "press right", "press ok", "press ok; press ok"])
def test_from_any_screen_before_the_game(seated, lines):
    seated.simulator.run(Grant("b", Right.SEAT, 1))
    seated.do(f"{lines}; powercut")
    seating = seated.runtime.box.scene
    assert (seating.game.name, seating.options) == ("paternoster", {"passengers": 7})
    assert [astuple(seat) for seat in seating.seats] == [
        ("blue", "Ana", None, 2, "b"),
        ("purple", "Tik", "hard", 0, None),
        ("red", None, None, 0, None),
    ]


@pytest.mark.parametrize(
    ("lines", "shown"),
    [("hold back", "choose"), ("press ok; press ok; wait 4; press 1", "Resume?")],
)
def test_not_once_it_is_left_or_its_game_has_begun(seated, lines, shown):
    seated.do(f"{lines}; powercut")
    assert seated.screen.says(shown) and seated.saved.seating is None


@pytest.mark.parametrize(("old", "new"), [("paternoster", "gone"), ("blue", "pink"), ("[", "")])
def test_a_row_that_makes_no_sense_is_left_out(seated, tmp_path, old, new):
    with closing(sqlite3.connect(tmp_path / "liftboy.db")) as db:
        (row,) = db.execute("SELECT value FROM settings WHERE name = 'seating'").fetchone()
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE settings (name, value)")
        db.execute("INSERT INTO settings VALUES ('seating', ?)", (row.replace(old, new),))
        assert contents._read_seating(db) is None
