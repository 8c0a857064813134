"""The nine passengers as vector drawings in a square of 100, after their pixel portraits."""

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
    svg,
    symmetric,
    with_mirror,
)

_FAIR, _TAN, _BROWN = "#fbd5b5", "#e9b384", "#b97a50"
_BLUSH, _RED, _GOLD = "#f59f97", "#dc3340", "#f7c440"
_NAVY, _TEAL, _SILVER = "#3b3a63", "#2fa8a0", "#d9dde8"
_GINGER, _COPPER, _PLUM = "#f5a142", "#cf6428", "#6a3fa0"


def _shoulders(fill: str) -> Part:
    return Part(symmetric("M50 78 C30 78 14 83 12 99"), fill)


def _head(skin: str) -> Drawing:
    return (
        *with_mirror(Part(oval(26, 55, 4.5, 5.5), skin)),
        Part(symmetric("M50 30 C34 30 26 38 26 54 C26 72 36 81 50 81"), skin),
    )


def _eye(x: float, y: float) -> Drawing:
    return filled(oval(x, y, 2.7, 3.4)), filled(oval(x + 0.8, y - 1.2, 0.95), WHITE)


def _eyes(y: float, apart: float = 10.5) -> Drawing:
    return (*_eye(50 - apart, y), *_eye(50 + apart, y))


def _cheeks(y: float, colour: str = _BLUSH) -> Drawing:
    return with_mirror(filled(oval(33.5, y, 4.2, 3), colour))


_CHEF = (
    _shoulders(WHITE),
    Part(symmetric("M50 76 L36 79 Q40 88 50 89"), _RED),
    *with_mirror(Part(path("M50 88 L42 96 48 97 Z"), _RED), filled(oval(33, 93, 1.6))),
    Part(oval(50, 88, 3), _RED),
    *_head(_FAIR),
    Part(symmetric("M50 2 C43 2 38 4 35 9 C14 1 4 27 28 29 L28 36"), WHITE),
    *with_mirror(line("M35 9 Q33 13 34 17"), line("M41 23 L42 31", _SILVER)),
    Part(box(27, 31, 46, 8, 2), WHITE),
    *_eyes(51),
    *with_mirror(line("M35 45 Q39 42 43 44.5")),
    *_cheeks(58),
    Part(symmetric("M50 68 L44 68 Q45 75 50 75"), _RED, width=1.4),
    Part(symmetric("M50 62 C41 56 37 67 28 61 C29 72 44 72 50 66"), "#5b3a29", width=1.4),
    Part(oval(50, 58.5, 4.6, 3.8), _BLUSH, width=1.4),
)

_PIRATE = (
    _shoulders(_RED),
    Part(symmetric("M50 78 L35 80 39 99"), WHITE),
    line("M38.5 89 L61.5 89", _NAVY, 2.6),
    line("M39.8 94.5 L60.2 94.5", _NAVY, 2.6),
    Part(oval(23, 63, 4), None, INK, 3.8),
    Part(oval(23, 63, 4), None, _GOLD, 1.7),
    *_head(_TAN),
    Part(
        symmetric("M50 62 C40 60 33 68 26 57 C25 72 30 78 36 80 L38 84 43 83 50 87"),
        "#6b4028",
    ),
    Part(symmetric("M50 67.5 L38 66.5 Q40 76 50 76"), WHITE, width=1.4),
    Part(box(52, 67.6, 5, 4.6), _GOLD, width=1.1),
    line("M46.5 68 L46.5 72", width=1.1),
    *_eye(39.5, 52),
    line("M34 45 L44 47", width=2.4),
    line("M44 39 L74 53"),
    Part(path("M54 46 L68 50 C68 61 52 60 54 46 Z"), INK),
    line("M48.5 55 Q45 60 51 60", width=1.5),
    Part(symmetric("M50 3 C32 3 32 22 19 23 Q10 23 4 17 C4 33 18 41 28 40 Q40 37 50 37"), _NAVY),
    line("M9 27 C14 35 22 37 28 36 Q50 30 72 36 C78 37 86 35 91 27", _GOLD, 1.6),
    *with_mirror(line("M41 22 L59 29", WHITE, 2.2)),
    filled(oval(50, 15, 7, 6), WHITE),
    filled(box(46, 18, 8, 5.5, 1.5), WHITE),
    *with_mirror(filled(oval(47.2, 15.5, 1.8), _NAVY)),
)

_QUEEN = (
    Part(symmetric("M50 22 C24 22 19 40 18 55 C17 64 9 68 12 75 C16 84 34 81 50 80"), "#4a2c2a"),
    _shoulders("#b52b55"),
    Part(symmetric("M50 74 L41 76 38 82 50 97"), _BROWN),
    *with_mirror(
        Part(path("M39 79 Q27 80 20 85 Q28 99 50 99 Q40 91 39 79 Z"), WHITE),
        filled(oval(29, 87, 1, 1.8)),
        filled(oval(37, 92, 1, 1.8)),
    ),
    *_head(_BROWN)[2:],
    *with_mirror(
        *(Part(oval(x, y, 2), WHITE, width=1) for x, y in ((42.5, 83), (46, 85.5))),
        Part(oval(25, 63, 2.4), _GOLD, width=1.2),
    ),
    Part(oval(50, 87.5, 2.8), _TEAL, width=1.2),
    filled(symmetric("M50 27 C34 27 22 34 24 56 Q42 48 50 35"), "#4a2c2a"),
    Part(symmetric("M50 6 L43 20 37 10 33 21 24 12 29 32 Q40 29 50 29"), _GOLD),
    *with_mirror(
        Part(oval(24, 11, 2.5), WHITE, width=1.3), Part(oval(37, 9, 2.2), WHITE, width=1.3)
    ),
    Part(oval(50, 5, 2.8), WHITE, width=1.3),
    Part(oval(50, 22, 3, 3.6), _RED, width=1.2),
    *with_mirror(filled(oval(37.5, 25.5, 1.8), _TEAL), line("M37.5 54 L34.5 52", width=1.4)),
    *_eyes(55.5),
    *_cheeks(63, "#cf705a"),
    line("M48 62.5 Q50 64.5 52 62.5", width=1.4),
    Part(symmetric("M50 69.5 Q47 67.5 43 69 Q46 74.5 50 74.5"), _RED, width=1.2),
)

_ASTRONAUT = (
    _shoulders(WHITE),
    *with_mirror(line("M25 85 L25 98", "#f5841f", 3.4)),
    Part(box(36, 87, 28, 10, 2), _NAVY, width=1.4),
    *(filled(oval(x, 92, 2.4), c) for x, c in ((42, _RED), (50, _GOLD), (58, "#6fdc9a"))),
    line("M89 38 L89 11"),
    Part(oval(89, 8, 3.6), _RED),
    *with_mirror(Part(box(7, 35, 12, 22, 4), "#f5841f")),
    Part(box(27, 72, 46, 11, 4), _SILVER),
    Part(oval(50, 42, 37, 36), WHITE),
    Part(oval(50, 44, 29, 26.5), "#2c4f8f"),
    Part(oval(50, 47.5, 22, 20.5), _TAN, width=1.4),
    filled(symmetric("M50 25 C36 25 27 34 28 45 Q33 35 41 36 Q46 33 50 35")),
    *_eyes(46, 9),
    *with_mirror(filled(oval(35.5, 53, 3.6, 2.6), "#ee8f78")),
    Part(symmetric("M50 55.5 L43 55 Q44 62.5 50 62.5"), WHITE, width=1.4),
    line("M25.5 38 Q28 28 37 23.5", "#bfe3ff", 2.2),
    filled(star(50, 12, 4), _RED),
)

_CAT = (
    Part(path("M66 97 C84 99 92 90 88 78 C86 73 80 75 81 80 C83 88 78 91 68 89 Z"), _GINGER),
    Part(symmetric("M50 72 C34 72 25 84 25 99"), _GINGER),
    filled(symmetric("M50 76 Q38 84 39 98.1"), WHITE),
    Part(
        symmetric("M50 22 Q43 22 38 24 Q29 10 16 5 Q12 22 17 38 C4 62 24 78 50 78"),
        _GINGER,
    ),
    *with_mirror(
        filled(path("M20 12 Q28 17 32 26 Q25 29 21 33 Q18 22 20 12 Z"), "#f7b9b0"),
        line("M42.5 27 L43.5 33", _COPPER, 2.8),
        Part(oval(34, 47, 7, 7.5), "#a6dc6e", width=1.5),
        filled(oval(34.5, 47, 3, 5.6)),
    ),
    *(filled(oval(x, 44, 1.5), WHITE) for x in (36, 67)),
    line("M50 26 L50 35", _COPPER, 2.8),
    filled(symmetric("M50 54 C34 54 32 72 50 74"), WHITE),
    Part(symmetric("M50 56 L45.5 56 50 61"), "#ee7f8c", width=1.4),
    *with_mirror(
        line("M50 61 C50 68 42 68 40.5 64", width=1.5),
        line("M27 58 L3 54", width=1.3),
        line("M27 62 L2 63", width=1.3),
        line("M28 66 L6 72", width=1.3),
        Part(path("M50 84 L36 78 Q33 84 36 91 Z"), _TEAL),
    ),
    Part(oval(50, 84, 3.6), _TEAL),
)

_WITCH = (
    Part(symmetric("M50 36 L24 38 Q20 58 8 72 L17 71 13 83 24 78 26 86 50 80"), _COPPER),
    _shoulders(_PLUM),
    *with_mirror(line("M36 81 L50 94"), line("M23 52 Q22 62 18 66", width=1.2)),
    Part(star(50, 92.5, 5.4), _GOLD, width=1.2),
    Part(symmetric("M50 36 L27 40 C25 66 36 74 43 81 Q50 87 50 84"), "#a9d47c"),
    *_eyes(55),
    *with_mirror(line("M34 48.5 L44 51", width=2)),
    *_cheeks(62, "#8cc063"),
    filled(box(43.5, 72, 4.2, 4.6, 1), WHITE),
    line("M38 68 Q48 77 61 69"),
    Part(path("M49 56 Q58 60 62 67 Q54 67 48 64"), "#a9d47c", width=1.5),
    filled(oval(55, 75.8, 1.3), "#5d8c3f"),
    Part(path("M3 36 Q50 27 97 36 Q84 46 50 45 Q16 46 3 36 Z"), _PLUM),
    Part(path("M31 36 Q39 20 43 8 Q48 0 60 2 Q72 4 76 16 Q67 10 61 13 Q63 25 69 36 Z"), _PLUM),
    Part(path("M34.5 28.5 Q50 31 65.5 28.5 L69 36 Q50 40 31 36 Z"), _GINGER, width=1.5),
    Part(box(44.5, 28, 11, 11, 1.5), _GOLD, width=1.4),
    filled(box(48, 31.5, 4, 4, 0.6)),
)

_CLOWN = (
    _shoulders(_GOLD),
    *with_mirror(
        Part(
            path("M34 32 C32 17 15 17 14 28 C1 28 -1 44 8 48 C4 60 20 66 27 56 Z"),
            "#f0582f",
        ),
        line("M15 37 Q20 34 21 40", width=1.2),
    ),
    Part(symmetric("M50 25 C34 25 24 36 24 54 C24 72 36 81 50 81"), "#fffaf2"),
    Part(symmetric("M50 6 L38 27 Q44 30 50 30"), _TEAL),
    *(filled(oval(x, y, 1.7), WHITE) for x, y in ((50, 16), (45.5, 24), (54, 23.5))),
    Part(oval(50, 5.5, 4), _GOLD),
    *with_mirror(filled(oval(39, 45.5, 6, 8), "#b5dcfa"), line("M33 36 Q38 31.5 43 35")),
    *_eyes(47, 11),
    Part(symmetric("M50 63 C40 63 36 56 32 59 C27 63 36 77 50 77"), _RED, width=1.3),
    filled(symmetric("M50 66.5 Q41 66.5 35.5 63 Q40 73 50 73"), WHITE),
    Part(oval(50, 56, 6.6), _RED),
    filled(oval(52, 53.8, 1.7), WHITE),
    *with_mirror(
        Part(path("M50 88 L27 78 Q21 88 27 98 Z"), "#2673d4"),
        *(filled(oval(x, y, 1.9), WHITE) for x, y in ((30, 84.5), (30, 92), (38, 88))),
    ),
    Part(oval(50, 88, 4.8), "#2673d4"),
)

_GHOST = (
    Part(
        symmetric(
            "M50 4 C30 4 21 18 21 36 L21 47 Q15 44 11 38 C6 33 0 39 4 47 Q9 59 20 64"
            " Q19 80 12 92 Q19 100 26 90 Q34 103 42 91 Q46 96 50 96"
        ),
        WHITE,
    ),
    *with_mirror(
        line("M29 70 Q29 78 26.5 84", _SILVER, 2.2),
        line("M42.5 76 L42 85", _SILVER, 2.2),
        filled(oval(38.5, 34, 5.6, 8)),
        filled(oval(31, 47, 4.5, 3), "#fbcfd6"),
    ),
    *(filled(oval(x, 31, 2, 2.4), WHITE) for x in (40, 63)),
    filled(oval(50, 53, 6, 8)),
    filled(oval(50, 57, 3.6, 2.7), "#ee7f8c"),
)

_GRANNY = (
    line("M27 4 L72 18", _COPPER, 2.2),
    Part(oval(26, 4, 2.5), _RED, width=1.2),
    Part(oval(50, 13, 12.5, 11), _SILVER),
    line("M43 12 Q50 5 57 12", width=1.2),
    _shoulders("#d977a8"),
    *with_mirror(line("M22 89 L31 97", "#f6c9df", 2), line("M29 85.5 L42 97", "#f6c9df", 2)),
    *with_mirror(Part(path("M50 80 L35 78 C32 89 46 92 50 84 Z"), WHITE, width=1.4)),
    Part(oval(50, 87, 3.4, 4), _TEAL, width=1.3),
    *_head(_FAIR),
    Part(symmetric("M50 19 C29 19 17 34 23 53 C30 48 28 42 36 40 Q46 38 50 31"), _SILVER),
    *with_mirror(
        line("M44 25 Q31 28 27 40", width=1.2),
        Part(oval(24.5, 63, 2.3), WHITE, width=1.2),
    ),
    *_cheeks(65),
    *with_mirror(
        Part(oval(38.5, 53, 8.4), "#f2faff", "#a8324f", 2), line("M30 52 L26 51", "#a8324f")
    ),
    line("M47 52 Q50 49.5 53 52", "#a8324f"),
    *_eyes(53.5, 11),
    line("M47.5 62.5 Q50 65 52.5 62.5", width=1.4),
    line("M42 69.5 Q50 77 58 69.5"),
)

PASSENGERS: dict[int, Drawing] = dict(
    enumerate((_CHEF, _PIRATE, _QUEEN, _ASTRONAUT, _CAT, _WITCH, _CLOWN, _GHOST, _GRANNY), start=1)
)


def as_svg() -> dict[str, str]:
    """Head and shoulders, standing on the lower edge. They need a light background."""
    return {f"passenger-{number}": svg(drawing) for number, drawing in PASSENGERS.items()}
