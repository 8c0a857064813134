"""A game's art, as both servers give it to their pages."""

import sys
from importlib import import_module

import pytest

from liftboy.engine.installed import GAMES
from liftboy.web.files import page_files

SERVERS = ("liftboy.web", "liftboy_sim.web")
BELL = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
GAME = "from tests.games.snap import Snap\nclass Bells(Snap):\n    name = title = 'bells'\n"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Takes the game's module, and a file for the `art` folder beside it."""

    def install(module, name, content=BELL):
        art = (tmp_path / module).parent / "art"
        art.mkdir(parents=True)
        (tmp_path / module).write_text(GAME)
        (art / name).write_bytes(content)
        (art / "._bell.svg").write_bytes(b"\0\5\x16\xff")
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.setitem(GAMES, "bells", import_module("bells").Bells())

    yield install
    del sys.modules["bells"]


def art_of(game, server="liftboy.web"):
    folder = f"/art/{game}/"
    files = page_files(server).items()
    return {path.removeprefix(folder): file for path, file in files if path.startswith(folder)}


@pytest.mark.parametrize("server", SERVERS)
def test_the_svg_files_in_a_games_package_are_served_under_its_name(install, server):
    install("bells/__init__.py", "bell.svg")
    ((name, file),) = art_of("bells", server).items()
    assert (name, file.text.encode(), file.type) == ("bell.svg", BELL, "image/svg+xml")
    assert {"passenger-9.svg", "pawn.svg", "arrow.svg"} <= art_of("paternoster", server).keys()


def test_a_game_of_one_module_does_not_take_a_neighbours_art_folder(install):
    install("bells.py", "bell.svg")
    assert art_of("bells") == {}


@pytest.mark.parametrize(("name", "content"), [("a {bell}.svg", b""), ("bell.svg", b"\xff")])
def test_art_that_cannot_be_served_costs_only_that_games_art(install, capsys, name, content):
    install("bells/__init__.py", name, content)
    assert art_of("bells") == {} and art_of("paternoster")
    assert "the pages show bells without its art" in capsys.readouterr().err
