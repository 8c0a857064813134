"""A third game needs only its folder and its registration."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from liftboy.engine.game import Game
from liftboy.engine.installed import GAMES
from liftboy.engine.pieces import Piece, PieceSet
from liftboy.events import Colour
from liftboy_sim.kits import Kit
from tests.evening import cut_and_resume, pause, sit_down, undo
from tests.games import snap
from tests.games.snap import SNAP

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, SNAP.name, SNAP)


def test_it_is_enrolled_played_ranked_and_replayed(table, liftboy, tmp_path):
    data = tmp_path / "store"
    table.start(tags="none", data=data)
    table.choose("Settings", "Tags", "Enrol", "Bells")
    table.do("tap snap bell 1")
    table.cut_power()
    table.choose("Snap", "Quick")
    table.press("yellow", "right", "ok", "ok")  # a new player, whose name is one letter
    table.hold("ok")
    sit_down(table, "blue")
    table.press("blue")
    assert table.state.points == [0, 1]
    undo(table)
    pause(table)
    table.choose("How to play")
    table.press("ok")
    assert not table.screen.says("Mend")
    table.press("back")
    table.do("tap snap bell 1")
    table.press("yellow")
    assert table.screen.says("A wins!")
    table.wait(6)
    assert table.showed("by a whisker")
    table.press("left")
    table.choose("League", "Snap")
    assert table.screen.says("1/1")

    record = liftboy("games", 1, "--data", data)[1]
    assert record == "game snap\nplayers A, Blue\nfirst 1\nsnap 1\nsnap 1\n"
    (tmp_path / "snap.txt").write_text(record)
    assert "A snaps.\n\nA wins." in liftboy("replay", tmp_path / "snap.txt")[1]
    assert "Snap" in liftboy("stats", "--data", data)[1]
    assert liftboy("stats", "--html", tmp_path / "league.html", "--data", data)[0] == 0
    assert "snap bell 1" in liftboy("tags", "export", "-", "--data", data)[1]


def test_it_resumes_at_its_stored_step_after_a_power_cut(table):
    table.start("snap", 2, "snap 1", goal=5)
    table.do("tap snap bell 1; tap snap bell 1")
    cut_and_resume(table)
    assert table.view()["step"] == "rung" and table.screen.says("Worth 3")
    table.press("orange")
    assert table.state.points == [1, 3]


def test_its_pieces_may_have_the_same_kinds_as_ours(table, monkeypatch):
    pieces = (
        Piece("card", 1, "Snap's card", owner=Colour.RED),
        Piece("disc", Colour.RED, "Snap's disc"),
        Piece("bell", 1, "The bell"),
    )
    parts = ("rules", "notation", "flow", "prompts", "make_view", "controls", "screens")
    game = Game(
        name="snap",
        title="Snap",
        players=SNAP.players,
        options=SNAP.options,
        presets=SNAP.presets,
        pieces=[PieceSet("Snap", pieces, Kit.SHARED)],
        **{part: getattr(snap, part) for part in parts},
    )
    monkeypatch.setitem(GAMES, "snap", game)

    table.choose("Settings", "Tags", "Check")
    table.do("tap snap disc red")
    assert table.screen.says("Snap's disc")
    table.tap_disc("red")
    assert table.screen.says("Disc ♥ Red")

    table.start("blackout", moves="call red")
    table.do("tap snap disc red")
    assert table.state.scores == [0, 0, 0]
    table.tap_disc("red")
    assert table.state.scores == [0, 1, 0]

    table.start("paternoster", moves="roll 2")
    table.do("tap snap card 1 1")
    assert table.view(1)["card"] is None
    table.tap_card("red", 1)
    assert table.view(1)["card"] == 1


MIXED_GAME = """
from liftboy.games import blackout
from liftboy.games import paternoster
from liftboy.games.blackout.make_view import make_view
from liftboy.engine.game import Game

Game{types}(
    name="mixed", title="Mixed", players=range(3, 7), options=(), presets=(), pieces=(),
    make_view=make_view, {parts}
)
"""
PARTS = ("rules", "notation", "flow", "prompts", "controls", "screens")


def test_mypy_rejects_a_game_with_any_one_part_of_another(tmp_path):
    pytest.importorskip("mypy", reason="mypy is in the lint extra")
    imports = "".join(
        f"import liftboy.games.{game}.{part}\n"
        for game in ("blackout", "paternoster")
        for part in (*PARTS, "steps")
    )
    named = "[blackout.rules.State, blackout.rules.Move, blackout.steps.Step]"
    for stranger in (*PARTS, "nothing"):
        parts = ", ".join(
            f"{part}={'paternoster' if part == stranger else 'blackout'}.{part}" for part in PARTS
        )
        for style, types in (("named", named), ("inferred", "")):
            source = imports + MIXED_GAME.format(types=types, parts=parts)
            (tmp_path / f"{style}_{stranger}.py").write_text(source)
    files = sorted(tmp_path.glob("*.py"))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", *files]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    errors = re.findall(r"(\w+)\.py:\d+: error: .*\[([\w-]+)\]$", output, re.MULTILINE)
    assert {name for name, _code in errors} == {
        file.stem for file in files if "nothing" not in file.stem
    }, output
    assert {code for _name, code in errors} <= {"arg-type", "misc"}, output
