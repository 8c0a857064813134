"""What is saved comes back, from the store and from its second copy alike."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from liftboy.box.access import Access
from liftboy.box.saved_state import Loss, SavedState, Settings
from liftboy.engine.match import Match
from liftboy.events import Colour
from liftboy.records import Record, load_record, read_record
from liftboy.store import checking, database, games, lock, parts, schema
from liftboy.store.database import NewerStore
from liftboy.store.parts import Edit, Part
from liftboy.store.saving import Store
from liftboy.store.second_copy import SecondCopy
from liftboy_sim.testing import record_text
from tests.store.direct import writing

WON = "headstart 2 2;fix hand 2 4;roll 1;guess 1 miss;guess 2 4;reveal 4"


def game(moves, seed, players=2):
    record = read_record(record_text("paternoster", players, moves))
    return Match.from_moves(record.game, record.setup, record.moves, seed)


def tend(store, now=0):
    while job := store.next_job(now):
        job()


def saved(folder, *states):
    with closing(Store(folder)) as store:
        assert store.load() == SavedState()
        for state in states:
            store.save(state)
            tend(store)
        assert store.trouble is None


def phones(state):
    """Seats compare equal whatever their phones."""
    return [seat.phone for match in state.recent for seat in match.seats]


def comes_back(folder, state):
    for loss in (None, Loss()):
        with closing(Store(folder)) as store:
            loaded = store.load()
            assert (loaded, store.loss) == (state, loss)
            assert phones(loaded) == phones(state)
        (folder / database.NAME).unlink()


def test_settings_tags_players_and_phones(tmp_path):
    match = game("roll 1", 1)
    match = replace(match, seats=(replace(match.seats[0], phone="p"), match.seats[1]))
    settings = Settings("de", True, {"blackout": {"seconds": 30}}, keypads={"usb-1": Colour.RED})
    first = SavedState(replace(settings, large_print=True), {"01": "lift 1", "02": "lift 2"})
    last = SavedState(settings, {"02": "lift 3"}, access=Access(True, ("p",), 3))
    last = last.with_new_match(match)
    saved(tmp_path, first, last)
    comes_back(tmp_path, last)


@pytest.mark.parametrize("seed", range(2))
def test_games_that_are_played_undone_and_played_otherwise(tmp_path, seed):
    random, state = Random(seed), SavedState().with_new_match(game(WON, 1))
    state = state.with_new_match(game(f"leave 3;{WON.partition(';')[2]}", 2, 3))
    states = [SavedState().with_new_match(game(WON, 1)), state]
    match = game("headstart 1 1;roll 3", 3)
    state = state.with_new_match(match)
    with closing(Store(tmp_path)) as store:
        store.load()
        for earlier in (*states, state):
            store.save(earlier)
        for _ in range(12):
            for _ in range(random.randrange(4)):
                match = match.undone() if len(match.entries) > 2 else match
            for _ in range(random.randrange(5)):
                move = Record.of(match).after(f"guess 1 {random.randint(1, 9)}").moves[-1]
                match = match.advanced(match.position.after(move))
            if random.random() < 0.5:
                match = replace(match, undone_reveals=(*match.undone_reveals, (1, 3, 4, 0)))
            state = state.with_match(match)
            store.save(state)
            with database.reading(tmp_path) as db:
                assert games.read_match(db, 3) == match
        tend(store)
    assert [past.seed for past in state.past] == [1]
    assert load_record(SecondCopy(tmp_path).path(1)) == Record.of(game(WON, 1))
    comes_back(tmp_path, state)


def test_the_game_that_was_resumed_last_is_offered_first(tmp_path):
    one, two = game("roll 1", 1), game("roll 2", 2)
    first = SavedState().with_new_match(one)
    both = first.with_new_match(two)
    saved(tmp_path, first, both, both.with_match(one))
    comes_back(tmp_path, both.with_match(one))


def test_a_game_that_starts_with_a_move_keeps_it_and_seats_count_from_one(tmp_path):
    whole = game("roll 1;guess 1 1", 1)
    match = replace(whole, entries=whole.entries[1:])  # as when a computer player starts
    with writing(tmp_path) as db:
        games.write_match(db, match)
        assert games.read_match(db, 1) == match
        assert db.execute("SELECT seat FROM seats").fetchall() == [(1,), (2,)]


def test_a_game_that_cannot_be_listed_hides_no_other(tmp_path):
    with writing(tmp_path) as db:
        for seed in range(1, 6):
            games.write_match(db, game(WON, seed))
        db.execute("UPDATE seats SET colour = 'tartan' WHERE game = 1")
        db.execute("UPDATE games SET game = x'00' WHERE number = 2")
        db.execute("DELETE FROM seats WHERE game = 3 AND seat = 2")
        db.execute("DELETE FROM entries WHERE game = 4 AND entry = 0")
        db.execute("DELETE FROM recalls")
    with database.reading(tmp_path) as db:
        assert [result.number for result in games.results(db)] == [4, 5]
        db.rollback()
        assert [row[0] for row in games.missing_recalls(db)] == [5]


def test_edits_are_applied_once_each_and_only_in_an_unbroken_run():
    ana, ben = ("players", "Ana"), ("players", "Ben")
    edits = [Edit(0, 4, True, ben), Edit(0, 5, False, ana), Edit(0, 6, True, ben)]
    assert Part.of(0, 4, [ana]).edited(edits[:2]) == Part.of(0, 5, [])
    assert Part.of(0, 5, [ana]).edited(edits) == Part.of(0, 6, [ana, ben])
    assert Part.of(0, 2, [ana]).edited(edits) is None


def test_each_change_raises_its_own_parts_revision(tmp_path):
    with writing(tmp_path) as db:
        assert parts.revision(db, parts.BOX) == 0
        db.execute("INSERT INTO players VALUES ('Ana')")
        db.execute("INSERT INTO head_starts VALUES (7, 1, 1)")
        db.execute("DELETE FROM players")
        assert [parts.revision(db, number) for number in (0, 7, 8)] == [2, 1, 0]


def test_a_copy_that_lags_is_not_damage_but_one_that_differs_is(tmp_path):
    saved(tmp_path, SavedState(players=("Ana",)))
    copy = SecondCopy(tmp_path)
    with closing(database.open_to_read(tmp_path / database.NAME)) as db:
        stored = parts.read(db, parts.BOX)
        assert checking.check_latest(db, copy)
        copy.write(Part.of(0, stored.revision - 1, []))
        assert checking.uncopied(db, copy, 0) == stored and not checking.check_latest(db, copy)
        for revision in (stored.revision, stored.revision + 1):
            copy.write(Part.of(0, revision, []))
            with pytest.raises(database.Damaged):
                checking.check_latest(db, copy)


@pytest.mark.parametrize(
    ("number", "newer"), [(4, True), (5, True), (2, False), (7, False), (259, False)]
)
def test_a_later_format_is_told_from_a_flipped_bit(tmp_path, number, newer):
    assert schema.current() == 3
    saved(tmp_path, SavedState(players=("Ana",)))
    with closing(sqlite3.connect(tmp_path / database.NAME)) as db:
        db.execute(f"PRAGMA user_version = {number}")
    with closing(Store(tmp_path)) as store:
        if newer:
            with pytest.raises(NewerStore):
                store.load()
        else:
            assert store.load().players == ("Ana",)


def test_a_damaged_lock_stops_no_boot(tmp_path):
    saved(tmp_path, SavedState(players=("Ana",)))
    (tmp_path / lock.NAME).write_bytes(b"garbage" * 99)
    with closing(Store(tmp_path)) as store:
        assert store.load().players == ("Ana",) and store.trouble is None


def test_losing_the_log_just_after_an_upgrade_does_not_bring_the_old_format_back(tmp_path):
    (tmp_path / "live").mkdir()
    with closing(sqlite3.connect(tmp_path / "live" / database.NAME)) as db:
        schema.migrate(db, 1)
        db.execute("PRAGMA journal_mode = WAL")
    with closing(Store(tmp_path / "live")) as store:
        store.save(store.load().with_player("Ana"))
        tend(store)
        shutil.copytree(store.folder, tmp_path / "cut", ignore=shutil.ignore_patterns("*-wal"))
    with closing(Store(tmp_path / "cut")) as store:
        assert store.load().players == ("Ana",)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot flush a folder")
def test_a_copy_and_a_swap_are_flushed_to_the_disk(tmp_path, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append(os.fstat(file).st_ino))
    saved(tmp_path, SavedState(players=("Ana",)))
    assert SecondCopy(tmp_path).path(parts.BOX).stat().st_ino in flushed
    comes_back(tmp_path, SavedState(players=("Ana",)))
    assert tmp_path.stat().st_ino in flushed
