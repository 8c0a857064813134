import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from liftboy.faults import FAULTS
from liftboy.store import backups, database, lock
from tests.stats.evenings import GUEST, Terminal, dump, store_game
from tests.store.trials import KEPT

FORMAT_1 = Path(__file__).parents[1] / "store" / "format_1.db"


@pytest.fixture
def data(tmp_path):
    store_game(tmp_path / "data", "blackout", "Ana", "Ben", "Chloé")
    store_game(tmp_path / "data", "paternoster", "Ana", GUEST, stop=10)
    return tmp_path / "data"


@pytest.fixture
def terminal(capsys, data):
    return Terminal(capsys, "--data", data)


@pytest.fixture
def backup(terminal, tmp_path):
    assert "Wrote 2 games" in terminal.says("backup", tmp_path / "may.backup")
    return tmp_path / "may.backup"


def test_a_restore_goes_back_to_the_backup_and_can_itself_be_taken_back(terminal, data, backup):
    then = dump(data)
    terminal.says("players", "rename", "Ana", "Ava")
    store_game(data, "paternoster", "Zoé")
    later = dump(data)
    told = terminal.says("restore", backup)
    assert "2 games, 3 players and 0 tags" in told and "before-restore-1.db" in told
    assert dump(data) == then
    terminal.says("restore", data / "before-restore-1.db")
    assert dump(data) == later


def test_a_backup_moves_the_store_to_a_new_card(liftboy, data, backup, tmp_path):
    code, told, _ = liftboy("restore", backup, "--data", tmp_path / "new" / "card")
    assert code == 0 and "former" not in told
    assert dump(tmp_path / "new" / "card") == dump(data)


def test_beside_a_running_box_a_backup_has_the_last_move_and_a_restore_is_refused(
    liftboy, terminal, table, data, tmp_path
):
    table.start("blackout", moves="call red", data=data)
    table.do("tap disc blue")
    terminal.says("backup", tmp_path / "live")
    assert "stop it first" in terminal.refuses("restore", tmp_path / "live")
    liftboy("restore", tmp_path / "live", "--data", tmp_path / "other")
    assert liftboy("games", 3, "--spoil", "--data", tmp_path / "other")[1] == table.record.text
    assert not list(data.glob("staging-*"))


def test_a_store_of_format_1_is_restored_and_the_file_is_left_as_it_was(
    liftboy, terminal, tmp_path
):
    (tmp_path / "old").mkdir()
    file = shutil.copy(FORMAT_1, tmp_path / "old" / database.NAME)
    terminal.says("restore", file)
    assert file.read_bytes() == FORMAT_1.read_bytes()
    for command in (["games"], ["stats", "--json"], ["tags"], ["players"]):
        assert terminal.says(*command) == liftboy(*command, "--data", tmp_path / "old")[1]


def edited(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)
    return path.read_bytes()


def test_a_bad_file_is_refused_and_changes_nothing(terminal, data, backup, tmp_path):
    whole, random = backup.read_bytes(), Random(1)
    plain = shutil.copy(FORMAT_1, tmp_path / "plain")
    cases = [
        (b"", "not a liftboy backup"),
        (b"game blackout\n", "not a liftboy backup"),
        (edited(tmp_path / "foreign", "CREATE TABLE games (x)"), "not a liftboy backup"),
        (whole[:63] + b"\x63" + whole[64:], "from a newer liftboy"),
        *((whole[:-cut], "cut short") for cut in (1, 40, 4096, len(whole) // 2)),
        (FORMAT_1.read_bytes()[:-4096], "cut short"),
        (edited(plain, "UPDATE entries SET moves = 'zoll 3' WHERE entry = 1"), "damaged"),
    ]
    for at in (*random.sample(range(100, len(whole)), 20), len(whole) - 1, len(whole) - 50):
        cases.append((whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :], "damaged"))
    before = dump(data), sorted(data.iterdir())
    for content, cause in cases:
        backup.write_bytes(content)
        assert cause in terminal.refuses("restore", backup)
    assert "does not exist" in terminal.refuses("restore", tmp_path / "june")
    assert "not a file" in terminal.refuses("restore", tmp_path)
    assert (dump(data), sorted(data.iterdir())) == before


def test_a_backup_replaces_only_a_backup(liftboy, terminal, data, backup, tmp_path):
    terminal.says("backup", backup)
    assert "is not a backup" in terminal.refuses("backup", data / database.NAME)
    assert "not a file" in terminal.refuses("backup", tmp_path)
    assert "folder does not exist" in terminal.refuses("backup", tmp_path / "no" / "file")
    assert "no store in" in liftboy("backup", backup, "--data", tmp_path / "typo")[2]


@pytest.mark.parametrize("trouble", ["damaged", "missing", "behind its copy"])
def test_what_a_restore_sets_aside_is_one_backup_of_all_that_the_second_copy_held(
    terminal, data, backup, trouble
):
    path, older = data / database.NAME, (data / database.NAME).read_bytes()
    store_game(data, "paternoster", "Zoé")
    terminal.says("players", "add", "Dan")
    whole = dump(data)
    if trouble == "missing":
        path.unlink()
    else:
        path.write_bytes(older if trouble == "behind its copy" else path.read_bytes()[:5000])
    assert "cannot be compared" in terminal.says("restore", backup)
    (aside,) = data.glob("before-restore-*")
    assert backups.is_backup(aside)
    terminal.says("restore", aside)
    assert dump(data) == whole


@pytest.mark.parametrize("name", ["before-restore-1", "replaced-1"])
def test_what_the_last_release_set_aside_can_be_restored(terminal, data, name):
    shutil.copytree(KEPT / "format_2" / database.COPY, data / f"{name}.copy")
    assert "Restored 3 games" in terminal.says("restore", data / f"{name}.db")
    assert not list(data.glob("*.copy"))


def test_a_former_store_that_cannot_be_packed_whole_is_kept_as_it_was_too(terminal, data, backup):
    terminal.says("players", "add", "Dan")
    (data / database.COPY / "game-00002.txt").write_text("a record that a person can still read")
    (data / database.NAME).write_bytes(b"garbage")
    terminal.says("restore", backup)
    assert (data / "damaged-1.db").read_bytes() == b"garbage"
    assert (data / "damaged-1.copy" / "game-00002.txt").exists()
    assert "Restored 1 game, 4 players" in terminal.says("restore", data / "before-restore-1.db")


def test_a_newer_store_that_a_restore_sets_aside_is_left_as_it_is(terminal, data, backup):
    newer = edited(data / database.NAME, "PRAGMA user_version = 99")
    code, _told, complaint = terminal.run("restore", backup)
    assert code == 0 and "not packed into a backup yet" in complaint
    assert (data / "before-restore-1.db").read_bytes() == newer


def test_a_restore_first_says_which_backup_it_is_and_what_it_takes_back(
    liftboy, terminal, table, data, backup, tmp_path
):
    table.start(data=data, tags="none")
    table.do("press ok; press back; press back")  # the unfinished game loses a move
    table.close()
    store_game(data, "paternoster", "Ben")
    terminal.says("players", "rename", "Ana", "Ava")
    terminal.says("games", 1, "--leave-out")
    before = dump(data), sorted(data.iterdir())
    told = terminal.says("restore", backup, "--dry-run")
    assert re.search(r"was written \d{4}-\d\d-\d\d \d\d:\d\d by this box, .+-\w{4}\.", told)
    assert re.search(r"Games +3 +2 +1 +2\nPlayers +3 +3 +1 +0\n", told)
    assert (dump(data), sorted(data.iterdir())) == before
    assert terminal.says("restore", backup).startswith(told)
    assert "by another box" in liftboy("restore", backup, "--data", tmp_path / "other")[1]
    told = terminal.says("restore", KEPT / "format_2.backup")
    assert "does not say which box" in told and "Its latest game began 20" in told


def run_apart(prelude, *words):
    """In a process of its own, which the prelude may limit or kill."""
    code = f"import os, sys\nfrom liftboy.cli import main\n{prelude}\nsys.exit(main(sys.argv[1:]))"
    command = [sys.executable, "-c", code, *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_next_backup_tidies_up_after_one_that_was_killed(terminal, data, tmp_path):
    target = tmp_path / "stick" / "may.backup"
    target.parent.mkdir()
    run_apart("os.fsync = lambda _file: os._exit(9)", "backup", target, "--data", data)
    assert not target.exists() and len(list(target.parent.iterdir())) == 1
    with lock.scratch_folder(tmp_path) as of_a_running_backup:
        of_a_running_backup = of_a_running_backup.rename(target.parent / of_a_running_backup.name)
        terminal.says("backup", target)
        assert set(target.parent.iterdir()) == {target, of_a_running_backup}


@pytest.mark.parametrize("killed_in", ["rebuilding.rebuild", "swap.flush_folder", "swap.discard"])
def test_a_rebuild_that_was_killed_is_logged_and_tidied_up(terminal, data, killed_in):
    terminal.says("players", "add", "Dan")
    whole = dump(data)
    (data / database.NAME).unlink()
    prelude = f"from liftboy.store import rebuilding, swap\n{killed_in} = lambda *_: os._exit(9)"
    assert run_apart(prelude, "games", 1, "--take-in", "--data", data).returncode == 9
    assert list(data.glob("s*ing-*"))
    assert terminal.run("games", 1, "--take-in")[0] == 0
    assert dump(data) == whole and not list(data.glob("s*ing-*"))
    assert "the store was damaged" in (data / FAULTS).read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit a file's size")
def test_a_target_that_is_full_is_named_and_the_store_is_not_blamed(data, tmp_path):
    limit = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))"
    done = run_apart(limit, "backup", tmp_path / "may.backup", "--data", data)
    assert done.returncode == 2 and f"cannot write {tmp_path / 'may.backup'}" in done.stderr
    assert "the store" not in done.stderr and list(tmp_path.iterdir()) == [data]
