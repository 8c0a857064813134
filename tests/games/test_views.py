"""Games played by intents alone: views keep their secrets, and offer what is legal."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liftboy.authoring.trial import Choice, after, answer_to, choices
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import Refusal
from liftboy.engine.match import Match, setup_for
from liftboy.engine.offers import Offer
from liftboy.engine.presence import TooFewStay
from liftboy.engine.setup import Level, Seat
from liftboy.events import COLOURS
from liftboy.games.paternoster.rules import FixArrows, Guess
from liftboy.records import Record, read_record

LEVELS = st.lists(st.sampled_from([None, None, *Level]), min_size=3, max_size=6)


def begin(name, levels, seed, **options):
    game = GAMES[name]
    seats = [Seat(colour, None, level) for colour, level in zip(COLOURS, levels, strict=False)]
    seats[-1] = replace(seats[-1], head_start=seed % 3)
    return Match.begin(game, setup_for(game, seats, options, 1), seats, seed)


def random_choice(match, random):
    """Each kind is as likely as another, however many of it there are."""
    found = choices(match)
    kind = random.choice(list(dict.fromkeys(type(choice.offer.intent) for choice in found)))
    return random.choice([choice for choice in found if type(choice.offer.intent) is kind])


def wander(match, random, inputs):
    for _ in range(inputs):
        if match.over:
            return
        yield match
        match = after(match, random_choice(match, random))
        if random.random() < 0.1 and not match.over:
            with suppress(TooFewStay):
                seat = random.choice(match.setup.seats)
                match = match.advanced(match.game.switch_seat(match.position, seat))


def views(match, but=()):
    return [match.view(seat) for seat in (None, *match.setup.seats) if seat not in but]


def with_position(match, position):
    return match.advanced(position, amends=True)


def paternoster(levels, seed):
    match = begin("paternoster", levels, seed, arrows=30)
    arrows = (FixArrows(seat, 3) for seat in match.setup.seats)
    return with_position(match, match.position.after(*arrows))


@settings(max_examples=10)
@given(LEVELS, st.integers(0, 999))
def test_no_other_view_of_paternoster_depends_on_a_sealed_card_a_hand_or_the_seed(levels, seed):
    random = Random(seed)
    for match in wander(paternoster(levels, seed), random, 40):
        assert views(replace(match, seed=seed + 1)) == views(match)
        if match.view().passenger:
            continue
        state, seat = match.state, random.choice(match.setup.seats)
        # A computer player's card is as secret as a person's.
        if card := state.guesses[seat - 1]:
            other = with_position(match, match.position.after(Guess(seat, card % 9 + 1)))
            assert views(other, but=[seat]) == views(match, but=[seat])
            assert other.view(seat) != match.view(seat)
        hands = list(state.hands)
        hands[seat - 1] = frozenset(random.sample(range(1, 10), len(hands[seat - 1])))
        seen = tuple(random.sample(state.seen, len(state.seen)))
        shuffled = replace(match.position, state=replace(state, hands=tuple(hands), seen=seen))
        assert views(with_position(match, shuffled), but=[seat]) == views(match, but=[seat])


@settings(max_examples=10)
@given(LEVELS, st.integers(0, 999), st.integers(1, 9), st.integers(1, 9))
def test_computer_players_do_not_answer_to_a_sealed_card(levels, seed, card, other_card):
    random, remote = Random(seed), (None, 1)[seed % 2]
    one = other = paternoster([None, *levels[1:]], seed)
    for _ in range(25):
        if 1 in one.view().choosing and not one.view().seats[0].sealed:
            one = after(one, Choice(Offer(Guess(1, card)), remote))
            other = after(other, Choice(Offer(Guess(1, other_card)), remote))
        else:
            choice = random_choice(one, random)
            one, other = after(one, choice), after(other, choice)
        if one.view().passenger:
            break
        assert views(one, but=[1]) == views(other, but=[1])


@settings(max_examples=10)
@given(LEVELS, st.integers(0, 999))
def test_no_view_of_blackout_depends_on_a_hidden_row_or_the_seed(levels, seed):
    random = Random(seed)
    for match in wander(begin("blackout", levels, seed, track="yes", swaps=2), random, 60):
        position = match.position
        if match.view().row_to_lay:  # the whole table sees these discs
            continue
        if position.state.row:
            state = replace(position.state, row=tuple(random.sample(COLOURS, 6)))
            position = replace(position, state=state)
        if told := getattr(position.step, "told", ()):
            position = position.at(
                replace(position.step, told=tuple(random.sample(range(1, 7), len(told))))
            )
        assert views(replace(with_position(match, position), seed=seed + 1)) == views(match)


@pytest.mark.parametrize("name", ["blackout", "paternoster"])
@pytest.mark.parametrize("seed", range(3))
def test_the_game_accepts_every_offer_unless_a_secret_stands_in_its_way(name, seed):
    levels = [None, None, Level.HARD if seed else None]
    start = paternoster(levels, seed) if name == "paternoster" else begin(name, levels, seed)
    for match in wander(start, Random(seed), 80):
        for choice in choices(match):
            answer = answer_to(match, choice)
            assert not isinstance(answer, Refusal) or answer.for_a_secret, (match.position, choice)


@settings(max_examples=20)
@given(st.sampled_from(["blackout", "paternoster"]), LEVELS, st.integers(0, 999))
def test_whoever_comes_and_goes_no_absent_seat_is_waited_for_and_the_record_replays(
    name, levels, seed
):
    for match in wander(begin(name, levels, seed), Random(seed), 120):
        view = match.view()
        assert set(view.acting) <= set(view.present)
        assert all(match.view(seat).offers == () for seat in match.state.away)
    assert read_record(Record.of(match).text).state == match.state
    assert len(match.game.report(match.setup, match.moves)) == len(levels)
