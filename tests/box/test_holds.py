"""Slow presses, the bar that shows a hold filling up, and the *Small hands* setting."""

from itertools import pairwise

import pytest

from liftboy.events import Sound
from tests.evening import pause, pitches


def down_for(button, seconds):
    return f"down {button}; wait {seconds}; up {button}; wait 0.5"


def with_small_hands(table, *game, **options):
    table.start(*game, **options)
    pause(table)
    table.choose("Small hands")
    table.do("powercut; press ok")


@pytest.mark.parametrize(("seconds", "rolled"), [(0.85, True), (1.3, True), (1.5, False)])
def test_where_a_hold_means_nothing_a_slow_press_counts(table, seconds, rolled):
    table.start("paternoster")
    sound = Sound.ROLL if rolled else Sound.REFUSED
    assert table.sounds(down_for("ok", seconds)) == pitches(sound)
    assert bool(table.moves) == rolled


def test_where_a_hold_means_something_its_release_is_no_press(table):
    table.start("blackout")
    table.press("ok")
    table.do(down_for("ok", 1))
    assert table.view()["step"] == "call" and table.moves == []


def test_only_a_hold_that_would_mean_something_fills_a_bar(table):
    def frames_while_down(button, seconds):
        before = len(table.frames)
        table.do(f"down {button}; wait {seconds}")
        return table.frames[before:]

    table.start("paternoster")
    plain = table.bench.panel.memory
    assert frames_while_down("left", 1.2) == []
    table.do("up left; wait 5")
    bars = [int.from_bytes(memory) for _time, memory, _text in frames_while_down("back", 0.75)]
    assert len(bars) > 1
    for shorter, longer in pairwise(bars):
        assert longer != shorter and longer & shorter == shorter
    table.do("up back; wait 5")
    assert table.bench.panel.memory == plain


def test_small_hands_must_hold_for_longer(table):
    with_small_hands(table, "paternoster", moves="roll 3")
    table.do(f"press ok; wait 5; tap lift 4; {down_for(1, 1.3)}")
    assert table.view()["step"] == "result" and table.view()["seats"][0]["points"] == 8
    table.hold(2)
    assert table.view()["step"] == "name-card"


def test_small_hands_do_not_count_a_miss_twice_while_it_shows(table):
    with_small_hands(table, "blackout", players=4, moves="call red")
    table.do("tap disc blue; tap disc blue")
    assert table.state.seeker == 3
    table.do("wait 1; tap disc blue; tap disc green")
    assert table.state.seeker == 2 and len(table.moves) == 4


def test_small_hands_name_no_passenger_in_the_first_second_after_the_countdown(new_table):
    usual, small = new_table("paternoster", moves="roll 3"), new_table()
    with_small_hands(small, "paternoster", moves="roll 3")
    for table in (usual, small):
        table.do("press ok; wait 3; press ok")
    assert (usual.view()["step"], small.view()["step"]) == ("result", "lift")
    small.press("ok")
    assert small.view()["step"] == "result"
