"""A game that cannot be loaded is left out, and the others are not."""

from importlib.metadata import EntryPoint, entry_points

import pytest

from liftboy.engine.installed import GROUP, load

SNAP = "from tests.games.snap import Snap\n"


def entry(name, value):
    return EntryPoint(name, value, GROUP)


def test_our_own_games_come_first_and_the_others_by_name():
    found = [entry("a-snap", "tests.games.snap:Snap"), *entry_points(group=GROUP)]
    games, left_out = load(found)
    assert list(games)[:3] == ["blackout", "paternoster", "snap"] and not left_out


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import nothing_of_that_name", "No module named 'nothing_of_that_name'"),
        ("def broken(:", "SyntaxError"),
        ("raise SystemExit('bye')", "bye"),
        ("Theirs = dict", "must name a subclass of liftboy.api.Game"),
        ("from liftboy.api import Game\nclass Theirs(Game): pass", "abstract"),
        (f"{SNAP}class Theirs(Snap): name = 'blackout'", "another game is called 'blackout'"),
        (f"{SNAP}class Theirs(Snap): name = 'My Game'", "its name must be"),
        (f"{SNAP}class Theirs(Snap): players = range(2, 9)", "within 1 to 6"),
        (f"{SNAP}class Theirs(Snap): presets = ()", "at least one preset"),
    ],
)
def test_a_faulty_game_is_left_out_with_its_name_and_why(tmp_path, monkeypatch, source, reason):
    module = tmp_path.name
    (tmp_path / f"{module}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    games, left_out = load([entry("a-game", f"{module}:Theirs"), *entry_points(group=GROUP)])
    assert [type(game).__name__ for game in games.values()][:2] == ["Blackout", "Paternoster"]
    assert "the game 'a-game' is left out" in left_out["a-game"] and reason in left_out["a-game"]
