"""What the guide and the page on making say of any game."""

from liftboy.printing.kit import Topic
from liftboy.printing.words import _

BUTTONS = (
    _("The six colours are the players’ own buttons, the discs and the faces of the die."),
    _("A slip? Press [back] twice to undo it. While the box counts down, [back] stops it."),
    _("Hold [back] to pause, get help or mend the score."),
    _("After a power cut, [ok] takes up the game where it stopped."),
)

HEAD_START = _("Head start")
EVENING = (
    Topic(
        _("Sitting out"),
        _("Hold [back] to sit out or come back. Seat a latecomer at the start, and sit them out."),
    ),
    Topic(
        _("Large print, Small hands"),
        _(
            "Two settings, also under a held [back]: bigger letters, "
            "and patience with slow presses."
        ),
    ),
    Topic(
        _("Timer and die"),
        _(
            "From the main menu, with no score: [left] times 20 seconds, [ok] rolls, "
            "[right] counts down."
        ),
    ),
)

PRINTING = Topic(
    _("Print"),
    _(
        "Use the thickest card that your printer takes. Print at actual size (100%), on both "
        "sides, flipped on the long edge. Try pages 3 and 4 first: measure the ruler at the "
        "foot, and hold the sheet to a lamp to see that the sides line up."
    ),
)
HIDING = Topic(
    _("Keep the secret"),
    _(
        "Lay a sheet face down. If a face shows through, print on one side only, and glue "
        "each page of faces to its page of backs with dark paper between them. "
        "Use no foil or metallic card: it blocks the reader."
    ),
)
CUTTING = Topic(
    _("Cut"),
    _(
        "Cut from the face side, and take the same care over every piece: "
        "a nick in an edge is as good as a name on the back."
    ),
)
TAGGING = Topic(
    _("Add stickers, if you like"),
    _(
        "Every tap has a way by buttons. To tap pieces, put a 25 mm NTAG213 sticker in the "
        "dashed ring on each face, or hide it between glued pages. Never put one on a back, "
        "where a crooked sticker would give the piece away. Then enrol the tags from the "
        "box’s menu: it asks for each piece in turn. Tag a whole set or none of it."
    ),
)
