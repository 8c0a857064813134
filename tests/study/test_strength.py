"""What the computer players must show over many games."""

from dataclasses import replace

import pytest

from liftboy.engine.forgetting import Retention
from liftboy.engine.setup import Level
from liftboy.games.paternoster import bot
from liftboy.study.findings import findings
from liftboy.study.plan import Plan

pytestmark = pytest.mark.long

EASY, MEDIUM, HARD = Level


def study(game, levels, games):
    """In this process, which is the only one to see a changed Skill."""
    return findings(list(map(Plan(game, levels, {}, games).play, range(games))))


@pytest.mark.parametrize("game", ["blackout", "paternoster"])
def test_each_level_beats_the_one_below(game):
    found = study(game, (EASY, MEDIUM, HARD), 2000)
    assert found.margins[MEDIUM, EASY].low > 0
    assert found.margins[HARD, MEDIUM].low > 0
    assert found.levels[EASY].high < found.levels[MEDIUM].low
    assert found.levels[MEDIUM].high < found.levels[HARD].low


def test_a_player_who_uses_arrows_beats_the_same_player_without(monkeypatch):
    monkeypatch.setitem(bot.SKILLS, EASY, replace(bot.SKILLS[MEDIUM], uses_arrows=False))
    assert study("paternoster", (EASY, MEDIUM), 2000).margins[MEDIUM, EASY].low > 0


# The mean turns that a separate model of the rules gives, over 4,000 games each.
NO_MEMORY = {1: 81.6, 2: 67.0, 4: 57.5, 6: 52.4}
PERFECT_MEMORY = {1: 33.1, 2: 32.0, 4: 29.8, 6: 29.2}


@pytest.mark.parametrize(("players", "games"), [(1, 1000), (2, 500), (4, 300), (6, 250)])
@pytest.mark.parametrize(("keeps", "turns"), [(0, NO_MEMORY), (1, PERFECT_MEMORY)])
def test_with_no_arrows_spent_games_last_as_long_as_the_rules_predict(
    monkeypatch, keeps, turns, players, games
):
    skill = replace(bot.SKILLS[HARD], retention=Retention(keeps, 0), uses_arrows=False)
    monkeypatch.setitem(bot.SKILLS, HARD, skill)
    length = study("paternoster", (HARD,) * players, games).length
    assert length.value == pytest.approx(turns[players], rel=0.05)


@pytest.mark.parametrize(
    ("game", "levels", "ahead"), [("paternoster", (EASY, HARD), 5), ("blackout", tuple(Level), 8)]
)
def test_the_manuals_head_start_brings_easy_within_ten_points_of_hard(game, levels, ahead):
    wins = findings(list(Plan(game, levels, {}, 1000, head_starts={EASY: ahead}).play_all())).levels
    assert abs(wins[HARD].value - wins[EASY].value) < 0.1
