"""The rules of Snap: the first seat to reach the goal wins."""

from dataclasses import dataclass, replace

from liftboy.engine.setup import Setup, replaced, require


@dataclass(frozen=True)
class Move:
    """This seat scores a point."""

    seat: int


@dataclass(frozen=True)
class State:
    setup: Setup
    points: tuple[int, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        goal = self.setup.number("goal")
        return tuple(seat for seat, points in enumerate(self.points, 1) if points == goal)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def length(self) -> int:
        return sum(self.points)


def start(setup: Setup) -> State:
    return State(setup, (0,) * setup.players)


def play(state: State, move: Move) -> State:
    require(not state.over, "the game is over")
    state.setup.require_seat(move.seat)
    return replace(state, points=replaced(state.points, move.seat, state.points[move.seat - 1] + 1))
