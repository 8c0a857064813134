"""A game with no model of its own is played on the page from its view alone."""

import pytest

from tests.sim.table.player import COMPUTER, PERSON, parts, replayed, text_of

pytestmark = pytest.mark.usefixtures("goofspiel")


def buttons(player, seat):
    """By label: the choice that each of that seat's buttons sends."""
    panel = parts(player.view["table"]["felt"], "section.seat")[seat - 1]
    return {text_of(button): button["choice"] for button in parts(panel, "button.main")}


def bid(player, seat, card, seconds=0.5):
    player.do("choose", choice=buttons(player, seat)[str(card)])
    player.wait(seconds)


def test_each_person_bids_by_their_own_buttons_to_the_end(player):
    player.start("goofspiel", PERSON, PERSON, COMPUTER, cards=3)
    assert text_of({"inside": player.view["advice"]["words"]}).startswith("Bid a card")
    assert (list(buttons(player, 1)), buttons(player, 3)) == (["1", "2", "3"], {})
    for one, other in ((3, 1), (1, 2), (2, 3)):
        bid(player, 1, one)
        assert player.marks == {"1": "Sealed", "3": "Sealed"}
        bid(player, 2, other, seconds=4)
        assert player.state.last_bids[:2] == (one, other)
    assert player.advice in ("won", "shared-win", "no-winner")
    with replayed(player.session.log.script) as again:
        assert again.record.text == player.session.simulator.record.text


def test_the_page_is_the_same_whichever_card_was_sealed(sit):
    views = []
    for card in (1, 3):
        player = sit(seed=4)
        player.start("goofspiel", PERSON, PERSON, cards=3)
        bid(player, 1, card)
        assert player.state.bids[0] == card
        views.append(player.view)
    assert views[0] == views[1]


def test_a_game_that_nobody_wins_ends_with_a_rematch_on_offer(player):
    player.start("goofspiel", PERSON, PERSON, cards=3)
    for card in (1, 2, 3):
        bid(player, 1, card)
        bid(player, 2, card, seconds=4)
    assert player.advice == "no-winner"
    player.choose("rematch")
    assert list(buttons(player, 2)) == ["1", "2", "3"]


def test_undo_and_a_power_cut_bring_the_buttons_back(player):
    player.start("goofspiel", PERSON, COMPUTER, cards=3)
    bid(player, 1, 2, seconds=4)
    player.do("powercut")
    assert not any(buttons(player, 1).values())
    player.choose("resume")
    assert list(buttons(player, 1)) == ["1", "3"]
    player.undo()
    bid(player, 1, 3, seconds=4)
    assert list(buttons(player, 1)) == ["1", "2"]


def test_no_button_works_in_the_countdown_and_a_late_click_bids_nothing(player):
    player.start("goofspiel", PERSON, COMPUTER, cards=3)
    late = buttons(player, 1)["2"]
    bid(player, 1, 2)
    assert not any(buttons(player, 1).values())
    player.wait(4)
    player.do("choose", choice=late)
    player.wait(4)
    assert player.state.hands[0] == (1, 3)
    assert not player.state.bids[0]


def test_real_cards_are_counted_down_and_then_told_even_with_the_chores_off(player):
    player.do("chores", on=False)
    player.start("goofspiel", PERSON, PERSON, cards=3)
    player.choose("press")
    player.wait(4)
    assert buttons(player, 2) == {}
    bid(player, 1, 3)
    bid(player, 2, 1)
    assert player.state.last_bids == (3, 1)


def test_a_demo_plays_by_itself(player):
    player.start("goofspiel", COMPUTER, COMPUTER, cards=3)
    player.wait_for("won", "shared-win", "no-winner")
    assert player.moves.count("reveal") == 3


def test_a_report_that_raises_leaves_the_page_working(player, goofspiel, monkeypatch):
    monkeypatch.setattr(goofspiel, "report", lambda *_: 1 / 0)
    player.start("goofspiel", COMPUTER, COMPUTER, cards=3)
    player.wait_for("won", "shared-win", "no-winner")
    assert player.view["table"]["report"] == []
