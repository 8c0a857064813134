"""The passengers, the pawn and the arrow, for the OLED, the pages and paper."""

from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.piece_names import USUAL_NAMES, OwnNames
from liftboy.ui import pictures
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.fonts import centred, numerals

_PORTRAIT_WIDTH = 32


def bitmap(name: str) -> Bitmap:
    return pictures.named(name, "liftboy.games.paternoster")


def portrait(passenger: int, names: OwnNames = USUAL_NAMES) -> Bitmap:
    """A passenger of the family's own looks otherwise, so the number takes the portrait's place."""
    if names.instead_of(PASSENGER_NAMES[passenger]):
        digit = numerals(str(passenger))
        return Bitmap(centred(digit.columns, _PORTRAIT_WIDTH), digit.height)
    return bitmap(f"passenger-{passenger}")
