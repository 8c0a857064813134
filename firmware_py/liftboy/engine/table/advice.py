"""What the page says to do next, and the buttons that it offers."""

from dataclasses import KW_ONLY, dataclass

from liftboy.engine.table.gestures import Gesture
from liftboy.words import Words


@dataclass(frozen=True)
class Choice:
    """A way on that needs no piece."""

    name: str  # the same in every language
    words: Words
    gesture: Gesture | None = None  # None to do the next chore now
    _: KW_ONLY
    main: bool = True
    on_mat: bool = False  # the game's mat has its button
    which: tuple[int | str, ...] = ()  # tells it from others of this name

    @property
    def id(self) -> str:
        return " ".join(map(str, (self.name, *self.which)))


class Advice:
    """A seat in its words is a SeatChip, and a Colour is drawn with its shape."""

    def __init__(
        self,
        name: str,
        words: Words,
        *choices: Choice,
        tray: tuple[str, ...] = (),
        wanted: str = "",
    ) -> None:
        self.name = name  # the same in every language
        self.words = words
        self.choices = choices
        # Outside a game: the labels of pieces to tap, and of the one that the box asks for.
        self.tray, self.wanted = tray, wanted
