"""Works out from a game's moves where its lifts must lie, and turns them for a study."""

from liftboy.engine.intents import Intent, TimeUp
from liftboy.engine.luck import Luck
from liftboy.engine.position import AnyPosition
from liftboy.engine.setup import Setup
from liftboy.games.paternoster import rules, steps
from liftboy.games.paternoster.intents import CloseTurn, GiveLift, RollDie
from liftboy.games.paternoster.rules import Arrow, Cancel, FixGap, Reveal, Roll
from liftboy.games.paternoster.table.pieces import LiftPlacement, Lifts


def placement(position: steps.Position) -> LiftPlacement:
    state = rules.start(position.setup)
    lifts, turned = Lifts(state.lifts), []
    for move in position.moves:
        after = rules.play(state, move)
        if isinstance(move, Reveal):
            turned.append((lifts.by_place[after.gap], move.passenger))
        if isinstance(move, Reveal | FixGap):
            lifts.move_into_gap(after.gap, state.gap)
        state = after
    if (result := steps.result_of(position.step)) and state.target is not None:
        turned.append((lifts.by_place[state.target], result.passenger))
    arrows = sum(isinstance(move, Arrow | Cancel) for move in position.moves)
    return LiftPlacement(lifts.by_place, tuple(turned), arrows)


class LiftTurner:
    unit = "turns"

    def __init__(self, setup: Setup, luck: Luck) -> None:
        self._draw = luck.random("table").random
        count = setup.number("passengers")
        self._lifts = Lifts(count)
        self.passengers = sorted(range(1, count + 1), key=lambda _: self._draw())  # by lift

    def next_intent(self, position: AnyPosition) -> Intent:
        state = position.state
        match position.step:
            case steps.Rolling() if steps.has_real_die(state):
                return Roll(1 + int(self._draw() * 6))
            case steps.Rolling():
                return RollDie()
            case steps.Laying():
                return TimeUp()
            case steps.Lifting():
                self._lifts.move_into_gap(state.target, state.gap)
                return GiveLift(self.passengers[self._lifts.by_place[state.gap]])
        return CloseTurn()

    def length(self, position: AnyPosition) -> int:
        return int(position.state.turn)
