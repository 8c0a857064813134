from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from liftboy.engine.forgetting import Retention
from liftboy.engine.installed import GAMES
from liftboy.engine.luck import Luck
from liftboy.engine.position import Sight
from liftboy.engine.setup import Level
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout import bot, flow
from liftboy.games.blackout.beliefs import Attention
from liftboy.games.blackout.intents import SayMissed, ShowDisc
from liftboy.games.blackout.steps import Seeking
from liftboy.records import read_record
from liftboy.study.plan import Plan
from liftboy.study.playing import play

EASY, MEDIUM, HARD = Level
ROW = "row red orange yellow green blue purple"


def choices(decide, *lines, level=HARD, seat=2):
    """What it chooses, over many games' luck. Seat 1 is the Confuser, and seat 2 seeks first."""
    record = read_record("\n".join(["game blackout\nplayers A, B, C\noption swaps 9", *lines]))
    return Counter(
        decide(Sight(record.setup, record.moves, seat, level, Luck(n))) for n in range(200)
    )


@pytest.fixture
def attend(monkeypatch):
    def with_only_these_flaws(learns=1, follows=1, keeps=1, slips=0):
        attention = Attention(learns, follows, Retention(keeps, slips))
        monkeypatch.setitem(bot.SKILLS, HARD, replace(bot.SKILLS[HARD], attention=attention))

    return with_only_these_flaws


def test_a_higher_level_finds_more_but_not_all():
    found = [choices(bot.place, ROW, "swap 2 5", "call blue", level=level)[2] for level in Level]
    assert 200 / 6 < found[0] < found[1] < found[2] < 200


def test_it_follows_swaps_or_loses_track_and_points_to_the_old_place(attend):
    table = ROW, "swap 2 5", "swap 2 3", "call blue"
    attend()
    assert choices(bot.place, *table) == {3: 200}
    attend(follows=0.5)
    assert set(choices(bot.place, *table)) == {2, 3, 5}


def test_it_mixes_up_neighbours(attend):
    attend(slips=0.2)
    assert {place for place, _ in choices(bot.place, ROW, "call green").most_common(3)} == {3, 4, 5}


def test_it_forgets_as_the_round_goes_on(attend):
    attend(keeps=0.8)
    later = choices(bot.place, ROW, "call red", *["flip miss"] * 6, "flip red", "call green")
    assert later[4] < choices(bot.place, ROW, "call green")[4] - 50


def test_more_seconds_help():
    def found(seconds):
        return choices(bot.place, f"option seconds {seconds}", ROW, "call green", level=EASY)[4]

    assert found(3) < found(20) < found(120)


def test_it_learns_from_another_seekers_miss(attend):
    attend(learns=0)
    assert choices(bot.place, ROW, "call red", "flip blue", "flip red", "call blue", seat=3) == {
        5: 200
    }


def test_it_names_no_empty_place_and_repeats_no_miss_of_its_own(attend):
    attend(learns=0, keeps=0)
    table = ROW, "call red", "flip red", "call blue", "flip green", "flip miss"
    assert set(choices(bot.place, *table)) == {2, 3, 5, 6}


def test_a_hard_confuser_breaks_up_the_rainbow_and_stays_unpredictable():
    def stretches(level):
        rows = choices(bot.row, level=level, seat=1)
        assert len(rows) > 100
        pairs = (pair for row in rows.elements() for pair in pairwise(row))
        return sum(abs(one.number - other.number) == 1 for one, other in pairs)

    assert stretches(HARD) < stretches(EASY) / 2


def test_a_confuser_never_undoes_its_swap_and_a_hard_one_moves_fresh_discs():
    easy, hard = (choices(bot.swap, ROW, "swap 1 2", level=n, seat=1) for n in (EASY, HARD))
    assert len(easy) == 14 and (1, 2) not in easy
    assert sum(count for pair, count in hard.items() if min(pair) > 2) > 180


def test_a_confuser_calls_a_swapped_disc_for_the_leader_and_spares_a_seeker_who_trails():
    def swapped_calls(leader):
        calls = choices(bot.call, ROW, "swap 2 5", f"fix score {leader} 6", seat=1)
        return calls[Colour.ORANGE] + calls[Colour.BLUE]

    assert swapped_calls(leader=2) > 160
    assert swapped_calls(leader=3) < 10


def test_no_choice_depends_on_what_was_asked_before():
    start, table = Plan("blackout", tuple(Level), {"swaps": 3}, 1).set_out(0)
    for before, after in reversed(list(pairwise(play(GAMES["blackout"], start, table)))):
        intent = table.next_intent(before)
        assert flow.respond(before, intent).position == after
        assert flow.respond(replace(before, setup=replace(before.setup)), intent).position == after


@pytest.mark.parametrize("seed", range(12))
def test_the_game_ends_even_if_the_discs_do_not_lie_as_the_box_was_told(seed):
    """The rules refuse an illegal move, so reaching the end is the proof."""
    chance = Random(seed)
    options = {
        option.name: chance.choice(list(option.values)) for option in GAMES["blackout"].options
    }
    levels = tuple(chance.choices(list(Level), k=3 + seed % 4))
    position, table = Plan("blackout", levels, options | {"laps": 1}, 1).set_out(0)
    truth = chance.sample(COLOURS, 6)
    while not position.state.over:
        assert len(position.moves) < 2000
        state, intent = position.state, table.next_intent(position)
        if isinstance(position.step, Seeking):
            turned = truth[position.step.place - 1]
            tapped = turned == state.called or (turned in state.table and seed % 2)
            intent = ShowDisc(turned) if tapped else SayMissed()
        if chance.random() < 0.05:
            position = chance.choice(flow.corrections(position)).corrected(chance.randrange(9))
        position = flow.respond(position, intent).position
    assert position.state.over
