"""Binds a game's pages, the keypads' or the family's into one PDF, the same bytes each time."""

from collections.abc import Sequence
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from liftboy.printing import family, keypad
from liftboy.printing.guide import add_guide, add_making_page
from liftboy.printing.kit import PrintedKit
from liftboy.printing.pen import Pen
from liftboy.printing.sheets import Sheets
from liftboy.words import Words

_PAPERS = {"a4": A4, "letter": LETTER}


class Booklet:
    def __init__(self, paper: str, language: str) -> None:
        self._paper = _PAPERS[paper]
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            self._paper,
            invariant=True,
            lang=language,
            initialFontName="Vera",  # type: ignore[arg-type]  # the stubs take it for a number
        )
        self._pen = Pen(self._canvas, language)

    def of_game(self, kit: PrintedKit) -> bytes:
        sheets = Sheets(self._pen, self._paper, kit.name)
        add_guide(sheets, kit)
        add_making_page(sheets, kit)
        kit.add_pieces(sheets)
        return self._finished(kit.name, kit.credit, "DuplexFlipLongEdge")

    def of_keypads(self, kits: Sequence[PrintedKit]) -> bytes:
        name = self._pen.translated(keypad.TITLE)
        keypad.add_keypad_pages(Sheets(self._pen, self._paper, name), kits)
        return self._finished(name, keypad.SUBJECT, "Simplex")

    def of_the_family(self) -> bytes:
        name = self._pen.translated(family.TITLE)
        family.add_family_page(Sheets(self._pen, self._paper, name))
        return self._finished(name, family.SUBJECT, "Simplex")

    def _finished(self, name: str, about: Words, sides: str) -> bytes:
        canvas = self._canvas
        canvas.setTitle(f"{name} · liftboy")
        canvas.setAuthor("liftboy")
        canvas.setSubject(self._pen.translated(about))
        # A print dialog that heeds these starts with the right settings.
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", sides)
        canvas.save()
        return self._file.getvalue()
