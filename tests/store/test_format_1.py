"""A store as release 1.0 wrote it. Every later release must open it whole: never regenerate it."""

import json
import shutil
from pathlib import Path

import pytest

from liftboy.box.saved_state import Settings
from liftboy.records import Record
from liftboy.store import database, games

KEPT = Path(__file__).with_name("format_1.db")


@pytest.fixture
def folder(tmp_path):
    shutil.copy(KEPT, tmp_path / database.NAME)
    return tmp_path


def described(folder):
    found = []
    with database.reading(folder) as db:
        for game in sorted(games.listing(db), key=lambda game: game.number):
            match = games.read_match(db, game.number)
            found.append(
                {
                    "status": games.status_of(match),
                    "step": repr(match.position.step),
                    "undos": len(match.entries) - 1,
                    "levels": [seat.level for seat in match.seats],
                    "record": Record.of(match).text,
                }
            )
    return found


def test_every_game_opens_at_its_step_with_its_moves_and_its_undos(folder):
    assert described(folder) == json.loads(KEPT.with_suffix(".json").read_text(encoding="utf-8"))
    with database.reading(folder) as db:
        assert [result.game for result in games.results(db)] == ["blackout", "paternoster"]


def test_the_box_boots_on_it_and_plays_on_with_the_same_roll(table, folder):
    table.start(data=folder, tags="none")
    assert table.saved.settings == Settings("fr", True, {"blackout": {"seconds": 30}})
    assert (table.saved.players, len(table.saved.tags)) == (("Ana", "Ben", "Chloé"), 15)
    table.do("press ok; press ok")
    assert table.moves[2:] == ["guess 2 4", "guess 3 miss", "reveal 4", "roll 1"]
