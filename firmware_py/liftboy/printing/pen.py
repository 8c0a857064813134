"""Draws on a PDF in millimetres, with y growing downwards."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from liftboy.printing.vector import INK, Drawing, Part
from liftboy.ui.language import translate
from liftboy.words import Words

# These come with reportlab. Unlike Helvetica they are embedded, so every printer sets them alike.
_FONTS = {False: "Vera", True: "VeraBd"}
for _name in _FONTS.values():
    registerFont(TTFont(_name, f"{_name}.ttf"))

_ALIGN = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True)
class Stamp:
    """A picture about its own centre, stored once in the PDF, so that its copies are identical."""

    name: str
    width: float
    height: float
    draw: Callable[["Pen"], None]


class Pen:
    def __init__(self, canvas: Canvas, language: str) -> None:
        self.language = language
        self._canvas = canvas
        self._stamps: set[str] = set()

    def translated(self, words: Words) -> str:
        return translate(words, self.language)

    @contextmanager
    def page(self, paper: tuple[float, float], title: str | None = None) -> Iterator[None]:
        """A page with the origin at its centre: the one place that both sides of a sheet share."""
        canvas = self._canvas
        if title is not None:
            key = str(canvas.getPageNumber())
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(title, key)
        canvas.transform(mm, 0, 0, -mm, paper[0] / 2, paper[1] / 2)
        yield
        canvas.showPage()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Moves the origin. `turn` is in degrees, clockwise."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    def stamp(self, stamp: Stamp, x: float, y: float) -> None:
        if stamp.name not in self._stamps:
            self._stamps.add(stamp.name)
            across, down = stamp.width / 2, stamp.height / 2
            # The stubs ask for whole numbers, which reportlab does not.
            self._canvas.beginForm(stamp.name, -across, -down, across, down)  # type: ignore[arg-type]
            stamp.draw(self)
            self._canvas.endForm()
        with self.at(x, y):
            self._canvas.doForm(stamp.name)

    def draw(self, *parts: Part, dashed: bool = False) -> None:
        canvas = self._canvas
        for part in parts:
            canvas.saveState()
            path = canvas.beginPath()
            path.moveTo(*part.outline.points[0])
            for first, second, end in part.outline.curves():
                path.curveTo(*first, *second, *end)
            if part.outline.closed:
                path.close()
            if part.fill:
                canvas.setFillColor(part.fill)
            if part.stroke:
                canvas.setStrokeColor(part.stroke)
                canvas.setLineWidth(part.width)
                canvas.setLineCap(1)
                canvas.setLineJoin(1)
            if dashed:
                canvas.setDash([0.8, 1])
            canvas.drawPath(path, stroke=bool(part.stroke), fill=bool(part.fill), fillMode=1)
            canvas.restoreState()

    def picture(self, drawing: Drawing, x: float, y: float, size: float) -> None:
        """A drawing from a square of 100, centred on the point."""
        with self.at(x - size / 2, y - size / 2, size / 100):
            self.draw(*drawing)

    def text(
        self,
        words: Words,
        x: float,
        y: float,
        size: float,
        colour: str = INK,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
        room: float | None = None,
    ) -> None:
        """One line on the baseline y, made smaller if it is wider than its room."""
        text = self.translated(words)
        if room is not None:
            size = min(size, room / width(text, 1, bold))
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, x - _ALIGN[align] * width(text, size, bold), y)
        canvas.setFont(_FONTS[bold], size)
        canvas.setFillColor(colour)
        canvas.drawString(0, 0, text)
        canvas.restoreState()


def width(text: str, size: float, bold: bool = False) -> float:
    return stringWidth(text, _FONTS[bold], size)
