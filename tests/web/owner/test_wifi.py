import io
import zipfile

import pytest

from liftboy.box.wifi import Stage
from liftboy.web import wifi_watch
from liftboy_sim.radio import HIDDEN, HOME, PASSWORD, Place
from tests.web.hosted import eventually
from tests.web.owner.desk import Desk

GRANDMA = "Grandma’s 🏠"


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(wifi_watch, "ANSWER_SECONDS", 0)


def in_stage(box, stage):
    def wifi():
        found = box.run(lambda simulator: simulator.runtime.box.network.wifi)
        return found.stage is stage and found

    return eventually(wifi)


def test_a_new_box_asks_for_its_country_and_shows_both_codes_until_phones_are_off(host):
    box = host(place=Place.NEW, on=False)
    assert box.radio.hotspot is None
    box.choose("Phones and TV", "Turn on")
    in_stage(box, Stage.NEEDS_COUNTRY)
    assert "which country" in box.text
    box.do("press ok; press left")
    assert "France" in box.text
    box.do("press ok")
    in_stage(box, Stage.HOTSPOT)
    assert box.radio.country == "FR" and box.radio.hotspot[1] in box.text
    box.do("press right")
    assert "If Android asks" in box.text
    box.do("press right")
    assert f":{box.port}" in box.text
    box.do("press back")
    box.choose("Turn off")
    eventually(lambda: box.radio.hotspot is None)


def test_the_password_outlasts_a_power_cut_and_reaches_no_page_backup_or_report(host, capsys):
    box = host(place=Place.AWAY)
    password = in_stage(box, Stage.HOTSPOT).hotspot.password
    box.do("powercut")
    assert in_stage(box, Stage.HOTSPOT).hotspot.password == password
    desk = Desk(box)
    desk.post("wifi/join", name=GRANDMA, password="my wrong secret")
    eventually(lambda: "The password is wrong" in box.text)
    told = [desk.file(path) for path in ("wifi", "health", "faults", "report")]
    backup = desk.backup()
    assert not zipfile.is_zipfile(io.BytesIO(backup)), "a search would miss what is packed"
    everything = f"{told} {backup} {desk.browser.heard} {capsys.readouterr()}"
    assert password not in everything and "my wrong secret" not in everything
    assert b"The password is wrong" in told[-1]


def test_a_wrong_password_brings_the_hotspot_back_and_the_right_one_ends_it(host):
    box = host(place=Place.AWAY)
    in_stage(box, Stage.HOTSPOT)
    desk = Desk(box)
    listed = [(one["name"], one["strength"], one["known"]) for one in desk.get("wifi")["networks"]]
    assert listed == [
        (GRANDMA, 70, False),
        ("Café", 40, False),
        ("Office", 20, False),
        (HOME, None, True),
    ]
    desk.post("wifi/join", name=GRANDMA, password="passwort")
    eventually(lambda: "Not joined: Grandma’s ?. The password is wrong." in box.text)
    in_stage(box, Stage.HOTSPOT)
    assert GRANDMA in desk.get("wifi")["failed"]
    desk.post("wifi/join", name=GRANDMA, password=PASSWORD)
    eventually(lambda: f":{box.port}" in box.text)
    assert (box.radio.joined, box.radio.hotspot) == (GRANDMA, None)
    desk.post("wifi/forget", name=GRANDMA)
    in_stage(box, Stage.HOTSPOT)


def test_joining_ends_the_wish_for_the_boxs_own_wifi(host):
    box = host(place=Place.HOME)
    box.in_the_menu("Own Wi-Fi", then="press back")
    in_stage(box, Stage.HOTSPOT)
    desk = Desk(box)
    desk.post("wifi/join", name=HIDDEN, password=PASSWORD)
    eventually(lambda: not desk.saved.access.own_wifi)
    assert in_stage(box, Stage.ONLINE).name == HIDDEN


def test_a_running_game_never_notices(host):
    box = host("blackout", place=Place.HOME)
    desk = Desk(box)
    box.do("wait 2; press ok; wait 3")
    before = box.view(), box.text
    tones = box.run(lambda simulator: [])
    box.run(lambda simulator: setattr(simulator.bench, "on_tone", tones.append))
    desk.post("wifi/join", name="Gone", password=PASSWORD)
    eventually(lambda: desk.get("wifi")["failed"])
    in_stage(box, Stage.ONLINE)
    assert (box.view(), box.text) == before and before[0].seconds_left and tones == []


@pytest.mark.parametrize(
    ("name", "password", "why"),
    [
        (GRANDMA, "short", "8 to 63"),
        (GRANDMA, "z" * 64, "8 to 63"),
        ("Office", PASSWORD, "user name"),
        ("", PASSWORD, "1 to 32"),
        ("🏠" * 9, PASSWORD, "1 to 32"),
    ],
)
def test_what_cannot_work_is_refused_before_the_box_leaves_its_network(host, name, password, why):
    box = host(place=Place.HOME)
    desk = Desk(box)
    desk.get("wifi")
    assert why in desk.refused("wifi/join", name=name, password=password)
    assert box.radio.joined == HOME


def test_a_box_without_a_radio_says_so(desk):
    assert desk.get("wifi")["state"] == "no radio"
    assert "no Wi-Fi" in desk.refused("wifi/forget", name=HOME)


def test_while_phones_take_seats_the_two_codes_take_turns(host):
    box = host(place=Place.AWAY)
    password = in_stage(box, Stage.HOTSPOT).hotspot.password
    assert box.guest().send(do="sit", colour="red", name="Ana") is None
    assert "Ana" in box.text and password not in box.text
    box.do("wait 6.5")
    assert password in box.text


@pytest.mark.long
def test_the_page_joins_a_hidden_network_and_forgets_one(gather):
    party = gather(place=Place.HOME)
    tab = party.device("/owner#wifi")
    tab.touch(".door .big")
    tab.shows(".code")
    party.box.grant()
    party.look("networks", tab, ".person")
    tab.touch("#hidden-network")
    tab.type(HIDDEN)
    tab.page.keyboard.press("Tab")
    tab.type(PASSWORD)
    party.look("hidden network", tab, "dialog[open]")
    tab.touch("dialog .primary")
    assert tab.says("Now look at the box")
    eventually(lambda: party.box.radio.joined == HIDDEN)
    tab.touch("dialog .primary")
    tab.touch(f'[aria-label="Forget: {HOME}"]')
    tab.touch("dialog .danger")
    eventually(lambda: party.box.radio.known() == [HIDDEN] and "Attic joined" in tab.text)
