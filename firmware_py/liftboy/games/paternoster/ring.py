"""The ring of lifts, drawn small, as seen from the box's buttons."""

from liftboy.games.paternoster import art
from liftboy.ui.bitmap import from_art
from liftboy.ui.canvas import BANNER, Align, Canvas

WIDTH = 32
_GAP = from_art("#.#.#.#.# ......... #.......# ......... #.#.#.#.#")


def cell(place: int, lifts: int) -> tuple[int, int]:
    """Column (0 left, 1 right) and row. Place 0 is in the middle on the right, going clockwise."""
    if place < 3:
        return 1, 2 + place
    if place < 8:
        return 0, 7 - place
    return 1, 1 - (lifts - place)


def draw_lift_into_gap(canvas: Canvas, y: int) -> None:
    """In one line of text, with the ring's own signs for the pawn's lift and for the gap."""
    canvas.box(0, y + 3, 9, 5, lit=True)
    canvas.text("➜", 9, y, 13, align=Align.CENTRE)
    canvas.picture(_GAP, 22, y + 3)


def draw(canvas: Canvas, lifts: int, gap: int, pawn: int | None, y: int = BANNER + 2) -> None:
    for place in range(lifts + 1):
        column, row = cell(place, lifts)
        left, top = 6 + 11 * column, y + 6 * row
        if place == gap:
            canvas.picture(_GAP, left, top)
        else:
            canvas.box(left, top, 9, 5, lit=place == pawn)
        if place == pawn:
            canvas.picture(art.bitmap("pawn"), left + 10 if column else left - 6, top - 1)
