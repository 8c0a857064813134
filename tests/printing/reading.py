"""Reads a PDF back into what lies where, in millimetres from each page's top left corner."""

from dataclasses import dataclass, field
from functools import cache
from io import BytesIO

from pypdf import PdfReader
from pypdf.generic import ContentStream

from liftboy.cli.print import pdf

MM = 72 / 25.4


@dataclass(frozen=True)
class Area:
    name: str
    left: float
    top: float
    right: float
    foot: float

    @property
    def size(self):
        return round(self.right - self.left, 2), round(self.foot - self.top, 2)

    @property
    def centre(self):
        return round((self.left + self.right) / 2, 2), round((self.top + self.foot) / 2, 2)

    def holds(self, other, margin=0):
        return (
            self.left + margin <= other.left
            and self.top + margin <= other.top
            and other.right <= self.right - margin
            and other.foot <= self.foot - margin
        )

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.foot, other.foot) - max(self.top, other.top)
        return across > 0.05 and down > 0.05


@dataclass
class Page:
    paper: Area
    source: object
    stamps: list = field(default_factory=list)  # each use of a form, by the form's name
    paths: list = field(default_factory=list)  # named for the form that draws them, or ""
    texts: list = field(default_factory=list)  # level lines of type, as high as their capitals

    def named(self, prefix):
        return [stamp for stamp in self.stamps if stamp.name.startswith(prefix)]

    def words_of(self, stamp):
        """Only ASCII comes back as it was written."""
        return [text.name for text in self.texts if stamp.holds(text)]


@cache
def read(game, paper="a4", language="en"):
    reader = PdfReader(BytesIO(pdf(game, paper, language)))
    return [_read_page(page, reader) for page in reader.pages]


def _read_page(source, reader):
    width, height = (float(side) / MM for side in source.mediabox.upper_right)
    page = Page(Area("paper", 0, 0, width, height), source)

    @cache
    def operations_of(form):
        return ContentStream(form.get_object(), reader).operations

    def walk(operations, resources, matrix, owner):
        saved, points = [], []
        for operands, operator in operations:
            match operator:
                case b"q":
                    saved.append(matrix)
                case b"Q":
                    matrix = saved.pop()
                case b"cm":
                    matrix = _times([float(number) for number in operands], matrix)
                case b"m" | b"l" | b"c":
                    points.append(operands[-2:])
                case b"S" | b"f" | b"B":
                    page.paths.append(_area(owner, points, matrix))
                    points = []
                case b"Tf":
                    font, size = resources["/Font"][operands[0]], float(operands[1])
                case b"Tj" if abs(matrix[1]) < 1e-6:
                    codes = operands[0].original_bytes
                    length = sum(font["/Widths"][code] for code in codes) * size / 1000
                    corners = [(0, 0), (length, 0.75 * size)]
                    page.texts.append(_area(codes.decode("latin-1"), corners, matrix))
                case b"Do":
                    form = resources["/XObject"][operands[0]]
                    name = operands[0].removeprefix("/FormXob.")
                    page.stamps.append(_area(name, [form["/BBox"][:2], form["/BBox"][2:]], matrix))
                    walk(operations_of(form.indirect_reference), form["/Resources"], matrix, name)

    to_millimetres = (1 / MM, 0, 0, -1 / MM, 0, height)
    walk(source.get_contents().operations, source["/Resources"], to_millimetres, "")
    return page


def _times(first, then):
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return (
        *(a * g + b * i, a * h + b * j),
        *(c * g + d * i, c * h + d * j),
        *(e * g + f * i + k, e * h + f * j + m),
    )


def _area(name, points, matrix):
    a, b, c, d, e, f = matrix
    xs = [a * x + c * y + e for x, y in points]
    ys = [b * x + d * y + f for x, y in points]
    return Area(name, min(xs), min(ys), max(xs), max(ys))
