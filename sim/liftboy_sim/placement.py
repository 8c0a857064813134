"""Works out from a game's moves where its pieces must lie."""

from liftboy.engine.position import AnyPosition
from liftboy.events import COLOURS, Colour
from liftboy.games import blackout, paternoster
from liftboy.games.blackout.rules import FixScore, Flip
from liftboy.games.paternoster.rules import Arrow, Cancel, FixGap, Reveal
from liftboy.games.paternoster.steps import result_of
from liftboy_sim.table.observation import DiscPlacement, LiftPlacement


def placement(game: str, position: AnyPosition) -> DiscPlacement | LiftPlacement | None:
    """None for a game that has the plain table."""
    match game:
        case "blackout":
            return _discs(position)
        case "paternoster":
            return _lifts(position)
    return None


def _discs(position: blackout.steps.Position) -> DiscPlacement:
    state = blackout.rules.start(position.setup)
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
        state = blackout.rules.play(state, move)
    step = position.step
    told = step.told if isinstance(step, blackout.steps.LayOut) else ()
    row_so_far = tuple(COLOURS[number - 1] for number in told)
    flips = sum(isinstance(move, Flip) for move in position.moves)
    return DiscPlacement(state.row, row_so_far, finders, frozenset(set_aside), flips)


def _lifts(position: paternoster.steps.Position) -> LiftPlacement:
    state = paternoster.rules.start(position.setup)
    ring: list[int | None] = [None, *range(state.lifts)]
    turned: list[tuple[int | None, int]] = []
    for move in position.moves:
        after = paternoster.rules.play(state, move)
        if isinstance(move, Reveal):
            turned.append((ring[after.gap], move.passenger))
        if isinstance(move, Reveal | FixGap):
            ring[state.gap], ring[after.gap] = ring[after.gap], None
        state = after
    if (result := result_of(position.step)) and state.target is not None:
        turned.append((ring[state.target], result.passenger))
    return LiftPlacement(
        tuple(ring),
        tuple((lift, passenger) for lift, passenger in turned if lift is not None),
        sum(isinstance(move, Arrow | Cancel) for move in position.moves),
    )
