"""What the page's seating and its small menu offer."""

from random import Random

import pytest

from liftboy_sim.kits import Kit
from liftboy_sim.web.session import Declined
from tests.sim.table.player import COMPUTER, PERSON, named, replayed
from tests.sim.table.test_discs import call_red, place_of
from tests.sim.table.test_ring import LAYING, VERDICTS, first_stop, turn, visited

REMOTE = {"name": "", "remote": True}


def replays(player):
    with replayed(player.session.log.script) as again:
        return again.saved == player.session.simulator.saved


def test_a_head_start_lies_among_the_discards(player):
    player.start("paternoster", {"name": "Ana", "headStart": 2}, PERSON)
    assert "headstart 1 2" in player.moves
    assert [card["face"] for card in player.at("discards-1")] == [8, 9]


@pytest.mark.long
def test_earlier_games_suggest_a_head_start_and_their_seats_come_again(player):
    seats = [{"name": "Ana"}, {"name": "Ben"}, {"name": "Chloé"}]
    for _game in range(2):
        player.start("blackout", *seats[:2], seats[2] | {"headStart": 1}, seconds=3, swaps=0)
        while player.advice != "won":
            if player.advice == "seek":
                advice = player.session.table.advice
                wrong = next(
                    disc for disc in player.row() if disc and disc != named(advice, "colour")
                )
                player.click(
                    place_of(
                        player, wrong if named(advice, "seat") == 1 else named(advice, "colour")
                    )
                )
            elif player.session.table.advice.choices:
                player.choose()
            player.wait(1.5)
    hints = player.do("hints", game="blackout", seats=[{"name": "ana"}, *seats[1:]], options={})
    assert [row["suggested"] for row in hints["hints"]["rows"]] == [12, None, 6]
    assert list(player.view["players"]["last"].values()) == seats


def test_a_seat_that_sits_out_takes_its_card_back_and_is_not_waited_for(player):
    first_stop(player, PERSON, PERSON, PERSON)
    player.lay(2, 4)
    player.wait(2)
    player.do("plays", seat=2, on=False)
    player.do("plays", seat=2, on=False)
    assert (player.state.away, player.at("laid-2")) == ({2}, [])
    assert not any(card["use"] for card in player.at("hand-2"))
    player.lay(1, 1)
    player.lay(3, 1)
    player.wait_for(*VERDICTS)
    player.do("plays", seat=2, on=True)
    assert player.view["table"]["seats"][1]["switching"]
    player.choose("next-turn")
    assert not player.state.away
    assert replays(player)


@pytest.mark.long
@pytest.mark.parametrize("game", ["blackout", "paternoster"])
@pytest.mark.parametrize("leaver", [1, 3])
def test_a_game_ends_whoever_leaves_it(player, game, leaver):
    options = {"passengers": 7} if game == "paternoster" else {"seconds": 3}
    player.start(game, PERSON, {"level": "hard"}, PERSON, **options)
    player.choose()
    player.do("plays", seat=leaver, on=False)
    player.finish(Random(1), memory=1)
    assert player.state.away == {leaver}


def test_anyone_calls_for_a_confuser_who_has_left(player):
    call_red(player)
    player.do("plays", seat=3, on=False)
    player.click(place_of(player, "red"))
    player.wait_for("anyone-calls")
    player.choose()
    assert player.moves[-1] == "call orange"
    with pytest.raises(Declined, match="Too few players would stay"):
        player.do("plays", seat=1, on=False)
    assert player.advice == "seek"


def test_remotes_seal_and_close_a_turn_whose_one_input_at_the_box_is_the_lift(sit):
    player = sit(tags=Kit.SHARED)
    first_stop(player, REMOTE, REMOTE)
    before, right = player.session.log.script.count("\n") - 2, visited(player)
    player.lay(1, right % 9 + 1)
    player.lay(2, right)
    player.wait_for(*VERDICTS)
    assert player.marks == {"1": "binding seal", "2": "binding seal"}
    player.choose("next-turn")
    lines = player.session.log.script.splitlines()[before:]
    verbs = [line.split()[0] for line in lines if not line.startswith(("wait", "state"))]
    assert verbs == ["seal", "seal", "put", "take", "next"]
    assert player.state.points == (9, 8)
    assert replays(player)


def test_the_boxs_marks_are_on_the_table(sit):
    player = sit(tags=Kit.SHARED)
    first_stop(player, PERSON)
    player.lay(1, visited(player))
    player.wait_for(*VERDICTS)
    assert player.marks == {"1": "not sealed: on trust"}
    first = visited(player)
    player.choose("next-turn")
    player.do("chores", on=False)
    player.do("show", label="card 1 1")
    player.press("ok")
    player.wait(5)
    player.press("ok")
    assert "untapped" in player.news
    player.do("show", label=f"lift {first if visited(player) != first else first % 9 + 1}")
    player.wait(1)
    assert player.news == ["doubted"]


def test_a_card_that_is_changed_after_the_reveal_is_marked(player):
    first_stop(player, PERSON)
    player.lay(1, 1)
    player.wait_for(*VERDICTS)
    player.do("chores", on=False)
    player.do("show", label="card 1 2")
    player.wait(1)
    assert player.marks == {"1": "changed after the reveal"}


@pytest.mark.long
@pytest.mark.parametrize("game", ["blackout", "paternoster"])
@pytest.mark.parametrize("kit", [Kit.NONE, Kit.SHARED])
def test_the_chores_suit_small_hands_and_large_print(sit, game, kit):
    player = sit(tags=kit)
    player.do("small-hands", on=True)
    player.do("large-print", on=True)
    player.start(game, PERSON, *[COMPUTER] * (2 if game == "blackout" else 0))
    assert player.view["menu"]["smallHands"] and player.view["menu"]["largePrint"]
    player.finish(Random(3), memory=0.7)
    assert player.state.over


def test_back_to_the_start_of_the_turn_from_any_of_the_boxs_screens(player):
    first_stop(player, PERSON)
    turn(player, 1)
    moves = player.moves
    for presses in ([], ["back"]):
        player.lay(1, 2)
        player.wait_for(*VERDICTS)
        player.press(*presses)
        player.do("start-of-turn")
        assert (player.moves, player.at("laid-1")) == (moves, [])
        assert player.advice in LAYING
    assert replays(player)


@pytest.mark.parametrize("presses", [[], ["ok", "ok", "1"], ["ok", "ok", "1", "2", "3", "ok"]])
def test_timer_and_die_opens_from_anywhere_even_in_sleep(player, presses):
    player.press(*presses)
    player.session.wait(700)
    player.do("timer-and-die")
    player.choose("twenty-seconds")
    assert "20" in player.view["screen"]["text"] or "19" in player.view["screen"]["text"]
    player.choose("stop")
    assert player.advice == "own-score"
    assert replays(player)


def test_a_language_changes_only_the_words(player):
    player.start("blackout", PERSON, PERSON, PERSON)
    player.do("wire", device="reader", on=False)
    player.choose("start-timer")
    box = player.session.simulator.runtime.box
    scene = box.scene
    player.do("language", code="de")
    assert player.session.simulator.runtime.box is box and box.scene is scene
    assert (player.advice, player.view["bench"]["unplugged"]) == ("memorise", ["reader"])
    assert player.view["language"] == "de"
    assert replays(player)


def test_in_blackout_a_player_is_a_figure_and_never_a_colour(player):
    player.start("blackout", None, PERSON, {"name": "Ana"}, COMPUTER)
    seats = player.view["table"]["seats"]
    assert [(seat["figure"], seat["name"]) for seat in seats] == [
        (2, "Player 2"),
        (3, "Ana"),
        (4, "Zap"),
    ]
