"""A job over a large store runs in a process of its own, and gives the same answer."""

import os
from functools import partial

import pytest

from liftboy import all_games
from liftboy.background import in_a_process
from liftboy.store import games
from tests.stats.evenings import store_game


def test_the_job_has_another_process_and_its_prints_do_not_spoil_the_result():
    assert in_a_process(os.getpid) != os.getpid()
    assert in_a_process(partial(print, "from a game's own code")) is None


def test_only_a_large_store_is_worth_a_process(table, tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(all_games, "MANY_GAMES", 2)
    monkeypatch.setattr(
        all_games, "in_a_process", lambda job: started.append(1) or in_a_process(job)
    )
    for count in (1, 2):
        store_game(tmp_path, "paternoster", "Ana", "Ben")
        table.start(data=tmp_path)
        table.choose("League", "Paternoster")
        assert table.screen.says(f"{count}/{count}") and len(started) == count - 1
        table.close()


def test_an_error_comes_back_as_it_was_raised(tmp_path, monkeypatch):
    monkeypatch.setattr(all_games, "MANY_GAMES", 0)
    with pytest.raises(games.NoSuchGame, match=r"^there is no game 7;"):
        all_games.read(tmp_path, partial(games.read_match, number=7))
