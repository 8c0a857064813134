"""Blackout on paper: its guide, its discs, and its share of the keypads' labels."""

from liftboy.events import COLOURS, PadKey
from liftboy.games.blackout.kit.discs import add_discs
from liftboy.games.blackout.kit.words import _
from liftboy.names import COLOUR_NAMES
from liftboy.printing.art import shape
from liftboy.printing.key_labels import GREEN, RED
from liftboy.printing.kit import PrintedKit, Topic
from liftboy.printing.pen import Pen
from liftboy.printing.vector import line


def _mark_key(pen: Pen, key: PadKey) -> None:
    if key is PadKey.PLUS:
        pen.draw(line("M-4.4 2.8 L-2.8 4.5 0.2 1", GREEN, 1.1))
    elif key is PadKey.MINUS:
        pen.draw(line("M-4 1.2 L-0.8 4.4", RED, 1.1), line("M-4 4.4 L-0.8 1.2", RED, 1.1))
    elif key.number and key.number <= len(COLOURS):
        pen.picture(shape(COLOURS[key.number - 1]), -3.9, 0.6, 3.4)


KIT = PrintedKit(
    name="Blackout",
    players=_("3 to 6 players"),
    aim=_(
        "Remember where six colours lie, and find them face down. "
        "When everyone has been the Confuser, the most discs wins."
    ),
    steps=(
        Topic(
            _("Join"),
            _(
                "Choose Blackout on the box. Going clockwise, each player presses a colour. "
                "Shapes and colours are for the discs, so the screen shows you as a little "
                "figure with your button’s number. The box names the Confuser; the others are "
                "Seekers."
            ),
        ),
        Topic(
            _("Lay out"),
            _("The Confuser lays six discs in a row, one of each colour, face up. Press [ok]."),
        ),
        Topic(
            _("Memorise"),
            _("The Seekers have 20 seconds. If everyone is ready sooner, hold [ok]."),
        ),
        Topic(
            _("Swap"),
            _(
                "The Confuser turns the discs over, and may swap two of them: "
                "slowly, so that everyone can follow."
            ),
        ),
        Topic(
            _("Call"),
            _(
                "The Confuser presses the button of a colour that is still on the table, "
                "or [ok] to let the box draw one."
            ),
        ),
        Topic(
            _("Seek"),
            _(
                "The Seeker named on the screen turns one disc and taps it on the box. "
                "Without stickers, press [right] for found or [left] for missed. "
                "Found: keep the disc, and seek the next call too. "
                "Missed: turn it back, and the next Seeker looks for the same colour."
            ),
        ),
        Topic(
            _("Next round"),
            _(
                "Whoever finds the fifth disc takes the sixth as well, and the next player "
                "becomes the Confuser. The box keeps the score, so the same six discs can "
                "serve again."
            ),
        ),
    ),
    contents=_(
        "Pages 3 to 8 hold six sets of six discs. With the box one set is enough, "
        "so pages 3 and 4 will get you playing."
    ),
    original=_(
        "Put a sticker in the middle of each disc’s coloured side, never on its back. "
        "If your colours differ from the box’s, pair them up below and rename them on "
        "the owner’s page, under “Pieces”. Several discs may be enrolled as the same colour."
    ),
    credit=_("liftboy is unofficial, and has no link with Blackout’s authors or publishers."),
    head_start=_(
        "Before you start, [left] gives a player some discs in advance. The box counts them, "
        "so they take none."
    ),
    legend=[(shape(colour), name) for colour, name in COLOUR_NAMES.items()],
    add_pieces=add_discs,
    keys=(
        ((PadKey("1"), PadKey("6")), _("1 to 6: call that colour.")),
        ((PadKey.PLUS, PadKey.MINUS), _("Found, or missed.")),
        ((PadKey.ENTER,), _("Enter: start the timer, or let the box draw a colour.")),
        ((PadKey.CANCEL,), _("Stop the timer.")),
    ),
    mark_key=_mark_key,
)
