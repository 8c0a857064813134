"""The pages for keypads: how to make and use them, the labels, and a shield for each colour."""

from collections.abc import Sequence

from liftboy.events import COLOURS
from liftboy.names import COLOUR_NAMES
from liftboy.printing.art import COLOUR_HEX, CREAM, shape
from liftboy.printing.guide import banner, numbered_steps, paragraph
from liftboy.printing.key_labels import PITCH, Labels
from liftboy.printing.kit import PrintedKit, Topic
from liftboy.printing.pen import Pen
from liftboy.printing.sheets import BOTTOM, LEFT, RIGHT, TOP, Sheets
from liftboy.printing.shield import DEPTH, HEIGHT, WIDTH, draw_shield
from liftboy.printing.vector import INK, WHITE, Part, box, filled, path
from liftboy.printing.words import _

TITLE = _("Keypads")
SUBJECT = _("Key labels and shields")

_CONTENTS = _(
    "A USB number pad makes a seat’s remote. Page 2 holds the labels for six pads, "
    "and pages 3 to 8 a shield for each colour. Print at actual size (100%), on one side."
)
_STEPS = (
    Topic(
        _("Label the keys"),
        _(
            "Print page 2 on adhesive paper, or use clear tape. Cut out each square and stick it "
            "on the key that its corner names. The same labels serve both games."
        ),
    ),
    Topic(
        _("Fold the shield"),
        _(
            "Print it on thick card. Cut out both halves, and fold them along the dashes with "
            "the print inside. Glue the short ends together so that their notches meet. "
            "Push the pad up to the back, with its cable through the notch."
        ),
    ),
    Topic(
        _("Pair the keypad"),
        _(
            "Plug it into the box. While the box asks who plays, press any key on the pad, then "
            "your colour on the box. The box remembers the USB socket, so always use the same one."
        ),
    ),
)


def add_keypad_pages(sheets: Sheets, kits: Sequence[PrintedKit]) -> None:
    """A shield has two walls, so the first two games are charted: the first on its right."""
    pen, labels = sheets.pen, Labels(list(reversed(kits[:2])))
    _add_instructions(sheets, labels)
    with sheets.page(_("Key labels"), _("Cut out the white squares.")):
        for index in range(len(COLOURS)):
            row, column = divmod(index, 2)
            with pen.at((column - 0.5) * (4 * PITCH + 10), (row - 1) * (4 * PITCH + 4)):
                labels.draw_pad(pen)
    for colour in COLOURS:
        title = _("Shield: {colour}", colour=COLOUR_NAMES[colour])
        with sheets.page(title, _("Cut along the solid lines, and fold along the dashes.")):
            draw_shield(pen, labels, colour)


def _add_instructions(sheets: Sheets, labels: Labels) -> None:
    pen, room = sheets.pen, RIGHT - LEFT
    with sheets.bare_page(SUBJECT):
        banner(pen, pen.translated(TITLE), SUBJECT)
        top = paragraph(pen, _CONTENTS, LEFT, TOP + 38, room, 3.7)
        numbered_steps(pen, _STEPS, top + 2, BOTTOM - 134)
        with pen.at(0, BOTTOM - 88, 0.27):
            _folded_shield(pen)
        top = BOTTOM - 82
        pen.draw(filled(box(LEFT, top, room, 76, 3), CREAM))
        labels.draw_chart(pen, -1, LEFT + 5, top + 4, room / 2 - 8)
        labels.draw_chart(pen, 1, 3, top + 4, room / 2 - 8)


def _folded_shield(pen: Pen) -> None:
    """The shield round a pad, as its player sees it. The origin is the middle of the open end."""

    def face(fill: str, *corners: tuple[float, float, float]) -> None:
        """Corners are across, away from the player, and up. Farther is smaller and higher."""
        points = []
        for across, away, up in corners:
            scale = 1.5 / (1 + away / 350)
            points.append(f"{across * scale} {-(away * 0.62 + up * 0.62) * scale}")
        pen.draw(Part(path(f"M{points[0]} L{' '.join(points[1:])} Z"), fill, INK, 1))

    def flat(fill: str, left: float, near: float, right: float, far: float) -> None:
        face(fill, (left, near, 0), (right, near, 0), (right, far, 0), (left, far, 0))

    half, colour = WIDTH / 2, COLOURS[0]
    walls = ((-half, DEPTH, half, DEPTH), (-half, 0, -half, DEPTH), (half, 0, half, DEPTH))
    for x, y, other_x, other_y in walls:
        for fill, foot in ((CREAM, 0), (COLOUR_HEX[colour], HEIGHT - 14)):
            top = (other_x, other_y, HEIGHT), (x, y, HEIGHT)
            face(fill, (x, y, foot), (other_x, other_y, foot), *top)
    pen.picture(shape(colour), 0, -130, 26)
    flat("#565a86", -43, 45, 43, DEPTH - 3)
    for column in range(4):
        for row in range(5):
            left, near = (column - 2) * PITCH + 2, 52 + row * PITCH
            flat(WHITE, left, near, left + 15, near + 15)
