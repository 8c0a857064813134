"""Setting a game up from phones, beside the box's own buttons."""

import pytest

from liftboy.box.play import remotes
from liftboy.games.paternoster.intents import RollDie


def sit(box, colour, name=None):
    phone = box.guest()
    assert phone.send(do="sit", colour=colour, name=name) is None
    return phone


def seated(phone):
    return [(who["name"], who["colour"], who["phone"]) for who in phone.catch_up().table["who"]]


def test_phones_and_buttons_fill_one_table_and_race_for_the_die(host):
    box = host()
    box.choose("Phones and TV", "Show the QR code")
    ana = sit(box, "blue", "Ana")
    assert ana.send(do="game", game="paternoster", options={"passengers": "7"}) is None
    box.do("press 1")
    assert "Ana" in box.text and "Who plays?" not in box.text  # the code is still there to scan
    ben = sit(box, "green", "Ben")
    ana.send(do="move-up", colour="green")
    ana.send(do="computer", level="hard")
    assert seated(ben) == [
        ("Ana", "blue", True),
        ("Ben", "green", True),
        (None, "red", False),
        ("Tik", "purple", False),
    ]
    assert ana.send(do="start") is None and "Lay out the ring" in box.text
    ben.send(do="ready")
    ana.send(do="grab")
    assert ben.catch_up().lobby["too_early"] == [1]
    box.do("wait 4")
    ana.send(do="grab")
    assert box.view() is None
    ben.send(do="grab")
    assert (box.view().roller, box.view().lifts) == (2, 7)
    assert ben.take(RollDie()) is None
    (hand,) = ana.catch_up().remote["picture"]["zones"]
    assert [(card["number"], card["face"]) for card in hand["tokens"]] == [
        (number, "up") for number in range(1, 8)
    ]


def test_a_phone_takes_a_seat_that_a_button_took_but_not_another_phones(host):
    box = host()
    box.choose("Paternoster", "Rulebook")
    box.do("press 1")
    ana, ben = sit(box, "red", "Ana"), sit(box, "blue")
    assert ben.send(do="sit", colour="red", name=None) == remotes.TAKEN.message
    assert ben.send(do="sit", colour="green", name="ANA") == "ANA has a seat already."
    assert ben.send(do="sit", colour="green", name="Ben") is None
    assert seated(ana) == [("Ana", "red", True), ("Ben", "green", True)]


def test_a_seat_that_is_removed_on_the_box_and_taken_by_a_button_has_lost_its_phone(host):
    box = host()
    phone = sit(box, "red")
    box.do("press back; press 1")
    assert seated(phone) == [(None, "red", False)] and phone.me["seat"] is None


def test_a_phone_does_not_cut_short_a_name_that_is_being_spelt(host):
    box = host()
    ana = sit(box, "red")
    box.do("press right")
    box.choose("New name")
    box.do("press ok")
    assert box.guest().send(do="sit", colour="blue", name=None) == remotes.BUSY.message
    assert ana.send(do="start") == remotes.BUSY.message and ana.me["seat"] == 1
    box.do("hold ok")
    assert seated(ana) == [("A", "red", True)]


def test_a_tv_can_be_let_in_while_the_seats_are_taken(host):
    box = host()
    ana, tv = sit(box, "red", "Ana"), box.stranger().open()
    tv.send(do="ask", **{"for": "in"})
    box.do("hold back; press ok; press ok; press back")
    assert seated(tv) == [("Ana", "red", True)] and ana.catch_up().lobby["stage"] == "seating"


def test_a_bad_name_is_refused_and_a_known_one_keeps_its_spelling(host):
    box = host("paternoster", 1, "fix hand 1 4; roll 1; guess 1 4; reveal 4")
    phone = box.guest()
    box.do("press left")
    for name in ("", "Red", "12", "a,b", "x" * 25, "\u200b", "\ud800", "a\x00"):
        why = remotes.COLOUR_AS_NAME if name == "Red" else remotes.BAD_NAME
        assert phone.send(do="sit", colour="blue", name=name) == why.message
    phone.send(do="sit", colour="red", name=" ana ")
    assert seated(phone) == [("Ana", "red", True)]


def test_phones_keep_their_seats_for_a_rematch_and_for_the_same_players_after_a_power_cut(host):
    box = host("paternoster", 1, "fix hand 1 4; roll 1; guess 1 4")
    phone = box.player(1)
    box.do("press ok; wait 3; tap lift 4; press ok")
    assert phone.catch_up().state["remote"]["recall"]["lucky"] == 1
    assert box.guest().send(do="rematch") == remotes.NOT_SEATED.message
    assert phone.send(do="rematch") is None and phone.send(do="ready") is None
    assert phone.take(RollDie()) is None
    box.do("powercut")
    assert box.address and phone.open().lobby["stage"] == "resume"
    phone.send(do="seating")
    phone.send(do="same-players")
    assert phone.me["seat"] == 1


def test_a_seat_in_one_game_gives_no_seat_in_another(host):
    box = host("paternoster", 2, "roll 3")
    box.do("hold back")
    box.choose("Main menu")
    phone = sit(box, "red")
    phone.send(do="start")
    phone.send(do="ready")
    assert phone.me["seat"] == 1
    box.do("powercut; press right; press ok")
    assert box.view().pips == 3 and box.address
    assert phone.open().me["seat"] is None and phone.state["remote"] is None


@pytest.mark.parametrize(
    "options", [{"passengers": 6}, {"lifts": 7}, {"die": ["box"]}, {"arrows": 1e400}]
)
def test_an_option_that_the_game_lacks_is_refused(host, options):
    phone = host().guest()
    refusal = phone.send(do="game", game="paternoster", options=options)
    assert refusal == remotes.NOT_UNDERSTOOD.message and phone.table["game"] == "blackout"


def test_a_phone_with_no_seat_changes_nothing_for_those_who_have_one(host):
    box = host("paternoster", 1, "fix hand 1 4; roll 1; guess 1 4")
    ana, guest, refused = box.player(1), box.guest(), remotes.NOT_SEATED.message
    box.do("powercut")
    assert box.address and guest.open().send(do="seating") == refused
    box.do("press ok; press ok; wait 3; tap lift 4; press ok")
    assert guest.send(do="seating") == refused
    assert ana.open().send(do="seating") is None
    assert guest.send(do="game", game="blackout") == refused


def test_a_request_for_a_seat_follows_its_player_to_another_place_and_into_the_game(host):
    box = host()
    box.choose("Paternoster", "Rulebook")
    ana, _ben, again = sit(box, "red", "Ana"), sit(box, "blue", "Ben"), box.guest()
    assert again.send(do="ask", seat=2, **{"for": "seat"}) is None
    for command in ({"do": "move-up", "colour": "blue"}, {"do": "start"}, {"do": "ready"}):
        ana.send(**command)
    box.do("wait 4; press 1; wait 2")
    box.grant()
    assert again.catch_up().me["seat"] == 1 and again.table["who"][0]["name"] == "Ben"


def test_a_game_that_a_phone_chooses_has_the_house_rules_of_the_box(host):
    box = host()
    box.choose("Paternoster", "House rules", "Die")
    box.do("press right; press ok; press back; press back")
    phone = box.guest()
    phone.send(do="game", game="paternoster")
    assert phone.lobby["options"]["die"] == "table"


@pytest.mark.parametrize(("colour", "amount"), [("red", -1), ("red", 31), ("blue", 1)])
def test_a_head_start_that_does_not_fit_is_refused(host, colour, amount):
    phone = sit(host(), "red")
    assert phone.send(do="head-start", colour=colour, amount=amount) == remotes.TOO_LATE.message


def test_a_stranger_cannot_try_names(host):
    stranger = host().stranger().open()
    assert stranger.send(do="name", name="ana") == remotes.NOT_LET_IN.message
