import pytest

from liftboy.box.setup.walkthrough import Walkthrough


def seat(table, game="Paternoster", preset="Rulebook", players=(1, 2, 3)):
    table.choose(game, preset)
    table.press(*players, "ok")


def walk(table, own_die=False):
    """What the set-up's screens say, in order."""
    said = []
    while isinstance(table.runtime.box.scene, Walkthrough):
        said += table.screen.text
        table.press("right" if own_die and table.screen.says("Who rolls") else "ok")
    return " | ".join(said)


def win_the_race(table):
    table.do("wait 4; press 1")


def leave(table):
    table.hold("back")
    table.choose("Give up")
    table.press("ok")


@pytest.fixture
def table(table):
    table.start(new_box=True, tags="none")
    table.press("ok", "ok")
    return table


def test_paternoster_is_set_up_for_these_options(table):
    seat(table, preset="Easier")
    said = walk(table)
    things = [
        "none left wins",
        "cards 1 to 7 of their colour",
        "Shuffle",
        "gap",
        "15 arrows",
        "beep",
    ]
    assert sorted(things, key=said.index) == things
    assert table.screen.says("Wait for the beep")


def test_one_player_has_no_race_and_nobody_to_beat(table):
    seat(table, players=[4])
    said = walk(table)
    assert "few turns" in said and "beep" not in said and table.state.game == "paternoster"


def test_blackout_is_set_up_for_these_players(table):
    seat(table, "Blackout", players=(5, 1, 2, 6))
    said = walk(table)
    assert "most discs wins" in said and "Player 5 is the first Confuser" in said
    assert "4 rounds" in said and table.state.game == "blackout"


@pytest.mark.parametrize("game", ["Blackout", "Paternoster"])
def test_every_screen_has_a_picture_for_the_oled_and_for_the_pages(table, game):
    seat(table, game)
    for lesson in table.runtime.box.scene.lessons:
        assert lesson.tokens
        assert lesson.draw or all(
            t.label or t.number or t.colour or t.face == "down" for t in lesson.tokens
        )


def test_back_leads_through_the_screens_to_the_same_seats(table):
    seat(table)
    table.press("ok", "ok", "back")
    assert table.screen.says("2/")
    table.press("back", "back")
    assert table.screen.says("Who plays?") and table.screen.says("Yellow")


def test_a_double_press_skips_no_screen(table):
    seat(table)
    table.do("down ok; wait 0.1; up ok; wait 0.1; down ok; wait 0.1; up ok; wait 0.1")
    assert table.screen.says("2/")


@pytest.mark.parametrize(("own_die", "die"), [(True, "table"), (False, "box")])
def test_the_die_is_asked_about_once_and_the_answer_holds_for_every_preset(table, own_die, die):
    seat(table)
    assert "Who rolls the die?" in walk(table, own_die)
    win_the_race(table)
    assert table.record.setup.options["die"] == die
    leave(table)
    table.cut_power()
    seat(table, preset="Easier")
    assert "Who rolls the die?" not in walk(table)
    win_the_race(table)
    assert table.record.setup.options["die"] == die


def test_house_rules_settle_the_die_without_a_question(table):
    table.choose("Paternoster", "House rules", "Die")
    table.press("right", "ok")
    table.choose("Play with these")
    table.press(1, 2, "ok")
    assert "Who rolls the die?" not in walk(table)


def test_after_a_power_cut_the_set_up_begins_again(table):
    seat(table)
    table.press("ok", "ok", "ok")
    table.cut_power()
    assert table.screen.says("3 to 6 players") and not table.saved.games
    seat(table)
    assert "The idea" in walk(table)


def test_the_games_menu_switches_the_guide_for_that_game_alone(table):
    table.choose("Paternoster", "Guide")
    table.choose("Rulebook")
    table.press(1, 2, "ok")
    assert table.screen.says("Lay out the ring")
    table.cut_power()
    seat(table, "Blackout")
    assert "How to win" in walk(table)


def test_a_plug_in_game_is_set_up_and_taught_in_the_same_way(goofspiel, table):
    seat(table, "Goofspiel", "whole suit", (1, 2))
    said = walk(table)
    assert "13 cards of one suit" in said and "… | 13" in said
    assert table.screen.says("Everyone bids one card")
    table.do("wait 3; pick 1 2; pick 2 2; wait 6; set language fr")
    assert table.screen.says("Égalité")
