"""What the box says about Blackout in sentences: help, what it waits for, and what undo does."""

from liftboy.engine.flow import Undoing, undoing_switch
from liftboy.engine.presence import Leave, Return
from liftboy.games.blackout.names import disc_label
from liftboy.games.blackout.rules import Call, FixScore, Flip, Swap
from liftboy.games.blackout.steps import (
    Calling,
    LayOut,
    Position,
    Seeking,
    Swapping,
    box_calls,
    wants_row,
)
from liftboy.games.blackout.words import _, n_
from liftboy.words import Words

HELP = (
    _(
        "Win the most discs! The Confuser lays six in a row. "
        "The others, the Seekers, memorise them."
    ),
    _("Time up! The Confuser turns the discs over and swaps two, slowly."),
    _("The Confuser presses a colour. The Seeker turns one disc and taps it."),
    _("Right: keep the disc. Wrong: turn it back, and the next Seeker tries."),
    _("The fifth disc wins the sixth too. Each is Confuser in turn. Most discs wins."),
    _("☺3 is the player who joined with button 3. A shape, such as ★, is always a disc."),
    _("Leaving? Hold ↩ and sit out. ⏸ marks a player who is away."),
)


def waiting(position: Position) -> Words:
    state = position.state
    confuser = position.seat(state.confuser).figure_label
    match position.step:
        case LayOut() if wants_row(state):
            return _("Give the discs’ colours, from left to right.")
        case LayOut():
            return _("Lay out the six discs, then press 🆗.")
        case Swapping(_, None):
            return _("Press the two places of a swap, or 🆗 for no more.")
        case Swapping():
            return _("Swap the two discs, then press 🆗.")
        case Calling() if box_calls(position):
            return _("Press 🆗, and the box calls a colour.")
        case Calling() if state.confuser in state.away:
            return _("Anyone: press a colour to call it.")
        case Calling():
            return _("{name}: press a colour to call it.", name=confuser)
        case Seeking():
            seeker = position.seat(state.seeker).figure_label
            return _("{name}: turn a disc. Then ◀ missed, or ▶ found.", name=seeker)


def standing(position: Position) -> tuple[Words, Words]:
    state = position.state
    confuser = _("Confuser: {name}", name=position.seat(state.confuser).figure_label)
    if state.seeking:
        discs = len(state.table)
        seeker = position.seat(state.seeker).figure_label
        return confuser, n_("{name} seeks, {n} disc", "{name} seeks, {n} discs", discs, name=seeker)
    return confuser, _("Round {n} of {rounds}", n=state.round, rounds=state.rounds)


def undoing(before: Position, after: Position) -> Undoing:
    state = before.state
    seeker = before.seat(state.seeker).figure_label
    match after.moves[len(before.moves) :]:
        case [Flip(colour), *_rest] if colour != state.called:
            return Undoing(_("{name}’s miss", name=seeker))
        case [Flip(colour), *_rest] if len(state.discs_won_by(colour)) == 2:
            back = _("Put the last two discs back, face down.")
            return Undoing(_("{name}’s find", name=seeker), back)
        case [Flip(), *_rest]:
            return Undoing(_("{name}’s find", name=seeker), _("Put that disc back, face down."))
        case [Call(colour)]:
            return Undoing(_("The call: {colour}", colour=disc_label(colour)))
        case [Swap(), *_rest]:
            return Undoing(_("The last swap"), _("Swap those two discs back."))
        case [Leave(seat) | Return(seat), *_rest]:
            return undoing_switch(before.seat(seat).figure_label)
        case [FixScore()]:
            return Undoing(_("The last mend"))
    match before.step:
        case LayOut() if isinstance(after.step, LayOut):
            return Undoing(_("The last disc of the row"))
        case LayOut():
            return Undoing(_("The time to memorise"), _("Turn the discs colours up again."))
    return Undoing(_("The last press"))
