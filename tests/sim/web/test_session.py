from functools import partial

import pytest

from liftboy.box.commands.access import Grant, Right
from liftboy.store import database
from liftboy.textfile import MAX_BYTES
from liftboy.web.commands import send_intent
from liftboy_sim.simulator import Start
from liftboy_sim.web import log
from liftboy_sim.web.session import Declined, Session
from tests.sim.table.player import COMPUTER, PERSON, Player, replayed


@pytest.fixture
def player():
    with Session(Start()) as session:
        yield Player(session)


def test_the_quickest_click_is_a_press_even_on_a_bouncing_button(player):
    player.start("paternoster", PERSON, die="table")
    player.do("bounce", on=True)
    player.do("down", button="4")
    player.do("up", button="4")
    assert player.moves[-1] == "roll 4"
    assert player.session.log.script.count("down 4") > 2


def test_a_fast_clock_slows_down_under_a_finger(player):
    player.do("speed", times=50)
    player.do("down", button="ok")
    assert player.session.pace == 1
    player.do("up", button="ok")
    assert player.session.pace == 50


def test_hurrying_a_demo_leaves_the_next_game_at_its_own_pace(player):
    player.start("blackout", COMPUTER, COMPUTER, COMPUTER)
    player.do("hurry", on=True)
    assert player.session.pace > 1
    player.start("blackout", PERSON, COMPUTER, COMPUTER)
    assert player.session.pace == 1


def test_a_new_kit_or_language_keeps_the_game_and_the_table(player):
    player.start("paternoster", PERSON, COMPUTER)
    player.click("die-0")
    player.wait(2)
    moves, ring = player.moves, player.ring()
    player.do("kit", kit="none")
    player.do("language", code="de")
    assert (player.moves, player.ring()) == (moves, ring)
    assert player.view["language"] == "de"
    assert not player.session.table.seen.tappable


def test_a_new_game_keeps_an_unfinished_one_but_not_a_demo(player):
    player.start("paternoster", PERSON)
    player.start("blackout", COMPUTER, COMPUTER, COMPUTER)
    player.start("blackout", PERSON, PERSON, PERSON)
    unfinished = player.session.simulator.runtime.box.saved.unfinished
    assert [len(match.seats) for match in unfinished] == [3, 1]
    assert not any(seat.level for match in unfinished for seat in match.seats)


def test_a_box_that_cannot_save_plays_on_and_is_not_restarted(tmp_path):
    (tmp_path / database.NAME).mkdir()
    with Session(Start(data=tmp_path)) as session:
        player = Player(session)
        player.press("ok", "ok", "1", "2", "3", "ok")
        with pytest.raises(Declined, match="cannot save"):
            player.do("kit", kit="none")
        assert player.advice == "arrange"
        assert player.view["bench"]["downloads"] == {"record": True, "script": False}


def test_a_full_log_starts_afresh_from_a_snapshot(player, monkeypatch):
    monkeypatch.setattr(log, "_ROOM", 12_000)
    player.start("blackout", PERSON, PERSON, PERSON)
    first = player.session.log
    for _ in range(400):
        player.press("right")
    assert player.session.log is not first
    assert len(player.session.log.script) < 12_000
    with replayed(player.session.log.script) as again:
        assert again.record == player.session.simulator.record


def test_a_log_never_outgrows_what_a_script_may_be():
    full = log.Log("{}")
    for _ in range(MAX_BYTES // 15):
        full.wait(1_500_001)
        full.add("down ok")
    assert MAX_BYTES * 0.99 < len(full.script) <= MAX_BYTES
    assert full.script.startswith("given {}\nwait 1.500001\ndown ok\n")


@pytest.mark.parametrize(
    ("seats", "options", "why"),
    [
        ([PERSON, None, PERSON], {}, "Too few"),
        ([{"name": "Ana"}, {"name": " ana"}, PERSON], {}, "has a seat already"),
        ([{"name": "Ana"}, {"name": "Ana\u200e"}, PERSON], {}, "has a seat already"),
        ([{"name": "Zoë"}, {"name": "Zoe\u0308"}, PERSON], {}, "has a seat already"),
        ([{"name": "Blue"}, PERSON, PERSON], {}, "called by a colour"),
        ([{"name": "a,b"}, PERSON, PERSON], {}, "up to 24"),
        ([{"name": "12"}, PERSON, PERSON], {}, "up to 24"),
        ([PERSON] * 7, {}, "did not understand"),
        ([{"level": "god"}] * 3, {}, "did not understand"),
        ([PERSON] * 3, {"swaps": [99]}, "did not understand"),
        ([PERSON] * 3, {"swaps": ""}, "did not understand"),
        ([{"name": "", "headStart": 31}] * 3, {}, "did not understand"),
    ],
)
def test_a_bad_start_is_declined_and_changes_nothing(player, seats, options, why):
    saved = player.session.simulator.saved
    with pytest.raises(Declined, match=why):
        player.start("blackout", *seats, **options)
    assert player.session.simulator.saved is saved


def test_a_known_player_keeps_their_spelling(player):
    for typed in ("McKay", "MCKAY"):
        player.start("blackout", {"name": typed}, PERSON, PERSON)
    assert player.session.simulator.record.setup.names[0] == "McKay"


def test_seating_warns_of_a_name_that_the_oled_cannot_draw(player):
    seats = [{"name": name} for name in ("Марія", "Chloé", "Łukasz", "محمد", "李", "")]
    rows = player.do("hints", game="blackout", seats=seats, options={})["hints"]["rows"]
    assert [row["unreadable"] for row in rows] == [False, False, False, True, True, False]


def test_the_script_holds_a_phones_touch_but_not_one_that_was_refused(player):
    player.start("paternoster", PERSON, PERSON)
    session, simulator = player.session, player.session.simulator
    session.run(Grant("phone", Right.SEAT, 1))
    view = simulator.view(1)
    task = partial(send_intent, "phone", view.offers[0].intent, view.moment)
    for _twice in range(2):
        session.web_tasks.hand_over(task, partial(task, simulator.runtime))
        session.answer_browsers()
    assert session.log.script.count("pick 1 1\n") == 1
    with replayed(session.log.script) as again:
        assert again.record == simulator.record and again.record.moves
