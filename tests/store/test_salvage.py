"""What is kept of a game that has no second copy."""

import pytest

from liftboy.engine.match import Match
from liftboy.records import read_record
from liftboy.store import database, games, schema
from liftboy.store.games import is_whole
from liftboy.store.salvage import Kept, repair
from liftboy_sim.testing import record_text

OPEN = "fix hand 2 4;roll 1;guess 1 miss;guess 2 4"
OVER = f"{OPEN};reveal 4"


@pytest.fixture
def db():
    db = database.temporary()
    schema.migrate(db)
    yield db
    db.close()


def stored(db, moves):
    record = read_record(record_text("paternoster", 2, moves))
    match = Match.from_moves(record.game, record.setup, record.moves, seed=5)
    games.write_match(db, match)
    assert is_whole(db, 1)
    return match


@pytest.mark.parametrize("entry", [1, 2, 3, 4])
def test_an_open_game_keeps_every_move_before_the_damaged_one(db, entry):
    match = stored(db, OPEN)
    db.execute("UPDATE entries SET moves = 'zoll' WHERE entry = ?", (entry,))
    assert not is_whole(db, 1) and repair(db, 1, True) is Kept.START
    assert games.read_match(db, 1).moves == match.moves[: entry - 1] and is_whole(db, 1)


def test_a_game_with_no_start_is_lost(db):
    stored(db, OPEN)
    db.execute("DELETE FROM entries WHERE entry = 0")
    with pytest.raises(games.UnreadableGame):
        repair(db, 1, True)


@pytest.mark.parametrize(
    "damage",
    [
        "result = replace(result, '9', '8')",
        "result = NULL",
        "result = '{'",
        "status = 'open'",
        "status = 'ovar'",
        "touched = 'x'",
        "seed = 5.5",
    ],
)
def test_a_result_is_worked_out_again_from_whole_moves(db, damage):
    stored(db, OVER)
    before = games.results(db)
    db.execute(f"UPDATE games SET {damage}")
    assert not is_whole(db, 1) and repair(db, 1, True) is Kept.ALL
    assert games.results(db) == before and is_whole(db, 1)


@pytest.mark.parametrize(("moves", "verdict"), [(OPEN, Kept.START), (OVER, Kept.ALL)])
def test_moves_may_be_missing_after_a_damaged_page_unless_the_game_has_ended(db, moves, verdict):
    match = stored(db, moves)
    assert repair(db, 1, False) is verdict and games.read_match(db, 1).moves == match.moves


def test_an_open_game_whose_status_is_damaged_loses_nothing(db):
    match = stored(db, OPEN)
    db.execute("UPDATE games SET status = 'opan'")
    assert repair(db, 1, True) is Kept.ALL and games.read_match(db, 1).moves == match.moves


@pytest.mark.parametrize("damage", ["entry = 2", "entry = 5"])
def test_a_finished_game_without_all_its_moves_keeps_its_result(db, damage):
    stored(db, OVER)
    before = games.results(db)
    db.execute(f"DELETE FROM entries WHERE {damage}")
    assert repair(db, 1, True) is Kept.RESULT and games.results(db) == before
