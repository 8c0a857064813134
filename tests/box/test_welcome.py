import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from liftboy.box.saved_state import Guide
from liftboy.cli import run
from liftboy.store import contents, database
from liftboy.store.saving import Store

KEPT = Path(__file__).parents[1] / "store"


def guides(table, game="Blackout"):
    table.choose(game, "Rulebook")
    table.press(1, 2, 3, "ok")
    return table.screen.says("How to win")


def test_a_new_box_asks_for_the_language_in_its_own_words_and_offers_the_guide(table):
    table.start(new_box=True)
    assert {"English", "Français", "Deutsch"} <= set(table.screen.text)
    table.press("ok")
    assert table.screen.says("First game? The box explains as you go.")
    table.press("back", "left", "ok")
    assert table.screen.says("Erste Partie?")
    table.press("ok")
    table.cut_power()
    assert table.screen.says("3 bis 6 Spieler")
    table.do("set language en")
    assert guides(table)


def test_those_who_know_the_games_can_decline(table):
    table.start(new_box=True)
    table.press("ok", "right")
    table.cut_power()
    assert not guides(table) and not table.showed("Tip ")


@pytest.mark.parametrize("presses", [["right"], ["right", "ok"]])
def test_a_power_cut_in_the_welcome_brings_it_back_in_the_language_so_far(table, presses):
    table.start(new_box=True)
    table.press(*presses)
    table.cut_power()
    assert table.screen.says("Bienvenue") and table.screen.says("Deutsch")


def test_a_script_gets_the_welcome_only_with_the_flag(liftboy, tmp_path):
    (tmp_path / "script").write_text("wait 1")
    for flags, title in (([], "liftboy"), (["--new-box"], "Welcome!")):
        _code, output, _errors = liftboy("sim", "--script", tmp_path / "script", *flags)
        assert json.loads(output.splitlines()[0])["text"][0] == title


def booted_on_a_pi(folder):
    with closing(Store(folder)) as store:
        return run._load(store).settings.guide


def test_a_pi_with_an_empty_store_is_a_new_box_until_it_has_been_welcomed(tmp_path, table):
    assert booted_on_a_pi(tmp_path).welcome and booted_on_a_pi(tmp_path).welcome
    table.start(data=tmp_path)
    table.press("ok", "ok")
    table.close()
    guide = booted_on_a_pi(tmp_path)
    assert guide.is_on("blackout") and not guide.welcome


@pytest.mark.parametrize("kept", ["format_1.db", "format_2"])
def test_an_upgraded_box_has_no_welcome_and_no_guide(tmp_path, table, kept):
    if (KEPT / kept).is_dir():
        shutil.copytree(KEPT / kept, tmp_path, dirs_exist_ok=True)
    else:
        shutil.copy(KEPT / kept, tmp_path / database.NAME)
    guide = booted_on_a_pi(tmp_path)
    assert not (guide.welcome or guide.is_on("blackout") or guide.is_on("paternoster"))
    table.start(data=tmp_path, new_box=True)
    assert table.saved.games and not table.screen.says("Deutsch")


@pytest.mark.parametrize("row", ["", "[]", '{"welcome": 1}', '{"taught": 3}'])
def test_a_guide_row_that_makes_no_sense_switches_the_guide_off(tmp_path, table, row):
    table.start("blackout", moves="call red", data=tmp_path, new_box=True)
    table.close()
    with closing(sqlite3.connect(tmp_path / database.NAME)) as db, db:
        db.execute("UPDATE settings SET value = ? WHERE name = 'guide'", (row,))
        assert contents.read_own(db).settings.guide == Guide()
