"""Nobody but the owner reaches any of the owner's routes, and nobody is told an open game."""

import re
from dataclasses import replace

import pytest
from aiohttp import web

from liftboy.box.access import OWNER_IDLE_SECONDS
from liftboy.box.commands.owner import StoreChanged
from liftboy.engine.installed import GAMES
from liftboy.engine.setup import with_phone
from liftboy.faults import FAULTS
from liftboy.web.owner.routes import add_owners_routes
from tests.stats.evenings import dump
from tests.web.owner.desk import Desk

BODY = '{"name": "Ben", "to": "Bea", "into": "Anna", "out": true, "uid": "01", "ticket": "0"}'


def every_route():
    application = web.Application()
    add_owners_routes(application)
    for route in application.router.routes():
        yield route.method, route.resource.canonical.format(number=1, language="en", kind="csv")


ROUTES = list(every_route())


def statuses(browser, **headers):
    return {
        browser.get(path, method, BODY if method == "POST" else None, **headers).status
        for method, path in ROUTES
    }


def seated(box):
    phone = box.guest()

    def sit(simulator):
        saved = simulator.runtime.box.saved
        match = saved.unfinished[0]
        seats = with_phone(match.seats, 1, saved.access.devices[-1])
        simulator.run(StoreChanged(saved.with_match(replace(match, seats=seats))))

    box.run(sit)
    return phone


def asking(box):
    phone = box.guest()
    phone.send(do="ask", **{"for": "owner"})
    return phone


def test_a_seat_a_spectator_and_a_stranger_may_do_none_of_it(desk):
    box = desk.box
    others = [seated(box), box.guest(), asking(box), box.stranger().open(), box.stranger()]
    before = dump(box.simulator.folder), box.text
    assert len(ROUTES) > 20
    assert [statuses(browser) for browser in others] == [{403}] * len(others)
    assert (dump(box.simulator.folder), box.text) == before


def test_another_site_cannot_borrow_the_owners_browser(desk):
    assert statuses(desk.browser, Origin="http://elsewhere.example") == {403}
    assert statuses(desk.browser, Host="elsewhere.example") == {403}
    assert desk.browser.get("/owner/backups/take").status == 405


def test_the_page_itself_holds_nothing_of_the_family(desk):
    page = desk.box.stranger().get("/owner")
    assert page.status == 200 and b"Ana" not in page.body


def test_use_renews_the_rights_and_idling_ends_them(desk):
    for _ in range(2):
        desk.box.do(f"wait {OWNER_IDLE_SECONDS - 60}")
        assert desk.players
    desk.box.do(f"wait {OWNER_IDLE_SECONDS}")
    assert statuses(desk.browser) == {403}


def test_locking_ends_the_rights_of_that_browser_alone(desk):
    other = Desk(desk.box)
    desk.post("lock")
    assert statuses(desk.browser) == {403} and other.players
    assert desk.browser.catch_up().me["in"] and not desk.browser.me["owner"]


@pytest.mark.parametrize("body", ["", "[]", "{", '{"name": 3}', "[" * 3000, b"\xff"])
def test_a_body_that_makes_no_sense_is_refused(desk, body):
    assert desk.send("players/add", body).status == 400


def all_that_can_be_read(desk):
    paths = [path for method, path in ROUTES if method == "GET" and "/1" not in path]
    paths += ["/owner/games/1", "/owner/games/1/record", "/owner/league/en/json"]
    return [desk.browser.get(path).body for path in paths]


def test_nothing_that_can_be_read_depends_on_an_open_games_moves_or_seed(host):
    told = []
    for row in ("red orange yellow green blue purple", "blue red purple green yellow orange"):
        desk = Desk(host("blackout", moves=f"row {row}", track="yes"))
        text = b"\n".join(all_that_can_be_read(desk)).decode("utf-8")
        assert str(desk.saved.recent[0].seed) not in text and '"status": "open"' in text
        told.append(re.sub(r'"started": \d+|liftboy-\w+', "", text))
    assert told[0] == told[1]


def test_an_unfinished_games_record_is_withheld_even_once_it_is_given_up(desk):
    assert all("no finished game" in desk.withheld(at) for at in ("games/3", "games/3/record"))
    desk.box.choose("Continue")
    desk.box.do("press ok; hold back")
    desk.box.choose("Give up")
    desk.box.do("press ok")
    assert desk.get("games")["games"][0]["status"] == "given-up"
    assert all("no finished game" in desk.withheld(at) for at in ("games/3", "games/3/record"))


def test_a_fault_is_withheld_until_its_game_is_over_and_again_after_an_undo(host, monkeypatch):
    box = host("blackout", moves="call red", seconds=3)
    desk = Desk(box)
    with monkeypatch.context() as patch:
        patch.setattr(GAMES["blackout"], "respond", lambda *_: 1 / 0)
        with pytest.raises(Exception, match="ZeroDivisionError"):
            box.do("press right")
    (fault,) = desk.get("faults")["faults"]
    assert fault["text"] is None
    box.do("wait 5; " + "press right; press ok; " * 4 + "press right")
    box.do("press ok; wait 3; " + "press ok; press right; " * 5)
    box.do("press ok; wait 3; " + "press ok; press right; " * 5)
    assert box.view().step == "over"
    assert "ZeroDivisionError" in desk.get("faults")["faults"][0]["text"]
    box.do("wait 5; press back; press back")
    assert desk.get("faults")["faults"][0]["text"] is None
    assert "no finished game" in desk.withheld("games/1")


def test_faults_that_name_no_seed_are_shown_only_if_they_can_hold_no_open_game(desk):
    entries = {
        "the store was damaged (game 1 is damaged)": True,
        "the store was damaged (game 3 is damaged: 'guess 1 7')": False,
        "A bug, on Press:\nTraceback\nno game": True,
        "A bug, on Press:\nTraceback\ngame paternoster\nroll 3\n# at Choose": False,
        "A bug, on Press:\nTraceback\nno game\n# seed 12345": False,
    }
    log = "".join(f"--- 2025-01-01 10:00:00\n{text}\n" for text in entries)
    (desk.box.simulator.folder / FAULTS).write_text(log)
    shown = [fault["text"] for fault in reversed(desk.get("faults")["faults"])]
    assert shown == [text if may else None for text, may in entries.items()]
