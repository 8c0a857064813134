"""Stands in for the people at a table where every seat is the computer's."""

from collections.abc import Iterator

from liftboy.engine.flow import FlowResponse
from liftboy.engine.game import AnyGame
from liftboy.engine.intents import Intent, TimeUp
from liftboy.engine.luck import Luck
from liftboy.engine.position import AnyPosition
from liftboy.engine.setup import Setup


class StandIn:
    """A game subclasses it if the box must be told what a piece shows."""

    unit = "moves"  # what `length` counts

    def __init__(self, game: AnyGame, setup: Setup, luck: Luck) -> None:
        self._game = game
        self.draw = luck.random("table").random

    def next_intent(self, position: AnyPosition) -> Intent:
        return TimeUp()

    def length(self, position: AnyPosition) -> int:
        return len(position.moves)

    def play(self, position: AnyPosition) -> Iterator[AnyPosition]:
        """Each position of the game, up to the last."""
        while not position.state.over:
            response = self._game.flow.respond(position, self.next_intent(position))
            assert isinstance(response, FlowResponse), f"{response} at {position.step}"
            position = response.position
            yield position
