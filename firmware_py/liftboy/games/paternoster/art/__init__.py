"""The passengers, the pawn and the arrow, for the OLED, the pages and paper."""

from liftboy.ui import pictures
from liftboy.ui.bitmap import Bitmap


def bitmap(name: str) -> Bitmap:
    return pictures.named(name, "liftboy.games.paternoster")


def portrait(passenger: int) -> Bitmap:
    return bitmap(f"passenger-{passenger}")
