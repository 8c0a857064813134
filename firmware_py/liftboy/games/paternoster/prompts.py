"""What the box says about Paternoster in sentences: help, what it waits for, and what undo does."""

from collections.abc import Mapping

from liftboy.engine.flow import Undoing, undoing_switch
from liftboy.engine.presence import Leave, Return
from liftboy.engine.setup import Value
from liftboy.games.paternoster.names import card_number
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess, Reveal, Roll
from liftboy.games.paternoster.steps import (
    Laying,
    Lifting,
    Naming,
    Position,
    Result,
    Rolling,
    Turned,
    has_real_die,
)
from liftboy.games.paternoster.words import _, n_
from liftboy.words import Words

HELP = (
    _(
        "Take all the cards of your colour, and be the first to discard them. "
        "Each lift hides a passenger."
    ),
    _(
        "Move the pawn by the die. Who is in that lift? Name anyone aloud. "
        "Lay your guess face down."
    ),
    _("On 3, 2, 1, turn the cards and the lift. Right? Press your button and discard."),
    _("The lift goes face down into the gap. Remember where each one went!"),
    _("Lay a discard: if right, you earn an arrow. If wrong, it returns to your hand."),
    _("Lost a discard that way? Tell the box: hold your button, and name the card."),
    _("The roller spends arrows with ◀ ▶ to move the pawn. Others cancel with their button."),
    _("✓ was sealed, and (✓) only claimed. ✓! was changed after the reveal."),
    _("Leaving? Hold ↩ and sit out. ⏸ marks a player who is away."),
)


def waiting(position: Position) -> Words:
    state = position.state
    match position.step:
        case Rolling() if has_real_die(state):
            return _("Roll the die, and press the number that it shows.")
        case Rolling():
            return _("{name}: press 🆗 to roll.", name=position.name(state.roller))
        case Laying():
            return _("Move the pawn. Everyone lays a guess face down. Then 🆗.")
        case Lifting():
            return _("Turn the lift, and enter who it shows: ◀ ▶, then 🆗.")
        case Result() if state.all_sealed:
            return _("Move the lift into the gap, then press 🆗.")
        case Result():
            return _("Right? Press your button. Lost a discard? Hold it. Then 🆗.")
        case Naming(seat=seat):
            return _("{name}: choose your card with ◀ ▶ and 🆗.", name=position.name(seat))


def standing(position: Position) -> tuple[Words, Words]:
    state = position.state
    turn = _("Turn {n}: {name}", n=state.turn, name=position.name(state.roller))
    if state.target is None:
        return turn, _("Pawn at the gap")
    return turn, _("Pawn {n} past the gap", n=(state.target - state.gap) % (state.lifts + 1))


def undoing(before: Position, after: Position) -> Undoing:
    state = before.state
    moves = after.moves[len(before.moves) :]
    if any(isinstance(move, Reveal) for move in moves):
        back = _("Pawn back to the gap. Turn the last lift face up again.")
        return Undoing(_("The end of turn {n}", n=state.turn), back)
    pawn = _("Pawn back to the gap.")
    spent = _("Return the arrow. The pawn goes back to where it was.")
    match moves:
        case [Roll(), *_rest]:
            return Undoing(_("The roll"), pawn)
        case [Arrow(), *_rest]:
            return Undoing(_("{name}’s arrow", name=before.name(state.roller)), spent)
        case [Cancel(seat), *_rest]:
            return Undoing(_("{name}’s cancel", name=before.name(seat)), spent)
        case [Guess(seat)]:
            return Undoing(_("{name}’s card", name=before.name(seat)))
        case [Leave(seat) | Return(seat), *_rest]:
            return undoing_switch(before.name(seat))
        case [_fix]:
            return Undoing(_("The last mend"))
    match before.step, after.step:
        case Laying(), Laying(remote=(*_earlier, seat)):
            return Undoing(_("{name}’s card", name=before.name(seat)))
        case Turned(switching=was), Turned(switching=now) if was != now:
            (seat,) = {*was} ^ {*now}
            return undoing_switch(before.name(seat))
        case Laying(), _after:
            return Undoing(_("The countdown"), _("Turn the lift and the cards face down."))
        case (Result(claims=old) | Naming(claims=old), Result(claims=new) | Naming(claims=new)) if (
            old != new
        ):
            seat = next(n for n, claim in enumerate(new, 1) if claim != old[n - 1])
            return Undoing(_("{name}’s card", name=before.name(seat)))
        case Lifting(), Result():
            back = _("The lift goes back by the pawn. Cards and arrows as before.")
            return Undoing(_("The lift’s passenger"), back)
        case Result(), Result():
            return Undoing(_("The lift’s passenger"))
    return Undoing(_("The last press"))


def head_start_pieces(options: Mapping[str, Value], cards: int) -> Words:
    highest = int(options["passengers"])
    lowest = highest - cards + 1
    return n_(
        "Discard card {highest} now.",
        "Discard cards {lowest} to {highest} now.",
        cards,
        lowest=card_number(lowest),
        highest=card_number(highest),
    )
