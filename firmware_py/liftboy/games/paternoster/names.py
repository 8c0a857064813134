"""What the passengers are called, on the OLED, on the pages and on paper."""

from liftboy.games.paternoster.words import _
from liftboy.piece_names import Renamable
from liftboy.words import NO_BREAK, Text, join

_USUAL = {
    1: _("Chef"),
    2: _("Pirate"),
    3: _("Queen"),
    4: _("Astronaut"),
    5: _("Cat"),
    6: _("Witch"),
    7: _("Clown"),
    8: _("Ghost"),
    9: _("Granny"),
}
PASSENGERS = Renamable("passengers", _("Passengers"), _USUAL)
PASSENGER_NAMES = dict(zip(_USUAL, PASSENGERS.names, strict=True))


def passenger_label(passenger: int) -> Text:
    usual = join(passenger, _USUAL[passenger], by=NO_BREAK)
    return PASSENGERS.name(passenger, usual, with_number=True)


def card_number(passenger: int) -> Text:
    """The family's name follows it, if there is one: their cards may have no numbers."""
    return PASSENGERS.name(passenger, str(passenger), with_number=True)
