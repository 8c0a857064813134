"""The steps of a Blackout round."""

from dataclasses import dataclass

from liftboy.engine import position
from liftboy.games.blackout.rules import Move, State


@dataclass(frozen=True)
class LayOut:
    told: tuple[int, ...] = ()  # with `track yes`: the colours' numbers so far, from the left
    leftover: int | None = None  # the last round's sixth disc, while it may be a stray tap


@dataclass(frozen=True)
class Swapping:
    one: int | None = None
    other: int | None = None  # known in advance only when the computer is the Confuser


@dataclass(frozen=True)
class Calling:
    pass


@dataclass(frozen=True)
class Seeking:
    place: int | None = None  # the disc that a computer Seeker asks for


Step = LayOut | Swapping | Calling | Seeking
Position = position.Position[State, Move, Step]

# Stored games hold these tags and the steps' field names, so neither may change.
STEPS: dict[str, type[Step]] = {
    "LayOut": LayOut,
    "Swapping": Swapping,
    "Calling": Calling,
    "Seeking": Seeking,
}


def is_tracked(state: State) -> bool:
    return state.setup.options["track"] == "yes"


def wants_row(state: State) -> bool:
    return is_tracked(state) and state.row is None


def box_calls(position: Position) -> bool:
    state = position.state
    return state.setup.options["calls"] == "box" or position.is_computer(state.confuser)
