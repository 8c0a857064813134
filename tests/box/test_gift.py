"""*Prepare as a gift*, in Settings."""

import sqlite3
from dataclasses import replace

import pytest

from liftboy.box.saved_state import NEW_GUIDE
from liftboy.store import contents, swap
from tests.store import trials
from tests.test_piece_names import rename
from tests.web.owner.desk import family


@pytest.fixture
def folder(table, tmp_path):
    """The maker's box, at the question."""
    folder = family(tmp_path / "data").data
    table.start(data=folder, tags="none")
    table.press("back")
    table.simulator.runtime.store.set_tags({"01020304": "lift 4"})
    table.cut_power()
    table.press("back")
    rename(table)
    table.do("set small-hands on")
    table.choose("Settings", "Prepare as a gift")
    table.wait(1)
    return folder


def test_it_asks_first(table, folder):
    before = table.saved
    assert table.screen.says("Games, players and phones are set aside.")
    table.press("back")
    assert table.saved is before and not swap.kept_aside(folder)


def test_the_past_goes_and_what_fits_the_box_to_its_pieces_stays(table, folder):
    before = table.saved
    assert before.recent and before.players and before.tags
    table.press("ok")
    assert table.screen.says("Ready to give")
    table.cut_power()
    assert table.screen.says("Welcome!")
    saved = table.saved
    assert (saved.recent, saved.players, saved.past, saved.last_seats) == ((), (), (), ())
    assert saved.tags == before.tags
    assert saved.settings == replace(before.settings, guide=NEW_GUIDE)


def test_what_was_set_aside_is_a_whole_backup(table, folder, tmp_path):
    before = trials.contents(folder)
    table.do("press ok; wait 10")
    assert trials.restored(folder / "before-gift-1.db", tmp_path / "back") == before


def test_the_former_games_do_not_come_back_from_the_second_copy(table, folder):
    table.do("press ok; wait 10")
    table.close()
    (folder / "liftboy.db").write_bytes(b"damaged")
    table.start(data=folder, tags="none")
    assert not table.saved.recent and table.saved.tags == {"01020304": "lift 4"}


def test_on_a_bad_disk_nothing_is_changed(table, folder, monkeypatch):
    def fail(*_arguments):
        raise sqlite3.OperationalError("database or disk is full")

    before = trials.contents(folder)
    with monkeypatch.context() as patch:
        patch.setattr(contents, "write_tags", fail)
        table.press("ok")
    assert table.screen.says("Nothing was changed") and table.saved.players
    assert trials.contents(folder) == before and not list(folder.glob("staging-*"))
