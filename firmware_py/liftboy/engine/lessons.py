"""What a game gives the guide. The box decides when each lesson is due."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from liftboy.engine.picture import Kind, Token, Zone
from liftboy.engine.setup import Seat, Setup, Value, people
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.canvas import BODY_HEIGHT, BODY_TOP, Canvas
from liftboy.words import Words

PICTURE_WIDTH = 34  # of the room for `Lesson.draw`, at the left of the OLED's body


@dataclass(frozen=True)
class OptionQuestion:
    """A set-up screen that offers one other value than an option's default."""

    option: str
    other: Value
    default_label: Words
    other_label: Words


@dataclass(frozen=True)
class Lesson:
    """One thing to do or to know, in a sentence or two."""

    name: str  # the box keeps it, to teach each lesson once
    title: Words
    words: Words
    tokens: Sequence[Token] = ()  # its picture
    _: KW_ONLY
    on_phones: Mapping[int, Words] = field(default_factory=dict)  # by seat, in place of `words`
    # The rest is not public.
    kind: Kind = "row"
    draw: Callable[[Canvas], None] | None = field(default=None, compare=False)  # for the OLED
    question: OptionQuestion | None = None

    def __post_init__(self) -> None:
        if not all(isinstance(token, Token) for token in self.tokens):
            raise TypeError("a lesson's picture holds only Tokens; write Token(label) for each")

    @property
    def zones(self) -> tuple[Zone, ...]:
        return (Zone("", self.tokens, self.kind),) if self.tokens else ()


@dataclass(frozen=True)
class Learners:
    """Who is taught, and what their table has. A lesson speaks of nothing that it lacks."""

    setup: Setup
    tappable: frozenset[str]  # the kinds of piece that have tags, while a reader works
    phones: tuple[int, ...]  # the seats that have one
    keypads: tuple[int, ...]
    # The rest is not public.
    seats: tuple[Seat, ...]
    labels: tuple[Words, ...]

    def name(self, seat: int) -> Words:
        return self.labels[seat - 1]

    @property
    def people(self) -> list[int]:
        return people(self.seats)


def beside(picture: Bitmap, canvas: Canvas) -> None:
    """For `Lesson.draw`, with `partial`."""
    y = BODY_TOP + (BODY_HEIGHT - picture.height) // 2
    canvas.picture(picture, (PICTURE_WIDTH - picture.width) // 2, y)
