"""Stands in for the people at the table: turns the pieces, and gives the box's flow its intents."""

from collections.abc import Callable, Iterator
from typing import Protocol

from liftboy.engine.flow import Accepted
from liftboy.engine.game import AnyGame
from liftboy.engine.intents import Intent, TimeUp
from liftboy.engine.luck import Luck
from liftboy.engine.position import AnyPosition
from liftboy.engine.setup import Setup
from liftboy.games.blackout import steps as blackout
from liftboy.games.blackout.intents import ConfirmSwap, DrawCall, ShowDisc
from liftboy.games.blackout.rules import Flip
from liftboy.games.paternoster import steps as paternoster
from liftboy.games.paternoster.intents import CloseTurn, GiveLift, RollDie
from liftboy.games.paternoster.rules import Roll


class Table(Protocol):
    unit: str  # what `length` counts

    def next_intent(self, position: AnyPosition) -> Intent: ...

    def length(self, position: AnyPosition) -> int: ...


class BlackoutTable:
    unit = "discs turned"

    def __init__(self, setup: Setup, luck: Luck) -> None:
        """Nothing is hidden: every row comes from a computer Confuser."""

    def next_intent(self, position: AnyPosition) -> Intent:
        match position.step:
            case blackout.LayOut():
                return TimeUp()
            case blackout.Seeking(int(place)):
                return ShowDisc(position.state.row[place - 1])
            case blackout.Swapping():
                return ConfirmSwap()
        return DrawCall()

    def length(self, position: AnyPosition) -> int:
        return sum(isinstance(move, Flip) for move in position.moves)


class PaternosterTable:
    unit = "turns"

    def __init__(self, setup: Setup, luck: Luck) -> None:
        self._draw = luck.random("table").random
        lifts = sorted(range(1, setup.number("passengers") + 1), key=lambda _: self._draw())
        self.ring = dict(enumerate(lifts, 1))  # by place; no computer player ever sees it

    def next_intent(self, position: AnyPosition) -> Intent:
        state = position.state
        match position.step:
            case paternoster.Rolling() if paternoster.has_real_die(state):
                return Roll(1 + int(self._draw() * 6))
            case paternoster.Rolling():
                return RollDie()
            case paternoster.Laying():
                return TimeUp()
            case paternoster.Lifting():
                self.ring[state.gap] = self.ring.pop(state.target)
                return GiveLift(self.ring[state.gap])
        return CloseTurn()

    def length(self, position: AnyPosition) -> int:
        return int(position.state.turn)


TABLES: dict[str, Callable[[Setup, Luck], Table]] = {
    "blackout": BlackoutTable,
    "paternoster": PaternosterTable,
}


def play(game: AnyGame, position: AnyPosition, table: Table) -> Iterator[AnyPosition]:
    """Each position of a game in which every seat is the computer's, up to the last."""
    while not position.state.over:
        response = game.respond(position, table.next_intent(position))
        assert isinstance(response, Accepted), f"{response} at {position.step}"
        position = response.position
        yield position
