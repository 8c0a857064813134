import json

import pytest

from liftboy.engine.installed import GAMES
from liftboy.engine.setup import Level
from liftboy.study.plan import Plan
from tests.games.snap import SNAP


@pytest.mark.usefixtures("goofspiel")
def test_a_game_with_no_model_of_its_table_is_studied_by_its_own_computer_players(liftboy):
    code, out, _ = liftboy("study", "goofspiel", "--players", "easy,hard", "--games", 20, "--json")
    found = json.loads(out)
    # Each of 13 prizes is drawn, gets two bids, and is revealed.
    assert (code, found["length"]["value"], found["length"]["unit"]) == (0, 13 * 4, "moves")
    assert found["margins"]["hard over easy"]["low"] > 0


def test_a_game_that_computers_cannot_finish_is_refused(liftboy, monkeypatch, goofspiel):
    monkeypatch.setattr(goofspiel, "computer", lambda *_: None)
    monkeypatch.setattr("liftboy.study.playing._MOST_INPUTS", 2)
    code, _, error = liftboy("study", "goofspiel", "--games", 10)
    assert code == 2
    assert "computer players alone cannot finish Goofspiel" in error


def test_a_game_with_no_computer_players_is_refused(liftboy, monkeypatch):
    monkeypatch.setitem(GAMES, SNAP.name, SNAP)
    code, _, error = liftboy("study", "snap")
    assert code == 2
    assert "Snap has no computer players; study blackout or paternoster" in error


@pytest.mark.parametrize(
    ("game", "options", "played"),
    [
        ("blackout", {}, [((2,), 19), ((1,), 16), ((3,), 17)]),
        ("paternoster", {}, [((1, 2, 3), 36), ((1, 2), 39), ((3,), 33)]),
        ("paternoster", {"die": "table"}, [((2,), 41), ((1,), 25), ((3,), 36)]),
    ],
)
def test_a_seed_gives_the_games_that_it_gave_in_the_last_release(game, options, played):
    games = map(Plan(game, tuple(Level), options, 3).play, range(3))
    assert [(one.winners, one.length) for one in games] == played
