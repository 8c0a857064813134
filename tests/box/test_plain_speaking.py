"""With the guide off too, the screens say what to do, to whom, and where one is in a menu."""

import pytest

from tests.evening import pause

FOUR_FINDS = "; ".join(f"call {c}; flip {c}" for c in ("red", "orange", "yellow", "green"))


def seen_within(table, seconds):
    seen = set()
    for _second in range(seconds):
        seen.update(table.screen.text)
        table.wait(1)
    return " | ".join(seen)


def test_the_entry_that_starts_a_game_says_so(table):
    table.choose("Blackout")
    assert table.screen.says("Play (Rulebook)") and table.screen.says("How to play")


def test_laying_out_paternoster_includes_taking_the_cards(table):
    table.choose("Paternoster", "Easier")
    table.press("red", "ok")
    assert "takes cards 1-7" in seen_within(table, 8)


@pytest.mark.parametrize("large_print", ["off", "on"])
def test_after_a_roll_everyone_is_told_to_move_name_and_guess(table, large_print):
    table.start("paternoster", moves="roll 4")
    table.do(f"set large-print {large_print}")
    seen = seen_within(table, 16)
    assert all(words in seen for words in ("All lay a card", "pawn", "passenger", "guess"))


def test_the_chooser_asks_what_the_lift_shows_and_not_for_a_guess(table):
    table.start("paternoster", moves="roll 4", tags="none")
    table.do("press ok; wait 3")
    seen = seen_within(table, 4)
    assert "Turn the lift!" in seen and "Pick who it shows" in seen and "Who is inside" not in seen


def test_a_result_explains_the_marks_that_it_shows_and_numbers_no_place(table):
    table.start("paternoster", moves="roll 6")
    table.do("press ok; wait 3; tap lift 4")
    seen = seen_within(table, 10)
    assert "· means a wrong card" in seen and "(✓)" not in seen and "6➜0" not in seen
    table.do("press 1; tap card 2 5; tap card 3 5")
    seen = seen_within(table, 10)
    assert "(✓) says: I was right" in seen and "(5) says: I laid 5" in seen and "·" not in seen


def test_blackout_tells_its_aim_and_says_to_turn_a_disc(table):
    table.start("blackout")
    assert "Most discs wins" in seen_within(table, 4)
    table.start("blackout", moves="call red")
    assert table.screen.says("Turn one disc over")


@pytest.mark.parametrize("track", ["no", "yes"])
def test_the_fifth_find_is_told_before_and_after(table, track):
    table.start("blackout", moves=f"{FOUR_FINDS}; call blue", track=track)
    assert table.screen.says("win both discs")
    table.press("right")
    assert table.screen.says("☺2 takes both discs")


def test_an_idle_table_is_reminded_and_its_next_press_still_counts(table):
    table.start("paternoster")
    table.wait(29)
    assert not table.screen.says("menu")
    table.wait(2)
    assert table.screen.says("press 🆗 to roll") and table.screen.says("Hold ↩ for the menu")
    table.wait(10)
    assert table.screen.says("Roll!")
    table.wait(20)
    assert table.screen.says("Hold ↩ for the menu")
    table.press("ok")
    assert table.state.target and not table.screen.says("menu")


def test_no_reminder_covers_a_timer_or_stays_on_a_dimmed_screen(table):
    table.start("blackout", seconds=100)
    table.press("ok")
    assert "menu" not in seen_within(table, 99)
    table.wait(125)
    assert "menu" not in seen_within(table, 40)


def test_a_long_menu_says_where_the_cursor_is(table):
    table.start("paternoster", moves="roll 2")
    pause(table)
    table.press("right", "right")
    assert "3/15" in table.screen.text


@pytest.mark.parametrize(("track", "offered"), [("no", False), ("yes", True)])
def test_the_podium_offers_a_memory_report_only_if_there_is_one(table, track, offered):
    row = "row red orange yellow green blue purple; " if offered else ""
    table.start("blackout", moves=f"{row}{FOUR_FINDS}; call blue; flip blue; " * 3, track=track)
    assert table.state.over and table.screen.says("memory") == offered
