"""What Paternoster's table does unasked: it seals the cards, and tells the box what they show."""

import math

from liftboy.engine.table.gestures import Gesture, by_remote, hold, press, tap
from liftboy.engine.table.model import Chore
from liftboy.games.paternoster.table.pieces import Seen
from liftboy.games.paternoster.table.ring import Ring
from liftboy.games.paternoster.view import StepName


def next_chore(ring: Ring) -> Chore | None:
    seen, view = ring.seen, ring.view
    if seen.timed:
        return Chore(0, press("back")) if is_rushed(ring) else None
    match view.step:
        case StepName.ROLL if ring.is_thrown:
            return Chore(0.8, press(ring.die.face))
        case StepName.ROLL if view.is_computer(view.roller):
            return Chore(1.2, ring.throw if view.real_die else press("ok"))
        case StepName.LAY:
            return _seal(ring)
        case StepName.LIFT if ring.visited.label in seen.tappable:
            return Chore(0.9, tap(ring.visited))
        case StepName.LIFT:
            return _choose(seen, ring.visited.face)
        case StepName.RESULT if ring.wrong_lift():
            return Chore(1.2, tap(ring.visited))
        case StepName.RESULT if seat := ring.miscounted():
            return Chore(0.6, _claim(ring, seat))
        case StepName.RESULT if not seen.people:
            return Chore(2.6, press("ok"))
        case StepName.NAME_CARD if card := ring.card_of(view.acting[0]):
            return _choose(seen, card)
    return None


def is_rushed(ring: Ring) -> bool:
    """Whether a countdown would turn up no card at some seat, or one that was changed since."""
    sealed = [seat for seat in ring.laid if ring.view.seats[seat - 1].sealed]
    return bool(ring.yet_to_lay()) or any(_sealing(ring, seat) for seat in sealed)


def _sealing(ring: Ring, seat: int) -> Gesture | None:
    """None if the box has this seat's card, or cannot be told it before the reveal."""
    card = ring.cards[seat, ring.laid[seat]]
    if card.face == ring.own(seat).card:
        return None
    if seat in ring.remotes or ring.view.seats[seat - 1].remote:
        return by_remote(f"seal {seat} {card.face}")
    return tap(card) if card.label in ring.seen.tappable else None


def _seal(ring: Ring) -> Chore | None:
    if ring.changing:  # the last seal would start the countdown without them
        return Chore(math.inf, ring.changing.clear)
    for seat in sorted(ring.laid, key=lambda seat: not ring.view.seats[seat - 1].sealed):
        if gesture := _sealing(ring, seat):
            return Chore(0.35, gesture)
    if not ring.yet_to_lay():
        return Chore(0.8 if ring.laid else 3.0, press("ok"))
    return None


def _claim(ring: Ring, seat: int) -> Gesture:
    card = ring.cards[seat, ring.laid[seat]]
    if card.label in ring.seen.tappable:
        return tap(card)
    if card.face == ring.view.passenger and ring.view.seats[seat - 1].laid is None:
        return press(ring.seen.button(seat))
    return hold(ring.seen.button(seat))


def _choose(seen: Seen, wanted: int) -> Chore:
    """One press of the box's chooser, the short way round."""
    view = seen.view
    assert view.choice is not None
    if view.choice == wanted:
        # With *Small hands*, no ok counts in the first second after a countdown.
        return Chore(1.1 if seen.small_hands else 0.3, press("ok"))
    forward = (wanted - view.choice) % view.lifts <= view.lifts // 2
    return Chore(0.1, press("right" if forward else "left"))
