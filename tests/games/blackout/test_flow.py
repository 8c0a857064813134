import pytest

from liftboy.events import COLOURS, Sound
from liftboy.games.blackout.steps import Calling, LayOut, Seeking, Swapping
from tests.evening import cut_and_resume, pitches

ROW = "row red orange yellow green blue purple"


def test_the_timer_ticks_in_the_last_five_seconds_and_sounds_the_end(table):
    table.start("blackout")
    table.press("ok")
    started = table.tones[0][0]
    table.wait(21)
    tick, end = pitches(Sound.TICK)[0], pitches(Sound.TIME_UP)[0]
    assert [round(t - started, 6) for t, hertz in table.tones if hertz == tick] == [
        15,
        16,
        17,
        18,
        19,
    ]
    assert next(t for t, hertz in table.tones if hertz == end) == pytest.approx(started + 20)
    assert table.screen.says("One swap or none, then call")


def test_holding_ok_ends_the_timer_and_back_stops_it(table):
    table.start("blackout")
    table.press("ok", "back")
    table.wait(30)
    assert table.step == LayOut()
    table.press("ok")
    table.hold("ok")
    assert table.step == Calling()


def test_a_miss_passes_the_same_colour_to_the_next_seeker(table):
    table.start("blackout", moves="call red")
    assert table.sounds("tap disc blue") == pitches(Sound.MISSED, then="yellow")
    assert (
        table.screen.says("Chloé seeks") and table.screen.says("Red") and table.screen.says("Blue")
    )
    table.wait(1.05)
    assert not table.screen.says("Blue")


def test_the_last_finders_tap_of_the_sixth_disc_is_ignored(table):
    table.start("blackout")
    assert table.sounds("tap disc purple") == []
    assert table.moves == []


def test_with_calls_box_only_the_first_call_waits_for_ok(table):
    table.start("blackout", calls="box")
    table.press("ok")
    table.hold("ok")
    table.call("red")
    assert table.moves == []
    table.press("ok", "right")
    assert [move.split()[0] for move in table.moves] == ["call", "flip", "call"]


def test_a_tracked_round_takes_the_row_and_then_the_swaps(table):
    table.start("blackout", track="yes", swaps=3)
    table.press("ok")
    table.tap_disc("blue")
    table.press("blue", "red", "orange")
    table.tap_disc("green")
    table.press("yellow", "purple")
    table.press("ok")
    table.wait(20)
    table.press(2, 2, 6, "ok")
    table.call("green")
    assert table.moves == ["row blue red orange green yellow purple", "swap 2 6", "call green"]


@pytest.mark.parametrize(
    ("moves", "track", "step"),
    [
        ("", "no", LayOut()),
        (ROW, "yes", LayOut()),
        (f"{ROW};swap 1 2", "yes", Swapping()),
        ("swap 1 2", "no", Calling()),
        ("call red", "no", Seeking()),
        ("call red;flip red", "no", Calling()),
    ],
)
def test_a_record_starts_at_the_earliest_step_that_fits(table, moves, track, step):
    table.start("blackout", moves=moves, track=track, swaps=2)
    assert table.step == step


@pytest.mark.parametrize(
    ("moves", "wrong", "answer"),
    [
        ("", "press 3", "Lay out the six discs"),
        ("", "tap uid 01020304", "Unknown tag"),
        ("call red", "press ok", "Then ◀ missed"),
        ("call red", "press 1", "Then ◀ missed"),
        ("call red", "tap lift 3", "Then ◀ missed"),
        ("call red;flip red", "press 1", "Red is gone"),
        ("call red;flip red", "tap disc blue", "press a colour to call it"),
        ("call red;flip red;call blue", "tap disc red", "won already"),
    ],
)
def test_a_mistimed_input_changes_nothing_and_is_answered(table, moves, wrong, answer):
    table.start("blackout", moves=moves)
    before = table.saved
    assert table.sounds(wrong) == pitches(Sound.REFUSED)
    assert table.screen.says(answer)
    assert table.saved is before


@pytest.mark.parametrize("stray", ["", "tap disc purple"])
@pytest.mark.parametrize("how", ["tap disc {colour}", "press {colour.number}"])
@pytest.mark.parametrize("place", [0, 2, 5])
def test_a_tap_of_the_sixth_disc_does_not_spoil_the_next_tracked_row(table, stray, how, place):
    finds = ";".join(f"call {colour};flip {colour}" for colour in COLOURS[:4])
    table.start("blackout", moves=f"{ROW};{finds};call blue", track="yes")
    row = list(reversed(COLOURS[:5]))
    row.insert(place, COLOURS[5])
    table.tap_disc("blue")
    table.do(stray)
    for colour in row:
        assert table.sounds(how.format(colour=colour)) == pitches(Sound.ACCEPTED)
        cut_and_resume(table)
    assert table.moves[-2:] == ["flip blue", f"row {' '.join(row)}"]


@pytest.mark.parametrize("given", [1, 5, 6])
def test_a_remote_takes_the_rows_last_disc_back(table, given):
    table.start("blackout", track="yes")
    table.press(*range(1, given + 1))
    table.do(f"pick 1 {len(table.view(1)['offers'])}")
    assert table.step.told == tuple(range(1, given)) and table.moves == []


def test_taking_a_disc_back_leaves_a_mend_that_came_after_it(table):
    table.start("blackout", track="yes")
    table.do("press 1; hold back")
    table.choose("Mend", "Ben")
    table.press("right", "ok", "back", "back")
    table.do(f"pick 1 {len(table.view(1)['offers'])}")
    assert table.step.told == () and table.moves == ["fix score 2 1"]
