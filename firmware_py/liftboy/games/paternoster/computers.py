"""Gives the computer players their turns, and keeps from them the cards that are face down."""

from dataclasses import replace

from liftboy.engine.presence import Leave
from liftboy.games.paternoster import rules
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess, Move, Reveal
from liftboy.games.paternoster.steps import Laying, Position


def public(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The moves without any card that was never turned: still down, changed or taken back."""
    shown: list[Move] = []
    down: dict[int, Guess] = {}
    for move in moves:
        if isinstance(move, Guess):
            down[move.seat] = move
            continue
        if isinstance(move, Leave):
            down.pop(move.seat, None)
        if isinstance(move, Reveal):  # each seat in play has laid a card since the pawn last moved
            shown.extend(down[seat] for seat in sorted(down))
        shown.append(move)
    return tuple(shown)


def spend_arrows(position: Position) -> Position:
    """After the roll, a computer roller steers the pawn."""
    state = position.state
    if not (position.is_computer(state.roller) and rules.allows(state, Arrow(1))):
        return position
    from liftboy.games.paternoster import bot

    change = bot.arrows(position.sight(state.roller, public(position.moves)))
    arrow = Arrow(1 if change > 0 else -1)
    return position.after(*(arrow for _each in range(abs(change))))


def cancel_and_lay(position: Position, fresh_arrow: int = 0) -> Position:
    """After the pawn has moved, computer players cancel, then each commits to a card."""
    from liftboy.games.paternoster import bot

    seats = _computers(position)
    seen = public(position.moves) if seats else ()
    for seat in seats:
        while rules.allows(position.state, Cancel(seat)) and bot.cancels(
            position.sight(seat, seen)
        ):
            cancel = Cancel(seat)
            position, seen = position.after(cancel), (*seen, cancel)
    return lay(position, Laying(fresh_arrow))


def lay(position: Position, step: Laying) -> Position:
    """Each computer player that has no card down lays one, and names a passenger aloud."""
    from liftboy.games.paternoster import bot

    state = position.state
    said = {seat: who for seat, who in enumerate(step.said, 1) if seat not in state.away}
    waiting = [seat for seat in _computers(position) if not state.guesses[seat - 1]]
    seen = public(position.moves) if waiting else ()
    for seat in waiting:
        choice = bot.guess(position.sight(seat, seen))
        position, said[seat] = position.after(Guess(seat, choice.card)), choice.says
    if said:
        step = replace(step, said=tuple(map(said.get, state.setup.seats)))
    return position.at(step)


def _computers(position: Position) -> list[int]:
    """Those in play, clockwise from the roller."""
    state = position.state
    return [s for s in state.clockwise if position.is_computer(s) and s not in state.away]
