"""Small games, with each figure worked out beside the turn that gives it."""

from liftboy.engine.recall import Recall
from liftboy.games.blackout.report import recall
from liftboy.records import read_record

ROW = "row red orange yellow green blue purple"
SWEEP = [f"call {colour}\nflip {colour}" for colour in ("red", "orange", "yellow", "green", "blue")]


def report(*lines):
    record = read_record("game blackout\nplayers Ana, Ben, Chloé\n" + "\n".join(lines))
    return recall(record.setup, record.moves)


def test_a_round_worked_out_disc_by_disc():
    confuser, ben, chloe = report(
        ROW,
        "swap 1 6",
        "call red\nflip red",  # turn 1, Ben: seen 1 turn ago, in the row
        "call orange\nflip orange",  # 2, Ben: 2 turns ago
        "call yellow\nflip blue",  # 3, Ben misses, and shows blue
        "flip yellow",  # 4, Chloé: 4 turns ago
        "call green\nflip purple",  # 5, Chloé misses
        "flip green",  # 6, Ben: 6 turns ago
        "call blue\nflip blue",  # 7, Ben: 4 turns ago. The sixth disc is a gift, not a guess
    )
    assert confuser is None
    assert ben == Recall(chances=5, remembered=4, streak=2, oldest=6, lucky=0)
    assert chloe == Recall(chances=2, remembered=1, streak=1, oldest=4, lucky=0)


def test_a_miss_refreshes_the_disc_that_it_shows():
    moves = "call red\nflip blue\nflip green\nflip red\ncall green\nflip blue\nflip green"
    assert report(ROW, moves)[2].oldest == 3


def test_an_unnamed_miss_may_have_shown_any_disc_but_the_one_called():
    named = "call red\nflip yellow\nflip red\ncall blue\nflip blue"
    assert report(ROW, named)[2].oldest == 3
    assert report(ROW, named.replace("yellow", "miss"))[2].oldest == 2


def test_without_the_row_the_report_says_nothing():
    assert report(*SWEEP) == [None, None, None]


def test_only_the_rounds_with_a_row_count():
    assert report(*SWEEP, ROW, *SWEEP) == [None, None, Recall(5, 5, 5, 5, 0)]


def test_a_streak_goes_on_into_the_next_round():
    bens_round = ROW, *SWEEP
    chloes_round = ROW, "call purple\nflip miss\nflip miss\nflip purple", *SWEEP[:4]
    last_round = ROW, "call red\nflip miss\nflip red"
    assert report(*bens_round, *chloes_round, *last_round)[1] == Recall(6, 6, 6, 5, 0)


def test_a_mended_score_is_no_memory():
    assert report(ROW, "fix score 2 9", *SWEEP) == report(ROW, *SWEEP)
