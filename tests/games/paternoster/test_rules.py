from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liftboy.engine.setup import IllegalMove
from liftboy.errors import BadLine
from liftboy.games.paternoster.rules import (
    Arrow,
    NoArrowLeft,
    Reveal,
    allows,
    objection,
    times_allowed,
)
from liftboy.records import read_record
from liftboy_sim.testing import record_text


def after(moves, players=2, **options):
    return read_record(record_text("paternoster", players, moves, **options)).summary


@pytest.mark.parametrize(
    ("moves", "target"),
    [
        ("roll 3", 3),
        ("fix gap 7;roll 3", 0),
        ("fix arrows 1 4;roll 6;arrow +;arrow +;arrow +", 9),
        ("fix arrows 1 4;roll 6;arrow +;arrow +;arrow +;arrow +", 1),
    ],
)
def test_the_pawn_never_counts_the_gap(moves, target):
    assert after(moves)["target"] == target


@pytest.mark.parametrize(
    ("card", "hand", "arrows"),
    [(2, [1], 0), (1, [1, 2], 0), ("miss", [1, 2], 0), (5, [1, 2, 5], 0)],
    ids=["right from the hand", "wrong from the hand", "unnamed", "a lost discard"],
)
def test_what_a_reveal_does_with_a_card(card, hand, arrows):
    state = after(f"fix hand 1 1 2;roll 4;guess 1 {card};reveal 2", players=1)
    assert (state["hands"], state["arrows"], state["gap"]) == ([hand], [arrows], 4)


def test_a_short_supply_goes_clockwise_from_the_roller():
    hands = "first 3;fix hand 1 1;fix hand 2 1;fix hand 3 1"
    state = after(f"{hands};roll 1;guess 1 5;guess 2 5;guess 3 5;reveal 5", 3, arrows=2)
    assert (state["arrows"], state["supply"]) == ([1, 0, 1], 0)


def test_a_cancel_removes_the_last_arrow_and_both_return_to_the_supply():
    state = after("fix arrows 1 2;fix arrows 2 1;roll 3;arrow +;arrow -;cancel 2")
    assert (state["target"], state["arrows"], state["supply"]) == (4, [0, 0], 15)


def test_all_who_empty_their_hands_together_share_the_win():
    state = after("fix hand 1 4;fix hand 2 4;roll 1;guess 1 4;guess 2 9;guess 2 4;reveal 4")
    assert (state["winners"], state["turn"], state["roller"]) == ([1, 2], 1, None)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("guess 1 1", "needs a roll"),
        ("reveal 1", "needs a roll"),
        ("roll 7", "from 1 to 6"),
        ("roll 1;roll 2", "rolled already"),
        ("roll 1;arrow +", "Ana has no arrow"),
        ("fix arrows 1 1;roll 1;arrow -", "at least 1 step"),
        ("fix arrows 2 1;roll 1;cancel 2", "no arrow stands"),
        ("fix arrows 1 2;roll 1;arrow +;cancel 1", "roller cannot cancel"),
        ("roll 1;guess 1 1;reveal 1", "Ben has none"),
        ("fix arrows 1 1;roll 1;guess 1 1;guess 2 1;arrow +;reveal 1", "Ana has none"),
        ("fix hand 1 3;roll 1;guess 1 miss;guess 2 1;reveal 3", "Ana holds only 3"),
        ("roll 1;guess 1 10", "from 1 to 9"),
        ("roll 1;guess 1 0", "numbered from 1"),
        ("fix hand 1", "cannot be mended to empty"),
        ("fix hand 1 2 2", "each passenger once"),
        ("fix arrows 1 10;fix arrows 2 6", "from 0 to 5"),
        ("fix gap 10", "from 0 to 9"),
    ],
)
def test_an_illegal_move_is_refused_at_its_line(moves, cause):
    with pytest.raises(BadLine, match=cause) as refused:
        after(moves)
    assert refused.value.line == 2 + len(moves.split(";"))


@given(st.integers(1, 6), st.integers(7, 9), st.integers(0, 30), st.randoms(use_true_random=True))
def test_cards_and_arrows_are_conserved_and_the_record_reads_back(players, lifts, arrows, random):
    record = read_record(record_text("paternoster", players, passengers=lifts, arrows=arrows))
    discards, held = [set() for _ in range(players)], [0] * players
    for _ in range(random.randrange(400)):
        seat, card = random.randint(1, players), random.randint(1, 3)
        moves = [f"roll {card}", "arrow +", "arrow -", f"cancel {seat}", f"reveal {card}"]
        move, before = random.choice([*moves, *[f"guess {seat} {card}"] * 9]), record.state
        with suppress(IllegalMove):
            record = record.after(move)
            if move.startswith(("arrow", "cancel")):
                held[(before.roller if move[0] == "a" else seat) - 1] -= 1
            elif isinstance(record.moves[-1], Reveal):
                for index in (seat - 1 for seat in before.clockwise):
                    laid = before.guesses[index]
                    held[index] += laid == card and laid in discards[index] and sum(held) < arrows
                    (discards[index].add if laid == card else discards[index].discard)(laid)
        state = record.state
        assert [set(range(1, lifts + 1)) - hand for hand in state.hands] == discards
        assert (list(state.arrows), state.supply) == (held, arrows - sum(held))
        assert state.target != state.gap
    assert read_record(record.text) == record
    assert read_record(record.text).state == record.state


def state_after(moves, players=1, **options):
    return read_record(record_text("paternoster", players, moves, **options)).state


def test_a_head_start_takes_the_highest_cards_out_of_the_hand():
    assert after("headstart 2 2", passengers=7)["hands"] == [[*range(1, 8)], [*range(1, 6)]]


def test_a_seat_that_sits_out_loses_its_seal_keeps_its_hand_and_does_not_roll():
    turn = "roll 3;guess 2 4;leave 2;guess 1 4;guess 3 miss;reveal 4"
    state = after(turn, 3)
    assert [len(hand) for hand in state["hands"]] == [8, 9, 9]
    assert (state["roller"], state["turn"], state["away"]) == (3, 2, [2])
    assert [after(moves, 3)["roller"] for moves in ("leave 1", "roll 1;leave 1", "leave 2")] == [
        2,
        1,
        1,
    ]
    for moves, cause in [
        (f"{turn};roll 1;guess 2 1", "Ben is sitting out"),
        ("fix arrows 1 1;roll 1;leave 1;arrow +", "Ana is sitting out"),
        (f"{turn};return 2;roll 1;guess 1 1;guess 3 1;reveal 1", "Ben has none"),
    ]:
        with pytest.raises(BadLine, match=cause):
            after(moves, 3)


def test_the_box_follows_each_lift_that_it_has_seen_until_the_gap_is_mended():
    two = "roll 3;guess 1 miss;reveal 4;roll 2;guess 1 miss;reveal 7"
    assert state_after(f"{two};fix gap 5").seen == (4, None, None, 7, *[None] * 6)
    assert state_after(f"{two};fix gap 0").seen == (None,) * 10
    assert state_after(f"{two};roll 1;guess 1 miss;reveal 4").seen[:6] == (
        None,
        None,
        None,
        7,
        None,
        4,
    )
    known, unknown = state_after(f"{two};roll 5"), state_after(f"{two};roll 1")
    assert [known.is_contradicted_by(passenger) for passenger in (4, 7, 1)] == [False, True, True]
    assert [unknown.is_contradicted_by(passenger) for passenger in (4, 1)] == [True, False]


def test_an_arrow_is_allowed_as_often_as_one_is_held_and_the_pawn_still_moves():
    state = state_after("fix arrows 1 3;roll 2")
    assert [times_allowed(state, Arrow(step)) for step in (1, -1)] == [3, 1]
    assert allows(state, Arrow(1)) and not allows(state, Arrow(2))
    assert isinstance(objection(state_after("roll 2"), Arrow(1)), NoArrowLeft)


def test_a_cancel_leaves_all_the_earlier_arrows_standing():
    assert (
        after("fix arrows 1 3;fix arrows 2 1;roll 2;arrow +;arrow +;arrow -;cancel 2")["target"]
        == 4
    )
