"""Whatever happens to one file, nothing is lost; and what two damaged files lose is told."""

import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

from liftboy.box.commands.owner import StoreChanged
from liftboy.box.saved_state import Loss, SavedState, Trouble
from liftboy.errors import DeviceError
from liftboy.faults import FAULTS
from liftboy.records import Record, load_record
from liftboy.store import (
    checking,
    database,
    games,
    players,
    rebuilding,
    schema,
    swap,
    writer,
)
from liftboy.store.saving import Store
from liftboy.store.second_copy import SecondCopy
from tests.stats.evenings import store_game
from tests.store import trials
from tests.store.direct import results
from tests.store.disk import Disk
from tests.store.trials import PAGE, contents

FORMAT_1 = Path(__file__).with_name("format_1.db")


@pytest.fixture(scope="module")
def evenings(tmp_path_factory):
    return trials.play(tmp_path_factory.mktemp("evenings"))


@pytest.fixture
def folder(evenings, tmp_path):
    return shutil.copytree(evenings.folders["switched off"], tmp_path / "data")


@pytest.fixture
def uncopied(folder):
    """As the last release left its stores."""
    shutil.rmtree(folder / database.COPY)
    return folder


def write(folder, at, data, name=database.NAME):
    with (folder / name).open("r+b") as file:
        file.seek(at)
        file.write(data)


def flip(folder, at, bit, name=database.NAME):
    write(folder, at, bytes([(folder / name).read_bytes()[at] ^ bit]), name)


def find(folder, text):
    return (folder / database.NAME).read_bytes().index(text)


def sql(folder, statement):
    with closing(sqlite3.connect(folder / database.NAME)) as db, db:
        return db.execute(statement).fetchall()


def zero_table(folder, name):
    ((page,),) = sql(folder, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    write(folder, (page - 1) * PAGE, bytes(PAGE))


def zero_old_entries(folder):
    at = find(folder, b"call ")
    write(folder, at - at % PAGE, bytes(PAGE))


def cut(folder):
    path = folder / database.NAME
    path.write_bytes(path.read_bytes()[:-PAGE])


def zoll(folder):
    sql(
        folder,
        "UPDATE entries SET moves = replace(moves, 'roll', 'zoll') WHERE game = 7 AND entry = "
        "(SELECT max(entry) FROM entries WHERE game = 7 AND moves LIKE '%roll%')",
    )


DAMAGE = {
    "cut": cut,
    "header": lambda folder: write(folder, 0, bytes(100)),
    "second page": lambda folder: write(folder, PAGE, bytes(PAGE)),
    "schema's text": lambda folder: flip(folder, find(folder, b"TABLE seats") + 2, 0x80),
    "column's name": lambda folder: flip(folder, find(folder, b"colour TEXT"), 2),
    "format": lambda folder: flip(folder, 62, 1),
    "write version": lambda folder: flip(folder, 18, 1),
    "old entries": zero_old_entries,
    "seats": lambda folder: zero_table(folder, "seats"),
    "revisions": lambda folder: zero_table(folder, "revisions"),
    "zoll": zoll,
    "a name": lambda folder: sql(folder, "UPDATE seats SET name = 'Bem' WHERE game = 1"),
    "a tag": lambda folder: sql(folder, "UPDATE tags SET piece = 'lift 5' WHERE piece = 'lift 4'"),
    "an orphan": lambda folder: sql(folder, "INSERT INTO seats VALUES (8, 5, 'red', NULL, NULL)"),
    "a game's number": lambda folder: sql(folder, "UPDATE games SET number = 69 WHERE number = 5"),
    "empty": lambda folder: (folder / database.NAME).write_bytes(b""),
    "deleted": lambda folder: (folder / database.NAME).unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_mended_from_its_copy(evenings, folder, damage):
    DAMAGE[damage](folder)
    if damage != "write version":  # which only a writer meets
        with pytest.raises(DeviceError, match="is damaged"):
            checking.examine(folder)
    assert trials.survives(evenings, folder)
    assert not trials.survives(evenings, folder)


def test_a_bit_early_in_the_log_costs_nothing(evenings, tmp_path, liftboy):
    folder = shutil.copytree(evenings.folders["plug pulled, all in the log"], tmp_path / "data")
    log = folder / f"{database.NAME}-wal"
    flip(folder, log.stat().st_size // 3, 1, log.name)
    assert "start the box" in liftboy("games", "--data", folder)[2]
    assert trials.survives(evenings, folder)


def test_a_new_store_never_inherits_the_log_of_the_damaged_one(evenings, tmp_path):
    folder = shutil.copytree(evenings.folders["plug pulled"], tmp_path / "data")
    log = (folder / f"{database.NAME}-wal").read_bytes()
    with writer.for_a_command(folder) as command:
        command.rebuild(database.Damaged("as a check would find"))
    assert (folder / "damaged-1.db-wal").read_bytes() == log
    assert not trials.survives(evenings, folder)


@pytest.mark.parametrize("seeds", [range(50), pytest.param(range(1000), marks=pytest.mark.long)])
def test_nothing_is_lost_in_seeded_trials(evenings, tmp_path, seeds):
    found = [trials.trial(evenings, seed, tmp_path) for seed in seeds]
    assert {how for _file, how, mended in found if mended} == {*trials.HARMS, *trials.COPIED_OVER}


@pytest.mark.parametrize("ending", ["plug pulled", "plug pulled, all in the log"])
def test_the_former_stores_log_is_never_laid_over_a_foreign_file(evenings, tmp_path, ending):
    folder = shutil.copytree(evenings.folders[ending], tmp_path / "trial")
    assert trials.is_replaced_unmixed(evenings, folder, evenings.foreign[-1])


@pytest.mark.parametrize("then", ["tap card 1 2", "wait 6", "wait 0"])
def test_a_folder_that_is_deleted_under_the_box_comes_back_whole(evenings, table, folder, then):
    table.start(data=folder)
    table.do("press ok; wait 10")
    shutil.rmtree(folder)
    table.do(then)
    step, record = table.step, table.record.text
    if then != "wait 0":
        assert table.showed("Nothing is lost")
        table.cut_power()
    table.close()
    table.start(data=folder)
    table.do("press ok")
    assert table.step == step and table.record.text == record
    assert contents(folder)[1] == evenings.contents[1]
    assert SecondCopy(folder).numbers() == set(range(1, 8))


def test_a_box_that_stays_on_finds_damage_by_itself(evenings, table, folder):
    table.start(data=folder)
    table.do("wait 10")
    DAMAGE["a name"](folder)
    table.runtime.step(table.clock.now() + 6 * 3600)
    assert contents(folder) == evenings.contents and table.runtime.store.loss == Loss()


def test_damage_does_not_spread_to_the_copy_when_its_game_changes(table, folder):
    table.start(data=folder)
    table.do("wait 10")
    before = SecondCopy(folder).read(1).table("entries")
    sql(folder, "DELETE FROM entries WHERE game = 1 AND entry = 3")
    table.runtime.store.change(lambda db: players.rename(db, "Ben", "Benno"))
    table.do("wait 1")
    assert SecondCopy(folder).read(1).table("entries") == before
    assert load_record(SecondCopy(folder).path(1)).setup.names == ("Ana", "Benno", "Chloé")


def test_play_goes_on_while_a_thread_mends_and_is_saved_afterwards(table, folder, monkeypatch):
    may_go_on, rebuild = threading.Event(), rebuilding.rebuild
    monkeypatch.setattr(rebuilding, "rebuild", lambda *args: may_go_on.wait() and rebuild(*args))
    table.start("blackout", moves="call red", data=folder)
    table.do("wait 10")
    threads = set(threading.enumerate())
    monkeypatch.setattr(table.runtime, "_launch", lambda job: threading.Thread(target=job).start())
    (folder / database.NAME).unlink()
    try:
        table.do("tap disc blue; tap disc red")
        assert table.showed("keep the power on")
    finally:
        may_go_on.set()
    for _job_in_turn in range(3):
        for thread in set(threading.enumerate()) - threads:
            thread.join()
        table.do("wait 0.5")
    assert table.showed("Nothing is lost")
    table.do("powercut; press ok")
    assert table.moves == ["call red", "flip blue", "flip red"]


def test_a_move_that_the_copy_missed_at_a_power_cut_is_kept(table, folder, tmp_path):
    table.start("blackout", moves="call red", data=folder)
    table.do("wait 10")
    late = shutil.copy(SecondCopy(folder).path(8), tmp_path)
    table.do("tap disc blue")
    table.close()
    for damage in ("seats", None):
        shutil.copy(late, SecondCopy(folder).path(8))
        if damage:
            zero_table(folder, "tags")
        table.start(data=folder)
        table.do("press ok")
        assert table.moves == ["call red", "flip blue"]
        table.close()
    shutil.copy(late, SecondCopy(folder).path(8))
    zero_table(folder, "entries")
    table.start(data=folder)
    assert table.screen.says("lost its last moves")
    table.do("press ok")
    assert table.moves == ["call red"]


@pytest.mark.parametrize("damage", ["cut", "zoll"])
def test_on_a_card_that_takes_no_writes_the_box_boots_on_what_the_copy_has(
    evenings, table, folder, monkeypatch, damage
):
    def read_only(_folder):
        raise OSError("Read-only file system")

    DAMAGE[damage](folder)
    with monkeypatch.context() as patch:
        patch.setattr(swap, "staging", read_only)
        table.start(data=folder)
        assert table.screen.says("cannot be written")
        table.do("press ok")
        assert table.record.text == evenings.record
    table.do("wait 61")
    assert table.runtime.store.trouble is Trouble.REBUILT
    assert contents(folder)[1] == evenings.contents[1]


def test_a_card_that_spoils_every_new_file_is_not_filled_with_them(table, folder):
    table.start("blackout", moves="call red", data=folder)
    for _time in range(5):
        sql(folder, "DROP TABLE IF EXISTS entries")
        table.do("press left; wait 61")
    assert len(swap.kept_aside(folder)) == 3 and table.runtime.store.write_pending


@pytest.mark.parametrize("renames", range(5))
def test_a_power_cut_during_a_restore_leaves_one_store_or_the_other(
    evenings, liftboy, table, folder, tmp_path, monkeypatch, renames
):
    class PowerCut(BaseException):
        pass

    def rename(path, target, left=iter(range(renames)), real=Path.rename):  # noqa: B008
        if path.exists() and next(left, None) is None:
            raise PowerCut
        return real(path, target)

    liftboy("backup", tmp_path / "backup", "--data", folder)
    liftboy("players", "rename", "Ben", "Benno", "--data", folder)
    renamed = contents(folder)
    with monkeypatch.context() as patch, suppress(PowerCut):
        patch.setattr(Path, "rename", rename)
        liftboy("restore", tmp_path / "backup", "--data", folder)
    table.start(data=folder)
    table.do("wait 6")
    assert contents(folder) == (evenings.contents if renames else renamed)
    assert table.runtime.store.trouble is None


@pytest.mark.parametrize(
    "change",
    [
        ("players", "rename", "Ben", "Benno"),
        ("players", "remove", "Ben"),
        ("games", 2, "--take-in"),
        ("restore", FORMAT_1),
    ],
)
def test_a_commands_change_reaches_the_copy(liftboy, table, folder, change):
    assert liftboy(*change, "--data", folder)[0] == 0
    changed = contents(folder)
    if "remove" in change:
        assert not any("Ben" in path.read_text() for path in SecondCopy(folder).folder.iterdir())
    (folder / database.NAME).unlink()
    table.start(data=folder, tags="all")
    assert contents(folder) == changed


def test_commands_neither_build_on_damage_nor_back_it_up(evenings, liftboy, folder, tmp_path):
    DAMAGE["a name"](folder)
    assert "is damaged" in liftboy("games", 1, "--data", folder)[2]
    assert liftboy("backup", tmp_path / "backup", "--data", folder)[0] == 0
    liftboy("restore", tmp_path / "backup", "--data", tmp_path / "new")
    assert contents(tmp_path / "new") == evenings.contents
    assert "Nothing is lost" in liftboy("games", 2, "--leave-out", "--data", folder)[2]
    assert contents(folder) == evenings.contents


def test_a_finished_games_copy_is_its_record(folder):
    with database.reading(folder) as db:
        for number in range(1, 7):
            assert load_record(SecondCopy(folder).path(number)) == Record.of(
                games.read_match(db, number)
            )
    assert SecondCopy(folder).path(7).read_text().startswith("#")


def test_a_move_writes_one_file_of_the_copy_however_many_games_there_are(
    table, folder, monkeypatch
):
    table.start("blackout", moves="call red", data=folder)
    table.do("wait 10")
    touched = []
    monkeypatch.setattr(SecondCopy, "numbers", None)
    for name in ("read", "write"):
        real = getattr(SecondCopy, name)
        monkeypatch.setattr(
            SecondCopy, name, lambda *args, n=name, f=real: touched.append(n) or f(*args)
        )
    table.do("tap disc blue")
    assert touched == ["read", "write"]


def test_a_copy_that_cannot_be_written_is_logged_once_and_made_later(evenings, table, uncopied):
    (uncopied / database.COPY).write_text("in the way")
    table.start(data=uncopied)
    table.do("wait 130")
    assert (uncopied / FAULTS).read_text().count("cannot be kept") == 1
    (uncopied / database.COPY).unlink()
    table.do("wait 61")
    table.close()
    (uncopied / database.NAME).unlink()
    assert trials.survives(evenings, uncopied)


@pytest.mark.long
@pytest.mark.parametrize("damage", ["header", "schema's text", "format"])
def test_with_no_copy_a_damaged_first_page_costs_no_game(evenings, table, uncopied, damage):
    DAMAGE[damage](uncopied)
    table.start(data=uncopied)
    table.do("press ok")
    assert table.record.text == evenings.record and len(results(table.runtime.store.folder)) == 6


def test_with_no_copy_the_open_game_goes_back_to_its_last_good_move(evenings, table, uncopied):
    zoll(uncopied)
    table.start(data=uncopied)
    assert table.screen.says("lost its last moves")
    table.do("press ok")
    assert table.record.text == evenings.record.partition("guess")[0]
    assert table.step.passenger == 4  # only the input that closed the turn is gone
    assert contents(uncopied)[1] == evenings.contents[1]


def test_with_no_copy_a_finished_game_keeps_its_result_and_that_is_told_once(table, uncopied):
    sql(uncopied, "DELETE FROM entries WHERE game = 3 AND entry > 5")
    table.start(data=uncopied)
    table.do("wait 6")
    assert table.showed("1 game has only its result left")
    table.do("powercut; wait 6")
    assert len(results(table.runtime.store.folder)) == 6 and table.runtime.store.trouble is None


def test_what_both_copies_lack_is_counted_and_leaves_no_rows_for_a_later_game(table, folder):
    for name in ("game-00002.txt", "game-00007.txt", "box.txt"):
        flip(folder, 50, 1, f"{database.COPY}/{name}")
    zero_table(folder, "games")
    zero_table(folder, "players")
    table.start(data=folder)
    assert table.screen.says("2 saved games are lost")
    assert table.runtime.store.loss == Loss(games=2, setup=True)
    rows, _stats = contents(folder)
    assert set(rows) == {0, 1, 3, 4, 5, 6} and not sql(folder, "SELECT * FROM left_out")
    assert (folder / database.COPY / "damaged-game-00002.txt").exists()
    table.choose("Warning")
    table.press("ok")
    assert table.screen.says("names or settings are lost")
    table.do("powercut; wait 6")
    assert table.runtime.store.trouble is None


def test_a_store_of_which_nothing_can_be_read_is_told_as_lost(table, uncopied):
    (uncopied / database.NAME).write_bytes(b"garbage" * 9999)
    table.start(data=uncopied)
    assert table.screen.says("The saved games are lost")


def test_a_store_of_format_1_that_is_cut_short_keeps_every_row_that_is_left(table, tmp_path):
    shutil.copy(FORMAT_1, tmp_path / database.NAME)
    listed = sql(tmp_path, "SELECT seed FROM games")
    cut(tmp_path)
    table.start(data=tmp_path, tags="none")
    assert len(table.saved.tags) == 15 and len(results(table.runtime.store.folder)) == 2
    kept = sql(tmp_path, "SELECT seed FROM games")
    assert len(kept) + table.runtime.store.loss.games == len(listed)


def test_a_store_of_format_1_gets_its_copy_and_its_memory_reports(table, tmp_path):
    shutil.copy(FORMAT_1, tmp_path / database.NAME)
    before = contents(tmp_path)
    table.start(data=tmp_path, tags="none")
    table.close()
    assert len(sql(tmp_path, "SELECT * FROM recalls")) == 2
    (tmp_path / database.NAME).unlink()
    table.start(data=tmp_path, tags="none")
    assert contents(tmp_path) == before


def test_a_commit_that_failed_and_yet_reached_the_disk_is_not_trusted(table, tmp_path):
    disk = Disk()
    table.start(
        "blackout", moves="call red;flip blue", data=tmp_path, parts={"connect": disk.connect}
    )
    disk.fault = "says that it failed"
    table.do("press back; press back")
    disk.fault = "full"
    # The same game as before the undo, as a bug's recovery might give.
    table.runtime.run(StoreChanged(table.runtime.store._written))
    disk.fault = None
    table.do("wait 5; powercut; press ok")
    assert table.moves == ["call red", "flip blue"] and not table.screen.says("⚠")


def test_a_store_that_lacks_only_its_last_game_gets_it_back_at_boot(tmp_path):
    folder = tmp_path / "data"
    for games_so_far in (1, 2):
        store_game(folder, "paternoster", "Ana", "Ben")
        with writer.for_a_command(folder) as command:
            command.check_and_rebuild()  # which copies the new game
        shutil.copy(folder / database.NAME, tmp_path / f"with-{games_so_far}")
    shutil.copy(tmp_path / "with-1", folder / database.NAME)
    with closing(Store(folder)) as store:
        store.load()
        assert len(results(store.folder)) == 2


def test_tags_that_a_failed_commit_took_away_are_written_again(evenings, folder):
    disk = Disk()
    with closing(Store(folder, disk.connect)) as store:
        saved = store.load()
        disk.fault = "says that it failed"
        store.save(replace(saved, tags={}))
        disk.fault = None
        store.save(saved)
        store.finish()
    assert saved.tags and contents(folder) == evenings.contents


def test_during_a_long_mend_nothing_is_written_and_no_second_one_begins(table, folder, monkeypatch):
    table.start("blackout", moves="call red", data=folder)
    table.do("wait 10")
    jobs = []
    with monkeypatch.context() as patch:
        patch.setattr(table.runtime, "in_background", lambda job, _then: jobs.append(job))
        table.runtime.store._writer.upkeep.damage = database.Damaged("as a check would find")
        table.do("wait 2; tap disc blue; wait 130")
    assert sql(folder, "SELECT count(*) FROM entries WHERE game = 8") == [(2,)]
    (mend,) = [job for job in jobs if job.__name__ == "stage_rebuild"]
    mend()
    table.do("wait 2; powercut; press ok")
    assert table.moves == ["call red", "flip blue"]


def test_the_simulator_leaves_no_made_up_tag_in_a_real_store(liftboy, table, tmp_path):
    shutil.copy(FORMAT_1, tmp_path / database.NAME)
    sql(tmp_path, "DELETE FROM tags")
    sql(tmp_path, "INSERT INTO tags VALUES ('04AABBCC', 'disc red')")
    table.start("blackout", moves="call red", data=tmp_path)
    table.do("tap disc blue; powercut; press ok")
    table.runtime.run(StoreChanged(table.runtime.store.change(lambda db: players.add(db, "Dan"))))
    table.do("tap disc red")
    assert table.moves == ["call red", "flip blue", "flip red"]
    assert "lift 4" in table.simulator.snapshot()
    table.close()
    assert sql(tmp_path, "SELECT * FROM tags") == [("04AABBCC", "disc red")]


def test_a_deleted_store_is_held_open_until_the_disk_takes_a_new_one(
    evenings, table, folder, monkeypatch
):
    def full(_folder):
        raise OSError("No space left on device")

    table.start(data=folder)
    with monkeypatch.context() as patch:
        patch.setattr(swap, "staging", full)
        shutil.rmtree(folder)
        table.do("wait 10")
        assert table.runtime.store.write_pending
    table.do("wait 61")
    assert contents(folder) == evenings.contents


def test_a_box_that_could_read_nothing_at_boot_takes_nothing_away_later(evenings, folder):
    unreadable = [True]

    def connect(*args, **options):
        if unreadable:
            raise OSError("the card did not answer")
        return sqlite3.connect(*args, **options)

    with (
        closing(Store(folder, connect)) as store,
        mock.patch.object(rebuilding, "rebuild", connect),
    ):
        assert store.load() == SavedState() and store.load_failed
        unreadable.clear()
        store.catch_up()
        assert store.trouble is None
    assert contents(folder) == evenings.contents


def test_a_newer_store_that_is_met_after_a_failure_is_left_alone(table, folder):
    disk = Disk()
    table.start("blackout", moves="call red", data=folder, parts={"connect": disk.connect})
    disk.fault = "full"
    table.do("tap disc blue")
    sql(folder, "PRAGMA user_version = 99")
    disk.fault = None
    table.do("wait 10")
    assert table.showed("need a newer liftboy")
    assert sql(folder, "SELECT count(*) FROM entries WHERE game = 8") == [(2,)]


@pytest.mark.parametrize("damage", ["header", "schema's text", "column's name", "write version"])
def test_a_store_of_format_1_survives_its_first_page_with_no_copy(table, tmp_path, damage):
    """It is laid out as a box did it: the kept one was vacuumed, which moves its tables."""
    with closing(sqlite3.connect(tmp_path / database.NAME)) as db, db:
        db.execute("PRAGMA journal_mode = WAL")
        schema.migrate(db, 1)
        db.execute("ATTACH ? AS kept", (str(shutil.copy(FORMAT_1, tmp_path / "kept")),))
        for name in ("games", "seats", "entries", "tags", "players", "settings"):
            db.execute(f"INSERT INTO {name} SELECT * FROM kept.{name}")
    before = contents(tmp_path)
    DAMAGE[damage](tmp_path)
    table.start(data=tmp_path, tags="none")
    assert table.screen.says("Rien n’est perdu") and contents(tmp_path) == before
