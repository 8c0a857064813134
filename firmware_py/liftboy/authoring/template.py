"""Take 1, 2 or 3 pebbles in turn. The last pebble of a heap scores, and two points win."""

from dataclasses import dataclass

from liftboy.api import Game, Offer, Position, Result, Setup, Token, View, Zone, replaced, require

HEAP = 7
GOAL = 2
MOST_TAKEN = 3


@dataclass(frozen=True)
class Take:
    pebbles: int


@dataclass(frozen=True)
class State:
    seat: int  # whose turn it is
    pebbles: int
    points: tuple[int, ...]  # by seat

    @property
    def amounts(self) -> range:
        """What may be taken now."""
        return range(1, min(MOST_TAKEN, self.pebbles) + 1)


class TemplateGame(Game[State]):
    name = "template"
    title = "Template"
    players = range(2, 7)
    moves = {"take": Take}  # a record spells Take(2) as "take 2"
    help = ("Take 1, 2 or 3 pebbles in turn.", "The last pebble scores. Two points win.")

    def start(self, setup: Setup) -> State:
        return State(setup.first, HEAP, (0,) * setup.players)

    def play(self, state: State, move: Take) -> State:
        require(move.pebbles in state.amounts, f"take 1 to {state.amounts[-1]} pebbles")
        next_seat = state.seat % len(state.points) + 1
        if move.pebbles < state.pebbles:
            return State(next_seat, state.pebbles - move.pebbles, state.points)
        points = replaced(state.points, state.seat, state.points[state.seat - 1] + 1)
        return State(next_seat, HEAP, points)

    def points(self, state: State) -> tuple[int, ...]:
        return state.points

    def result(self, state: State) -> Result | None:
        return Result() if GOAL in state.points else None

    def view(self, position: Position[State]) -> View:
        state = position.state
        offers = [
            Offer(Take(n), f"Take {n}", by=state.seat, button=n, key=n) for n in state.amounts
        ]
        return View(
            "Take pebbles. The last one scores.",
            whose_turn=state.seat,
            zones=[Zone("Heap", (Token("●"),) * state.pebbles)],
            offers=offers,
        )
