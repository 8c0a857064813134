"""What the pause menu can mend in Paternoster, always as the table shows it now."""

from dataclasses import replace
from functools import partial

from liftboy.engine.flow import Correction, NumberCorrection, SetCorrection
from liftboy.games.paternoster.names import card_number
from liftboy.games.paternoster.rules import FixArrows, FixGap, FixHand
from liftboy.games.paternoster.steps import Laying, Position, on_the_table
from liftboy.games.paternoster.words import _


def corrections(position: Position) -> list[Correction]:
    """During a Result the table shows the reveal, but the reveal is not yet a move.

    So what the players enter is worked back to the hand or the arrows that they had before it.
    """
    state, shown = position.state, on_the_table(position)
    if isinstance(position.step, Laying):  # after a mend, no arrow is fresh enough to take back
        position = position.at(replace(position.step, fresh_arrow=0))

    def hand(seat: int, cards: frozenset[int]) -> Position:
        before, after = state.hands[seat - 1], shown.hands[seat - 1]
        taken_back, discarded = after - before, before - after
        earlier = (cards - taken_back) | discarded
        return position.after(FixHand(seat, earlier or cards))

    def arrows(seat: int, count: int) -> Position:
        earned = shown.arrows[seat - 1] - state.arrows[seat - 1]
        return position.after(FixArrows(seat, max(0, count - earned)))

    def gap(place: int) -> Position:
        return position.after(FixGap(place))

    places, cards = range(state.lifts + 1), range(1, state.lifts + 1)
    found: list[Correction] = [
        NumberCorrection(_("Pawn and gap"), state.gap, places, gap, pictured=True)
    ]
    for n, seat in enumerate(position.seats, 1):
        label, held = _("{name}: hand", name=seat.label), shown.arrows[n - 1]
        found.append(SetCorrection(label, shown.hands[n - 1], cards, partial(hand, n), card_number))
        label = _("{name}: arrows", name=seat.label)
        found.append(
            NumberCorrection(label, held, range(held + shown.supply + 1), partial(arrows, n))
        )
    return found
