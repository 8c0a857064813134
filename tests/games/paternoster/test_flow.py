from collections import Counter

import pytest

from liftboy.engine.luck import Luck
from liftboy.events import Sound
from liftboy.games.paternoster import bot
from liftboy.games.paternoster.steps import Laying, Lifting, Result, Rolling
from liftboy_sim.kits import uid_of
from tests.evening import pause, pitches, reveal, seat_computers


def test_a_usual_turn_is_two_oks_a_tap_and_a_press_for_each_right_guess(table):
    table.start("paternoster", moves="roll 2")
    reveal(table, 4)
    table.press("orange", "ok")
    assert table.moves[:5] == ["roll 2", "guess 1 miss", "guess 2 4", "guess 3 miss", "reveal 4"]
    assert (table.state.turn, table.step) == (2, Laying())


def test_with_every_card_sealed_a_turn_is_one_ok_and_the_taps(table):
    table.start("paternoster", moves="roll 2")
    table.tap_card("red", 4)
    table.tap_card("orange", 5)
    table.tap_card("yellow", 4)
    table.wait(3)
    table.tap_lift(4)
    table.press("ok")
    assert (table.record.state.points, table.state.turn, table.step) == ((8, 9, 8), 2, Laying())


def test_the_rollers_button_rolls_and_no_other_does(table):
    table.start("paternoster", moves="first 2")
    table.press("red")
    assert table.step == Rolling()
    table.press("orange")
    assert table.step == Laying()


def test_with_a_real_die_the_face_is_pressed_and_closing_does_not_roll(table):
    table.start("paternoster", die="table")
    table.press("ok", 5)
    reveal(table, 4)
    table.press("ok")
    assert (table.moves[0], table.moves[-1], table.step) == ("roll 5", "reveal 4", Rolling())


def test_the_die_is_fair():
    faces = Counter(Luck(7).roll(turn) for turn in range(6000))
    assert sum((count - 1000) ** 2 / 1000 for count in faces.values()) < 20.5  # chi², p = 0.001


def test_the_opposite_button_takes_an_arrow_back_but_not_after_a_seal(table):
    table.start("paternoster", moves="fix arrows 1 3;roll 3")
    table.press("right", "right", "left")
    assert (table.record.state.steps, table.state.arrows[0]) == (4, 2)
    table.tap_card("orange", 1)
    table.press("left")
    assert (table.record.state.steps, table.state.arrows[0]) == (3, 1)
    assert table.record.state.guesses == (None, None, None)


def test_another_players_button_cancels(table):
    table.start("paternoster", moves="fix arrows 1 2;fix arrows 3 1;roll 3")
    table.press("right", "red", "orange", "yellow")
    assert table.moves[-2:] == ["arrow +", "cancel 3"]


def test_the_chooser_starts_at_the_passenger_last_seen_on_that_lift(table):
    seen = "roll 4;guess 1 miss;reveal 7;roll 6"  # the lift went to place 0, six steps on
    table.start("paternoster", 1, seen)
    table.press("ok")
    table.wait(3)
    assert table.step == Lifting(7)
    table.press("right", "right", "right", "ok")
    assert table.step == Result(1, (None,), untapped=True)


def test_a_lift_tapped_before_the_countdown_ends_is_refused_unnamed(table):
    table.start("paternoster", moves="roll 2")
    assert table.sounds("tap lift 4") == pitches(Sound.REFUSED)
    table.press("ok")
    table.wait(0.2)
    assert table.sounds("tap lift 4")[:2] == pitches(Sound.REFUSED)
    assert not table.showed("Astronaut")
    assert table.step == Laying()


def test_two_cards_of_one_seat_at_once_are_refused_but_two_seats_are_not(table):
    table.start("paternoster", moves="roll 2")
    table.bench.put(uid_of("card 1 1"))
    table.do("tap card 1 2; take card 1 1")
    assert table.screen.says("Two cards at once")
    assert table.record.state.guesses == (None, None, None)
    table.do("wait 1; put card 2 1; tap card 3 2")
    assert table.record.state.guesses == (None, 1, 2)


@pytest.mark.parametrize(
    ("lines", "guess", "passenger"),
    [
        ("press 1; press 1", "miss", 4),
        ("hold 1; press right; press right; press ok", 3, 4),
        ("tap card 1 3", 3, 4),
        ("tap card 1 4", 4, 4),
        ("press 1; tap lift 6", 6, 6),
        ("tap card 1 4; tap lift 6", 4, 6),
    ],
)
def test_claims_become_moves_when_the_result_closes(table, lines, guess, passenger):
    table.start("paternoster", 1, "fix hand 1 4 6;roll 2")
    reveal(table, 4)
    table.do(lines)
    assert table.moves[-1] == "roll 2"
    table.press("ok")
    assert table.moves[2:4] == [f"guess 1 {guess}", f"reveal {passenger}"]


def test_tapping_the_card_that_was_really_laid_corrects_a_seal(table):
    table.start("paternoster", 1, "roll 2")
    table.tap_card("red", 7)
    table.wait(3)
    table.tap_lift(4)
    table.tap_card("red", 4)
    table.press("ok")
    assert table.record.state.points == (8,)


def test_a_silent_seat_with_only_that_passenger_is_named_and_must_answer(table):
    table.start("paternoster", moves="fix hand 2 4;roll 2")
    reveal(table, 4)
    table.press("ok")
    assert table.screen.says("Ben: won?") and table.moves[-1] == "roll 2"
    table.press("orange", "ok")
    assert table.screen.says("Ben wins!")


def test_an_input_cuts_the_dies_animation_short_and_acts(table):
    table.start("paternoster")
    table.do("down ok; wait 0.1; up ok; wait 0.05; put card 1 1; wait 0.05")
    assert table.record.state.guesses[0] == 1
    assert str(table.record.state.pips) in table.screen.text


def test_a_second_seal_is_answered_on_the_screen(table):
    table.start("paternoster", moves="roll 2")
    table.tap_card("red", 3)
    table.wait(3)
    table.frames.clear()
    table.tap_card("red", 4)
    assert table.showed("Ana sealed")


def test_the_result_hints_at_a_lost_discard_once_a_silent_seat_has_one(table):
    for moves, hinted in (("roll 2", False), ("fix hand 2 1 2;roll 2", True)):
        table.start("paternoster", moves=moves)
        reveal(table, 4)
        table.wait(3)
        assert table.showed("hold: wrong discard") is hinted


def test_a_computers_cancel_is_told_at_once(table, monkeypatch):
    monkeypatch.setattr(bot, "cancels", lambda _sight: True)
    seat_computers(table, "Paternoster", ["hard"])
    table.press("ok")
    pause(table)
    table.choose("Mend a slip", "Red: arrows")
    table.press("right", "ok")
    table.choose("Bop: arrows")
    table.press("right", "ok", "back", "back", "ok", "right")
    assert "cancel 2" in table.moves and table.screen.says("cancels 1")
