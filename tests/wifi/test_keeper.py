import pytest

from liftboy.box.wifi import FailedJoin, Hotspot, JoinFailure, Stage
from liftboy.errors import DeviceError
from liftboy.ui.bitmap import Bitmap
from liftboy.wifi.keeper import UNUSED_SECONDS, Keeper, Wishes
from liftboy.wifi.radio import Login, RadioState, Security
from liftboy_sim.radio import HIDDEN, HOME, PASSWORD, Place, StandInRadio

GRANDMA = "Grandma’s 🏠"


class House:
    def __init__(self, place=Place.HOME):
        self.radio, self.stages, self.now = StandInRadio(), [], 0
        self.radio.move(place)
        hotspot = Hotspot("liftboy", "abcdefghj", Bitmap((), 0))
        self.keeper = Keeper(self.radio, hotspot, lambda wifi: self.stages.append(wifi.stage))

    def wait(self, seconds=4, **wishes):
        for _look in range(int(seconds) // 4):
            self.now += 4
            self.keeper.step(self.now, Wishes(**wishes))
        return self.keeper.wifi


def test_in_a_known_network_no_hotspot_starts():
    house = House()
    assert house.wait(600).name == HOME
    assert house.stages == [Stage.ONLINE] and house.radio.hotspot is None


def test_in_another_house_the_hotspot_starts_and_stays_while_it_is_used():
    house = House(Place.AWAY)
    house.wait(600, in_use=True)
    assert house.stages == [Stage.LOOKING, Stage.HOTSPOT]
    assert house.radio.hotspot == ("liftboy", "abcdefghj")
    assert [network.name for network in house.keeper.nearby] == [GRANDMA, "Café", "Office"]


def test_after_a_routers_restart_the_box_returns_once_nobody_uses_the_hotspot():
    house = House(Place.AWAY)
    house.wait(in_use=True)
    house.radio.move(Place.HOME)
    assert house.wait(UNUSED_SECONDS - 4).stage is Stage.HOTSPOT
    assert house.wait().name == HOME and house.radio.hotspot is None


def test_a_box_that_knows_no_network_never_pauses_its_hotspot():
    house = House()
    house.radio.forget(HOME)
    house.wait(600)
    assert house.stages == [Stage.LOOKING, Stage.HOTSPOT]


def test_the_hotspot_can_be_chosen_outright_and_ends_with_that_wish():
    house = House()
    assert house.wait(600, own_wifi=True).stage is Stage.HOTSPOT
    assert house.stages.count(Stage.HOTSPOT) == 1
    assert house.wait(in_use=True).name == HOME


def test_a_cable_ends_the_hotspot(monkeypatch):
    house = House(Place.AWAY)
    house.wait()
    monkeypatch.setattr(house.radio, "state", lambda: RadioState(True, None, True, has_cable=True))
    assert house.wait().stage is Stage.ONLINE and house.radio.hotspot is None


def test_the_radio_stays_off_until_a_country_is_chosen():
    house = House(Place.NEW)
    assert "FR" in house.wait(60).countries and house.radio.hotspot is None
    assert house.wait(country="FR").stage is Stage.HOTSPOT and house.radio.country == "FR"


@pytest.mark.parametrize(
    ("name", "password", "why"),
    [(GRANDMA, "passwort", JoinFailure.PASSWORD), ("Gone", PASSWORD, JoinFailure.NOT_FOUND)],
)
def test_a_failed_join_brings_the_hotspot_back(name, password, why):
    house = House(Place.AWAY)
    house.wait()
    assert house.keeper.join(Login(name, password, Security.WPA)) == FailedJoin(name, why)
    wifi = house.wait()
    assert (wifi.stage, wifi.failed.why) == (Stage.HOTSPOT, why) and house.radio.known() == [HOME]
    assert house.keeper.join(Login(HIDDEN, PASSWORD, Security.WPA, hidden=True)) is None
    assert (house.wait().name, house.keeper.wifi.failed) == (HIDDEN, None)


def test_a_radio_that_fails_is_told_once_and_tried_again(monkeypatch, capsys):
    def refuse(_name, _password):
        raise DeviceError("not allowed")

    house = House(Place.AWAY)
    with monkeypatch.context() as patched:
        patched.setattr(house.radio, "start_hotspot", refuse)
        house.wait(60)
    assert house.stages == [Stage.LOOKING, Stage.FAULT]
    assert capsys.readouterr().err.count("not allowed") == 1
    assert house.wait().stage is Stage.HOTSPOT
