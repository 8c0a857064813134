"""What the discs are called. A family may rename them, while the buttons keep their colours."""

from liftboy.events import Colour
from liftboy.games.blackout.words import _
from liftboy.names import COLOUR_NAMES, SHAPES
from liftboy.piece_names import Renamable
from liftboy.words import NO_BREAK, Text, join

DISC_COLOURS = Renamable("discs", _("Discs"), COLOUR_NAMES)
DISC_NAMES = dict(zip(COLOUR_NAMES, DISC_COLOURS.names, strict=True))


def disc_label(colour: Colour) -> Text:
    """With the shape of the button that calls it."""
    return join(SHAPES[colour], DISC_NAMES[colour], by=NO_BREAK)
