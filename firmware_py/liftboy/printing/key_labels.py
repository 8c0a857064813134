"""The labels for a keypad's keys, and a chart of what the keys do. Labels have no words."""

from liftboy.events import COLOURS, PadKey
from liftboy.printing.art import shape
from liftboy.printing.guide import paragraph
from liftboy.printing.passengers import PASSENGERS
from liftboy.printing.pen import Pen, Stamp
from liftboy.printing.pieces import CREAM, GREY, TEAL
from liftboy.printing.vector import INK, WHITE, Part, box, filled, line, oval, path
from liftboy.printing.words import _
from liftboy.words import Text

PITCH = 19.0  # from the middle of one key to the next
LABEL = 12.0  # a keycap is 18 mm at its foot, but tapers to about this at the top

# Column and row of each key's middle. Pads differ in where + and − are, but not in the digits.
_PLACES = {
    **{PadKey(str(n)): ((n - 1) % 3, 2 - (n - 1) // 3) for n in PASSENGERS},
    PadKey.CANCEL: (0.5, 3),
    PadKey.MINUS: (3, 0),
    PadKey.PLUS: (3, 1),
    PadKey.ENTER: (3, 2.5),
}
_ARROW = path("M0 -2.7 L2.6 0 1.3 0 1.3 2.5 -1.3 2.5 -1.3 0 -2.6 0 Z")
_GREEN, _RED = "#1d7a40", "#c22532"

Chart = tuple[tuple[tuple[PadKey, ...], Text], ...]

PATERNOSTER_CHART: Chart = (
    ((PadKey("1"), PadKey("9")), _("1 to 9: seal that passenger. Say a name aloud first.")),
    ((PadKey.PLUS, PadKey.MINUS), _("The roller’s arrows: a lift further, a lift less.")),
    ((PadKey.ENTER,), _("Enter: roll, or end the turn.")),
    ((PadKey.CANCEL,), _("Cancel an arrow, or stop the countdown.")),
)
BLACKOUT_CHART: Chart = (
    ((PadKey("1"), PadKey("6")), _("1 to 6: call that colour.")),
    ((PadKey.PLUS, PadKey.MINUS), _("Found, or missed.")),
    ((PadKey.ENTER,), _("Enter: start the timer, or let the box draw a colour.")),
    ((PadKey.CANCEL,), _("Stop the timer.")),
)


def label(key: PadKey) -> Stamp:
    def draw(pen: Pen) -> None:
        pen.draw(filled(box(-LABEL / 2, -LABEL / 2, LABEL, LABEL), WHITE))
        if key.number:
            _passenger(pen, key.number)
        elif key is PadKey.CANCEL:
            _cancel(pen)
        elif key is PadKey.ENTER:
            _enter(pen)
        else:
            _plus_or_minus(pen, key)

    return Stamp(f"key.{key.name.lower()}", LABEL, LABEL, draw)


def _corner(pen: Pen, text: str) -> None:
    """What the key said before the label covered it."""
    pen.text(text, -4, -2.1, 4.2, bold=True, align="centre")


def _passenger(pen: Pen, number: int) -> None:
    pen.picture(PASSENGERS[number], 1.5, 1.3, 8.8)
    _corner(pen, str(number))
    if number <= len(COLOURS):
        pen.picture(shape(COLOURS[number - 1]), -3.9, 0.6, 3.4)


def _plus_or_minus(pen: Pen, key: PadKey) -> None:
    plus = key is PadKey.PLUS
    _corner(pen, "+" if plus else "−")
    with pen.at(2.2, -2.2, turn=0 if plus else 180):
        pen.draw(filled(_ARROW, TEAL))
    if plus:
        pen.draw(line("M-4.4 2.8 L-2.8 4.5 0.2 1", _GREEN, 1.1))
    else:
        pen.draw(line("M-4 1.2 L-0.8 4.4", _RED, 1.1), line("M-4 4.4 L-0.8 1.2", _RED, 1.1))


def _cancel(pen: Pen) -> None:
    _corner(pen, "0")
    with pen.at(1.4, 1.4):
        pen.draw(filled(_ARROW, TEAL), Part(oval(0, 0, 3.7), None, _RED, 0.7))
        pen.draw(line("M-2.6 2.6 L2.6 -2.6", _RED, 0.7))


def _enter(pen: Pen) -> None:
    pen.draw(line("M-1.8 -5 L-1.8 -3.4 -4 -3.4", INK, 0.6))
    pen.draw(filled(path("M-5.4 -3.4 L-3.8 -4.6 -3.8 -2.2 Z")))
    with pen.at(1.4, 1.6):
        pen.draw(Part(box(-3.4, -3.4, 6.8, 6.8, 1.2), CREAM, INK, 0.4))
        for x, y in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
            pen.draw(filled(oval(1.8 * x, 1.8 * y, 0.65)))


def _outlined(pen: Pen, key: PadKey, x: float, y: float) -> None:
    pen.stamp(label(key), x, y)
    pen.draw(Part(box(x - LABEL / 2, y - LABEL / 2, LABEL, LABEL), None, GREY, 0.15))


def draw_pad(pen: Pen) -> None:
    """One pad's labels about the origin, each where its key is."""
    pen.draw(filled(box(-2 * PITCH, -2 * PITCH, 4 * PITCH, 4 * PITCH, 3), CREAM))
    for key, (column, row) in _PLACES.items():
        _outlined(pen, key, (column - 1.5) * PITCH, (row - 1.5) * PITCH)


def draw_chart(pen: Pen, game: str, chart: Chart, left: float, top: float, room: float) -> None:
    """66 mm high."""
    pen.text(game, left, top + 5, 5, bold=True)
    for row, (keys, meaning) in enumerate(chart):
        y = top + 15 + 15 * row
        for column, key in enumerate(keys):
            _outlined(pen, key, left + LABEL / 2 + column * (LABEL + 2), y)
        paragraph(pen, meaning, left + 30, y - 1, room - 30)
