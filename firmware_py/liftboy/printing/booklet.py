"""Binds a game's guide and sheets, or the keypads', into one PDF."""

from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from liftboy.events import COLOURS
from liftboy.names import PASSENGER_NAMES
from liftboy.printing import keypad, pieces, wording
from liftboy.printing.art import COLOUR_HEX
from liftboy.printing.guide import add_guide, add_making_page
from liftboy.printing.mat import add_mat
from liftboy.printing.pen import Pen
from liftboy.printing.sheets import Sheets
from liftboy.printing.words import _

_PAPERS = {"a4": A4, "letter": LETTER}
_ARROWS = 15


def _add_blackout(sheets: Sheets) -> None:
    two_sets = [pieces.disc_face(colour) for colour in COLOURS] * 2
    for first in (1, 3, 5):
        sheets.discs(_("Discs, sets {one} and {other}", one=first, other=first + 1), two_sets)


def _add_paternoster(sheets: Sheets) -> None:
    lifts = [pieces.lift_face(passenger) for passenger in PASSENGER_NAMES]
    sheets.cards(_("Lifts"), lifts, pieces.LIFT_BACK, pieces.NIGHT)
    for colour in COLOURS:
        title = _("Passenger cards: {colour}", colour=pieces.colour_name(sheets.pen, colour))
        faces = [pieces.card_face(colour, passenger) for passenger in PASSENGER_NAMES]
        sheets.cards(title, faces, pieces.card_back(colour), COLOUR_HEX[colour])
    sheets.arrows_and_pawn(_ARROWS)
    add_mat(sheets)


_GAMES = {
    "blackout": (wording.BLACKOUT, _add_blackout),
    "paternoster": (wording.PATERNOSTER, _add_paternoster),
}


def booklet(subject: str, paper: str, language: str) -> bytes:
    """`subject` is a game or "keypad". The same arguments give the same bytes."""
    pdf = BytesIO()
    canvas = Canvas(
        pdf,
        _PAPERS[paper],
        invariant=True,
        lang=language,
        initialFontName="Vera",  # type: ignore[arg-type]  # the stubs take it for a number
    )
    pen = Pen(canvas, language)
    if subject == "keypad":
        name, about, sides = pen.translated(keypad.TITLE), keypad.SUBJECT, "Simplex"
        keypad.add_keypad_pages(Sheets(pen, _PAPERS[paper], name))
    else:
        words, add_pieces = _GAMES[subject]
        name, about, sides = words.name, words.credit, "DuplexFlipLongEdge"
        sheets = Sheets(pen, _PAPERS[paper], name)
        add_guide(sheets, words)
        add_making_page(sheets, words)
        add_pieces(sheets)
    canvas.setTitle(f"{name} · liftboy")
    canvas.setAuthor("liftboy")
    canvas.setSubject(pen.translated(about))
    # A print dialog that heeds these starts with the right settings.
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", sides)
    canvas.save()
    return pdf.getvalue()
