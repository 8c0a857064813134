"""What the colours and the guests are called, on the OLED and on paper."""

from liftboy.events import Colour
from liftboy.words import NO_BREAK, Text, _, join

COLOUR_NAMES = {
    Colour.RED: _("Red"),
    Colour.ORANGE: _("Orange"),
    Colour.YELLOW: _("Yellow"),
    Colour.GREEN: _("Green"),
    Colour.BLUE: _("Blue"),
    Colour.PURPLE: _("Purple"),
}

# The fonts draw these as the colours' shapes.
SHAPES = dict(zip(Colour, "♥▲★■●◆", strict=True))


FIGURE = "☺"  # the fonts draw it as a little person


def player_label(colour: Colour) -> Text:
    """A guest, by the number that is engraved beside their button."""
    return _("Player {n}", n=colour.number)


def colour_label(colour: Colour) -> Text:
    """A colour is always a shape and a word: the OLED has none, and some players see none."""
    return join(SHAPES[colour], COLOUR_NAMES[colour], by=NO_BREAK)
