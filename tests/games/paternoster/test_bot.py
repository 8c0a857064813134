from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from liftboy.engine.flow import Accepted
from liftboy.engine.forgetting import Retention
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import TimeUp
from liftboy.engine.luck import Luck
from liftboy.engine.match import Match, setup_for
from liftboy.engine.position import Sight
from liftboy.engine.setup import Level, Seat
from liftboy.events import Colour
from liftboy.games.paternoster import beliefs, bot, computers, flow
from liftboy.games.paternoster.intents import (
    CloseTurn,
    GiveLift,
    NameCard,
    RollDie,
)
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess, Reveal, Roll
from liftboy.games.paternoster.steps import Laying, Lifting, Result
from liftboy.games.paternoster.table.placement import LiftTurner
from liftboy.records import read_record
from liftboy.study.plan import Plan
from liftboy.study.playing import play

PATERNOSTER = GAMES["paternoster"]
EASY, MEDIUM, HARD = Level
# Lifts 1 to 9 are shown in order. Then lift N is in place N - 1, and a roll of N reaches it.
TOUR = [f"roll 1\nguess 1 miss\nguess 2 miss\nreveal {lift}" for lift in range(1, 10)]


def sights(*lines, level=HARD, seat=2, count=200):
    """After the tour, seat 2 rolls. One Sight for each of many games' luck."""
    record = read_record("\n".join(["game paternoster", "players Ana, Bot", *lines]))
    return [Sight(record.setup, record.moves, seat, level, Luck(n)) for n in range(count)]


def cards(*lines, **who):
    return Counter(bot.guess(sight).card for sight in sights(*lines, **who))


@pytest.fixture
def flawless(monkeypatch):
    for level, skill in bot.SKILLS.items():
        monkeypatch.setitem(bot.SKILLS, level, replace(skill, retention=Retention(1, 0)))


def test_it_forgets_with_time_and_a_lower_level_forgets_sooner():
    old = [cards(*TOUR, "roll 1", level=level)[1] for level in Level]
    fresh = [cards(*TOUR, "roll 6", level=level)[6] for level in Level]
    assert old[0] < old[1] < old[2] < 200
    assert fresh[0] < fresh[1] < fresh[2] < 200
    assert all(a < b for a, b in zip(old, fresh, strict=True))


def test_it_mixes_up_neighbours(monkeypatch):
    monkeypatch.setitem(bot.SKILLS, HARD, replace(bot.SKILLS[HARD], retention=Retention(1, 0.03)))
    assert {card for card, _ in cards(*TOUR, "roll 4").most_common(3)} == {3, 4, 5}


def test_what_is_forgotten_stays_forgotten():
    def remembered(sight):
        held = beliefs.believe(beliefs.table_of(sight), Retention(0.8, 0), sight.luck)
        return {min(belief.candidates) for belief in held.values() if belief.age is not None}

    for sooner, later in zip(sights(*TOUR[:5]), sights(*TOUR[:7]), strict=True):
        assert remembered(later) - {6, 7} <= remembered(sooner)


def test_it_finds_the_last_lift_by_elimination(flawless):
    assert cards(*TOUR[:8], "roll 1") == {9: 200}


def test_it_plays_a_discard_that_it_knows_to_earn_an_arrow(flawless):
    assert cards(*TOUR, "fix hand 2 7 8", "roll 4") == {4: 200}


def test_it_stakes_no_discard_when_no_arrow_is_left(flawless):
    assert set(cards(*TOUR, "fix hand 2 7 8", "fix arrows 1 15", "roll 4")) == {7, 8}


def test_it_stakes_no_discard_after_a_lift_was_not_where_it_should_be(flawless):
    contradiction = "roll 1\nguess 1 miss\nguess 2 miss\nreveal 9"
    assert set(cards(*TOUR, contradiction, "fix hand 2 7 8", "roll 3")) == {7, 8}


def test_it_bluffs_sometimes_and_a_higher_level_more_often():
    def bluffs(level):
        choices = map(bot.guess, sights(*TOUR, "roll 4", level=level))
        return sum(choice.says != choice.card for choice in choices)

    assert 0 < bluffs(EASY) < bluffs(MEDIUM) < bluffs(HARD) < 130


def test_a_bluff_tempts_a_close_rival_to_stake_a_discard(flawless):
    said = {bot.guess(sight).says for sight in sights(*TOUR, "fix hand 1 4 5 6", "roll 4")}
    assert said == {4, 1, 2, 3, 7, 8, 9}


@pytest.mark.parametrize(("pips", "held", "change"), [(3, 2, 2), (6, 2, -1), (5, 2, 0), (1, 2, 0)])
def test_it_steers_to_the_card_that_it_needs_if_that_is_in_reach(flawless, pips, held, change):
    (sight,) = sights(*TOUR, "fix hand 2 5", f"fix arrows 2 {held}", f"roll {pips}", count=1)
    assert bot.arrows(sight) == change


def test_it_steers_away_from_a_rivals_last_card_unless_it_is_easy(flawless):
    table = *TOUR, "fix hand 1 4", "fix hand 2 8 9", "fix arrows 2 1", "roll 4"
    assert abs(bot.arrows(sights(*table, count=1)[0])) == 1
    assert bot.arrows(sights(*table, level=EASY, count=1)[0]) == 0


def test_it_cancels_an_arrow_that_would_win_the_roller_the_game_but_not_one_that_helps(flawless):
    def cancels(own, level=HARD):
        moves = "fix hand 2 5 6", f"fix hand 1 {own}", "fix arrows 1 1", "fix arrows 2 1"
        (sight,) = sights(*TOUR, *moves, "roll 4", "arrow +", seat=1, level=level, count=1)
        return bot.cancels(sight)

    assert cancels("1 2 3")
    assert not cancels("5")
    assert not cancels("1 2 3", EASY)


def beside_a_person(seed, options=None):
    seats = [Seat(Colour.RED, "Ana"), Seat(Colour.BLUE, level=HARD), Seat(Colour.GREEN, level=EASY)]
    setup = setup_for(PATERNOSTER, seats, options or {}, 1)
    return Match.begin(PATERNOSTER, setup, seats, seed).position


def test_its_choice_is_the_same_whatever_card_is_already_down():
    def answer(position, card):
        """Ana seals a card and then spends an arrow, so the computer players choose again."""
        position = flow.seal(position, Guess(1, card), by_remote=False)
        assert Guess(1, card) in position.moves
        answered = flow.respond(position, Arrow(1)).position
        return answered.moves[len(position.moves) :], answered.step

    for seed in range(10):
        start = beside_a_person(seed)
        arrow = next(
            mend
            for mend in PATERNOSTER.corrections(start)
            if mend.value == 0 and len(mend.values) > 10
        )
        rolled = flow.respond(arrow.corrected(1), RollDie()).position
        assert len({answer(rolled, card) for card in range(1, 10)}) == 1


def test_its_choices_are_the_same_whatever_the_unseen_lifts_hold():
    for number in range(20):
        plan = Plan("paternoster", tuple(Level), {}, 20)
        (start, table), (_, twin) = plan.set_out(number), plan.set_out(number)
        # Two lifts change places. All must be the same until one of them is turned over.
        twin.passengers[3], twin.passengers[7] = changed = twin.passengers[7], twin.passengers[3]
        games = zip(play(PATERNOSTER, start, table), play(PATERNOSTER, start, twin), strict=False)
        one, other = next((one, other) for one, other in games if one.step != other.step)
        assert isinstance(one.step, Result)
        assert {one.step.passenger, other.step.passenger} == set(changed)
        assert one.moves == other.moves


def test_it_is_shown_no_card_that_was_never_turned():
    turned = Roll(1), Guess(2, 3), Guess(1, 4), Arrow(1), Guess(2, 5), Guess(1, 6), Guess(1, 7)
    moves = *turned, Reveal(7), Roll(2), Guess(1, 8)
    expected = Roll(1), Arrow(1), Guess(1, 7), Guess(2, 5), Reveal(7), Roll(2)
    assert computers.public(moves) == expected


def test_no_choice_depends_on_what_was_asked_before():
    plan = Plan("paternoster", tuple(Level), {}, 1)
    start, table = plan.set_out(0)
    positions = list(play(PATERNOSTER, start, table))
    closings = [(a, b) for a, b in pairwise(positions) if isinstance(a.step, Result)]
    assert {Arrow, Cancel} <= set(map(type, positions[-1].moves))
    for before, after in reversed(closings):  # as after an undo, and then as after a power cut
        assert flow.respond(before, CloseTurn()).position == after
        assert (
            flow.respond(replace(before, setup=replace(before.setup)), CloseTurn()).position
            == after
        )


def meddle(position, chance):
    mend = chance.choice(PATERNOSTER.corrections(position))
    if isinstance(mend.value, frozenset):
        return mend.corrected(frozenset(chance.sample(mend.values, chance.randint(1, 3))))
    return mend.corrected(chance.choice(mend.values))


@pytest.mark.parametrize("seed", range(12))
def test_every_move_is_legal_and_the_game_ends_at_a_table_in_a_muddle(seed):
    """The rules refuse an illegal move, so reaching the end is the proof."""
    chance = Random(seed)
    options = {"passengers": 7 + seed % 3, "arrows": (0, 1, 15, 30)[seed % 4]}
    position = beside_a_person(seed, options | {"die": ("box", "table")[seed % 2]})
    table = LiftTurner(position.setup, Luck(seed))
    while not position.state.over:
        assert position.state.turn < 400
        if chance.random() < 0.05:
            position = meddle(position, chance)
        match position.step:
            case Lifting():
                intent = GiveLift(chance.randint(1, position.state.lifts))
            case Laying():
                arrows = [Arrow(-1), Arrow(1), Cancel(1)]
                offered = [offer.intent for offer in PATERNOSTER.view(position).offers]
                intent = chance.choice([TimeUp(), TimeUp(), *(a for a in arrows if a in offered)])
            case Result(_, (None, *_)):
                intent = NameCard(1, chance.randint(1, position.state.lifts))
            case _:
                intent = table.next_intent(position)
        if isinstance(response := flow.respond(position, intent), Accepted):
            position = response.position
    assert position.state.over
