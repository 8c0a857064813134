"""Paternoster's memory report: each guess, against what the table had seen by then."""

from collections.abc import Collection, Sequence

from liftboy.engine.recall import Recall
from liftboy.engine.setup import Setup
from liftboy.engine.tally import Tally
from liftboy.games.paternoster import rules
from liftboy.games.paternoster.rules import MISS, Move, Reveal, State


def recall(setup: Setup, moves: Sequence[Move]) -> list[Recall | None]:
    tallies = [Tally() for _ in setup.names]
    shown: dict[int, int] = {}  # by passenger: the turn of its last reveal
    state = rules.start(setup)
    for move in moves:
        before, state = state, rules.play(state, move)
        if isinstance(move, Reveal):
            _judge(before, move.passenger, shown, tallies)
            shown[move.passenger] = before.turn
    return [tally.recall for tally in tallies]


def _judge(state: State, passenger: int, shown: dict[int, int], tallies: list[Tally]) -> None:
    assert state.target is not None
    expected = state.seen[state.target]
    placed = sum(known is not None for known in state.seen)
    # With every other lift known, this one can only hold the passenger who is left.
    deduced = expected is None and placed == state.lifts - 1 and passenger not in state.seen
    # With all the others shown but not all placed, players may know what the box does not.
    never_shown = expected is None and passenger not in shown and len(shown) < state.lifts - 1
    for seat in state.present:
        tally, card, hand = tallies[seat - 1], state.guesses[seat - 1], state.hands[seat - 1]
        right = card == passenger
        if expected == passenger or deduced:
            if not _had_nothing_to_gain(state, passenger, card, hand):
                tally.knowable(right, None if deduced else state.turn - shown[passenger])
        elif never_shown:
            tally.unknowable(right)
        else:  # the reveal contradicts an earlier one, or a mended gap lost the lifts' places
            tally.unclassified(right)


def _had_nothing_to_gain(
    state: State, passenger: int, card: int | None, hand: Collection[int]
) -> bool:
    """With no arrow left to earn, even a player who knows will leave a discard where it is."""
    return passenger not in hand and not state.supply and (card == MISS or card in hand)
