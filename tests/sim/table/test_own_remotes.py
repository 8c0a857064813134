"""A seat with a phone or a keypad, at the simulated table."""

import json

import pytest

from liftboy.errors import BadInput
from liftboy.events import Colour
from liftboy.games.blackout.intents import GiveDisc
from liftboy.games.paternoster.rules import Guess
from liftboy_sim.actions import read_action
from liftboy_sim.simulator import Start
from liftboy_sim.web.session import Declined, Session
from tests.sim.table.player import COMPUTER, PERSON, Player, replayed


@pytest.fixture
def player():
    """Whatever a test does, its saved script must come to the same game."""
    with Session(Start()) as session:
        yield Player(session)
        with replayed(session.log.script) as again:
            assert again.record == session.simulator.record


def browser_line(facts):
    return f"browser {json.dumps(facts)}"


def seat_phone(player, seat):
    """Gives what touches that phone."""
    session, device = player.session, f"device {seat}"
    session.switch_phones_on()
    for grant in ({"in": True}, {"seat": seat}):
        session.do(browser_line({"device": device, **grant}))
    player.wait(0.1)

    def touch(offer_id):
        before = session.simulator.view(seat)
        session.do(f"pick {seat} {[offer.id for offer in before.offers].index(offer_id) + 1}")
        assert session.simulator.view(seat) != before
        player.wait(0.1)

    return touch


def phones(player):
    return [seat.phone for seat in player.session.simulator.saved.recent[0].seats]


def test_a_phones_later_choice_is_not_overruled_by_a_card_that_was_clicked(player):
    player.start("paternoster", PERSON, PERSON)
    touch = seat_phone(player, 1)
    touch("RollDie()")
    assert {"seat": 2} in player.view["advice"]["words"], "the page asks those who play on it"
    player.lay(1, 3)
    player.wait(3)
    touch(repr(Guess(1, 5)))
    player.wait(5)
    assert player.session.simulator.view(1).own.card == 5
    assert player.peek("laid-1") == 5


def test_the_table_waits_for_a_phone_and_then_does_the_rest(player):
    player.start("paternoster", PERSON, COMPUTER)
    touch = seat_phone(player, 1)
    touch("RollDie()")
    player.wait(20)
    assert player.advice == "lay-on-phone"
    passenger = player.peek(f"place-{player.state.target}")
    touch(repr(Guess(1, passenger)))
    player.wait_for("right")
    touch("CloseTurn()")
    assert passenger not in player.state.hands[0]


def test_a_row_that_a_phone_has_begun_is_left_to_it_until_it_asks_for_help(player):
    player.start("blackout", PERSON, PERSON, PERSON, track="yes")
    touch = seat_phone(player, 3)
    touch(repr(GiveDisc(Colour.BLUE)))
    player.wait(10)
    assert (player.advice, player.session.simulator.view().discs_given) == ("row-on-remote", 1)
    player.choose("tell-for-me")
    player.wait_for("laid-out", "memorise")
    assert player.row()[0] == "blue"


@pytest.mark.parametrize("by_phone", [True, False])
def test_a_turned_disc_is_the_seekers_phones_to_report(player, by_phone):
    player.start("blackout", PERSON, PERSON, PERSON)
    touch = seat_phone(player, 1)
    player.choose("start-timer")
    player.wait_for("swap-or-call")
    player.press("1")
    player.click(f"place-{player.row().index('red') + 1}")
    player.wait(10)
    assert player.advice == "found-on-remote"
    if by_phone:
        touch("SayFound()")
    else:
        player.choose("tell-for-me")
    player.wait(5)
    assert [piece["face"] for piece in player.at("won-1")] == ["red"]


def test_phones_keep_their_seats_across_restarts_and_follow_names_into_a_new_game(player):
    player.start("paternoster", {"name": "Ana"}, PERSON, {"name": "Ben"})
    for seat in (1, 2, 3):
        seat_phone(player, seat)
    player.do("kit", kit="none")
    player.do("powercut")
    assert phones(player) == ["device 1", "device 2", "device 3"]
    player.start("blackout", PERSON, PERSON, {"name": "Zoe"}, {"name": "ana"})
    assert phones(player) == [None, "device 2", None, "device 1"]


def test_a_keypad_is_paired_with_a_seat_and_plays_it(player):
    player.start("paternoster", PERSON, COMPUTER)
    player.do("add-keypad")
    player.do("pair", keypad=1, seat=1)
    assert player.view["remotes"]["keypads"] == [{"number": 1, "colour": "red"}]
    player.wait(1)
    player.do("key", keypad=1, key="enter")
    player.wait(3)
    assert player.advice == "lay-on-keypad"
    player.do("key", keypad=1, key="7")
    assert player.session.simulator.view(1).own.card == 7


def test_a_keypad_is_paired_at_seating_as_on_a_real_box(player):
    player.do("add-keypad")
    player.press("ok")
    player.wait(1)
    if "Who plays?" not in player.session.simulator.text:
        player.press("ok")
    player.wait(1)
    player.do("key", keypad=1, key="5")
    player.press("4")
    assert player.view["remotes"]["keypads"] == [{"number": 1, "colour": "green"}]


@pytest.mark.parametrize(("keypad", "key"), [(2, "1"), (1, "x"), (1, "1\npowercut")])
def test_a_key_that_is_not_on_the_page_is_declined(player, keypad, key):
    player.do("add-keypad")
    with pytest.raises(Declined):
        player.do("key", keypad=keypad, key=key)


def test_the_box_alone_asks_for_no_tags_and_does_no_chores(player):
    player.start("paternoster", COMPUTER, PERSON)
    player.do("box-only", on=True)
    moves = player.moves
    player.wait(20)
    assert (player.moves, player.session.table.seen.tappable) == (moves, frozenset())
    player.do("box-only", on=False)
    player.wait(5)
    assert player.moves != moves
    assert "lift 1" in player.session.table.seen.tappable


def test_box_only_outlasts_a_restart_and_a_power_cut_and_leaves_the_tags_alone(tmp_path):
    with Session(Start(data=tmp_path)) as session:
        session.set_box_only(True)
    with Session(Start(data=tmp_path)) as session:
        session.do("powercut")
        box = session.simulator.runtime.box
        assert session.table.is_away and box.saved.tags and not box.context(0).readers
        session.set_box_only(False)
        assert not session.table.is_by_hand and box.context(0).tappable("blackout")


@pytest.mark.parametrize("text", ["{", "[]", '{"device":1,"in":true}', "[" * 5000])
def test_a_damaged_browser_line_is_explained(text):
    with pytest.raises(BadInput, match="save the script from the page again"):
        read_action(f"browser {text}")
