"""Snap: a small third game with a step and a tagged piece. Press your colour to score.

Each ring of the bell makes the next snap worth a point more. Ringing is no move, so only the
stored step remembers it.
"""

from dataclasses import dataclass, replace

from liftboy.api import (
    Accepted,
    Game,
    Offer,
    Option,
    Piece,
    PieceSet,
    Preset,
    Result,
    View,
    replaced,
    require,
)


@dataclass(frozen=True)
class Score:
    seat: int


@dataclass(frozen=True)
class RingBell:
    pass


@dataclass(frozen=True)
class Rung:
    rings: int


@dataclass(frozen=True)
class State:
    goal: int
    points: tuple[int, ...]


def worth(step):
    return 1 + step.rings if isinstance(step, Rung) else 1


class Snap(Game[State]):
    name, title, players = "snap", "Snap", range(2, 4)
    moves, steps = {"snap": Score}, {"rung": Rung}
    help = ("Press your colour to score. The bell, or 🆗, raises the stakes.",)
    options = (Option("goal", "Goal", 2, range(1, 6)),)
    presets = (Preset("Quick"),)
    pieces = (PieceSet("Bells", (Piece("bell", 1, "The bell"),)),)

    def start(self, setup):
        return State(setup.number("goal"), (0,) * setup.players)

    def play(self, state, move):
        require(1 <= move.seat <= len(state.points), "there is no such seat")
        points = replaced(state.points, move.seat, state.points[move.seat - 1] + 1)
        return replace(state, points=points)

    def points(self, state):
        return state.points

    def result(self, state):
        return Result(verdict="by a whisker") if state.goal in state.points else None

    def view(self, position):
        seats = position.setup.seats
        offers = [Offer(Score(n), "Snap!", by=n, button=position.button(n)) for n in seats]
        offers.append(Offer(RingBell(), "Ring the bell", button="ok", tag="bell"))
        step = "rung" if isinstance(position.step, Rung) else "quiet"
        return View(f"Press your colour. Worth {worth(position.step)}", offers=offers, step=step)

    def respond(self, position, intent):
        if intent == RingBell():
            return Accepted(position.at(Rung(rings=worth(position.step))))
        state = position.state
        needed = state.goal - state.points[intent.seat - 1]
        position = position.after(*[intent] * min(worth(position.step), needed))
        return Accepted(position.at(self.step_at(position.state)))


SNAP = Snap()
