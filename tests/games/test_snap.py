"""A third game, with a step and a piece of its own, needs only to be among the games."""

import pytest

from liftboy.engine.installed import GAMES
from liftboy.engine.pieces import Piece, PieceSet
from liftboy.events import Colour
from tests.evening import cut_and_resume, pause, sit_down, undo
from tests.games.snap import SNAP, Snap


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, SNAP.name, SNAP)


def test_it_is_enrolled_played_ranked_and_replayed(table, liftboy, tmp_path):
    data = tmp_path / "store"
    table.start(tags="none", data=data)
    table.choose("Settings", "Tags", "Enrol", "Bells")
    table.do("tap snap bell 1")
    table.cut_power()
    table.choose("Snap", "Quick")
    table.press("yellow", "right", "ok", "ok")  # a new player, whose name is one letter
    table.hold("ok")
    sit_down(table, "blue")
    table.press("blue")
    assert table.state.points == [0, 1]
    undo(table)
    pause(table)
    table.choose("How to play")
    table.press("ok")
    assert not table.screen.says("Mend")
    table.press("back")
    table.do("tap snap bell 1")
    table.press("yellow")
    assert table.screen.says("A wins!")
    table.wait(6)
    assert table.showed("by a whisker")
    table.press("left")
    table.choose("League", "Snap")
    assert table.screen.says("1/1")

    record = liftboy("games", 1, "--data", data)[1]
    assert record == "game snap\nplayers A, Blue\nfirst 1\nsnap 1\nsnap 1\n"
    (tmp_path / "snap.txt").write_text(record)
    assert "snap 1\n\nA wins." in liftboy("replay", tmp_path / "snap.txt")[1]
    assert "Snap" in liftboy("stats", "--data", data)[1]
    assert liftboy("stats", "--html", tmp_path / "league.html", "--data", data)[0] == 0
    assert "snap bell 1" in liftboy("tags", "export", "-", "--data", data)[1]


def test_it_resumes_at_its_stored_step_after_a_power_cut(table):
    table.start("snap", 2, "snap 1", goal=5)
    table.do("tap snap bell 1; tap snap bell 1")
    cut_and_resume(table)
    assert table.view()["step"] == "rung" and table.screen.says("Worth 3")
    table.press("orange")
    assert table.state.points == [1, 3]


def test_its_pieces_may_have_the_same_kinds_as_ours(table, monkeypatch):
    pieces = (
        Piece("card", 1, "Snap's card", owner=Colour.RED),
        Piece("disc", Colour.RED, "Snap's disc"),
        Piece("bell", 1, "The bell"),
    )
    with_cards = type("WithCards", (Snap,), {"pieces": [PieceSet("Snap", pieces)]})
    monkeypatch.setitem(GAMES, "snap", with_cards())
    table.choose("Settings", "Tags", "Check")
    table.do("tap snap disc red")
    assert table.screen.says("Snap's disc")
    table.tap_disc("red")
    assert table.screen.says("Disc ♥ Red")

    table.start("blackout", moves="call red")
    table.do("tap snap disc red")
    assert table.state.scores == [0, 0, 0]
    table.tap_disc("red")
    assert table.state.scores == [0, 1, 0]

    table.start("paternoster", moves="roll 2")
    table.do("tap snap card 1 1")
    assert table.view(1)["card"] is None
    table.tap_card("red", 1)
    assert table.view(1)["card"] == 1
