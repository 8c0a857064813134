"""The colours, their shapes and the mascot, for paper and for the pages. Needs no reportlab."""

from liftboy.events import Colour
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
    star,
    symmetric,
    with_mirror,
)

NIGHT = "#27304f"
BRASS = "#e2b24f"
CREAM = "#fdf3dc"
GREY = "#8a8698"

COLOUR_HEX = {
    Colour.RED: "#dc3340",
    Colour.ORANGE: "#f5841f",
    Colour.YELLOW: "#f9cf2b",
    Colour.GREEN: "#2e9e57",
    Colour.BLUE: "#2673d4",
    Colour.PURPLE: "#8a4bc0",
}

_SHAPES = {
    Colour.RED: symmetric("M50 28 C42 6 7 9 7 37 C7 58 32 74 50 90"),
    Colour.ORANGE: path("M50 9 L93 85 7 85 Z"),
    Colour.YELLOW: star(50, 53, 47),
    Colour.GREEN: box(15, 15, 70, 70),
    Colour.BLUE: oval(50, 50, 39),
    Colour.PURPLE: path("M50 4 L86 50 50 96 14 50 Z"),
}

BELLHOP: Drawing = (
    Part(symmetric("M50 78 C30 78 16 83 14 99"), COLOUR_HEX[Colour.RED]),
    *with_mirror(filled(oval(42, 88, 2), BRASS), filled(oval(42, 94.5, 2), BRASS)),
    *with_mirror(Part(oval(23, 56, 5, 6), "#fbd5b5")),
    Part(oval(50, 54, 27, 27), "#fbd5b5"),
    Part(symmetric("M50 25 C30 25 21 36 23 51 Q30 46 31 39 Q42 42 50 38"), "#5b3a29"),
    Part(oval(50, 7, 3.5), BRASS),
    Part(symmetric("M50 8 Q36 8 29 11 L30 31 Q40 29 50 29"), COLOUR_HEX[Colour.RED]),
    Part(symmetric("M50 24 Q40 24 29.7 26 L30 32 Q40 30 50 30"), BRASS, width=1.5),
    *(filled(oval(x, 17, 1.7), BRASS) for x in (38, 46, 54, 62)),
    *with_mirror(filled(oval(40, 53, 2.8, 3.8)), filled(oval(33, 62, 4.4, 3), "#f59f97")),
    line("M40 65 Q50 76 60 65", width=2.2),
)


def shape(colour: Colour, fill: str | None = None) -> Drawing:
    """The colour's shape in a square of 100, in that colour unless another fill is given."""
    fill = fill or COLOUR_HEX[colour]
    return (Part(_SHAPES[colour], fill, fill, 6),)  # the stroke rounds the corners


def ink_on(colour: Colour) -> str:
    """The ink that is legible on this colour."""
    return INK if colour in (Colour.ORANGE, Colour.YELLOW) else WHITE
