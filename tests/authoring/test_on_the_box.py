"""The template and the worked example, installed by pip and played on the box alone."""

import pytest

from tests.evening import cut_and_resume, sit_down, undo

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("installed_games")]


def take_a_heap(table):
    """Whoever begins takes the last pebble."""
    table.press(3, 3, 1)


def test_the_template_goes_from_the_menu_to_the_league_with_an_undo_and_a_power_cut(table):
    table.start()
    table.choose("Pebbles", "Play")
    sit_down(table, "red", "blue")
    assert table.screen.says("Take pebbles")
    table.press(2)
    undo(table)
    take_a_heap(table)
    cut_and_resume(table)
    assert table.state.points == [1, 0]
    table.press(3, 2, 2)
    table.press(3, 3, 1)
    assert (table.state.points, table.state.winners) == ([2, 1], [1])
    assert table.screen.says("wins")


def test_the_league_counts_the_templates_games(table, liftboy, tmp_path):
    table.start("pebbles", ["Ana", "Ben"], data=tmp_path)
    for _heap in range(3):
        take_a_heap(table)
    table.press("left")
    table.choose("League", "Pebbles")
    assert table.screen.says("Ana") and table.screen.says("1/1")
    table.close()
    for command in ("games", "stats"):
        code, output, _errors = liftboy(command, "--data", tmp_path)
        assert code == 0 and "pebbles" in output.lower() and "Ana" in output


def tell(table, card):
    while not table.screen.says(f"◀ {card} ▶"):
        table.press("right")
    table.press("ok")


def test_goofspiel_with_real_cards_needs_only_the_buttons(table):
    table.start("goofspiel", ["Ana", "Ben"], cards=3)
    won = [0, 0]
    for anas, bens in ((3, 1), (1, 2), (2, 3)):
        won[bens > anas] += table.view()["prize"]
        table.press("ok")
        table.wait(3)
        assert table.screen.says("Ana: which card")
        tell(table, anas)
        assert table.screen.says("Ben: which card")
        tell(table, bens)
    assert table.state.over and table.state.points == won and sum(won) == 6


@pytest.mark.parametrize("name", ["pebbles", "goofspiel"])
def test_each_passes_the_check(liftboy, name):
    assert liftboy("check-game", name)[0] == 0
