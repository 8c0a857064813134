"""Nothing follows from what a game's classes and fields are called."""

from dataclasses import dataclass, replace
from enum import Enum

import pytest

from liftboy.api import Accepted, Colour, Game, Offer, Result, Timer, TimeUp, View, replaced
from liftboy.engine.installed import GAMES
from liftboy.errors import BadInput
from liftboy.records import read_record
from tests.evening import cut_and_resume


class Suit(Enum):
    HEARTS = 1
    SPADES = 2


@dataclass(frozen=True)
class Bid1:
    pass


@dataclass(frozen=True)
class Bid2:
    pass


@dataclass(frozen=True)
class StealFrom:
    seat: int


@dataclass(frozen=True)
class Show:
    colour: Colour
    suit: Suit
    doubled: bool
    change: int
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Think:
    pass


@dataclass(frozen=True)
class Thought:
    colour: Colour


@dataclass(frozen=True)
class State:
    points: tuple[int, ...]
    given_up: bool = False


class Thief(Game[State]):
    """Seat 1 steals from the others. Its second bid ends the game, and nobody wins."""

    name, title, players = "thief", "Thief", range(2, 4)
    moves = {"bid1": Bid1, "bid2": Bid2, "steal-from": StealFrom, "show": Show}
    steps = {"thought": Thought}

    def start(self, setup):
        return State((5,) * setup.players)

    def play(self, state, move):
        if isinstance(move, StealFrom):
            return State(replaced(state.points, move.seat, state.points[move.seat - 1] - 1))
        return replace(state, given_up=move == Bid2())

    def points(self, state):
        return state.points

    def result(self, state):
        return Result(winners=()) if state.given_up else None

    def view(self, position):
        offers = [Offer(Bid1(), "One", by=1), Offer(Bid2(), "Two", by=1)]
        offers += [Offer(StealFrom(seat=2), "Steal", by=1), Offer(Think(), "Think", button=6)]
        return View(f"Thinking of {getattr(position.step, 'colour', 'nothing')}", offers=offers)

    def respond(self, position, intent):
        if intent == Think():
            return Accepted(position, timer=Timer("think", "Think hard.", 10))
        if intent == TimeUp():
            return Accepted(position.at(Thought(Colour.BLUE)))
        return super().respond(position, intent)


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setitem(GAMES, "thief", Thief())


def labels(table, seat):
    return [offer["label"] for offer in table.view(seat)["offers"]]


def test_an_offer_is_for_the_seat_in_by_whatever_its_fields_say(table):
    table.start("thief", 2)
    assert (labels(table, 1), labels(table, 2)) == (["One", "Two", "Steal", "Think"], ["Think"])
    table.do("pick 2 3; pick 1 5")
    assert table.state.points == [5, 5]
    table.do("pick 1 3")
    assert table.state.points == [5, 4]


def test_moves_whose_names_differ_by_a_digit_stay_apart(table):
    table.start("thief", 2)
    assert len({offer["id"] for offer in table.view(1)["offers"]}) == 4
    table.do("pick 1 1; pick 1 3; pick 1 2")
    assert table.record.text.endswith("bid1\nsteal-from 2\nbid2\n")
    assert read_record(table.record.text).moves == (Bid1(), StealFrom(2), Bid2())


def test_the_box_lists_the_offers_that_have_no_button(table):
    table.start("thief", 2)
    assert table.screen.says("◀ One ▶")
    table.press("left")
    assert table.screen.says("◀ Steal ▶")
    table.press("ok")
    assert table.state.points == [5, 4] and table.screen.says("◀ One ▶")


def test_a_game_that_nobody_wins_has_a_podium_and_gives_nobody_a_win(table, liftboy, tmp_path):
    table.start("thief", 2, "steal-from 2", data=tmp_path)
    table.do("pick 1 2")
    assert table.screen.says("Nobody wins!") and table.screen.says("again")
    assert (table.state.over, table.state.winners, table.view()["places"]) == (True, [], [2, 3])
    (tmp_path / "thief.txt").write_text(table.record.text)
    assert "Nobody wins. Points: 5, 4." in liftboy("replay", tmp_path / "thief.txt")[1]
    table.press("left")
    table.choose("League", "Thief")
    assert table.screen.says("0/1") and not table.screen.says("1/1")


def test_a_timer_leads_to_a_step_with_a_colour_which_is_resumed(table):
    table.start("thief", 2)
    table.press(6)
    assert table.screen.says("Think hard.") and labels(table, 2) == ["Stop"]
    table.wait(10)
    cut_and_resume(table)
    assert table.screen.says("Thinking of blue") and table.step == Thought(Colour.BLUE)


def test_a_moves_notation_follows_from_its_fields():
    record = read_record("game thief\nplayers Ana, Ben\nShow  ROUGE Spades yes -2 7, 8 # typed")
    assert record.moves == (Show(Colour.RED, Suit.SPADES, True, -2, (7, 8)),)
    assert record.text.endswith("\nshow red spades yes -2 7 8\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("steal-from", "write it as: steal-from SEAT"),
        ("steal-from two", "'two' is not a number"),
        ("show red spade yes 1", "did you mean 'spades'?"),
        ("show red", "write it as: show COLOUR SUIT DOUBLED CHANGE CARDS"),
        ("bid2\nbid1", "the game is over"),
        ("steel-from 2", "Thief has no move"),
    ],
)
def test_a_wrong_move_is_told_its_cause(line, cause):
    with pytest.raises(BadInput, match=cause):
        read_record(f"game thief\nplayers Ana, Ben\n{line}")
