"""Paternoster on paper: its guide, its pieces, its mat, and its share of the keypads' labels."""

from liftboy.events import PadKey
from liftboy.games.paternoster.art.passengers import PASSENGERS
from liftboy.games.paternoster.kit.mat import add_mat
from liftboy.games.paternoster.kit.pieces import TEAL, add_arrows_and_pawn, add_cards
from liftboy.games.paternoster.kit.words import _
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.printing.art import CREAM
from liftboy.printing.key_labels import RED
from liftboy.printing.kit import PrintedKit, Topic
from liftboy.printing.pen import Pen
from liftboy.printing.sheets import Sheets
from liftboy.printing.vector import INK, Part, box, filled, line, oval, path
from liftboy.words import join

_ARROW = filled(path("M0 -2.7 L2.6 0 1.3 0 1.3 2.5 -1.3 2.5 -1.3 0 -2.6 0 Z"), TEAL)


def _add_pieces(sheets: Sheets) -> None:
    add_cards(sheets)
    add_arrows_and_pawn(sheets)
    add_mat(sheets)


def _mark_key(pen: Pen, key: PadKey) -> None:
    if key.number:
        pen.picture(PASSENGERS[key.number], 1.5, 1.3, 8.8)
    elif key is PadKey.CANCEL:
        with pen.at(1.4, 1.4):
            pen.draw(_ARROW, Part(oval(0, 0, 3.7), None, RED, 0.7))
            pen.draw(line("M-2.6 2.6 L2.6 -2.6", RED, 0.7))
    elif key is PadKey.ENTER:  # a die
        with pen.at(1.4, 1.6):
            pen.draw(Part(box(-3.4, -3.4, 6.8, 6.8, 1.2), CREAM, INK, 0.4))
            for x, y in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
                pen.draw(filled(oval(1.8 * x, 1.8 * y, 0.65)))
    else:
        with pen.at(2.2, -2.2, turn=0 if key is PadKey.PLUS else 180):
            pen.draw(_ARROW)


KIT = PrintedKit(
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
        "Write on nothing: type your passengers’ names on the owner’s page, under “Pieces”. "
        "Keypads go by the numbers, so note who is who below. "
        "Stickers go on the faces, in the same place on every card, never on the backs. "
        "Give each set of cards one of the six colours."
    ),
    credit=_(
        "Paternoster was designed by Uli Geißler. "
        "liftboy is unofficial, and has no link with the game’s designer or publishers."
    ),
    head_start=_(
        "Before you start, [left] gives a player some cards in advance. They discard their "
        "highest cards at once."
    ),
    legend=[(PASSENGERS[n], join(n, name)) for n, name in PASSENGER_NAMES.items()],
    add_pieces=_add_pieces,
    keys=(
        ((PadKey("1"), PadKey("9")), _("1 to 9: seal that passenger. Say a name aloud first.")),
        ((PadKey.PLUS, PadKey.MINUS), _("The roller’s arrows: a lift further, a lift less.")),
        ((PadKey.ENTER,), _("Enter: roll, or end the turn.")),
        ((PadKey.CANCEL,), _("Cancel an arrow, or stop the countdown.")),
    ),
    mark_key=_mark_key,
)
