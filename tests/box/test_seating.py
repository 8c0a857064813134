from liftboy.engine.setup import Level
from tests.evening import cut_and_resume, pause, sit_down, spell


def test_players_join_by_colour_or_card_and_keep_that_button(table):
    table.choose("Blackout", "Rulebook")
    table.press("blue")
    table.tap_card("orange", 7)
    table.press("orange", "ok")
    assert table.screen.says("1 more player needed")
    table.press("purple", "back", "red", "ok")
    assert table.record.setup.names == ("Blue", "Orange", "Red")


def test_a_card_set_follows_its_colour_not_its_seat(table):
    table.choose("Paternoster", "Rulebook")
    sit_down(table, "green", "red")
    table.press("ok")
    table.wait(4)
    table.press("red", "red")
    table.tap_card("green", 6)
    assert table.moves[-1] == "guess 1 6" and table.record.setup.first == 2


def test_the_first_button_down_grabs_the_die_however_long_it_stays_down(table):
    table.choose("Paternoster", "Rulebook")
    sit_down(table, "red", "orange")
    table.press("ok")
    table.wait(4)
    table.do("down 2; wait 0.02; down 1; wait 0.05; up 1; wait 0.3; up 2; wait 2")
    assert (table.record.setup.first, table.moves) == (2, [])


def test_a_false_start_cannot_win_the_die(table):
    table.choose("Paternoster", "Rulebook")
    sit_down(table, "red", "orange", "yellow")
    table.press("ok", "red")
    table.wait(4)
    table.press("red", "yellow")
    assert table.record.setup.first == 3


def test_a_name_is_spelt_once_and_picked_ever_after(table):
    table.choose("Paternoster", "Rulebook")
    table.press("yellow", "right")
    table.choose("New name")
    spell(table, "Ana")
    table.hold("ok")
    table.cut_power()
    table.choose("Paternoster", "Rulebook")
    table.press("orange", "right")
    table.choose("Ana")
    table.press("ok", "ok")
    assert table.record.setup.names == ("Ana",)


def test_a_computer_seat_makes_blackout_tracked(table):
    table.choose("Blackout", "Rulebook")
    table.press("red", "orange", "yellow")
    table.hold("orange")
    table.choose("medium")
    table.press("ok")
    cut_and_resume(table)
    assert table.record.setup.options["track"] == "yes"
    assert [seat.level for seat in table.runtime.box.match.seats] == [None, Level.MEDIUM, None]


def test_house_rules_and_the_language_are_kept(table):
    table.choose("Blackout", "House rules", "Seconds")
    table.hold("right")
    table.press("ok")
    table.cut_power()
    table.choose("Settings", "Language")
    table.cut_power()
    table.choose("Blackout", "Règles maison", "Jouer ainsi")
    sit_down(table, "red", "orange", "yellow")
    assert table.record.setup.options["seconds"] == 30 and table.screen.says("Joueur 1 aligne")


def test_the_offer_says_where_the_table_should_stand(table):
    table.start("paternoster", moves="fix hand 2 1 2;fix gap 4;roll 3;guess 1 7")
    table.cut_power()
    assert table.screen.says("♥ Ana") and table.screen.says("Pawn 3 past the gap")
    table.wait(2)
    assert table.screen.says("Turn 1")
    table.wait(2)
    assert table.screen.says("▲2")
    assert table.record is None


def test_starting_another_game_keeps_the_unfinished_one(table):
    table.start("paternoster", moves="roll 3")
    table.cut_power()
    table.press("back")
    table.choose("Blackout", "Rulebook")
    sit_down(table, "red", "orange", "yellow")
    table.cut_power()
    assert table.screen.says("Resume? Blackout")
    table.press("right", "ok")
    assert table.moves == ["roll 3"]
    table.cut_power()
    assert table.screen.says("Resume? Paternoster")


def test_a_records_guests_stay_guests(table):
    table.start("paternoster", ["Blue", "Ana"])
    assert table.saved.players == ("Ana",)


def test_a_game_that_was_given_up_is_not_offered(table):
    table.start("paternoster")
    pause(table)
    table.choose("Give up")
    table.press("ok")
    table.cut_power()
    assert not table.screen.says("Resume") and table.saved.games == 1
