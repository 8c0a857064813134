"""What the guide and the page on making say. A name in [brackets] is drawn as that button."""

from typing import NamedTuple

from liftboy.printing.words import _
from liftboy.words import Text


class Topic(NamedTuple):
    title: Text
    body: Text


class Wording(NamedTuple):
    name: str
    players: Text
    aim: Text
    steps: tuple[Topic, ...]
    contents: Text
    original: Text
    credit: Text
    head_start: Text


BLACKOUT = Wording(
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
        "If your colours differ from the box’s, pair them up below and draw the shape on "
        "the sticker. Several discs may be enrolled as the same colour."
    ),
    credit=_("liftboy is unofficial, and has no link with Blackout’s authors or publishers."),
    head_start=_(
        "Before you start, [left] gives a player some discs in advance. The box counts them, "
        "so they take none."
    ),
)

PATERNOSTER = Wording(
    name="Paternoster",
    players=_("1 to 6 players"),
    aim=_(
        "Nine passengers ride round in closed lifts. Remember who is where, "
        "and be the first to discard all your cards."
    ),
    steps=(
        Topic(
            _("Set up"),
            _(
                "Shuffle the lifts and lay them face down on places 1 to 9. The pawn stands by "
                "the gap, place 0. Choose Paternoster on the box. Going clockwise, each player "
                "presses a colour and takes its nine cards. The first to press after the "
                "signal starts."
            ),
        ),
        Topic(
            _("Roll"),
            _("Press [ok]. Move the pawn clockwise, one lift for each pip. Never count the gap."),
        ),
        Topic(
            _("Arrows"),
            _(
                "The roller may spend arrows won earlier: [right] goes a lift further, "
                "[left] a lift less. "
                "Anyone else can spend an arrow to cancel one, by pressing their own colour."
            ),
        ),
        Topic(
            _("Guess"),
            _(
                "Who is in the pawn’s lift? Everyone says a name (you may bluff) and lays a card "
                "face down, from their hand or their own discards. If it has a sticker, tap it "
                "face down. Press [ok] unless the box is already counting: 3, 2, 1, turn!"
            ),
        ),
        Topic(
            _("Lift"),
            _(
                "Turn the cards and the lift together. Tap the lift on the box, or choose its "
                "passenger with [left] [right] and [ok]. Lay it face down in the gap. "
                "The pawn stays, by the new gap."
            ),
        ),
        Topic(
            _("Result"),
            _(
                "Right? Press your colour, and discard the card. If it was a discard already, "
                "take an arrow. Wrong? The card goes to your hand. If it was a discard, hold "
                "your colour and tell the box which. Tapped cards need no button. "
                "[ok] ends the turn and rolls for the next player. On the screen, brackets mean "
                "that the box took your word, and “!” that a tapped card was changed afterwards."
            ),
        ),
    ),
    contents=_(
        "Pages 3 and 4 hold the nine lifts, 5 to 16 a set of cards for each player, "
        "17 and 18 the 15 arrows and the pawn, and 19 to 22 the mat. The box rolls the die."
    ),
    original=_(
        "Number your nine lifts 1 to 9 on their faces, in any order, and give each passenger "
        "card the number of its lift. The box shows its own passenger with that number: note "
        "who is who below. Stickers go on the faces, in the same place on every card, never "
        "on the backs. Give each set of cards one of the six colours."
    ),
    credit=_(
        "Paternoster was designed by Uli Geißler. "
        "liftboy is unofficial, and has no link with the game’s designer or publishers."
    ),
    head_start=_(
        "Before you start, [left] gives a player some cards in advance. They discard their "
        "highest cards at once."
    ),
)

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
