"""Head starts at seating, and the last seats offered again."""

import pytest

from liftboy.engine.head_starts import suggestion
from liftboy.engine.setup import Seat
from liftboy.engine.summary import GameSummary
from liftboy.errors import BadLine
from liftboy.events import COLOURS
from liftboy.records import read_record
from tests.evening import cut_and_resume, pause


def game(*points, ahead=0):
    seats = (Seat(COLOURS[0], "Ana", head_start=ahead), Seat(COLOURS[1], "Ben"), Seat(COLOURS[2]))
    return GameSummary(0, "", {}, seats, points=points)


def test_a_head_start_is_given_at_seating_with_what_to_do_and_survives_a_power_cut(table):
    table.choose("Paternoster", "Easier")
    table.press("blue", "left")  # ◀ opens the head starts
    table.choose("Blue")
    for _card in range(3):
        table.press("right")
    table.press("ok")
    assert table.screen.says("Discard cards 5 to 7")
    table.press("ok", "ok")
    cut_and_resume(table)
    assert table.state.hands == [[1, 2, 3, 4]] and "headstart 1 3" in table.record.text


@pytest.mark.parametrize(
    ("past", "fewest_win", "suggested"),
    [
        ([game(2, 10, 6)], False, None),
        ([game(2, 10, 6), game(4, 6, 8)], False, 6),
        ([game(8, 8, 2, ahead=6), game(8, 8, 2, ahead=6)], False, 6),
        ([game(6, 7, 5), game(7, 6, 5)], False, None),
        ([game(6, 6, 6)] * 5 + [game(0, 18, 0)] * 9, False, None),
        ([game(4, 0, 2), game(2, 1, 0)], True, 3),
        ([game(9, 0, 2), game(9, 1, 0)], True, 8),
    ],
)
def test_the_suggestion_is_how_far_a_player_has_lately_trailed(past, fewest_win, suggested):
    assert suggestion("ANA", past, fewest_points_win=fewest_win, most=8) == suggested


def test_the_box_suggests_a_head_start_from_stored_games_and_imposes_none(table, tmp_path):
    lost = "fix hand 1 1; fix hand 2 1 2 3 4; roll 1; guess 1 1; guess 2 miss; reveal 1"
    for _ in range(2):
        table.start("paternoster", players=2, moves=lost, data=tmp_path)
    table.start(data=tmp_path)
    table.choose("Paternoster", "Rulebook")
    table.press("ok")
    table.wait(8)
    assert table.showed("Ben: 4 ahead?") and not table.showed("Ana: ")
    table.do("press ok; press ok; wait 4; press 1")
    assert "headstart" not in table.record.text


def test_an_uneven_game_counts_for_plays_and_wins_but_not_for_ratings(table, liftboy, tmp_path):
    for moves in ("headstart 1 8; roll 1", "fix hand 1 1; leave 2; return 2; roll 1"):
        table.start("paternoster", 2, f"{moves}; guess 1 1; guess 2 miss; reveal 1", data=tmp_path)
    table.start("paternoster", 1, "headstart 1 8; roll 1; guess 1 1; reveal 1", data=tmp_path)
    output = liftboy("stats", "--data", tmp_path)[1]
    rows = [line.split()[:4] for line in output.splitlines() if line.startswith(("Ana", "Ben"))]
    assert rows == [["Ana", "1000", "2", "2"], ["Ben", "1000", "2", "0"]]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("headstart Ana 2;headstart 1 3", "Ana has a head start already"),
        ("option passengers 7;headstart 1 7", "from 1 to 6, not 7"),
        ("headstart 3", "headstart SEAT N"),
        ("roll 1;headstart 1 1", "above the first move"),
        ("return Ben", "Ben is not sitting out"),
        ("leave 1;leave 2", "at least 1 seat must stay"),
        ("roll 1;leave 2;guess 2 1", "Ben is sitting out"),
    ],
)
def test_a_record_names_what_is_wrong_with_a_head_start_or_an_absence(lines, cause):
    text = f"game paternoster;players Ana, Ben;{lines}".replace(";", "\n")
    with pytest.raises(BadLine, match=cause) as raised:
        read_record(text)
    assert raised.value.line == text.count("\n") + 1


def test_the_last_seats_come_back_with_one_press_for_the_other_game_after_a_restart(table):
    table.start("blackout", moves="headstart 2 4")
    pause(table)
    table.choose("Give up")
    table.do("press ok; powercut")
    table.choose("Paternoster", "Rulebook")
    table.do("press ok; press ok; press ok; wait 4; press 1")
    assert table.state.players == ["Ana", "Ben", "Chloé"] and "headstart" not in table.record.text


def test_seats_that_a_held_back_dropped_come_back_with_one_press(table):
    table.choose("Blackout", "Rulebook")
    table.press(6, 2, 4)
    table.hold("back")
    table.choose("Party")
    table.press("ok", "ok")
    assert table.state.players == ["Purple", "Orange", "Green"]
