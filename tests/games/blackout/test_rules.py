from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liftboy.engine.setup import IllegalMove
from liftboy.errors import BadLine
from liftboy.events import COLOURS
from liftboy.records import read_record
from liftboy_sim.testing import record_text

FIVE_FINDS = ";".join(f"call {colour};flip {colour}" for colour in COLOURS[:5])


def after(moves, players=3, **options):
    return read_record(record_text("blackout", players, moves, **options)).summary


def test_a_miss_passes_the_same_call_on_and_skips_the_confuser():
    assert after("call red;flip blue")["seeker"] == 3
    state = after("call red;flip blue;flip miss")
    assert (state["called"], state["seeker"]) == ("red", 2)


@pytest.mark.parametrize(("ruling", "seeker"), [("stay", 2), ("pass", 3)])
def test_who_seeks_after_a_find(ruling, seeker):
    state = after("call red;flip red", after_find=ruling)
    assert (state["seeker"], state["scores"], state["called"]) == (seeker, [0, 1, 0], None)


def test_the_fifth_find_takes_the_sixth_disc_and_opens_the_next_round():
    state = after(FIVE_FINDS)
    assert (state["round"], state["confuser"], state["seeker"]) == (2, 2, 3)
    assert (state["scores"], len(state["table"])) == ([0, 6, 0], 6)


def test_equal_top_scores_share_the_win_after_the_last_lap():
    assert not after(";".join([FIVE_FINDS] * 3), laps=2)["over"]
    state = after(";".join([FIVE_FINDS] * 6), laps=2)
    assert (state["winners"], state["round"], state["seeker"]) == ([1, 2, 3], 6, None)


def test_a_mended_score_counts_for_the_win():
    assert after(";".join(["fix score Chloé 1", *[FIVE_FINDS] * 3]))["winners"] == [3]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("flip red", "needs a call"),
        ("call red;call blue", "stands until it is found"),
        ("call red;flip red;call red", "no longer on the table"),
        ("call red;flip red;call blue;flip red", "no longer on the table"),
        ("swap 1 1", "two different places"),
        ("swap 1 7", "from 1 to 6"),
        ("swap 1 2;swap 3 4", "allows 1"),
        ("call red;swap 1 2", "before a round's first call"),
        ("swap 1 2;row red orange yellow green blue purple", "before a round's swaps"),
        ("row red red yellow green blue purple", "each of the six colours once"),
        ("fix score 4 1", "a seat is from 1 to 3"),
        (";".join([FIVE_FINDS] * 3) + ";call red", "the game is over"),
    ],
)
def test_an_illegal_move_is_refused_at_its_line(moves, cause):
    with pytest.raises(BadLine, match=cause) as refused:
        after(moves)
    assert refused.value.line == 2 + len(moves.split(";"))


MOVES = [f"{verb} {colour}" for verb in ("call", "flip") for colour in COLOURS]
MOVES += ["flip miss", "swap 1 4", "swap 2 2", "row blue red green purple orange yellow"]


@given(st.integers(3, 6), st.sampled_from(["stay", "pass"]), st.randoms(use_true_random=True))
def test_discs_are_conserved_and_the_record_reads_back(players, ruling, random):
    record = read_record(record_text("blackout", players, after_find=ruling))
    for _ in range(random.randrange(600)):
        with suppress(IllegalMove):
            record = record.after(random.choice(MOVES))
        state = record.state
        assert sum(state.scores) + len(state.table) == 6 * state.round
        assert state.seeker != state.confuser
    assert read_record(record.text) == record
    assert read_record(record.text).state == record.state


def state_after(moves, players=3, **options):
    return read_record(record_text("blackout", players, moves, **options)).state


def test_a_swap_exchanges_two_places_of_the_row():
    state = state_after("row red orange yellow green blue purple;swap 1 6;swap 3 1", swaps=2)
    assert " ".join(state.row) == "yellow orange purple green blue red"


def test_a_head_start_counts_as_discs_and_a_score_may_be_mended_to_any_that_can_be_won():
    assert after("headstart 2 3;fix score 1 0")["scores"] == [0, 3, 0]
    assert after("headstart 2 3;fix score 2 183;fix score 1 180")["scores"] == [180, 183, 0]
    for move in ("fix score 1 181", "fix score 1 -1", "swap 0 1", "swap 1 0", "swap 7 1"):
        with pytest.raises(BadLine):
            after(f"headstart 2 3;{move}")


@pytest.mark.parametrize(
    ("moves", "round_confuser_seeker", "away"),
    [
        ("leave 2", (1, 1, 3), [2]),
        ("leave 3;call red;flip miss", (1, 1, 4), [3]),
        ("leave 1", (2, 2, 3), [1]),
        ("call red;leave 1", (1, 1, 2), [1]),
        (f"leave 2;{FIVE_FINDS}", (3, 3, 4), [2]),
        (f"leave 3;{FIVE_FINDS}", (2, 2, 4), [3]),
        (f"leave 4;{FIVE_FINDS}", (2, 2, 3), [4]),
        (f"leave 2;return 2;{FIVE_FINDS}", (2, 2, 3), []),
    ],
)
def test_a_seat_that_sits_out_neither_seeks_nor_confuses(moves, round_confuser_seeker, away):
    state = after(moves, 4)
    assert (state["round"], state["confuser"], state["seeker"]) == round_confuser_seeker
    assert state["away"] == away and sum(state["scores"]) == 6 * (FIVE_FINDS in moves)


def test_a_skipped_last_round_ends_the_game_and_counts_as_played():
    state = after(f"leave 3;{FIVE_FINDS};{FIVE_FINDS}")
    assert (state["over"], state["round"], state["scores"]) == (True, 3, [6, 6, 0])


def test_two_players_may_not_share_a_name():
    with pytest.raises(BadLine, match="two players are called"):
        read_record("game blackout\nplayers Ana, Ben, ANA")
