"""A seat's phone asks the table, and the box or another seat answers."""

import pytest

from liftboy.box.commands.access import Grant, Right
from liftboy.box.commands.in_game import Answer, Propose
from liftboy.box.play import remotes
from liftboy.box.play.proposals import Proposal
from liftboy.engine.intents import Refusal


def with_phones(table, game="paternoster", players=3, moves="roll 3"):
    """Gives a way to run commands. The devices are called by their seats' numbers."""
    table.start(game, players, moves)
    for seat in range(1, players + 1):
        table.simulator.run(Grant(str(seat), Right.SEAT, seat))
    table.simulator.run(Grant("spectator"))
    return table.simulator.run


def test_only_another_seat_can_agree_and_only_to_what_is_asked(table):
    run = with_phones(table)
    assert run(Propose("spectator", Proposal.UNDO)) == Refusal(remotes.NO_GAME)
    run(Propose("1", Proposal.UNDO))
    table.wait(2)
    assert table.screen.says("Ana asks") and table.screen.says("Take this back?")
    assert run(Propose("2", Proposal.GIVE_UP)) == Refusal(remotes.PAUSED)
    assert run(Answer("1", Proposal.UNDO, yes=True)) == Refusal(remotes.OWN_QUESTION)
    assert run(Answer("spectator", Proposal.UNDO, yes=False)) == Refusal(remotes.NOT_SEATED)
    assert run(Answer("2", Proposal.STOP, yes=True)) == Refusal(remotes.TOO_LATE)
    assert table.moves == ["roll 3"]
    assert run(Answer("2", Proposal.UNDO, yes=True)) is None
    assert run(Answer("3", Proposal.UNDO, yes=True)) == Refusal(remotes.TOO_LATE)
    assert table.moves == []
    assert run(Propose("1", Proposal.UNDO)) == Refusal(remotes.TOO_LATE)


def test_a_press_or_a_touch_that_was_on_its_way_does_not_agree(table):
    run = with_phones(table)
    run(Propose("1", Proposal.GIVE_UP))
    assert run(Answer("2", Proposal.GIVE_UP, yes=True)) == Refusal(remotes.TOO_SOON)
    table.press("ok")
    assert table.saved.unfinished
    table.do("wait 1; press ok; powercut")
    assert not table.saved.unfinished


def test_a_double_press_on_the_box_does_not_play_the_undone_move_again(table):
    run = with_phones(table)
    run(Propose("1", Proposal.UNDO))
    table.do("wait 2; down ok; wait 0.1; up ok; wait 0.1; down ok; wait 0.1; up ok; wait 1")
    assert table.moves == []


def test_a_timer_stands_still_until_the_asker_withdraws(table):
    run = with_phones(table, "blackout", moves="")
    table.do("press ok; wait 5")
    left = table.view()["seconds_left"]
    run(Propose("1", Proposal.STOP))
    table.wait(60)
    run(Answer("1", Proposal.STOP, yes=False))
    assert table.view()["seconds_left"] == left


def test_the_only_person_agrees_alone(table):
    run = with_phones(table, players=1)
    run(Propose("1", Proposal.STOP))
    assert run(Answer("1", Proposal.STOP, yes=True)) is None
    assert table.record is None and table.saved.unfinished


def test_nobody_is_asked_for_what_cannot_be_done(table):
    run = with_phones(table, "blackout", moves="leave 3")
    assert "Too few players" in run(Propose("2", Proposal.SIT_OUT)).why.message
    assert not table.view()["paused"]


@pytest.mark.parametrize("proposal", Proposal)
def test_the_podium_has_only_the_undo(table, proposal):
    run = with_phones(table, players=1, moves="fix hand 1 4; roll 1; guess 1 4; reveal 4")
    assert (run(Propose("1", proposal)) is None) == (proposal is Proposal.UNDO)
