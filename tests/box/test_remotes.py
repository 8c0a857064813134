"""Intents that come from a seat, with the moment of the view that they answer."""

from contextlib import ExitStack

import pytest

from liftboy.box.play import remotes
from liftboy.engine.intents import Refusal, SkipTimer, StopTimer, TimeUp
from liftboy.games.blackout.intents import CallColour, SayFound, SayMissed, StartTimer
from liftboy.games.paternoster.intents import ClaimRight, RollDie
from liftboy.games.paternoster.rules import Arrow
from liftboy.records import read_record
from liftboy_sim.simulator import Simulator, Start


@pytest.fixture
def box():
    def make(game, moves=""):
        text = f"game {game}; players Ana, Ben, Chloé; {moves}".replace(";", "\n")
        return stack.enter_context(Simulator(Start(read_record(text))))

    with ExitStack() as stack:
        yield make


def test_an_intent_that_is_sent_twice_is_done_once(box):
    box = box("paternoster", "fix arrows 1 2; roll 3")
    moment = box.view(1).moment
    assert box.send(1, Arrow(1), moment) is None
    assert box.send(1, Arrow(1), moment) == Refusal(remotes.TOO_LATE)
    assert box.record.summary["arrows"] == [1, 0, 0]


@pytest.mark.parametrize("lines", ["press right\npress back\npress back", "powercut\npress ok"])
def test_no_moment_comes_back_after_an_undo_or_a_power_cut(box, lines):
    box = box("paternoster", "fix arrows 1 2; roll 3")
    moment, record = box.view().moment, box.record.text
    box.do(lines)
    assert box.record.text == record
    assert box.send(1, Arrow(1), moment) == Refusal(remotes.TOO_LATE)


def test_seals_and_claims_make_no_other_intent_late(box):
    box = box("paternoster", "roll 3")
    moment = box.view().moment
    box.do("tap card 3 5")
    assert box.view().moment == moment
    box.do("press ok\nwait 3\ntap lift 4")
    moment = box.view().moment
    assert box.send(1, ClaimRight(1), moment) is None
    assert box.send(2, ClaimRight(2), moment) is None
    box.send(2, ClaimRight(2), moment)
    assert [seat.points for seat in box.view().seats] == [8, 8, 9]


def test_the_first_to_say_found_or_missed_counts(box):
    box = box("blackout", "call red")
    moment = box.view().moment
    assert box.send(3, SayFound(), moment)
    assert box.send(2, SayMissed(), moment) is None
    assert box.send(1, SayFound(), moment) == Refusal(remotes.TOO_LATE)
    assert box.record.summary["seeker"] == 3


def test_a_remote_does_only_what_is_its_seats_to_do_and_a_refusal_is_silent(box):
    box = box("blackout")
    box.wait(1)
    tones, text = [], box.text
    box.bench.on_tone = tones.append
    for seat, intent in ((2, StartTimer()), (1, TimeUp()), (1, RollDie()), (1, CallColour("red"))):
        assert box.send(seat, intent) == Refusal(box.view().prompt)
    assert (tones, box.text) == ([], text)
    assert box.send(1, StartTimer()) is None
    assert box.send(1, SkipTimer()) and box.view().step == "memorise"
    assert box.send(2, StopTimer()) is None and box.view().step == "lay-out"


def test_a_remote_is_told_when_the_game_is_paused_or_gone(box):
    box = box("paternoster")
    assert box.send(4, RollDie(), box.view().moment) == Refusal(remotes.NO_GAME)
    box.do("hold back")
    assert box.view(1).offers == () and box.send(1, RollDie()) == Refusal(remotes.PAUSED)
    box.do("powercut")
    assert box.view() is None and box.send(1, RollDie()) == Refusal(remotes.NO_GAME)
