"""Small games, with each figure worked out beside the turn that gives it."""

from liftboy.engine.recall import Recall
from liftboy.games.paternoster.report import recall
from liftboy.records import read_record


def turn(pips, passenger, *cards):
    guesses = [f"guess {seat} {card}" for seat, card in enumerate(cards, 1)]
    return "\n".join([f"roll {pips}", *guesses, f"reveal {passenger}"])


def report(*lines, players="Ana, Ben", arrows=15):
    head = f"game paternoster\nplayers {players}\noption passengers 7\noption arrows {arrows}\n"
    record = read_record(head + "\n".join(lines))
    return recall(record.setup, record.moves)


# Seven lifts in places 1 to 7; in these games lift N starts in place N.
# After these turns, lift 3 is in place 0, lift 1 in place 3, and the gap in place 1.
OPENING = turn(3, 3, 3, "miss"), turn(6, 1, "miss", "miss")


def test_a_right_guess_at_a_lift_never_seen_is_luck():
    assert report(*OPENING) == [Recall(0, 0, 0, None, 1), Recall(0, 0, 0, None, 0)]


def test_chances_streaks_and_the_oldest_memory():
    ana, ben = report(
        *OPENING,
        turn(2, 1, 1, "miss"),  # place 3, seen 1 turn ago; lift 1 goes to place 1
        turn(5, 3, 3, 3),  # place 0, seen 3 turns ago; Ana plays a discard. Lift 3 to place 3
        turn(2, 2, "miss", 2),  # new: Ben is lucky, and Ana's streak is untouched
        turn(1, 3, 3, 2),  # place 3, seen 2 turns ago; Ben loses a discard
        turn(6, 1, "miss", 1),  # place 1, seen 4 turns ago
    )
    assert ana == Recall(chances=4, remembered=3, streak=3, oldest=3, lucky=1)
    assert ben == Recall(chances=4, remembered=2, streak=1, oldest=4, lucky=1)


def test_the_last_unseen_lift_can_be_known_by_elimination():
    six_lifts = [turn(1, lift, "miss", "miss") for lift in range(1, 7)]
    assert report(*six_lifts, turn(1, 7, 7, "miss")) == [
        Recall(chances=1, remembered=1, streak=1, oldest=None, lucky=0),
        Recall(chances=1, remembered=0, streak=0, oldest=None, lucky=0),
    ]


def test_one_of_two_unseen_lifts_is_still_luck():
    five_lifts = [turn(1, lift, "miss") for lift in range(1, 6)]
    assert report(*five_lifts, turn(1, 6, 6), players="Ana") == [Recall(0, 0, 0, None, 1)]


def test_the_lift_that_counts_is_the_one_after_the_arrows():
    steered = "fix arrows 1 1\nroll 1\narrow +\nguess 1 1\nguess 2 miss\nreveal 1"
    assert report(*OPENING, steered)[0] == Recall(1, 1, 1, 1, 1)


def test_only_the_card_that_was_turned_counts():
    changed = "roll 2\nguess 1 1\nguess 2 5\nguess 1 5\nguess 2 1\nreveal 1"
    assert [seat.remembered for seat in report(*OPENING, changed)] == [0, 1]


def test_a_reveal_that_contradicts_the_record_counts_for_nothing():
    another_on_a_known_lift = turn(2, 5, 5, 1)
    a_known_one_on_a_new_lift = turn(1, 3, "miss", 3)
    assert report(*OPENING, another_on_a_known_lift) == report(*OPENING)
    assert report(*OPENING, a_known_one_on_a_new_lift) == report(*OPENING)


def test_no_streak_spans_a_miss_that_cannot_be_judged():
    right, untold, right_again = turn(2, 1, 1, 1), turn(5, 5, "miss", 5), turn(1, 1, 1, 1)
    assert [seat.streak for seat in report(*OPENING, right, untold, right_again)] == [1, 2]


def test_after_a_mended_gap_a_lift_counts_again_once_it_has_been_seen_again():
    lost = "fix gap 2", turn(1, 1, 1, 1)  # memory or luck? Lift 1 goes to place 2
    assert report(*OPENING, *lost) == report(*OPENING)
    found = turn(1, 4, "miss", "miss"), turn(6, 1, "miss", 1)
    assert report(*OPENING, *lost, *found)[1] == Recall(1, 1, 1, 2, 0)


def test_the_last_passenger_is_not_called_luck_when_the_box_has_lost_the_others():
    six_lifts = [turn(1, lift, "miss", "miss") for lift in range(1, 7)]
    assert report(*six_lifts, "fix gap 3", turn(1, 7, 7, 7))[0] == Recall(0, 0, 0, None, 0)


def test_leaving_a_discard_alone_is_no_failure_when_no_arrow_can_be_earned():
    lift_three = turn(6, 1, "miss", "miss"), turn(1, 2, "miss", "miss"), turn(6, 3, "miss", "miss")
    game = turn(3, 3, 3, "miss"), *lift_three
    assert [seat.chances for seat in report(*game)] == [1, 1]
    assert [seat.chances for seat in report(*game, arrows=0)] == [0, 1]


def test_cards_that_are_still_down_tell_nothing():
    assert report("roll 3", "guess 1 3") == [None, None]
    assert report(*OPENING, "roll 2", "guess 1 1") == report(*OPENING)
