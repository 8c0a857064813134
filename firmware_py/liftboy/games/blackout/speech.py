"""What the box says aloud in Blackout."""

from liftboy.games.blackout.intents import ConfirmSwap
from liftboy.games.blackout.names import DISC_NAMES
from liftboy.games.blackout.view import BlackoutView, Found, Missed, StepName
from liftboy.games.blackout.words import _
from liftboy.words import Words


def name(view: BlackoutView, seat: int) -> Words:
    return view.seats[seat - 1].seat.plain_name(has_figures=True)


def news(view: BlackoutView) -> list[Words]:
    match view.news:
        case Found(seat, both=True):
            return [_("{name} found it, and takes both!", name=name(view, seat))]
        case Found(seat):
            return [_("{name} found it!", name=name(view, seat))]
        case Missed():
            return [_("Missed!")]
    return []


def situation(view: BlackoutView) -> list[Words]:
    confuser = name(view, view.confuser)
    turn_over = _("Turn the discs over.")
    match view.step:
        case StepName.LAY_OUT if view.is_computer(view.confuser):
            return [_("Lay out the discs for {name}.", name=confuser)]
        case StepName.LAY_OUT:
            return [_("{name}, lay out the discs.", name=confuser)]
        case StepName.MEMORISE:
            return [_("Remember the discs.")]
        case StepName.SWAP if view.allows(ConfirmSwap()):
            one, other = view.swapping
            return [
                turn_over,
                _("{name} swaps {one} and {other}.", name=confuser, one=one, other=other),
            ]
        case StepName.SWAP:
            return [turn_over, _("{name}, swap two.", name=confuser)]
        case StepName.CALL:
            call = (
                _("{name}, call a colour.", name=confuser) if view.acting else _("Call a colour.")
            )
            return [call] if view.seeking else [turn_over, call]
    assert view.called
    seeker, colour = name(view, view.seeker), DISC_NAMES[view.called]
    if view.asked_place:
        return [
            _("{name} is looking for {colour}.", name=seeker, colour=colour),
            _("Turn disc number {n}.", n=view.asked_place),
        ]
    return [_("{name}, find {colour}.", name=seeker, colour=colour)]
