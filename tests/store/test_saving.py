import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from liftboy.box.saved_state import SavedState, Trouble
from liftboy.events import Sound
from liftboy.store import checking, database, games, lock, schema
from liftboy.store.database import NewerStore
from liftboy.store.lock import StoreInUse
from liftboy.store.saving import Store
from liftboy_sim.kits import Kit, kit_tags
from tests.evening import people, pitches
from tests.store.disk import Disk


def stored_moves(folder, number=1):
    with database.reading(folder) as db:
        match = games.read_match(db, number)
    return [match.game.write_move(move) for move in match.moves]


def change(folder, statement):
    """As damage would: behind liftboy's back."""
    with closing(sqlite3.connect(folder / database.NAME)) as db, db:
        db.execute(statement)


@pytest.fixture
def played(table, tmp_path):
    """A closed store that holds the full kit and one unfinished game."""
    table.start("blackout", moves="call red;flip blue", data=tmp_path)
    table.close()
    return tmp_path


def test_the_store_is_durable_and_a_move_is_in_it_before_its_beep(table, tmp_path):
    table.start("blackout", moves="call red", data=tmp_path)
    at_the_beep = []
    table.bench.on_tone = lambda _hertz: at_the_beep.append(stored_moves(tmp_path))
    table.do("tap disc red")
    assert at_the_beep[0] == ["call red", "flip red"]
    with closing(database.open_to_write(tmp_path / database.NAME)) as db:
        modes = [
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
        ]
    assert modes == ["wal", 2]


@pytest.mark.parametrize(
    ("fault", "words"), [("full", "is full"), ("read-only", "cannot be written")]
)
def test_on_a_bad_disk_play_goes_on_with_a_warning_and_saving_catches_up(
    table, tmp_path, fault, words
):
    disk = Disk()
    table.start("blackout", seconds=3, data=tmp_path, parts={"connect": disk.connect})
    table.do("press ok; wait 3; press 1")
    disk.fault = fault
    assert table.sounds("press back; press back")[-4:] == pitches(Sound.WARNING)
    assert table.screen.says(words)
    table.do("press back; press back")
    people(table).play()
    first_game = table.moves
    table.do("press ok; press ok; wait 30; press 4")
    assert table.screen.says("⚠") and stored_moves(tmp_path) == ["call red"]
    disk.fault = None
    table.do("wait 10")
    assert table.showed("Saving works again") and not table.screen.says("⚠")
    assert (stored_moves(tmp_path, 1), stored_moves(tmp_path, 2)) == (first_game, ["call green"])


def test_a_read_only_store_is_still_read_at_boot(table, played):
    disk = Disk()
    disk.fault = "read-only"
    table.start(data=played, parts={"connect": disk.connect})
    table.do("press ok; tap disc red; wait 20")
    assert table.moves == ["call red", "flip blue", "flip red"] and table.screen.says("⚠")


def test_a_folder_that_cannot_be_made_is_used_once_it_can(table, tmp_path):
    (tmp_path / "card").write_text("in the way")
    table.start("blackout", moves="call red", data=tmp_path / "card" / "store")
    assert table.screen.says("cannot be written")
    table.do("press right")
    (tmp_path / "card").unlink()
    table.do("wait 5")
    assert stored_moves(tmp_path / "card" / "store") == ["call red", "flip red"]


@pytest.mark.parametrize("damage", ["garbage", "cut short", "someone else's"])
def test_a_damaged_store_is_set_aside_whole_and_never_overwritten(table, played, damage):
    path = played / database.NAME
    if damage == "someone else's":
        change(played, "PRAGMA application_id = 7")
    else:
        path.write_bytes(b"garbage" * 999 if damage == "garbage" else path.read_bytes()[:5000])
    damaged = path.read_bytes()
    (played / "damaged-1.db").write_text("from last year")
    table.start("paternoster", moves="roll 3", data=played)
    assert table.screen.says("were damaged")
    table.do("wait 60")
    assert table.screen.says("⚠")
    assert (played / "damaged-2.db").read_bytes() == damaged
    assert (played / "damaged-1.db").read_text() == "from last year"
    table.do("powercut; press ok")
    assert table.moves == ["roll 3"]


def spoil(folder, name):
    with closing(sqlite3.connect(folder / database.NAME)) as db:
        page = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()[
            0
        ]
    with (folder / database.NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def test_what_can_still_be_read_is_rescued(table, played):
    spoil(played, "settings")
    with pytest.raises(Exception, match="is damaged"):
        checking.examine(played)
    table.start(data=played)
    table.do("press ok; tap disc red")
    assert table.moves == ["call red", "flip blue", "flip red"]
    tags = len(kit_tags(Kit.ALL))
    assert f"1 games and {tags} tags; set aside earlier: damaged-1.db" in checking.examine(played)


def test_damage_in_play_costs_no_move(table, played):
    table.start(data=played)
    table.do("press ok")
    change(played, "DROP TABLE entries")
    table.do("press right; powercut; press ok")
    assert table.moves == ["call red", "flip blue", "flip red"]


def test_an_unreadable_step_falls_back_to_the_earliest_that_fits(table, played):
    shutil.rmtree(played / database.COPY)
    change(played, "UPDATE entries SET step = '[\"Juggling\",{}]'")
    table.start(data=played)
    table.do("press ok; press right")
    assert table.moves[-1] == "flip red"


def test_a_store_from_a_newer_release_is_left_untouched(table, played, liftboy):
    change(played, "PRAGMA user_version = 99")
    before = (played / database.NAME).read_bytes()
    with pytest.raises(NewerStore, match="format 99, from a newer liftboy"):
        table.start(data=played)
    assert liftboy("games", "--data", played)[0] == 2
    with closing(Store(played)) as store:  # as `liftboy run` goes on, in memory
        with suppress(NewerStore):
            store.load()
        store.save(SavedState(players=("Ana",)))
        assert store.trouble is Trouble.NEWER
    assert (played / database.NAME).read_bytes() == before


def test_a_second_box_is_refused_but_readers_work_beside_the_first(new_table, played, liftboy):
    assert not lock.in_use(played)
    new_table(data=played)
    assert lock.in_use(played)
    with pytest.raises(StoreInUse):
        new_table(data=played)
    assert "Ana, Ben, Chloé: unfinished" in liftboy("games", "--data", played)[1]


def test_a_migration_is_all_or_nothing_and_readers_do_not_run_it(table, played, monkeypatch):
    def version():
        with closing(sqlite3.connect(played / database.NAME)) as db:
            return schema.version(db), len(db.execute("SELECT * FROM tags").description)

    released, step = schema.MIGRATIONS, "ALTER TABLE tags ADD COLUMN note TEXT"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "nonsense")))
    with pytest.raises(sqlite3.Error):
        database.open_to_write(played / database.NAME)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    assert stored_moves(played) == ["call red", "flip blue"]
    assert version() == (len(released), 2)
    database.open_to_write(played / database.NAME).close()
    assert version() == (len(released) + 1, 3)


@pytest.mark.parametrize("ending", ["closed", "cut"])
def test_a_store_is_read_whole_where_its_side_files_cannot_be_made(
    table, new_table, tmp_path, ending
):
    """As on a full or read-only disk, which a test cannot count on mounting."""
    table.start("blackout", moves="call red", data=tmp_path / "live")
    table.do("press left")
    if ending == "closed":
        table.close()
    shutil.copytree(
        tmp_path / "live", tmp_path / "card", ignore=shutil.ignore_patterns("*-shm", "*.lock")
    )
    (tmp_path / "card" / f"{database.NAME}-shm").symlink_to(tmp_path / "nowhere" / "shm")
    assert stored_moves(tmp_path / "card") == ["call red", "flip miss"]
    copy = new_table(data=tmp_path / "card")
    copy.press("ok")
    assert copy.moves == ["call red", "flip miss"] and copy.screen.says("⚠")
