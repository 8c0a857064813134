"""Paternoster's mat: a hotel of five floors on two sheets, with the ring's ten places."""

from liftboy.games.paternoster.kit.pieces import CARD, PAWN_FIGURE
from liftboy.games.paternoster.kit.words import _
from liftboy.printing.art import BELLHOP, BRASS, CREAM, GREY, NIGHT
from liftboy.printing.pen import Pen, Stamp
from liftboy.printing.sheets import LEFT, RIGHT, Sheets
from liftboy.printing.vector import WHITE, Part, box, filled, line, oval, path, star

# Left and right from the top floor down, as seen from the box's buttons.
FLOORS = ((7, 8), (6, 9), (5, 0), (4, 1), (3, 2))

_STOREY = 79.0
_SHAFT = 36.0  # from the middle to a place's centre
_LANDING = 79.5  # and to where the pawn stands
_WALL, _PALE = "#f6dfb2", "#cdb98f"
_NOTES = {
    0: _("The gap starts here"),
    8: _("Not used with 7 lifts"),
    9: _("Not used with 7 or 8 lifts"),
}


def add_mat(sheets: Sheets) -> None:
    """Each half has a blank back, so the whole file can be printed on both sides."""
    pen = sheets.pen
    with sheets.page(_("Mat, upper half"), _("Cut round the outside.")), pen.at(0, -50):
        _roof(pen)
        _floors(pen, FLOORS[:2])
        pen.draw(Part(box(LEFT, 2 * _STOREY, RIGHT - LEFT, 10), None, GREY, 0.2))
        glue = _("Glue the lower half onto this strip.")
        pen.text(glue, 0, 2 * _STOREY + 6, 3, GREY, align="centre")
    _blank_back(sheets)
    with sheets.page(_("Mat, lower half"), _("Cut round the outside.")), pen.at(0, -121):
        _floors(pen, FLOORS[2:])
        pen.draw(Part(box(LEFT, 3 * _STOREY, RIGHT - LEFT, 7), NIGHT, NIGHT, 0.8))
        facing = _("This edge faces the same way as the box’s buttons")
        pen.text(facing, 0, 3 * _STOREY + 4.6, 3.2, CREAM, bold=True, align="centre")
    _blank_back(sheets)


def _blank_back(sheets: Sheets) -> None:
    with sheets.bare_page("", listed=False):
        sheets.pen.text(_("The back of the mat is blank."), 0, -125.5, 2.7, GREY, align="centre")


def _roof(pen: Pen) -> None:
    """Drawn upwards from the top floor's ceiling."""
    pen.draw(filled(box(LEFT - 0.4, -68, RIGHT - LEFT + 0.8, 68), NIGHT))
    for x, y, radius in ((-82, -57, 2.4), (-62, -61, 1.4), (-40, -52, 1.8), (-84, -36, 1.3)):
        pen.draw(filled(star(x, y, radius), CREAM), filled(star(-x - 6, y + 3, radius), CREAM))
    pen.draw(Part(oval(0, -43, 20), CREAM, BRASS, 1.2))
    pen.picture(BELLHOP, 0, -45, 31)
    pen.draw(Part(box(-70, -30, 140, 19, 2), NIGHT, BRASS, 1.2))
    pen.text("PATERNOSTER", 0, -15.8, 13, BRASS, bold=True, align="centre")
    for x in range(-60, 61, 20):
        pen.draw(line(f"M{x} -11 L{x} -4", BRASS, 0.8))
    pen.draw(filled(box(LEFT - 0.4, -4, RIGHT - LEFT + 0.8, 4), BRASS))


def _floors(pen: Pen, floors: tuple[tuple[int, int], ...]) -> None:
    for storey, floor in enumerate(floors):
        with pen.at(0, (storey + 0.5) * _STOREY):
            pen.draw(Part(box(LEFT, -_STOREY / 2, RIGHT - LEFT, _STOREY), _WALL, NIGHT, 0.8))
            for side, place in zip((-1, 1), floor, strict=True):
                pen.stamp(_place(place), side * _SHAFT, 0)
                _landing(pen, side * _LANDING, place)
                with pen.at(side * _LANDING, 0, turn=0 if side < 0 else 180):
                    _chevrons(pen, -29)
                    _chevrons(pen, 27)
            if floor in (FLOORS[0], FLOORS[-1]):  # where the ring crosses over
                with pen.at(0, 0, turn=90 if floor == FLOORS[0] else -90):
                    _chevrons(pen, -0.5)


def _place(place: int) -> Stamp:
    def draw(pen: Pen) -> None:
        across, down = CARD[0] - 1, CARD[1] - 1
        pen.draw(Part(box(-across / 2, -down / 2, across, down, 2), CREAM, _PALE, 0.8))
        pen.text(str(place), 0, 8, 24, _PALE, bold=True, align="centre")
        if place in _NOTES:
            pen.text(_NOTES[place], 0, 20, 3.4, NIGHT, align="centre", room=50)

    return Stamp(f"place.{place}", *CARD, draw)


def _landing(pen: Pen, x: float, place: int) -> None:
    pen.draw(Part(oval(x, 0, 11), WHITE, BRASS, 0.9))
    if place == 0:
        pen.picture(PAWN_FIGURE, x, -0.4, 15)
    else:  # a lift hides the number of its place
        pen.text(str(place), x, 2.9, 8, NIGHT, bold=True, align="centre")


def _chevrons(pen: Pen, y: float) -> None:
    """The way that the pawn goes: upwards, until it is turned."""
    with pen.at(0, y):
        pen.draw(Part(path("M0 -3.5 L5 4.5 0 2 -5 4.5 Z"), NIGHT, NIGHT, 0.6))
