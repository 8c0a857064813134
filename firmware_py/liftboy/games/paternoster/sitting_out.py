"""A seat of Paternoster sits out or comes back, from the pause menu."""

from dataclasses import replace

from liftboy.engine import presence
from liftboy.games.paternoster import computers
from liftboy.games.paternoster.steps import Laying, Position, Turned


def switch(position: Position, seat: int) -> Position:
    """Raises TooFewStay.

    Once the cards are turned, it waits for the end of the turn. Else a seat could leave to be rid
    of a wrong card, or come back to claim a passenger that it has seen.
    """
    step = position.step
    if isinstance(step, Turned):
        step = replace(step, switching=tuple(sorted({*step.switching} ^ {seat})))
        after_switching(position, step.switching)  # to raise now, and not when the turn closes
        return position.at(step)
    position = position.after(presence.switch(seat, position.state.away))
    if isinstance(step, Laying):
        remote = tuple(other for other in step.remote if other != seat)
        position = computers.lay(position, replace(step, fresh_arrow=0, remote=remote))
    return position


def after_switching(position: Position, seats: tuple[int, ...]) -> Position:
    """Those who come back go first, so that the table is never empty in between."""
    away = position.state.away
    in_order = sorted(seats, key=lambda seat: seat not in away)
    return position.after(*(presence.switch(seat, away) for seat in in_order))
