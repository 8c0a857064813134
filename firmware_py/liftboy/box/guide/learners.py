"""Tells a game's lessons what this table has."""

from liftboy.box.scene import Context
from liftboy.engine.game import AnyGame
from liftboy.engine.lessons import Learners
from liftboy.engine.setup import Seat, Setup, people


def learners(game: AnyGame, setup: Setup, seats: tuple[Seat, ...], context: Context) -> Learners:
    access, keypads = context.saved.access, context.saved.settings.keypads.values()
    devices = access.devices if access.on else ()
    return Learners(
        setup,
        context.tappable(game.name),
        phones=tuple(n for n in people(seats) if seats[n - 1].phone in devices),
        keypads=tuple(n for n in people(seats) if seats[n - 1].colour in keypads),
        seats=seats,
        labels=tuple(map(game.label, seats)),
    )
