"""What can be done at each step of Blackout, by whom, and with which button, key or disc."""

from liftboy.engine.intents import Intent, Refusal
from liftboy.engine.offers import BOX_ONLY, BY_UNDO, Look, Offer
from liftboy.engine.picture import Token
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.intents import (
    CallColour,
    ConfirmSwap,
    DrawCall,
    EndSwaps,
    GiveDisc,
    GivePlace,
    SayFound,
    SayMissed,
    ShowDisc,
    StartTimer,
    TakeEntryBack,
)
from liftboy.games.blackout.names import DISC_NAMES, disc_label
from liftboy.games.blackout.rules import Row
from liftboy.games.blackout.steps import (
    Calling,
    LayOut,
    Position,
    Seeking,
    Swapping,
    box_calls,
    wants_row,
)
from liftboy.games.blackout.view import PLACES
from liftboy.games.blackout.words import _
from liftboy.words import Words

_By = tuple[int, ...] | None


def offers(position: Position) -> list[Offer]:
    by = _responsible(position, position.state.confuser)
    match position.step:
        case LayOut() as step:
            found = _laying_out(position, step, by)
            if _gave_a_disc(position, step):
                found.append(_take_back(_("Take the last disc back"), by))
            return found
        case Swapping(one, None):
            places = [_place(place, one, by) for place in PLACES]
            found = [*places, _on_ok(EndSwaps(), _("No more swaps"), by, "right", "quiet")]
            return [*found, _take_back(_("Another place"), by)] if one else found
        case Swapping():
            return [_on_ok(ConfirmSwap(), _("Done"), by, "right")]
        case Calling() if box_calls(position):
            return [_on_ok(DrawCall(), _("Let the box call"), by, "chance")]
        case Calling():
            calls = [_call(position, colour, by) for colour in COLOURS]
            return [*calls, _on_ok(DrawCall(), _("At random"), by, "chance", "quiet")]
        case Seeking():
            return _seeking(position)


def _responsible(position: Position, *seats: int) -> _By:
    """Anyone may stand in for a computer player, or for a Confuser who has left."""
    present = tuple(seat for seat in seats if seat not in position.state.away)
    return None if all(map(position.is_computer, present)) else present


def _on_ok(intent: Intent, label: Words, by: _By, icon: str, look: Look = "main") -> Offer:
    return Offer(intent, label, by=by, button="ok", key="enter", look=look, icon=icon)


def _on_number(intent: Intent, number: int, by: _By, picture: Token | None = None) -> Offer:
    """The keys 1 to 6 are the colours, as on the box, or the places."""
    label = (picture.label or str(number)) if picture else None
    return Offer(intent, label, by=by, button=number, key=number, picture=picture)


def _take_back(label: Words, by: _By) -> Offer:
    return Offer(TakeEntryBack(), label, by=by, button=BY_UNDO, look="quiet", icon="back")


def _gave_a_disc(position: Position, step: LayOut) -> bool:
    if wants_row(position.state):
        return bool(step.told)
    is_last = bool(position.moves) and isinstance(position.moves[-1], Row)
    return is_last and not position.is_computer(position.state.confuser)


def disc_token(colour: Colour) -> Token:
    return Token(DISC_NAMES[colour], colour=colour, shape="disc")


def place_token(place: int) -> Token:
    return Token(number=place, shape="disc")


def _laying_out(position: Position, step: LayOut, by: _By) -> list[Offer]:
    taps = [Offer(GiveDisc(c, tapped=True), by=BOX_ONLY, tag=f"disc {c}") for c in COLOURS]
    if wants_row(position.state):
        # Leaving out the discs that were given would show the row.
        return [*(_on_number(GiveDisc(c), c.number, by, disc_token(c)) for c in COLOURS), *taps]
    seconds = position.setup.number("seconds")
    found = [_on_ok(StartTimer(), _("Start the {n} seconds", n=seconds), by, "timer"), *taps]
    if step.leftover:  # its tap may have been a stray one, so it can be given again
        found.append(_on_number(GiveDisc(COLOURS[step.leftover - 1]), step.leftover, by))
    return found


def _place(place: int, chosen: int | None, by: _By) -> Offer:
    if place == chosen:
        return _on_number(Refusal(_("A swap needs two places. Press the other one.")), place, by)
    return _on_number(GivePlace(place), place, by, place_token(place))


def _call(position: Position, colour: Colour, by: _By) -> Offer:
    if colour in position.state.table:
        return _on_number(CallColour(colour), colour.number, by, disc_token(colour))
    gone = _("{colour} is gone. Call another colour.", colour=disc_label(colour))
    return _on_number(Refusal(gone), colour.number, by)


def _seeking(position: Position) -> list[Offer]:
    state = position.state
    by = _responsible(position, state.seeker, state.confuser)
    won = Refusal(_("That disc is won already. Tap the one just turned."))
    return [
        Offer(SayMissed(), _("Missed"), by=by, button="left", key="-", look="no", icon="wrong"),
        Offer(SayFound(), _("Found"), by=by, button="right", key="+", look="yes", icon="right"),
        *(Offer(ShowDisc(colour), by=BOX_ONLY, tag=f"disc {colour}") for colour in state.table),
        Offer(won, by=BOX_ONLY, tag="disc"),
    ]
