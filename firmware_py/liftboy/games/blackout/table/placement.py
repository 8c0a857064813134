"""Works out from a game's moves where its discs must lie, and turns them for a study."""

from liftboy.engine.intents import Intent, TimeUp
from liftboy.engine.position import AnyPosition
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout import rules
from liftboy.games.blackout.intents import ConfirmSwap, DrawCall, ShowDisc
from liftboy.games.blackout.rules import FixScore, Flip
from liftboy.games.blackout.steps import LayOut, Position, Seeking, Swapping
from liftboy.games.blackout.table.discs import DiscPlacement


def placement(position: Position) -> DiscPlacement:
    state = rules.start(position.setup)
    finders: dict[tuple[int, Colour], int] = {}
    set_aside: set[tuple[int, Colour]] = set()
    for move in position.moves:
        if isinstance(move, Flip):
            for colour in state.discs_won_by(move.colour):
                finders[state.round, colour] = state.seeker
        if isinstance(move, FixScore):
            # Nobody holds more discs than their score. Whoever's score is raised takes those up.
            found = [disc for disc in finders if disc[0] == state.round]
            held = [disc for disc in found if finders[disc] == move.seat and disc not in set_aside]
            spare = [disc for disc in found if disc in set_aside]
            set_aside.update(held[move.score :])
            for disc in spare[: max(0, move.score - state.scores[move.seat - 1])]:
                set_aside.remove(disc)
                finders[disc] = move.seat
        state = rules.play(state, move)
    step = position.step
    told = step.told if isinstance(step, LayOut) else ()
    row_so_far = tuple(COLOURS[number - 1] for number in told)
    return DiscPlacement(state.row, row_so_far, finders, frozenset(set_aside), _flips(position))


def _flips(position: Position) -> int:
    return sum(isinstance(move, Flip) for move in position.moves)


class DiscTurner:
    """Nothing is hidden: every row comes from a computer Confuser."""

    unit = "discs turned"

    def next_intent(self, position: AnyPosition) -> Intent:
        match position.step:
            case LayOut():
                return TimeUp()
            case Seeking(int(place)):
                return ShowDisc(position.state.row[place - 1])
            case Swapping():
                return ConfirmSwap()
        return DrawCall()

    def length(self, position: AnyPosition) -> int:
        return _flips(position)
