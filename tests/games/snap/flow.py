"""Snap step by step: which intents are legal, and what they do."""

from liftboy.engine.flow import FlowResponse, Mend
from liftboy.engine.intents import Intent, Refusal
from tests.games.snap.intents import RingBell, Snap
from tests.games.snap.rules import Move, State
from tests.games.snap.steps import STEPS as STEPS
from tests.games.snap.steps import Position, Quiet, Rung, Step, worth


def step_at(_state: State) -> Step:
    return Quiet()


def begin(position: Position) -> Position:
    return position


def legal(position: Position) -> list[Intent]:
    return [*map(Snap, position.setup.seats), RingBell()]


def may_send(_position: Position, seat: int, intent: Intent) -> bool:
    return intent in (Snap(seat), RingBell())


def respond(position: Position, intent: Intent) -> FlowResponse[State, Move, Step] | Refusal:
    match intent:
        case RingBell():
            return FlowResponse(position.at(Rung(rings=worth(position.step))))
        case Snap(seat) if intent in legal(position):
            needed = position.setup.number("goal") - position.state.points[seat - 1]
            moves = [Move(seat)] * min(worth(position.step), needed)
            return FlowResponse(position.after(*moves).at(Quiet()))
    return Refusal()


def mends(_position: Position) -> list[Mend[State, Move, Step]]:
    return []
