"""A game that is not installed, or whose own code fails, harms nothing else in the store."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from liftboy.box.saved_state import UNFINISHED_KEPT, Loss
from liftboy.engine.installed import GAMES
from liftboy.faults import FAULTS
from liftboy.store import checking, database
from tests.evening import Table
from tests.games.snap import SNAP
from tests.stats.evenings import Terminal, dump
from tests.store.direct import results


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An open game of Blackout, then two finished games of Snap and many open ones."""
    data = tmp_path / "data"
    Table("blackout", 3, "call red", start={"data": data}).close()
    with monkeypatch.context() as patch:
        patch.setitem(GAMES, SNAP.name, SNAP)
        for moves in ["snap 1;snap 1"] * 2 + ["snap 2"] * UNFINISHED_KEPT:
            Table("snap", 2, moves, start={"data": data}).close()
    return data


def test_the_box_boots_and_plays_the_games_that_it_has(table, folder, capsys):
    table.start(data=folder)
    table.do("press ok; tap disc blue; wait 10; powercut; press ok")
    assert table.moves == ["call red", "flip blue"] and table.runtime.store.trouble is None
    assert "holds 9 games" in checking.examine(folder) and not capsys.readouterr().err


@pytest.mark.parametrize("ordeal", ["store lost", "copy lost", "copy lost, and damage", "restore"])
def test_the_rows_are_kept_and_return_with_the_game(table, folder, capsys, monkeypatch, ordeal):
    before = dump(folder)
    if ordeal == "restore":
        Terminal(capsys).says("backup", folder.parent / "backup", "--data", folder)
        shutil.rmtree(folder)
        Terminal(capsys).says("restore", folder.parent / "backup", "--data", folder)
    elif ordeal == "store lost":
        (folder / database.NAME).unlink()
    else:
        shutil.rmtree(folder / database.COPY)
    if ordeal == "copy lost, and damage":
        with closing(sqlite3.connect(folder / database.NAME)) as db, db:
            db.execute("INSERT INTO seats VALUES (99, 1, 'red', NULL, NULL)")
    table.start(data=folder)
    table.wait(10)
    was_damaged = ordeal in ("store lost", "copy lost, and damage")
    assert table.runtime.store.loss == (Loss() if was_damaged else None)
    assert dump(folder) == before
    monkeypatch.setitem(GAMES, SNAP.name, SNAP)
    table.do("powercut; press ok")
    assert table.moves == ["snap 2"] and len(results(table.runtime.store.folder)) == 2


def test_commands_say_that_it_is_not_installed(folder, capsys):
    terminal = Terminal(capsys, "--data", folder)
    listed = terminal.says("games")
    assert listed.count("won by Ana (not installed)") == 2
    assert listed.count("unfinished (not installed)") == UNFINISHED_KEPT
    assert "'snap', which is not installed" in terminal.refuses("games", 2)
    assert "snap (not installed): 2 games" in terminal.says("stats")
    assert "snap (non installé)" in terminal.says("stats", "--html", "-", "--lang", "fr")
    assert terminal.says("stats", "--json").count('"game": "snap"') == 2


@pytest.mark.parametrize(
    "report",
    [lambda _setup, _moves: 1 / 0, lambda _setup, _moves: [7, 7], lambda _setup, _moves: [None]],
)
def test_a_game_whose_report_fails_is_saved_without_one(
    table, tmp_path, monkeypatch, liftboy, report
):
    monkeypatch.setitem(GAMES, SNAP.name, SNAP)
    monkeypatch.setattr(SNAP, "has_report", True)
    monkeypatch.setattr(SNAP, "report", report)
    table.start("snap", 2, "snap 1", data=tmp_path)
    table.press("red")
    assert table.screen.says("Ana wins") and len(results(table.runtime.store.folder)) == 1
    table.do("wait 10; press ok")
    table.do("press 2; powercut; press ok")
    assert table.moves == ["snap 2"] and table.runtime.store.trouble is None
    assert (tmp_path / FAULTS).read_text().count("A bug, in the memory report of Snap") == 1
    assert '"memory": null' in liftboy("stats", "--json", "--data", tmp_path)[1]
    code, story, complaint = liftboy("replay", tmp_path / database.COPY / "game-00001.txt")
    assert code == 0 and "Ana wins" in story and "in the memory report of Snap" in complaint
