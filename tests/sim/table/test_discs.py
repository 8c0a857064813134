from random import Random

import pytest

from liftboy_sim.kits import Kit
from tests.sim.table.player import COMPUTER, PERSON


def call_red(player, **options):
    """Seat 3 is the Confuser, and seat 1 seeks."""
    player.start("blackout", PERSON, PERSON, PERSON, seconds=3, **options)
    player.choose("start-timer")
    player.wait_for("swap-or-call")
    player.press("1")


def place_of(player, colour):
    return f"place-{player.row().index(colour) + 1}"


@pytest.mark.long
@pytest.mark.parametrize("kit", [Kit.NONE, Kit.SHARED])
@pytest.mark.parametrize(
    ("seats", "options"),
    [
        ([PERSON] * 3, {}),
        ([PERSON] * 6, {"calls": "box", "swaps": 0}),
        ([PERSON, COMPUTER, COMPUTER], {"after-find": "pass", "swaps": 2}),
        ([COMPUTER] * 3, {"swaps": 0}),
    ],
)
def test_a_whole_game_ends_with_the_discs_at_their_finders(sit, kit, seats, options):
    player = sit(tags=kit)
    player.start("blackout", *seats, **options)
    player.finish(Random(1))
    assert sum(player.state.scores) == 6 * len(seats)
    assert all(piece["spot"].startswith("won") for piece in player.pieces)


def test_discs_show_until_the_time_is_up(player):
    player.start("blackout", PERSON, PERSON, PERSON)
    player.choose("start-timer")
    player.wait(18)
    assert all(piece["face"] for piece in player.pieces)
    player.wait(3)
    assert not any(piece["face"] for piece in player.pieces)


def test_a_wrong_disc_is_shown_tapped_and_turned_back(player):
    call_red(player)
    place = place_of(player, "blue")
    player.click(place)
    player.wait(1.5)
    assert player.moves[-1] == "flip blue"
    assert player.at(place)[0]["face"] == "blue"
    player.wait(1.5)
    assert player.at(place)[0]["face"] is None


def test_an_undone_find_goes_back_to_its_place_and_stays(player):
    call_red(player)
    row = player.row()
    player.click(place_of(player, "red"))
    player.wait(2)
    assert player.peek("won-1") == "red"
    player.undo()
    player.wait(10)
    assert (player.row(), player.moves[-1]) == (row, "call red")


def test_undo_across_the_end_of_a_round_brings_back_its_row(player):
    call_red(player, calls="confuser")
    for colour, button in zip(("red", "orange", "yellow", "green"), "2345", strict=True):
        player.click(place_of(player, colour))
        player.wait_for("call")
        player.press(button)
    last_two = player.row()
    player.click(place_of(player, "blue"))
    player.wait_for("last-two")
    assert len(player.at("won-1")) == 6
    player.wait_for("arrange")
    player.undo()
    assert player.row() == last_two


def test_the_confuser_gets_only_the_swaps_of_the_rules(player):
    player.start("blackout", PERSON, PERSON, PERSON, seconds=3)
    player.choose("start-timer")
    player.wait_for("swap-or-call")
    a, b, c, *rest = player.row()
    player.move("place-1", "place-3")
    player.move("place-1", "place-2")
    assert player.row() == [c, b, a, *rest]


def test_a_tracking_box_is_told_the_row_and_the_swap_as_they_are(player):
    player.start("blackout", COMPUTER, COMPUTER, PERSON, seconds=3)
    player.move("place-1", "place-6")
    row = player.row()
    player.choose("row-ready")
    player.wait_for("laid-out")
    assert list(player.state.row) == row
    player.choose("start-timer")
    player.wait_for("swap")
    player.move("place-2", "place-5")
    player.wait_for("call")
    row[1], row[4] = row[4], row[1]
    assert list(player.state.row) == player.row() == row


def test_without_chores_a_seeker_can_tap_one_disc_and_keep_another(player):
    call_red(player)
    player.do("chores", on=False)
    red, blue = place_of(player, "red"), place_of(player, "blue")
    player.click(blue)
    player.move(blue, "won-2")
    player.do("tap", piece=player.at(red)[0]["id"])
    player.wait(5)
    assert player.state.scores == (1, 0, 0)
    assert (player.peek("won-2"), player.peek(red)) == ("blue", "red")
    player.do("tidy")
    assert (player.peek("won-1"), player.peek(blue)) == ("red", "blue")
