import pytest

from liftboy.events import Glow, Sound
from liftboy.ui.tunes import signal
from tests.evening import cut_and_resume, pause, people, pitches, reveal, undo
from tools.gallery.shots import SIGNALS


@pytest.mark.parametrize("game", ["blackout", "paternoster"])
def test_undo_walks_back_through_every_input_from_the_podium_to_the_start(table, game):
    table.start(game, **({"seconds": 3} if game == "blackout" else {"passengers": 7}))
    people(table).play()
    for entry in reversed(table.runtime.box.match.entries[:-1]):
        undo(table)
        assert (table.record.state, table.step) == (entry.state, entry.step)
    table.press("back")
    assert table.screen.says("Nothing to undo") and table.moves == []


def test_the_offer_says_what_goes_back_and_which_pieces_move(table):
    table.start("blackout", moves="call red;flip red")
    table.press("back")
    assert table.screen.says("Ben’s find") and table.screen.says("Put that disc back")


@pytest.mark.parametrize("other", ["press ok", "press right", "tap disc red", "hold 2"])
def test_anything_but_back_dismisses_the_offer_and_does_nothing_else(table, other):
    table.start("blackout", moves="call red")
    table.do(f"press back; {other}")
    assert table.moves == ["call red"] and table.screen.says("Ben seeks")


def test_undo_does_not_roll_again(table):
    table.start("paternoster", seed=5)
    rolls = set()
    for _ in range(8):
        table.press("ok")
        rolls.add(table.record.state.pips)
        undo(table)
    assert len(rolls) == 1


def test_a_second_ok_within_0_7_seconds_is_ignored(table):
    table.start("paternoster")
    quick_ok = "down ok; wait 0.1; up ok"
    table.do(f"{quick_ok}; wait 0.5; {quick_ok}; wait 0.05")
    assert table.screen.says("All lay a card")
    table.do(f"{quick_ok}; wait 0.05")
    assert table.screen.says("Turn over in")


def test_a_hold_is_never_also_a_press(table):
    table.start("paternoster")
    table.hold("ok")
    assert table.moves == []


def test_pause_freezes_the_timer(table):
    table.start("blackout")
    table.press("ok")
    table.wait(4)
    pause(table)
    table.wait(60)
    table.press("ok")
    assert "15" in table.screen.text
    table.wait(15)
    assert table.screen.says("Ana calls")


def test_what_now_says_who_acts(table):
    table.start("blackout", moves="call red")
    pause(table)
    table.choose("What now?")
    assert table.screen.says("Ben: turn a disc") and table.record is not None


@pytest.mark.parametrize(
    ("game", "entry", "lines", "move"),
    [
        ("blackout", "Chloé: discs", "hold right; press left; press ok", "fix score 3 9"),
        ("paternoster", "Pawn and gap", "press left; press ok", "fix gap 9"),
        ("paternoster", "Ben: arrows", "press right; press right; press ok", "fix arrows 2 2"),
        (
            "paternoster",
            "Ana: hand",
            "press ok; press left; press ok",
            "fix hand 1 2 3 4 5 6 7 8 9",
        ),
    ],
)
def test_a_slip_is_mended_from_the_pause_menu_and_can_be_undone(table, game, entry, lines, move):
    table.start(game)
    pause(table)
    table.choose("Mend a slip", entry)
    table.do(lines)
    cut_and_resume(table)
    assert table.moves == [move]
    undo(table)
    assert table.moves == []


def test_a_mend_is_not_taken_back_in_place_of_the_arrow_before_it(table):
    table.start("paternoster", moves="fix arrows 1 2;roll 3")
    table.press("right")
    pause(table)
    table.choose("Mend a slip", "Ben: arrows")
    table.press("right", "ok", "back", "back", "left")
    assert table.moves[-3:] == ["arrow +", "fix arrows 2 1", "arrow -"]


def test_a_shared_win_names_every_winner(table):
    hands = ";".join(f"fix hand {seat} 4" for seat in (1, 3, 4))
    table.start("paternoster", 4, f"{hands};roll 1")
    reveal(table, 4)
    table.press("red", "yellow", "green")
    assert table.sounds("press ok; wait 4") == pitches(Sound.WIN)
    table.wait(8)
    shown = " ".join(" ".join(text) for _t, _memory, text in table.frames if "◀ menu" in text)
    assert "Shared win!" in shown
    assert [name in shown for name in ("Ana", "Ben", "Chloé", "Dan")] == [True, False, True, True]


def test_the_memory_report_and_the_league_follow_the_game_and_its_undo(table):
    table.start("paternoster", 2, passengers=7)
    people(table).play()
    table.press("right")
    assert table.screen.says("Ana") and table.screen.says("Best streak")
    table.press("back", "left")
    table.choose("League", "Paternoster")
    assert table.screen.says("Ana") and table.screen.says("1/1")
    table.cut_power()
    table.choose("Last game")
    undo(table)
    table.cut_power()
    table.press("back")
    table.choose("League", "Paternoster")
    assert table.screen.says("No named player")


def test_an_idle_screen_dims_then_blanks_and_the_waking_input_does_nothing_else(table):
    table.start("paternoster")
    table.wait(121)
    assert table.bench.panel.glow is Glow.DIM
    table.wait(480)
    assert not any(table.bench.panel.picture())
    table.press("ok")
    assert (table.bench.panel.glow, table.moves) == (Glow.FULL, [])
    table.wait(121)
    table.press("ok")
    assert (table.bench.panel.glow, len(table.moves)) == (Glow.FULL, 1)


def test_when_muted_every_sound_shows_instead(table):
    table.start("blackout", seconds=6)
    pause(table)
    table.choose("Sound")
    assert table.sounds("powercut; press ok; press ok; wait 6; press 1; press left; press 4") == []
    corners = {text[1].split()[-1] for _t, _memory, text in table.frames if len(text) > 1}
    heard = (Sound.ACCEPTED, Sound.TICK, Sound.TIME_UP, Sound.MISSED, Sound.REFUSED)
    assert {signal(sound).mark for sound in heard} <= corners


def test_every_sound_has_a_tune_and_a_mark_of_its_own():
    assert len({each.tune for each in SIGNALS}) == len({each.mark for each in SIGNALS}) == 16


def test_a_result_is_mended_and_offered_as_the_table_shows_it(table):
    table.start("paternoster", 2, "fix hand 2 1 2;roll 3")
    reveal(table, 7)
    table.press("red", "orange")
    table.cut_power()
    table.wait(6)
    assert table.showed("♥8")
    table.press("ok")
    pause(table)
    table.choose("Mend a slip", "Ana: hand")
    table.press("ok", "left", "ok")  # she does not hold the 1 either
    table.choose("Ben: arrows")
    table.press("right", "ok", "back", "back", "ok")
    assert (table.state.hands[0], table.state.arrows) == ([2, 3, 4, 5, 6, 8, 9], [0, 2])


def test_a_rematch_begun_by_mistake_leaves_the_last_game_within_reach(table):
    table.start("blackout", seconds=3)
    people(table).play()
    ended = table.moves
    table.wait(3)
    assert table.sounds("tap disc red") == []
    table.press("ok")
    table.cut_power()
    table.press("back")
    table.choose("Last game")
    undo(table)
    assert table.moves == ended[:-1]
