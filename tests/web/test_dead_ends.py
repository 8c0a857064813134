"""In real browsers: whatever has gone wrong, a phone has a way on."""

import json
from datetime import UTC, datetime
from urllib.parse import parse_qs, urlsplit

import pytest

from liftboy.events import Colour
from liftboy.games.blackout.intents import GiveDisc, GivePlace, TakeEntryBack
from tests.web.hosted import eventually
from tests.web.party import offer

pytestmark = pytest.mark.long

ANA_WINS = "headstart 1 8; roll 1; guess 1 1; guess 2 miss; reveal 1"


def propose(party, phone, proposal):
    phone.touch(".menu")
    party.look("menu", phone, ".proposals")
    phone.touch(f"[data-command={proposal}]")
    phone.shows(".question")
    party.box.do("wait 2")


def choose(phone, selector, value):
    phone.shows(selector)
    phone.run(f"""(() => {{
      const select = document.querySelector({json.dumps(selector)});
      select.value = "{value}";
      select.dispatchEvent(new Event("change"));
    }})()""")


def type_name(phone, name):
    phone.touch("input")
    phone.run("document.querySelector('input').value = ''")
    phone.type(name)
    phone.touch(".go")


def test_a_seat_asks_to_undo_sit_out_stop_and_give_up_and_another_or_the_box_agrees(gather):
    party = gather("blackout", 3, "call red; flip red")
    party.switch_tv_on()
    box, ana, ben = party.box, party.take_over(1), party.take_over(2)
    party.look("in play", ana, ".menu")
    propose(party, ana, "undo")
    assert ben.says("Take this back?") and party.tv.says("find") and not ana.has(".yes")
    for title, tab in (("asking", ana), ("asked", ben), ("tv asked", party.tv)):
        party.look(title, tab, "main")
    ben.touch(".yes")
    assert ana.says("Put that disc back") and box.view().seats[1].points == 0

    propose(party, ben, "sit-out")
    box.do("press ok")
    assert ben.says("You are sitting out")
    propose(party, ben, "come-back")
    ana.touch(".no")
    assert ben.says("Nothing changes") and box.view().seats[1].away

    propose(party, ana, "stop")
    ben.touch(".yes")
    assert ana.says("Resume Blackout?") and box.view() is None
    ana.touch("[data-command=resume]")
    ana.touch(".big[data-command=resume]")
    propose(party, ana, "give-up")
    ben.touch(".yes")
    assert ana.shows(".games") and "Resume" not in ana.text


def test_a_wrong_disc_or_place_is_taken_back(gather):
    party = gather("blackout", track="yes")
    ana = party.take_over(1)
    assert not ana.has(offer(TakeEntryBack()))
    party.take(1, GiveDisc(Colour.BLUE))
    party.look("wrong disc", ana, offer(TakeEntryBack()))
    party.take(1, TakeEntryBack())
    party.box.do("wait 1; " + "; ".join(f"press {n}" for n in range(1, 7)) + "; press ok; wait 20")
    party.take(1, GivePlace(2))
    party.look("wrong place", ana, offer(TakeEntryBack()))
    party.take(1, TakeEntryBack())
    party.take(1, GivePlace(3))
    party.take(1, GivePlace(4))
    record = party.box.run(lambda simulator: simulator.record.text)
    assert "row red orange yellow green blue purple\nswap 3 4" in record


def test_a_second_browser_gets_its_players_seat_at_seating(gather):
    party = gather()
    first, second = party.join(1), party.scan()
    party.look("a seat is taken", second, ".lost-seat")
    assert second.has("[data-game]:disabled") and not second.has(".rules")
    type_name(second, "ana")
    party.look("own seat", second, ".again")
    second.touch(".again .seat")
    second.shows(".code")
    party.box.do("hold back; press ok")
    assert "play as" in party.box.text and "Ana" in party.box.text
    party.box.do("press ok")
    assert second.shows(".seats") and first.shows(".again")


def test_a_phone_with_no_seat_cannot_close_the_podium_but_may_ask_for_one(gather):
    party = gather("paternoster", 2, ANA_WINS)
    phone = party.scan()
    assert phone.says("Ana wins!") and not phone.has("[data-command=seating], .bg-stats")
    phone.touch(".lost-seat summary")
    party.look("podium with no seat", phone, ".seat")
    phone.touch('[data-seat="1"]')
    phone.shows(".code")
    party.box.grant()
    assert phone.says("You win!") and phone.shows(".rematch")


def test_head_starts_and_house_rules_outlast_the_podium_and_a_look_at_another_game(gather):
    party = gather("paternoster", 2, ANA_WINS)
    phone = party.phones[1] = party.scan()
    phone.touch(".lost-seat summary")
    phone.touch('[data-seat="1"]')
    phone.shows(".code")
    party.box.grant()
    phone.touch("[data-command=seating]")
    assert phone.says("+8")
    phone.touch(".head-starts summary")
    choose(phone, ".head-starts [name=orange]", 2)
    assert phone.says("+2") and phone.says("2 cards ahead")
    party.look("head starts", phone, ".head-starts[open]")
    choose(phone, ".rules [name=die]", "table")
    phone.says("our own")
    phone.touch("[data-game=blackout]")
    phone.shows("[data-game=blackout][aria-pressed=true]")
    assert "+8" not in phone.text
    phone.touch("[data-game=paternoster]")
    assert phone.says("+8") and phone.says("our own")
    phone.touch("[data-command=start]")
    phone.touch("[data-command=ready]")
    phone.shows("[data-go=false]")
    party.box.do("wait 4; press 1")
    setup = eventually(party.box.view).setup
    assert (setup.head_starts, setup.options["die"]) == ({1: 8, 2: 2}, "table")


def test_a_phone_with_no_seat_cannot_hide_resume_from_the_seated(gather):
    party = gather("paternoster", 2, "roll 3")
    ana, guest = party.take_over(1), party.scan()
    guest.shows(".seat")
    party.box.do("powercut")
    assert guest.says("A new game is chosen") and not guest.has("[data-command=seating]")
    party.box.do("press back")
    guest.touch(".guest")
    guest.touch("[data-sit=red]")
    guest.shows(".seats")
    ana.shows(".lost-seat")
    assert "Resume" not in guest.text
    ana.touch("[data-command=resume]")
    ana.touch(".big[data-command=resume]")
    assert eventually(party.box.view).pips == 3


def test_a_name_is_checked_as_soon_as_it_is_typed(gather):
    party = gather()
    party.box.choose("Paternoster", "Rulebook")
    party.box.do("press 6; press right")
    party.box.choose("easy")
    phone = party.scan()
    for name, why in (("Rouge", "cannot be one"), ("tik", "A computer player"), ("1,2", "comma")):
        type_name(phone, name)
        assert phone.says(why) and phone.has(".names")
    type_name(phone, "Ελένη")
    assert phone.says("Take a seat, Ελένη!") and "cannot draw" not in phone.text
    phone.touch(".rename")
    type_name(phone, "李小龙")
    assert phone.says("cannot draw this name")
    party.look("not drawn", phone, ".notice")
    phone.touch("[data-sit=blue]")
    assert phone.shows(".seats") and phone.says("李小龙") and "● Blue" in party.box.text


def test_a_seats_podium_links_to_bg_stats(gather):
    party = gather("paternoster", ["Ana & Zoë", "Orange"], "fix hand 1 4; roll 1; guess 1 4")
    phone = party.take_over(1)
    before = datetime.now(UTC).replace(microsecond=0)
    party.box.do("press ok; wait 3; tap lift 4; press ok")
    party.look("bg stats", phone, ".bg-stats")
    link = urlsplit(phone.run("document.querySelector('.bg-stats').href"))
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    play = json.loads(parse_qs(link.query)["data"][0])
    played = datetime.strptime(play.pop("playDate"), "%Y-%m-%d %H:%M:%S").replace(tzinfo=UTC)
    assert before <= played <= datetime.now(UTC)
    play_id = play.pop("sourcePlayId")
    assert play_id != party.box.run(lambda simulator: str(simulator.runtime.box.match.seed))
    game = {"name": "Paternoster", "sourceGameId": "paternoster"}
    ana = {"name": "Ana & Zoë", "sourcePlayerId": "player ana & zoë", "score": 0, "rank": 1}
    guest = {"name": "Orange", "sourcePlayerId": f"{play_id} 2", "score": 9, "rank": 2}
    assert play == {
        "sourceName": "liftboy",
        "game": game | {"highestWins": False, "noPoints": False},
        "players": [
            ana | {"startPlayer": True, "winner": True},
            guest | {"startPlayer": False, "winner": False},
        ],
    }


def test_a_power_cut_during_seating_loses_no_seat(gather):
    party = gather()
    ana, ben = party.join(1), party.join(2)
    party.box.do("powercut")
    assert party.box.address
    ben.reload()
    assert ben.shows(".seats li:nth-child(2)") and ben.says("Ana")
    ana.touch("[data-command=computer]")
    party.act(1, "[data-command=start]")
    assert party.box.view().setup.names == ("Ana", "Ben", "Tik")
