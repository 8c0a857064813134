"""Blackout's memory report: each disc turned, in the rounds whose row the box was told.

The whole row is shown and every swap is in plain view, so no find counts as luck.
"""

from collections.abc import Sequence

from liftboy.engine.recall import Recall
from liftboy.engine.setup import Setup
from liftboy.engine.tally import Tally
from liftboy.games.blackout import rules
from liftboy.games.blackout.rules import Flip, Move, Row


def recall(setup: Setup, moves: Sequence[Move]) -> list[Recall | None]:
    tallies = [Tally() for _ in setup.names]
    turn = 0  # a turn is one disc turned
    shown = {}  # by colour: the last turn on which it may have been face up
    state = rules.start(setup)
    for move in moves:
        before, state = state, rules.play(state, move)
        match move:
            case Row(colours):
                shown = dict.fromkeys(colours, turn)
            case Flip(colour):
                assert before.called is not None
                turn += 1
                tally, right = tallies[before.seeker - 1], colour == before.called
                if before.row is None:
                    tally.unclassified(right)
                    continue
                tally.knowable(right, turn - shown[before.called])
                # An unnamed miss may have shown any other disc, so claim no older memory of one.
                others = (disc for disc in before.table if disc != before.called)
                shown.update(dict.fromkeys([colour] if colour else others, turn))
    return [tally.recall for tally in tallies]
