"""Why the box turns a remote or a phone away. Only the sender is told."""

from liftboy.engine.intents import Refusal, RemoteIntent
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
NAME_SEATED = _("Someone of that name has a seat already.")
BAD_NAME = _("Choose another name: up to 24 letters, not a colour, and without , ; or #.")


def refusal(sent: RemoteIntent, view: View) -> Refusal | None:
    if sent.seat not in view.setup.seats:
        return Refusal(NO_GAME)
    if view.paused:
        return Refusal(PAUSED)
    if sent.moment != view.moment:
        return Refusal(TOO_LATE)
    return None
