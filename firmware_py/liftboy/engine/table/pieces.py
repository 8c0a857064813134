"""One piece on the table, and where it lies."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from liftboy.engine.table.mat import Part, part
from liftboy.events import Colour
from liftboy.words import Words

Motion = Literal["slide", "arc", "walk", "tumble"]
Tool = Literal["turn", "tap", "move"]


class Spot(NamedTuple):
    """`place` is the area for a row or a ring. What a player holds is numbered by seat."""

    area: str
    number: int = 0

    def __str__(self) -> str:
        return f"{self.area}-{self.number}"

    @property
    def holds_one(self) -> bool:
        return self.area in ("place", "laid")

    def drawn(self, look: str, label: Words, **data: Any) -> Part:
        """The page puts the pieces that lie here into this part of the mat."""
        return part(f"div.spot.{look}", label=label, spot=str(self), **data)


@dataclass(eq=False)
class TablePiece:
    """A game has a subclass for each kind of piece."""

    kind: ClassVar[str]  # as scripts and stylesheets spell it
    title: ClassVar[Words] = ""
    has_tag: ClassVar[bool] = True
    motion: ClassVar[Motion] = "slide"
    tool: ClassVar[Tool | None] = None  # what a click does without chores, if there is no choice

    id: str = ""  # says nothing of the face
    spot: Spot | None = None  # None while it is off the table
    face: Any = None  # a colour, a number, or a token's label
    owner: Colour | None = None
    up: bool = False
    pictured: bool = False  # only a picture of what the box holds, which no hand can touch

    @property
    def tagged(self) -> bool:
        return self.has_tag and not self.pictured

    @property
    def label(self) -> str:
        """As a script spells it."""
        owner = "" if self.owner is None else f" {self.owner.number}"
        return f"{self.kind}{owner} {self.face}"

    @property
    def face_name(self) -> Words:
        return str(self.face)

    def front(self) -> Part:
        return self.back()

    def back(self) -> Part:
        return part("span.face", self.owner and part("i.shape"), colour=self.owner)

    def picture(self) -> Part:
        """The piece, only to be looked at."""
        return part(f"span.piece.{self.kind}", self.front() if self.face else self.back())
