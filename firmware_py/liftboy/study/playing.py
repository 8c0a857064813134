"""Plays one game in which every seat is the computer's."""

from collections.abc import Iterator

from liftboy.engine import referee
from liftboy.engine.flow import Accepted
from liftboy.engine.game import AnyGame
from liftboy.engine.intents import Intent, TimeUp
from liftboy.engine.position import AnyPosition
from liftboy.engine.table.physical_table import StandIn
from liftboy.errors import BadInput

_MOST_INPUTS = 100_000


class FirstOffer:
    """For a game with no model of its table: does what computer players leave to people."""

    unit = "moves"

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def next_intent(self, position: AnyPosition) -> Intent:
        offers = referee.public_view(self._game, position).offers
        return next((offer.intent for offer in offers if offer.label), TimeUp())

    def length(self, position: AnyPosition) -> int:
        return len(position.moves)


def play(game: AnyGame, position: AnyPosition, stand_in: StandIn) -> Iterator[AnyPosition]:
    """Each position after an input, up to the last. A timer runs out at once."""
    is_timed = False
    for _input in range(_MOST_INPUTS):
        if game.result(position.state):
            return
        intent = TimeUp() if is_timed else stand_in.next_intent(position)
        if game.moves_own_computers:  # and needs no referee, which would cost time
            answer = game.respond(position, intent)
        else:
            answer = referee.respond(game, position, intent, by_remote=False)
        if not isinstance(answer, Accepted):
            break
        position, is_timed = answer.position, answer.timer is not None
        yield position
    raise BadInput(
        f"computer players alone cannot finish {game.title}: it is stuck after "
        f"{len(position.moves)} moves; try other options, or 'liftboy check-game {game.name}'"
    )
