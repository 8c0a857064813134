"""Why the box turns a remote or a phone away. Only the sender is told."""

from collections.abc import Sequence
from typing import NamedTuple

from liftboy.engine.intents import Refusal, RemoteIntent
from liftboy.engine.offers import Offer
from liftboy.engine.view import View
from liftboy.words import _

NO_GAME = _("This seat is in no game.")
PAUSED = _("The game is paused on the box.")
TOO_LATE = _("Too late: the game has moved on.")
NOT_LET_IN = _("Scan the QR code on the box first.")
NOT_UNDERSTOOD = _("The box did not understand. Reload the page.")
TOO_MANY_REQUESTS = _("Too many devices are asking. Answer them on the box first.")
BUSY = _("Someone is choosing on the box. Try again in a moment.")
NOT_SEATED = _("Take a seat first.")
TAKEN = _("That seat is taken. Choose another.")
FULL = _("This game has no room for so many.")
TOO_FEW = _("Too few players for this game. Fill another seat.")
OWN_QUESTION = _("Someone else must agree, on their phone or on the box.")
TOO_SOON = _("This question has only just come. Read it, then answer.")
BAD_NAME = _("A name has up to 24 characters, not only digits, and no comma, semicolon or #.")
COLOUR_AS_NAME = _(
    "Guests are called by a colour, so a name cannot be one. Add a letter, or leave it empty."
)


class Taken(NamedTuple):
    """An offer that a seat's remote took."""

    offer: Offer
    at: float
    by_phone: bool


def asks_yes_or_no(offers: Sequence[Offer]) -> bool:
    return {"yes", "no"} <= {offer.look for offer in offers}


def refusal(sent: RemoteIntent, view: View) -> Refusal | None:
    if sent.seat not in view.setup.seats:
        return Refusal(NO_GAME)
    if view.paused:
        return Refusal(PAUSED)
    if sent.moment != view.moment:
        return Refusal(TOO_LATE)
    return None
