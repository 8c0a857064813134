"""The steps of a Paternoster turn."""

from dataclasses import dataclass, field, replace
from typing import Any

from liftboy.engine import position
from liftboy.games.paternoster.rules import MISS, Move, State, settle

# A claim by button: whichever passenger the lift shows, even if that is corrected later.
RIGHT = -1


@dataclass(frozen=True)
class Rolling:
    pass


@dataclass(frozen=True)
class Laying:
    fresh_arrow: int = 0  # +1 or -1 straight after an arrow
    said: tuple[int | None, ...] = ()  # by seat: the passenger that a computer player announced
    # The seats whose card came from a remote, once for each choice. So choosing the same card again
    # takes an undo as any other would, and nobody can tell that it was the same.
    remote: tuple[int, ...] = field(default=(), repr=False)


@dataclass(frozen=True, kw_only=True)
class Turned:
    """What every step after the countdown holds."""

    bound: tuple[int, ...] = field(default=(), repr=False)  # seats whose seal cannot change
    switching: tuple[int, ...] = field(default=(), repr=False)  # leave or return at the turn's end
    untapped: bool = field(default=False, repr=False)  # a tagged lift was chosen by buttons

    @property
    def kept(self) -> dict[str, Any]:
        """These fields, to hand on to the next step."""
        return {"bound": self.bound, "switching": self.switching, "untapped": self.untapped}


@dataclass(frozen=True)
class Lifting(Turned):
    choice: int


@dataclass(frozen=True)
class Result(Turned):
    passenger: int
    claims: tuple[int | None, ...]  # by seat: RIGHT, a card, or None while the seat is silent


@dataclass(frozen=True)
class Naming(Turned):
    """On top of a Result, one seat chooses the card that it laid."""

    passenger: int
    claims: tuple[int | None, ...]
    seat: int
    choice: int = 1

    @property
    def result(self) -> Result:
        return Result(self.passenger, self.claims, **self.kept)


Step = Rolling | Laying | Lifting | Result | Naming
Position = position.Position[State, Move, Step]

# Stored games hold these tags and the steps' field names, so neither may change.
STEPS: dict[str, type[Step]] = {
    "Rolling": Rolling,
    "Laying": Laying,
    "Lifting": Lifting,
    "Result": Result,
    "Naming": Naming,
}


def has_real_die(state: State) -> bool:
    return state.setup.options["die"] == "table"


def result_of(step: Step) -> Result | None:
    """None until the lift is entered."""
    if isinstance(step, Naming):
        return step.result
    return step if isinstance(step, Result) else None


def cards_laid(state: State, result: Result) -> tuple[int, ...]:
    """By seat: its claim, else its sealed card, else a miss."""
    return tuple(
        result.passenger if claim == RIGHT else claim or sealed or MISS
        for claim, sealed in zip(result.claims, state.guesses, strict=True)
    )


def revealed(position: Position) -> tuple[int, ...] | None:
    """Once the cards are turned: the turn, the pawn's steps, and each seat's sealed card or 0."""
    state = position.state
    if not isinstance(position.step, Turned):
        return None
    return state.turn, state.steps, *(card or 0 for card in state.guesses)


def is_corrected(position: Position, result: Result, seat: int) -> bool:
    """Whether this seat's sealed card was changed once the lift could be seen."""
    state = position.state
    sealed = state.guesses[seat - 1] or 0
    if sealed and cards_laid(state, result)[seat - 1] != sealed:
        return True
    for turn, steps, *cards in position.undone:
        if (turn, steps) == (state.turn, state.steps):
            return cards[seat - 1] != sealed and seat not in state.away
    return False


def on_the_table(position: Position) -> State:
    """During a Result the cards and arrows have moved, though the reveal is not yet a move."""
    state, result = position.state, result_of(position.step)
    if result is None:
        return state
    hands, arrows = settle(state, cards_laid(state, result), result.passenger)
    return replace(state, hands=hands, arrows=arrows)
