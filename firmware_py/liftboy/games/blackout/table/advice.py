"""What the page says to do next in Blackout."""

from liftboy.engine.table.advice import Advice, Choice
from liftboy.engine.table.gestures import hold, press
from liftboy.engine.table.mat import SeatChip, bold
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.intents import CallColour, GiveDisc
from liftboy.games.blackout.names import DISC_NAMES
from liftboy.games.blackout.table.discs import Discs
from liftboy.games.blackout.view import StepName
from liftboy.games.blackout.words import _
from liftboy.words import Words

_TELL = Choice("tell-for-me", _("Tell the box for me"), main=False)


def call(colour: Colour) -> Choice:
    return Choice("colour", DISC_NAMES[colour], press(colour.number), on_mat=True, which=(colour,))


def advice(discs: Discs) -> Advice | None:
    seen, view = discs.seen, discs.view
    if discs.clearing_until is not None:
        finders = seen.placement.finders.items()
        last = [seat for (round_, _colour), seat in finders if round_ == discs.round]
        seat = SeatChip(last[-1] if last else view.confuser)
        words = _("{seat} found the fifth disc, and takes the sixth too.", seat=seat)
        return Advice("last-two", words)
    if seen.timed and set(seen.people) <= {view.confuser}:
        skip = Choice("skip", _("Skip ahead"), hold("ok"))
        return Advice("computers-memorise", _("The Seekers memorise the row."), skip)
    if seen.timed:
        words = _("Seekers, memorise the row! When the time is up, the discs are turned over.")
        return Advice("memorise", words, Choice("got-it", _("Got it"), hold("ok")))
    if view.step == StepName.LAY_OUT:
        return _laying_out(discs, SeatChip(view.confuser))
    if view.called:
        return _seeking(discs, SeatChip(view.seeker), bold(DISC_NAMES[view.called]))
    return _confusing(discs, SeatChip(view.confuser))


def _laying_out(discs: Discs, seat: SeatChip) -> Advice:
    is_asked, is_begun = discs.view.allows_any(GiveDisc), discs.view.discs_given
    start = Choice("start-timer", _("Start the timer"), press("ok"))
    if is_asked and discs.leaves_row_to_remote():
        words = _("{seat}: enter the row on your remote, from left to right.", seat=seat)
        return Advice("row-on-remote", words, _TELL)
    if is_asked and is_begun:
        return Advice("telling-row", _("The box learns the row, disc by disc."))
    if is_begun:
        words = _("{seat} has laid out six discs. Their order is the thing to remember.", seat=seat)
        return Advice("laid-out", words, start)
    words = _(
        "{seat} is the Confuser. Click two discs to change their order, if you like.", seat=seat
    )
    return Advice(
        "arrange", words, Choice("row-ready", _("The row is ready")) if is_asked else start
    )


def _confusing(discs: Discs, seat: SeatChip) -> Advice | None:
    view = discs.view
    calls = [call(colour) for colour in COLOURS if view.allows(CallColour(colour))]
    calls = calls or [Choice("draw-colour", _("Draw a colour"), press("ok"))]
    if view.step == StepName.SWAP and not (view.swapping or discs.swap):
        words = _("{seat}, confuse them: click two discs to swap them.", seat=seat)
        return Advice("swap", words, Choice("no-swap", _("No more swaps"), press("ok"), main=False))
    if view.step == StepName.SWAP and len(view.swapping) == 1 and not discs.swap:
        return None
    if view.step == StepName.CALL and not view.acting:
        words = _("{seat} sits out, so anyone may call the next colour.", seat=seat)
        return Advice("anyone-calls", words, *calls)
    if view.is_computer(seat) or discs.swap:
        return Advice("watch-swap", _("Watch closely while {seat} confuses the row.", seat=seat))
    if discs.may_swap():
        words = _("{seat}, click two discs to swap them. Then call a colour.", seat=seat)
        return Advice("swap-or-call", words, *calls)
    return Advice("call", _("{seat}, call a colour for the Seeker to find.", seat=seat), *calls)


def _seeking(discs: Discs, seat: SeatChip, colour: Words) -> Advice:
    if discs.turned and seat in discs.seen.own_remotes:
        words = _(
            "{seat}: is that {colour}? Say found or missed on your remote.",
            seat=seat,
            colour=colour,
        )
        return Advice("found-on-remote", words, _TELL)
    if discs.view.asked_place:
        words = _("{seat} is looking for {colour}…", seat=seat, colour=colour)
        return Advice("computer-seeks", words)
    words = _("{seat}, click the disc that you think is {colour}.", seat=seat, colour=colour)
    return Advice("seek", words)
