"""Which copy wins when the two are out of step, and damage comes on top of that."""

import shutil
from contextlib import closing

import pytest

from liftboy.box.saved_state import Loss, SavedState
from liftboy.store import (
    backups,
    contents,
    database,
    games,
    lock,
    parts,
    players,
    rebuilding,
    writer,
)
from liftboy.store.saving import Store
from liftboy.store.second_copy import SecondCopy
from tests.store.direct import writing
from tests.store.test_damage import FORMAT_1, sql, zero_table
from tests.store.test_round_trip import game, tend

TAGS = {"01": "lift 1"}


@pytest.fixture
def folder(tmp_path):
    """Two open games, a tag and a player, all with their second copy."""
    with writer.editing(tmp_path) as db:
        contents.write_changes(db, SavedState(tags=TAGS, players=("Ana",)), SavedState())
        for seed in (1, 2):
            games.write_match(db, game("roll 1", seed))
    return tmp_path


def mended(folder):
    with closing(database.temporary()) as db:
        loss = rebuilding.rebuild(db, folder / database.NAME, SecondCopy(folder))
        return contents.read_saved_state(db), loss, parts.read(db, parts.BOX).revision


def test_at_the_same_revision_the_copy_is_right(folder):
    sql(folder, "UPDATE tags SET piece = 'lift 9'")
    sql(folder, "UPDATE seats SET game = 0 WHERE game = 1 AND seat = 1")
    sql(folder, "UPDATE seats SET game = 'x' WHERE game = 2 AND seat = 1")
    state, loss, _revision = mended(folder)
    assert (state.tags, len(state.recent), loss) == (TAGS, 2, Loss())


def test_a_store_that_is_ahead_is_right_and_the_copy_fills_in_what_it_cannot_read(folder):
    with writing(folder) as db:
        db.execute("INSERT INTO players VALUES ('Ben')")
    state, loss, revision = mended(folder)
    assert (state.players, loss, revision) == (("Ana", "Ben"), Loss(), 4)
    zero_table(folder, "tags")
    state, loss, _revision = mended(folder)
    assert (state.players, state.tags, loss) == (("Ana", "Ben"), TAGS, Loss(setup=True))


def test_a_row_that_cannot_be_kept_is_told(folder):
    shutil.rmtree(folder / database.COPY)
    path = folder / database.NAME
    row = b"\x03\x11\x1901lift 1"  # its header says: text of 2 bytes, text of 6
    assert row in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(row, b"\x03\x1d\x00" + row[3:]))  # 8, and NULL
    assert mended(folder)[1] == Loss(setup=True)


def test_games_whose_last_change_is_damaged_and_uncopied_go_back_to_their_copies(folder):
    with writing(folder) as db:
        for seed in (1, 2):
            games.write_match(db, game("roll 1;guess 1 1", seed))
    sql(folder, "UPDATE entries SET moves = 'zoll' WHERE entry = 2")
    state, loss, _revision = mended(folder)
    assert loss == Loss(cut_short=2) and [len(match.moves) for match in state.recent] == [1, 1]


def test_a_job_of_the_former_store_writes_nothing_after_a_restore(folder, tmp_path_factory):
    backup = tmp_path_factory.mktemp("backup") / "file"
    with closing(Store(folder)) as store:
        store.load()
        backups.write(store.folder, backup)
        store.change(lambda db: players.add(db, "Dan"))
        late = store.next_job(0)
        store.restore(backups.check(backup, store.folder))
        tend(store)
        late()
        assert (folder / "before-restore-1.db").exists() and store.trouble is None
    assert SecondCopy(folder).read(parts.BOX).table("players") == [("Ana",)]


def test_the_check_comes_again_and_a_deleted_copy_is_noticed_sooner(folder):
    with closing(Store(folder)) as store:
        store.load()
        for now in (0, 10):
            tend(store, now)
        shutil.rmtree(folder / database.COPY)
        tend(store, 20)
        assert SecondCopy(folder).numbers() == {1, 2}
        SecondCopy(folder).path(1).unlink()
        tend(store, 3600)
        assert SecondCopy(folder).numbers() == {2}
        tend(store, 7 * 3600)
        assert SecondCopy(folder).numbers() == {1, 2}


def test_a_change_to_a_part_that_has_no_copy_yet_copies_all_of_it(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / database.NAME)
    with closing(writer.Writer(tmp_path)) as one:
        with one.transaction() as db:
            db.execute("INSERT INTO players VALUES ('Dan')")
            db.execute("UPDATE games SET touched = 999 WHERE number = 1")
            db.execute("INSERT INTO head_starts VALUES (3, 1, 1)")
            db.execute("DELETE FROM head_starts")
        one.upkeep.copy_edits()
        for number in (0, 1, 3):
            assert SecondCopy(tmp_path).read(number) == parts.read(db, number)


def test_a_lock_that_is_deleted_is_taken_again(folder):
    with closing(Store(folder)) as store:
        state = store.load()
        (folder / lock.NAME).unlink()
        store.save(state.with_player("Dan"))
        assert lock.in_use(folder)
