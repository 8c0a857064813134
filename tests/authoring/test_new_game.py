import tomllib

import pytest


def test_the_game_is_one_short_module_that_does_not_depend_on_liftboy(liftboy, tmp_path):
    code, output, _errors = liftboy("new-game", "Last-Pebble", "--dir", tmp_path / "my game")
    assert code == 0 and f"pip install -e '{tmp_path}/my game'" in output
    (module,) = tmp_path.rglob("*.py")
    source = module.read_text(encoding="utf-8")
    assert len(source.splitlines()) <= 80 and "template" not in source.lower()
    assert 'title = "Last Pebble"' in source
    project = tomllib.loads((tmp_path / "my game/pyproject.toml").read_text("utf-8"))["project"]
    assert project["dependencies"] == []
    assert project["entry-points"]["liftboy.games"] == {
        "last-pebble": "liftboy_last_pebble:LastPebbleGame"
    }


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("7up", "a letter first"),
        ("my game", "cannot be called 'my game'"),
        ("échecs", "small letters and digits"),
        ("x" * 25, "up to 24"),
        ("blackout", "is taken"),
        ("sim", "is taken"),  # its package would be the simulator's
    ],
)
def test_a_name_that_cannot_work_is_refused_and_nothing_is_made(liftboy, tmp_path, name, cause):
    code, _output, errors = liftboy("new-game", name, "--dir", tmp_path / "game")
    assert code == 2 and cause in errors
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("folder", "cause"), [(".", "is not empty"), ("notes.txt", "--dir")])
def test_what_is_there_is_never_written_over(liftboy, tmp_path, folder, cause):
    (tmp_path / "notes.txt").write_text("mine")
    code, _output, errors = liftboy("new-game", "pebbles", "--dir", tmp_path / folder)
    assert code == 2 and cause in errors
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
