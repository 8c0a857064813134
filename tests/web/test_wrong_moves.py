"""No touch does what nobody meant: double taps, lost messages, and two people at once."""

import time

import pytest
from websockets.exceptions import ConnectionClosed

from liftboy.games.blackout.intents import SayMissed
from liftboy.games.paternoster.intents import CloseTurn, RollDie, TakeArrowBack
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess
from tests.web.hosted import eventually
from tests.web.party import offer

ARROWS = "fix arrows 1 3; fix arrows 2 3; roll 4"
LOST = "Your last touch did not reach the box."


def arrows(party):
    return [seat.arrows for seat in party.box.view().seats]


def seated(party):
    return party.phones[1].run(
        "import('/common/connection.js').then(({state}) => state.table.who.map((who) => who.label))"
    )


def moves(box):
    return box.run(lambda simulator: simulator.record.text).splitlines()


def test_a_double_tap_on_choose_another_opens_the_hand_and_seals_nothing(gather):
    party = gather("paternoster", 2, "roll 3")
    ana = party.take_over(1)
    party.take(1, Guess(1, 2))
    ana.double_tap(".change")
    assert ana.has(".hand") and party.box.view(1).own.card == 2


@pytest.mark.long
@pytest.mark.parametrize("gap", [0.15, 0.25])
def test_a_double_tap_spends_one_arrow(gather, gap):
    party = gather("paternoster", 2, ARROWS)
    ana, ben = party.take_over(1), party.take_over(2)
    ana.double_tap(offer(Arrow(-1)), gap)
    assert arrows(party) == [2, 3]
    ana.double_tap(offer(TakeArrowBack()), gap)
    assert arrows(party) == [3, 3]
    for left in (2, 1):
        ana.double_tap(offer(Arrow(1)), gap)
        assert arrows(party) == [left, 3]
    ben.says("6 steps")
    ben.double_tap(offer(Cancel(2)), gap)
    assert arrows(party) == [1, 2]


@pytest.mark.long
def test_a_double_tap_in_the_lobby_is_one_action(gather):
    party = gather()
    ana = party.phones[1] = party.scan()
    ana.touch("input")
    ana.type("Ana")
    ana.double_tap(".go")
    assert ana.has(".colours") and seated(party) == []
    ana.double_tap("[data-sit=red]")
    assert seated(party) == ["Ana"] and ana.has("[data-game=blackout][aria-pressed=true]")
    party.box.do("press 2; press 3; press 4")
    ana.shows(".seats li:nth-child(4)")
    ana.double_tap(".seats li:nth-child(3) [data-command=move-up]")
    assert seated(party) == ["Ana", "Player 3", "Player 2", "Player 4"]
    ana.double_tap(".seats li:nth-child(2) [data-command=free]")
    assert seated(party) == ["Ana", "Player 2", "Player 4"]


@pytest.mark.long
def test_a_double_tap_on_a_known_name_takes_no_seat(gather):
    party = gather("paternoster", 2)
    party.box.do("powercut")
    phone = party.phones[1] = party.scan()
    phone.touch("[data-command=seating]")
    phone.double_tap(".names .name")
    assert phone.has(".colours") and seated(party) == []


@pytest.mark.long
def test_the_finger_that_wins_the_race_does_not_roll_as_it_lifts(gather):
    party = gather()
    ana = party.join(1)
    party.join(2)
    for selector in ("[data-game=paternoster]", "[data-command=start]", "[data-command=ready]"):
        ana.touch(selector)
    ana.shows("[data-go=false]")
    party.box.do("wait 4")
    with ana.finger_on("[data-go=true]"):
        ana.shows(f"body:not([data-sending]) {offer(RollDie())}")
    ana.shows("body:not([data-sending])")
    assert party.box.view().step == "roll"
    party.take(1, RollDie())


@pytest.mark.long
@pytest.mark.parametrize("then", ["press left", "press right", "tap disc blue"])
def test_missed_on_a_phone_and_an_answer_on_the_box_just_after_are_one_miss(gather, then):
    party = gather("blackout", 4, "call red")
    party.take_over(1)
    party.take(1, SayMissed())
    party.box.do(f"wait 0.4; {then}")
    assert moves(party.box)[-2:] == ["call red", "flip miss"] and party.box.view().seeker == 3
    party.box.do("press left")
    assert party.box.view().seeker == 4


def test_next_turn_on_a_phone_and_ok_on_the_box_just_after_start_no_countdown(host):
    box = host("paternoster", 2, "roll 3")
    ben = box.player(2)
    box.do("seal 1 1; seal 2 2; wait 3; tap lift 3")
    assert ben.take(CloseTurn()) is None
    box.do("wait 0.4; press ok")
    assert (box.view().turn, box.view().step) == (2, "lay")
    box.do("press ok")
    assert box.view().step == "countdown"


def stop_the_clock(phone):
    """The page's timers then run only with `phone.page.clock.run_for`."""
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(3600)
    phone.reload()
    phone.shows("#own .chip")


def spot_of(phone, selector):
    box = phone.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.long
def test_a_finger_on_its_way_to_missed_does_not_answer_the_next_question(gather):
    party = gather("blackout", 4, "call red")
    ana = party.take_over(1)
    stop_the_clock(ana)
    party.box.do("press left")
    ana.says("Chloé seeks")
    ana.page.clock.run_for(400)
    ana.tap_at(*spot_of(ana, offer(SayMissed())))
    assert not ana.has("[data-sending]") and party.box.view().seeker == 3


@pytest.mark.long
def test_a_finger_on_its_way_to_next_turn_seals_no_card_of_the_next(gather):
    party = gather("paternoster", 2, "roll 3")
    ben = party.take_over(2)
    party.box.do("seal 1 1; seal 2 2; wait 3; tap lift 3")
    stop_the_clock(ben)
    spot = spot_of(ben, offer(CloseTurn()))
    party.box.do("press ok")
    ben.shows(".hand button")
    ben.page.clock.run_for(200)
    ben.tap_at(*spot)
    assert ben.has(".hand") and party.box.view(2).own.card is None
    ben.page.clock.run_for(500)
    ben.tap_at(*spot)
    eventually(lambda: party.box.view(2).own.card)


# Each lasts as long as the socket does.
LOSSES = {
    "touch": "socket.send = () => {}",
    "answer": "socket.onmessage = null",
}
_WATCH = """window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); window.socket = this; }
}"""


def with_a_bad_network(phone):
    phone.page.add_init_script(_WATCH)
    phone.reload()
    phone.shows("#own .chip")
    return lambda lost: phone.run(f"void ({LOSSES[lost]})")


@pytest.mark.long
@pytest.mark.parametrize("earlier", [None, 2])
@pytest.mark.parametrize("lost", LOSSES)
def test_a_phone_says_sealed_only_of_the_card_that_the_box_holds(gather, lost, earlier):
    party = gather("paternoster", 2, "roll 3")
    box, ana, arrives = party.box, party.take_over(1), lost == "answer"
    lose = with_a_bad_network(ana)
    if earlier:
        party.take(1, Guess(1, earlier))
        ana.touch(".change")
    lose(lost)
    ana.touch(offer(Guess(1, 4)))
    assert ana.says("Sending…") and "Sealed" not in ana.text and not ana.has(".hand")
    eventually(lambda: box.view(1).own.card == (4 if arrives else earlier))
    box.drop_sockets()
    assert ana.shows(".sealed" if arrives else ".hand")
    assert (LOST in ana.text) != arrives
    if not arrives:
        party.look("lost touch", ana, ".hand")
        ana.touch(offer(Guess(1, 4)))
        assert ana.shows(".sealed") and LOST not in ana.text and box.view(1).own.card == 4


@pytest.mark.long
@pytest.mark.parametrize("lost", LOSSES)
def test_an_unanswered_touch_is_not_repeated_and_the_phone_finds_the_truth_by_itself(gather, lost):
    party = gather("paternoster", 2, ARROWS)
    ana, left = party.take_over(1), 2 if lost == "answer" else 3
    lose = with_a_bad_network(ana)
    stop_the_clock(ana)
    lose(lost)
    ana.tap_at(*spot_of(ana, offer(Arrow(1))))
    eventually(lambda: arrows(party) == [left, 3])
    assert ana.has("[data-sending]") and ana.says("4 steps")
    ana.page.clock.run_for(5200)
    ana.shows(f"body:not([data-sending]):not([data-lost]) #own [aria-label='{left} arrows']")
    ana.page.clock.run_for(4500)
    assert (LOST in ana.text) == (lost == "touch")


@pytest.mark.long
@pytest.mark.parametrize("lost", LOSSES)
def test_an_impatient_second_touch_in_the_lobby_adds_no_second_player(gather, lost):
    party = gather()
    ana = party.join(1)
    lose = with_a_bad_network(ana)
    ana.page.locator("[data-command=computer]").first.scroll_into_view_if_needed()
    spot = spot_of(ana, "[data-command=computer] >> nth=0")
    lose(lost)
    for second in (0, 1):
        ana.tap_at(*spot, when=time.time() + second)
    assert ana.has("[data-sending]") and len(seated(party)) == 1
    ana.shows("body:not([data-sending]):not([data-lost])")
    assert len(seated(party)) == (2 if lost == "answer" else 1)


@pytest.mark.long
def test_a_phone_that_hears_nothing_more_catches_up_by_itself(gather):
    party = gather("paternoster", 2, ARROWS)
    ana = party.take_over(1)
    lose = with_a_bad_network(ana)
    stop_the_clock(ana)
    lose("answer")
    party.box.do("press right")
    assert ana.says("4 steps")
    ana.page.clock.run_for(10200)
    assert ana.says("5 steps")


def test_a_touch_that_is_stuck_in_an_earlier_socket_cannot_replace_a_later_seal(host):
    box = host("paternoster", 2, "roll 3")
    ana = box.player(1).open("/live?tab=1")
    earlier, ana.socket = ana.socket, None
    other_tab = box.stranger()
    other_tab.cookie = ana.cookie
    other_tab.open("/live?tab=2")
    assert ana.open("/live?tab=1").take(Guess(1, 7)) is None
    with pytest.raises(ConnectionClosed):
        for _message in range(20):
            earlier.recv(5)
    assert other_tab.catch_up().view["seats"][0]["sealed"]
