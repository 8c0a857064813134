"""What owners do with `liftboy.db` itself: copy it away, put it back, or bring another box's."""

import shutil
import sqlite3

import pytest

from liftboy.box.saved_state import Loss, Trouble
from liftboy.errors import DeviceError
from liftboy.faults import FAULTS
from liftboy.store import checking, database
from liftboy.store.second_copy import SecondCopy
from tests.evening import Table
from tests.stats.evenings import Terminal, dump
from tests.store.direct import results
from tests.store.test_damage import FORMAT_1, find, flip, sql, write
from tests.store.trials import KEPT, contents, restored

FORMAT_2 = KEPT / "format_2" / database.NAME
WON = "fix hand 2 4;roll 1;guess 1 miss;guess 2 4;reveal 4"


def play(folder, games, seed=0):
    for _game in range(games):
        Table("paternoster", 2, WON, start={"data": folder, "seed": seed}).close()
    return folder / database.NAME


@pytest.fixture
def folder(tmp_path):
    play(tmp_path / "new box", 2)
    return tmp_path / "new box"


@pytest.fixture(params=["today's", "today's, with the same seeds", "format 1", "format 2"])
def foreign(request, tmp_path):
    if request.param.startswith("format"):
        return FORMAT_1 if request.param == "format 1" else FORMAT_2
    return play(tmp_path / "old box", 3, seed=0 if "same" in request.param else 1)


def test_another_boxes_file_is_taken_whole_and_the_former_store_kept(table, folder, foreign):
    former, expected = contents(folder), restored(foreign, folder.parent / "expected")
    shutil.copy(foreign, folder / database.NAME)
    table.start(data=folder, tags="all")
    assert table.screen.says("⚠") and table.runtime.store.trouble is Trouble.REPLACED
    table.do("wait 6; powercut; wait 6")
    assert table.runtime.store.trouble is None and contents(folder) == expected
    assert [path.name for path in folder.glob("replaced-*")] == ["replaced-1.db"]
    assert "replaced-1.db" in (folder / FAULTS).read_text()
    assert restored(folder / "replaced-1.db", folder.parent / "former") == former


def test_the_oled_says_so_and_the_same_file_can_be_copied_in_again(table, folder, tmp_path):
    foreign = play(tmp_path / "old box", 3, seed=1)
    for _time in range(2):
        shutil.copy(foreign, folder / database.NAME)
        table.start(data=folder)
        assert table.screen.says("The former ones are kept aside")
        assert len(results(folder)) == 3
        table.close()
        play(folder, 1)
    assert (folder / "replaced-2.db").exists()


def test_until_the_box_starts_commands_read_that_file_and_say_so(liftboy, folder, foreign):
    expected = restored(foreign, folder.parent / "expected")
    listed = liftboy("games", "--data", folder.parent / "expected")[1]
    shutil.copy(foreign, folder / database.NAME)
    code, out, err = liftboy("games", "--data", folder)
    assert (code, out) == (0, listed) and "copied in from another store" in err
    with pytest.raises(DeviceError, match="copied in from another store"):
        checking.examine(folder)
    assert "another store" in liftboy("backup", folder.parent / "backup", "--data", folder)[2]
    assert restored(folder.parent / "backup", folder.parent / "from backup") == expected


def test_a_restore_over_such_a_file_keeps_both_stores(folder, foreign):
    former, expected = contents(folder), restored(foreign, folder.parent / "expected")
    shutil.copy(foreign, folder / database.NAME)
    restored(FORMAT_1, folder)
    assert restored(folder / "before-restore-1.db", folder.parent / "a") == expected
    assert restored(folder / "replaced-1.db", folder.parent / "b") == former


def test_a_file_that_is_brought_with_its_log_keeps_the_moves_in_it(table, folder, tmp_path):
    table.start("blackout", moves="call red", data=tmp_path / "old box")
    table.do("tap disc blue")
    for path in (tmp_path / "old box").glob("liftboy.db*"):
        shutil.copy(path, folder)
    table.start(data=folder)
    table.do("press ok")
    assert table.moves == ["call red", "flip blue"]


@pytest.mark.parametrize("how", [shutil.copy, shutil.move])
def test_a_box_that_is_running_keeps_its_own_store(table, folder, tmp_path, how):
    foreign = play(tmp_path / "old box", 5, seed=1)
    table.start("blackout", moves="call red", data=folder)
    table.wait(30)
    before = results(folder)
    how(foreign, folder / database.NAME)
    table.do("tap disc blue; wait 6; powercut; press ok")
    assert table.moves == ["call red", "flip blue"] and results(folder) == before
    assert len(restored(folder / "damaged-1.db", tmp_path / "other")[0]) == 1 + 5


def test_a_foreign_file_that_cannot_be_opened_adds_nothing_to_the_store(table, folder, foreign):
    former = contents(folder)
    shutil.copy(foreign, folder / database.NAME)
    write(folder, 0, bytes(100))
    table.start(data=folder)
    assert contents(folder) == former and (folder / "damaged-1.db").exists()


def test_two_boxes_that_began_as_copies_of_one_folder_are_not_mixed(table, folder, tmp_path):
    twin = play(shutil.copytree(folder, tmp_path / "twin"), 2, seed=1)
    play(folder, 1)
    shutil.copy(twin, folder / database.NAME)
    table.start(data=folder)
    assert table.runtime.store.trouble is Trouble.REPLACED and dump(folder) == dump(twin.parent)


@pytest.mark.parametrize("own", [True, False])
def test_an_earlier_releases_file_with_no_games_is_known_by_its_tags(table, tmp_path, own):
    shutil.copy(FORMAT_1, tmp_path / database.NAME)
    sql(tmp_path, "DELETE FROM games")
    for name in ("seats", "entries"):
        sql(tmp_path, f"DELETE FROM {name}")
    only_tags, folder = tmp_path / database.NAME, tmp_path / "box"
    if own:
        folder.mkdir()
        shutil.copy(only_tags, folder)
    Table("paternoster", 2, WON, start={"data": folder, "tags": "none"}).close()
    shutil.copy(only_tags, folder)
    table.start(data=folder, tags="none")
    assert (len(table.saved.tags), len(results(folder))) == (15, 1 if own else 0)


@pytest.mark.parametrize("kept", [FORMAT_1, FORMAT_2])
def test_a_file_from_before_the_upgrade_is_brought_up_to_date(table, tmp_path, kept):
    shutil.copy(kept, tmp_path / database.NAME)
    play(tmp_path, 2)
    latest = contents(tmp_path)
    shutil.copy(kept, tmp_path / database.NAME)
    with pytest.raises(DeviceError, match="start the box"):
        checking.examine(tmp_path)
    table.start(data=tmp_path)
    assert table.runtime.store.loss == Loss() and contents(tmp_path) == latest


def test_a_file_from_before_a_restore_is_another_stores(table, folder, tmp_path):
    earlier, before = shutil.copy(folder / database.NAME, tmp_path), contents(folder)
    restored(earlier, folder)
    play(folder, 1)
    shutil.copy(earlier, folder)
    table.start(data=folder)
    assert table.runtime.store.trouble is Trouble.REPLACED and contents(folder) == before


@pytest.mark.parametrize("damage", ["identity", "seed"])
def test_a_flipped_bit_does_not_make_a_store_foreign(table, folder, damage):
    before = contents(folder)
    if damage == "identity":
        flip(folder, find(folder, sql(folder, "SELECT * FROM identity")[0][0].encode()), 1)
    else:
        ((seed,),) = sql(folder, "SELECT seed FROM games WHERE number = 2")
        flip(folder, find(folder, seed.to_bytes(8)[2:] + b"paternoster"), 1)
    table.start(data=folder)
    assert table.runtime.store.loss == Loss() and contents(folder) == before


def file_alone(folder):
    alone = folder.parent / "alone"
    shutil.rmtree(alone, ignore_errors=True)
    alone.mkdir()
    shutil.copy(folder / database.NAME, alone)
    restored(alone / database.NAME, alone / "restored")
    return alone / "restored"


def test_the_file_alone_is_whole_when_a_game_has_ended_or_the_box_is_idle(table, tmp_path):
    folder = tmp_path / "data"
    table.start("paternoster", 2, WON.removesuffix(";reveal 4"), data=folder)
    assert not results(file_alone(folder))  # a young store's file is taken
    table.do("press ok; wait 4; tap lift 4; press ok; wait 8")
    assert table.record.summary["over"] and len(results(file_alone(folder))) == 1
    table.start("blackout", moves="call red", data=folder)
    table.do("wait 30; tap disc blue; wait 15")
    # A checkpoint after each move would wear the card.
    assert dump(file_alone(folder)) != dump(folder)
    table.wait(10)
    assert dump(file_alone(folder)) == dump(folder)


def test_no_checkpoint_holds_up_a_timer(table, tmp_path):
    table.start("blackout", seconds=60, data=tmp_path)
    table.do("press ok; wait 55")
    assert database.log_of(tmp_path / database.NAME).stat().st_size
    table.wait(30)
    assert not database.log_of(tmp_path / database.NAME).stat().st_size


def test_a_checkpoint_waits_for_no_reader_and_is_tried_again(table, tmp_path):
    statements = []

    def connect(*args, **options):
        db = sqlite3.connect(*args, **options)
        db.set_trace_callback(statements.append)
        return db

    table.start("blackout", moves="call red", data=tmp_path, parts={"connect": connect})
    log = database.log_of(tmp_path / database.NAME)
    with database.reading(tmp_path) as reader:
        reader.execute("SELECT * FROM games").fetchall()
        table.do("tap disc blue; wait 25")
        assert log.stat().st_size and table.runtime.store.trouble is None
    table.wait(25)
    assert not log.stat().st_size
    assert statements[statements.index("PRAGMA wal_checkpoint(TRUNCATE)") - 1].endswith("= 0")


def test_a_deleted_game_stays_deleted_and_its_number_is_not_used_again(table, folder, capsys):
    terminal = Terminal(capsys, "--data", folder)
    older = shutil.copy(folder / database.NAME, folder.parent)
    terminal.says("games", 2, "--leave-out")
    assert "Backups from before now still hold it" in terminal.says("games", 2, "--delete")
    for words in ((2,), (2, "--delete"), (2, "--take-in"), (9, "--delete")):
        assert "there is no game" in terminal.refuses("games", *words)
    assert "Ana" not in SecondCopy(folder).path(2).read_text()
    assert "holds 1 games" in checking.examine(folder) and not sql(folder, "SELECT * FROM left_out")
    assert "Wrote 1 game" in terminal.says("backup", folder.parent / "backup")
    assert restored(folder.parent / "backup", folder.parent / "other") == contents(folder)
    shutil.copy(older, folder)
    play(folder, 1)
    assert [game.number for game in results(folder)] == [1, 3]
