"""A job over a large store runs in a process of its own, and gives the same answer."""

import os
from functools import partial

import pytest

from liftboy import all_games, background
from liftboy.background import in_a_process
from liftboy.box.saved_state import Loss
from liftboy.store import database, games
from tests.stats.evenings import dump, store_game
from tests.store.test_damage import sql


@pytest.fixture
def started(monkeypatch):
    """The name of each function that got a process."""
    names = []

    def noted(job):
        names.append(job.func.__name__)
        return in_a_process(job)

    monkeypatch.setattr(background, "in_a_process", noted)
    return names


def test_the_job_has_another_process_and_its_prints_do_not_spoil_the_result():
    assert in_a_process(os.getpid) != os.getpid()
    assert in_a_process(partial(print, "from a game's own code")) is None


@pytest.mark.long
@pytest.mark.parametrize("is_large", [False, True])
def test_only_a_large_stores_league_gets_a_process(table, tmp_path, monkeypatch, started, is_large):
    store_game(tmp_path, "paternoster", "Ana", "Ben")
    table.start(data=tmp_path)
    size = (tmp_path / database.NAME).stat().st_size
    monkeypatch.setattr(background, "LARGE_BYTES", size if is_large else 2 * size)
    table.choose("League", "Paternoster")
    assert table.screen.says("1/1") and ("league_of" in started) == is_large


@pytest.mark.long
def test_a_large_stores_check_gets_a_process_and_finds_damage(
    table, tmp_path, monkeypatch, started
):
    for seed in range(3):
        store_game(tmp_path, "paternoster", "Ana", "Ben", seed=seed)
    table.start(data=tmp_path)
    table.wait(6)
    table.close()
    whole = dump(tmp_path)
    sql(tmp_path, "UPDATE seats SET name = 'Anb' WHERE game = 1 AND seat = 1")
    monkeypatch.setattr(background, "LARGE_BYTES", 0)
    table.start(data=tmp_path)
    table.wait(8)
    assert set(started) == {"unlike_their_copies"}
    assert table.runtime.store.loss == Loss() and dump(tmp_path) == whole


def test_an_error_comes_back_as_it_was_raised(tmp_path, monkeypatch, started):
    store_game(tmp_path, "paternoster", "Ana", "Ben")
    monkeypatch.setattr(background, "LARGE_BYTES", 0)
    with pytest.raises(games.NoSuchGame, match=r"^there is no game 7;"):
        all_games.run(tmp_path, partial(all_games.reading, partial(games.read_match, number=7)))
    assert started
