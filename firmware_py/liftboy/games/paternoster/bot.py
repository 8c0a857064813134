"""Paternoster's computer player: which card to lay, what to say, and when to use an arrow."""

from dataclasses import dataclass
from typing import NamedTuple

from liftboy.engine.forgetting import Retention, pick
from liftboy.engine.position import Sight
from liftboy.engine.setup import Level
from liftboy.games.paternoster.beliefs import Belief, believe, table_of
from liftboy.games.paternoster.rules import Arrow, Cancel, Move, State, times_allowed


@dataclass(frozen=True)
class Skill:
    retention: Retention
    bluffs: float  # the chance that it names another passenger than the one that it lays
    rivalry: float  # what a rival's gain weighs against its own
    tracked_hand_size: int  # it knows which cards a rival holds once they are this few
    uses_arrows: bool = True


SKILLS = {
    Level.EASY: Skill(
        Retention(keeps=0.70, slips=0.05), bluffs=0.1, rivalry=0.0, tracked_hand_size=0
    ),
    Level.MEDIUM: Skill(
        Retention(keeps=0.84, slips=0.02), bluffs=0.3, rivalry=0.6, tracked_hand_size=2
    ),
    Level.HARD: Skill(
        Retention(keeps=0.94, slips=0.006), bluffs=0.5, rivalry=0.9, tracked_hand_size=4
    ),
}

_ARROW_WORTH = 0.04  # as a share of the way to a win
_CONFIDENT = 0.85  # enough to risk a discard on
_RIVAL_KEEPS = 0.88  # how well it supposes that the others remember
_STEERED_GAIN = 0.8  # how likely a roller who spends arrows is to gain a card by it


class Choice(NamedTuple):
    card: int
    says: int


def guess(sight: Sight[Move]) -> Choice:
    table, skill = table_of(sight), SKILLS[sight.level]
    state = table.state
    assert state.target is not None
    belief = believe(table, skill.retention, sight.luck)[state.target]
    hand = state.hands[sight.seat - 1]
    draw = sight.luck.random("guess", state.turn, state.target).random
    knows = len(belief.candidates) == 1
    # Risking a discard pays only if an arrow is left to earn, and the lifts are where expected.
    may_risk_discard = skill.uses_arrows and state.supply > 0 and not table.recently_contradicted
    if knows and may_risk_discard and belief.confidence >= _CONFIDENT:
        (card,) = belief.candidates
    else:
        likely_cards = belief.candidates & hand
        card = pick(sorted(likely_cards or hand), draw())
    if draw() >= skill.bluffs or len(state.present) == 1:
        return Choice(card, card)

    return Choice(card, pick(_decoys(state, sight.seat, card, skill), draw()))


def _decoys(state: State, seat: int, card: int, skill: Skill) -> list[int]:
    """Passengers to name in a bluff: if known, the leading rival's discards, which it may lose."""
    others = set(range(1, state.lifts + 1)) - {card}
    leading_hand = min((state.hands[n - 1] for n in state.present if n != seat), key=len)
    discarded = others - leading_hand
    if discarded and len(leading_hand) <= skill.tracked_hand_size:
        return sorted(discarded)
    return sorted(others)


def arrows(sight: Sight[Move]) -> int:
    """How many steps the roller adds to the die, or takes from it."""
    table, skill = table_of(sight), SKILLS[sight.level]
    if not skill.uses_arrows:
        return 0
    state = table.state
    beliefs = believe(table, skill.retention, sight.luck)
    # A whole lap of the ring leads to the same lift.
    back, on = (min(times_allowed(state, Arrow(way)), state.lifts - 1) for way in (-1, 1))

    def worth(change: int) -> float:
        belief = beliefs[state.place_after(state.steps + change)]
        cost = _arrow_cost(state, sight.seat) * abs(change)
        return _worth(state, sight.seat, belief, skill) - cost

    changes = range(-back, on + 1)
    return max(sorted(changes, key=abs), key=worth)  # of equal choices, the fewest arrows


def cancels(sight: Sight[Move]) -> bool:
    """Whether taking back one of the roller's arrows, or several, leads to a better lift."""
    table, skill = table_of(sight), SKILLS[sight.level]
    state, seat = table.state, sight.seat
    reach = times_allowed(state, Cancel(seat))
    if not (skill.uses_arrows and skill.rivalry and reach):
        return False
    beliefs = believe(table, skill.retention, sight.luck)

    def worth(count: int) -> float:
        steps = state.steps - sum(state.standing_arrows[len(state.standing_arrows) - count :])
        steered = count == 0 and isinstance(sight.moves[-1], Arrow)
        belief = beliefs[state.place_after(steps)]
        return _worth(state, seat, belief, skill, steered) - _arrow_cost(state, seat) * count

    return max(range(reach + 1), key=worth) > 0


def _arrow_cost(state: State, seat: int) -> float:
    """An arrow is cheaper when there are plenty."""
    return _ARROW_WORTH * 2 / (1 + state.arrows[seat - 1])


def _worth(state: State, seat: int, belief: Belief, skill: Skill, steered: bool = False) -> float:
    """What stopping at a lift is worth. A card counts for more, the fewer its holder has left."""
    own = state.hands[seat - 1]
    threat = 0.0
    for rival, hand in enumerate(state.hands, 1):
        if rival != seat and rival not in state.away:
            gain = _rival_gain(state, hand, belief, skill)
            if steered and rival == state.roller:
                gain = max(gain, _STEERED_GAIN)
            threat = max(threat, gain / len(hand))
    return max(map(belief.chance, own)) / len(own) - skill.rivalry * threat


def _rival_gain(state: State, hand: frozenset[int], belief: Belief, skill: Skill) -> float:
    """The chance that a rival with this hand is rid of a card at that lift."""
    tracked = len(hand) <= skill.tracked_hand_size
    needs = sum(map(belief.chance, hand)) if tracked else len(hand) / state.lifts
    recalls = _RIVAL_KEEPS ** (state.lifts if belief.age is None else belief.age)
    return float(needs * (recalls + (1 - recalls) / len(hand)))
