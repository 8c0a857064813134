"""The owner's changes to the store of a running box."""

import pytest

from liftboy.box.commands.owner import StoreChanged
from liftboy.box.commands.screen import ShowScene
from liftboy.box.home import Home
from liftboy.errors import BadInput, DeviceError
from liftboy.store import backups, games, players
from tests.stats.evenings import dump, store_game
from tests.store.direct import results
from tests.store.disk import Disk


@pytest.fixture
def disk():
    return Disk()


@pytest.fixture
def store(table, tmp_path, disk):
    store_game(tmp_path / "data", "paternoster", "Anna", "Ben")
    table.start(
        "blackout", moves="call red", data=tmp_path / "data", parts={"connect": disk.connect}
    )
    return table.runtime.store


def take(table, saved, scene=None):
    if scene:
        table.simulator.run(ShowScene(scene))
    table.simulator.run(StoreChanged(saved))
    table.do("wait 0.1")


def test_players_change_in_the_middle_of_a_game(table, store):
    take(table, store.change(lambda db: players.add(db, "Dan")))
    take(table, store.change(lambda db: players.rename(db, "ben", "Benno")))
    take(table, store.change(lambda db: players.merge(db, "Anna", "Ana")))
    take(table, store.change(lambda db: players.remove(db, "Chloé")))
    assert table.screen.says("Benno")
    assert [seat.name for seat in table.saved.last_seats] == ["Ana", "Benno", None]
    assert [seat.name for seat in table.saved.past[0].seats] == ["Ana", "Benno"]
    table.do("tap disc blue; powercut; press ok")
    assert table.saved.players == ("Ana", "Benno", "Dan")
    assert table.record.setup.names == ("Ana", "Benno", "Yellow")
    assert table.moves == ["call red", "flip blue"]


def test_tags_and_the_league_change_and_the_game_is_left_as_it_is(table, store):
    match = table.saved.recent[0]
    take(table, store.set_tags({"04AABBCC": "disc red"}))
    take(table, store.change(lambda db: games.leave_out(db, 1, True)))
    assert table.saved.recent[0] is match and not table.saved.past
    table.do("press left; powercut; press ok")
    assert table.moves == ["call red", "flip miss"]
    assert table.saved.tags == {"04AABBCC": "disc red"}
    assert results(table.runtime.store.folder)[0].left_out


def test_a_refusal_or_a_failing_disk_changes_nothing(table, store, disk, tmp_path):
    before = dump(store.folder)
    with pytest.raises(BadInput):
        store.change(lambda db: players.merge(db, "Ana", "Ben"))
    backups.write(store.folder, tmp_path / "backup")
    checked = backups.check(tmp_path / "backup", store.folder)
    disk.fault = "full"
    table.do("tap disc blue")
    for change in (
        lambda: store.change(lambda db: players.rename(db, "Ana", "Ava")),
        lambda: store.restore(checked),
    ):
        with pytest.raises(DeviceError, match="nothing was changed"):
            change()
    assert dump(store.folder) == before and not checked.exists()
    disk.fault = None
    table.do("wait 5; powercut; press ok")
    assert table.moves == ["call red", "flip blue"]


def test_a_restore_in_the_middle_of_a_game(table, store, tmp_path):
    assert backups.write(store.folder, tmp_path / "backup") == 2
    table.do("tap disc blue")
    take(table, store.restore(backups.check(tmp_path / "backup", store.folder)), Home())
    assert len(table.saved.recent[0].moves) == 1
    table.do("wait 60; powercut; press ok; tap disc red")
    assert table.moves == ["call red", "flip red"] and not table.screen.says("⚠")
