"""What the passengers are called, on the OLED, on the pages and on paper."""

from liftboy.games.paternoster.words import _
from liftboy.words import NO_BREAK, Text, join

PASSENGER_NAMES = {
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


def passenger_label(passenger: int) -> Text:
    return join(passenger, PASSENGER_NAMES[passenger], by=NO_BREAK)
