"""The six sets of discs, each disc drawn about its centre, in millimetres."""

import math

from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.kit.words import _
from liftboy.names import COLOUR_NAMES
from liftboy.printing.art import BRASS, COLOUR_HEX, CREAM, GREY, NIGHT, ink_on, shape
from liftboy.printing.pen import Pen, Stamp, width
from liftboy.printing.sheets import BLEED, STICKER_RING, Sheets, grid
from liftboy.printing.vector import WHITE, Part, filled, oval

DISC = 54.0


def add_discs(sheets: Sheets) -> None:
    pen, radius = sheets.pen, DISC / 2
    two_sets = [disc_face(colour) for colour in COLOURS] * 2
    pitch = DISC + 2 * BLEED + 2
    places = grid(3, len(two_sets) // 3, pitch, pitch)
    for first in (1, 3, 5):
        title = _("Discs, sets {one} and {other}", one=first, other=first + 1)
        with sheets.page(title, _("Cut from this side, along the circles.")):
            for face, (x, y) in zip(two_sets, places, strict=True):
                pen.stamp(face, x, y)
                pen.draw(Part(oval(x, y, radius), None, GREY, 0.15))
        with sheets.backs():
            for x, y in places:
                pen.draw(filled(oval(-x, y, radius + BLEED), NIGHT))
                pen.stamp(DISC_BACK, -x, y)


def disc_face(colour: Colour) -> Stamp:
    def draw(pen: Pen) -> None:
        pen.draw(
            filled(oval(0, 0, DISC / 2 - 2), COLOUR_HEX[colour]), filled(oval(0, 0, 13.3), WHITE)
        )
        pen.stamp(STICKER_RING, 0, 0)
        pen.picture(shape(colour), 0, 0, 18)
        # A sticker hides the middle, so the rim carries the shape too, and the word.
        # They all stand upright: a turned square would pass for a diamond.
        for angle in map(math.radians, (-90, -45, 0, 45, 90)):
            x, y = 19.2 * math.sin(angle), -19.2 * math.cos(angle)
            pen.picture(shape(colour, ink_on(colour)), x, y, 8)
        name = pen.translated(COLOUR_NAMES[colour]).upper()
        _text_along_bottom_rim(pen, name, 21.2, ink_on(colour))

    return Stamp(f"disc.face.{colour}", DISC, DISC, draw)


def _text_along_bottom_rim(pen: Pen, word: str, radius: float, colour: str) -> None:
    size = 5.4
    advances = [width(letter, size, bold=True) + 0.9 for letter in word]
    along = -sum(advances) / 2
    for letter, advance in zip(word, advances, strict=True):
        with pen.at(0, 0, turn=-math.degrees((along + advance / 2) / radius)):
            pen.text(letter, 0, radius, size, colour, bold=True, align="centre")
        along += advance


def _disc_back(pen: Pen) -> None:
    """An eclipse, in nothing but rings: a disc may lie at any angle."""
    for radius, colour in (
        (DISC / 2, NIGHT),
        (19, "#343d66"),
        (16, "#565a86"),
        (13.6, BRASS),
        (12.2, CREAM),
        (11.4, "#14172b"),
    ):
        pen.draw(filled(oval(0, 0, radius), colour))


DISC_BACK = Stamp("disc.back", DISC, DISC, _disc_back)
