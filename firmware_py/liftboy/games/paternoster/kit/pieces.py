"""The cards, lifts, arrows and pawn, each drawn about its centre, in millimetres."""

from liftboy.events import COLOURS, Colour
from liftboy.games.paternoster.art.passengers import PASSENGERS
from liftboy.games.paternoster.kit.words import _
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.names import COLOUR_NAMES
from liftboy.printing.art import BRASS, COLOUR_HEX, CREAM, GREY, NIGHT, ink_on, shape
from liftboy.printing.pen import Pen, Stamp
from liftboy.printing.sheets import LEFT, RIGHT, STICKER, STICKER_RING, Sheets
from liftboy.printing.vector import (
    INK,
    WHITE,
    Drawing,
    Part,
    box,
    filled,
    line,
    oval,
    path,
    symmetric,
)

CARD = (58.0, 76.0)
ARROW = 30.0
_ARROWS = 15

TEAL = "#17706e"

_BACKGROUNDS = {
    1: "#bfe3f7",
    2: "#b4e6dc",
    3: "#fbd3df",
    4: "#c3c8f2",
    5: "#d3edb5",
    6: "#ffe59e",
    7: "#e3cff5",
    8: "#8f9bbd",
    9: "#ffd6b3",
}


def add_cards(sheets: Sheets) -> None:
    lifts = [lift_face(passenger) for passenger in PASSENGERS]
    sheets.cards(_("Lifts"), lifts, LIFT_BACK, NIGHT)
    for colour in COLOURS:
        title = _("Passenger cards: {colour}", colour=COLOUR_NAMES[colour])
        faces = [card_face(colour, passenger) for passenger in PASSENGERS]
        sheets.cards(title, faces, card_back(colour), COLOUR_HEX[colour])


def add_arrows_and_pawn(sheets: Sheets) -> None:
    pen, columns = sheets.pen, 5
    rows = _ARROWS // columns
    with sheets.page(_("Arrows and pawn"), _("Cut from this side, from mark to mark.")):
        with pen.at(0, -55):
            sheets.bleed(ARROW_FACE, columns, rows, TEAL)
            sheets.block([ARROW_FACE] * _ARROWS, columns)
            sheets.cut_marks(ARROW_FACE, columns, rows)
        pen.stamp(PAWN, 0, 45)
        fold = _("Fold the pawn along the dashes into a tent, and glue one end over the other.")
        pen.text(fold, 0, 66, 3, align="centre", room=RIGHT - LEFT)
    with sheets.backs(), pen.at(0, -55):
        sheets.bleed(ARROW_BACK, columns, rows, TEAL)
        sheets.block([ARROW_BACK] * _ARROWS, columns, mirrored=True)


def _caption(pen: Pen, passenger: int, ink: str) -> None:
    """The lower part of any card's face: number, name and the sticker's place."""
    pen.text(str(passenger), -13, 25.5, 17, ink, bold=True, align="centre")
    pen.text(PASSENGER_NAMES[passenger], -13, 31.6, 4, ink, bold=True, align="centre", room=23)
    pen.draw(filled(oval(12.5, 21.5, STICKER / 2), WHITE))
    pen.stamp(STICKER_RING, 12.5, 21.5)
    with pen.at(7.5, 21.5):
        pen.draw(filled(oval(0, 0, 1), "#cfccd9"))
        for reach in (3, 5.8, 8.6):
            bow = f"M{reach * 0.75} {-reach * 0.66} Q{reach * 1.3} 0 {reach * 0.75} {reach * 0.66}"
            pen.draw(line(bow, "#cfccd9", 1))


def card_face(colour: Colour, passenger: int) -> Stamp:
    def draw(pen: Pen) -> None:
        pen.draw(
            filled(box(-26, -35, 52, 70, 3), CREAM),
            filled(
                path("M-26 7.5 L-26 -32 Q-26 -35 -23 -35 L23 -35 Q26 -35 26 -32 L26 7.5 Z"),
                _BACKGROUNDS[passenger],
            ),
        )
        pen.picture(PASSENGERS[passenger], 0, -12.1, 40)
        pen.draw(line("M-26 7.5 L26 7.5", width=0.7), Part(box(-26, -35, 52, 70, 3), width=0.7))
        # The corners are what shows of a fanned hand.
        pen.draw(*(filled(oval(x, -30.3, 3.4), WHITE) for x in (-21.3, 21.3)))
        pen.text(str(passenger), -21.3, -28.5, 5, bold=True, align="centre")
        pen.picture(shape(colour), 21.3, -30.4, 4.6)
        _caption(pen, passenger, INK)

    return Stamp(f"card.face.{colour}.{passenger}", *CARD, draw)


def card_back(colour: Colour) -> Stamp:
    def draw(pen: Pen) -> None:
        ink, name = ink_on(colour), pen.translated(COLOUR_NAMES[colour]).upper()
        pen.draw(filled(box(-CARD[0] / 2, -CARD[1] / 2, *CARD), COLOUR_HEX[colour]))
        pen.draw(Part(box(-23, -32, 46, 64, 4), None, ink, 0.7))
        for turn in (0, 180):
            with pen.at(0, 0, turn=turn):
                pen.picture(shape(colour, ink), 0, -17.5, 20)
                pen.text(name, 0, -2.6, 4, ink, bold=True, align="centre")
                pen.draw(line("M-16 0 L0 0", ink, 0.4))
                for x in (-17.5, 17.5):
                    pen.picture(shape(colour, ink), x, -26.5, 4.5)

    return Stamp(f"card.back.{colour}", *CARD, draw)


def lift_face(passenger: int) -> Stamp:
    def draw(pen: Pen) -> None:
        pen.draw(
            filled(box(-26, -35, 52, 70, 3), NIGHT),
            filled(box(-23.5, -32.5, 47, 40), _BACKGROUNDS[passenger]),
            filled(path("M-5 -32.5 L5 -32.5 19 7.5 -19 7.5 Z"), CREAM),  # the cabin's lamp
        )
        for x in (-23.5, 19.5):  # the doors, slid open
            pen.draw(
                Part(box(x, -32.5, 4, 40), BRASS, width=0.4),
                line(f"M{x + 2} -29 L{x + 2} 4", "#a87b26", 0.5),
            )
        pen.picture(PASSENGERS[passenger], 0, -10.6, 37)
        pen.draw(Part(box(-23.5, -32.5, 47, 40), None, BRASS, 0.9))
        _caption(pen, passenger, BRASS)

    return Stamp(f"lift.face.{passenger}", *CARD, draw)


def _lift_back(pen: Pen) -> None:
    """Closed doors."""
    pen.draw(filled(box(-CARD[0] / 2, -CARD[1] / 2, *CARD), NIGHT))
    for turn in (0, 180):
        with pen.at(0, 0, turn=turn):
            pen.draw(
                Part(box(-22, -31, 21, 62, 1), "#343d66", BRASS, 0.9),
                Part(box(-19, -28, 15, 56), None, BRASS, 0.3),
                Part(path("M-11.5 -7 L-6.5 4 -16.5 4 Z"), BRASS, BRASS, 0.8),
            )
            for end in (-1, 1):  # a fan at each end of the door
                for x in (-19, -15.25, -11.5, -7.75, -4):
                    reach = 13 + abs(x + 11.5) * 0.7
                    pen.draw(line(f"M-11.5 {28 * end} L{x} {reach * end}", BRASS, 0.3))
                pen.draw(filled(oval(-11.5, 11 * end, 0.9), BRASS))


LIFT_BACK = Stamp("lift.back", *CARD, _lift_back)


def _arrow(pen: Pen, label: str, turn: float) -> None:
    pen.draw(filled(box(-ARROW / 2, -ARROW / 2, ARROW, ARROW), TEAL))
    with pen.at(0, 0, turn=turn):
        pen.draw(Part(path("M0 -11 L10.5 0 6 0 6 10 -6 10 -6 0 -10.5 0 Z"), CREAM, CREAM, 1.2))
    pen.text(label, 0, 2.2, 6, TEAL, bold=True, align="centre")


ARROW_FACE = Stamp("arrow.face", ARROW, ARROW, lambda pen: _arrow(pen, "+1", 0))
ARROW_BACK = Stamp("arrow.back", ARROW, ARROW, lambda pen: _arrow(pen, "−1", 180))

PAWN_FIGURE: Drawing = (
    Part(
        symmetric("M50 30 L40 36 Q41 62 26 80 Q18 84 18 96"),
        COLOUR_HEX[Colour.PURPLE],
        width=2.4,
    ),
    Part(box(31, 35, 38, 8, 4), COLOUR_HEX[Colour.PURPLE], width=2.4),
    Part(oval(50, 20, 16), COLOUR_HEX[Colour.PURPLE], width=2.4),
    line("M41 18 Q42 12 48 10.5", "#dcc4f2", 3),
    line("M27 82 L73 82", width=2.4),
)


def _pawn(pen: Pen) -> None:
    """A strip that folds into a tent: a foot, two sides, and a foot to glue under the first."""
    pen.draw(filled(box(-38, -13, 76, 26), "#e3cff5"))
    for turn in (90, -90):
        with pen.at(0, 0, turn=turn):
            pen.picture(PAWN_FIGURE, 0, 20, 33)
            pen.draw(line("M-13 38 L13 38", GREY, 0.25), dashed=True)
    pen.text(_("glue"), 48, 1, 3, GREY, align="centre")
    pen.draw(line("M0 -13 L0 13", GREY, 0.25), dashed=True)
    pen.draw(Part(box(-58, -13, 116, 26), width=0.4))


PAWN = Stamp("pawn.face", 116, 26, _pawn)
