"""Paternoster's kinds of piece, and how the lifts move."""

from dataclasses import dataclass

from liftboy.engine.table.mat import Part, part
from liftboy.engine.table.observation import Observation
from liftboy.engine.table.pieces import TablePiece
from liftboy.games.paternoster.names import PASSENGER_NAMES, passenger_label
from liftboy.games.paternoster.view import PaternosterView
from liftboy.games.paternoster.words import _
from liftboy.words import Words

# The cells of a three by three grid that hold a pip.
_PIPS = (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8)


class _Passenger(TablePiece):
    @property
    def face_name(self) -> Words:
        return passenger_label(self.face)

    def front(self) -> Part:
        name = PASSENGER_NAMES[self.face]
        caption = part("b", str(self.face)), part("small", name)
        return part("span.face.up", *caption, colour=self.owner, passenger=self.face, named=name)


class Lift(_Passenger):
    kind, title = "lift", _("Lift")


class Card(_Passenger):
    kind, title = "card", _("Passenger card")


class ArrowToken(TablePiece):
    kind, title, has_tag, tool = "arrow", _("Arrow"), False, "move"


class Pawn(TablePiece):
    kind, title, has_tag, tool, motion = "pawn", _("Pawn"), False, "move", "walk"


class Die(TablePiece):
    kind, title, has_tag, tool, motion = "die", _("Die"), False, "turn", "tumble"

    def front(self) -> Part:
        pips = _PIPS[self.face - 1]
        return part("span.face", *(part("i.pip" if cell in pips else "i") for cell in range(9)))


class Lifts:
    """Which lift stands where. A lift is known by its first place, less one."""

    def __init__(self, count: int) -> None:
        self.by_place = {lift + 1: lift for lift in range(count)}  # the gap has no entry

    def move_into_gap(self, place: int, gap: int) -> None:
        if place != gap:
            self.by_place[gap] = self.by_place.pop(place)


@dataclass(frozen=True)
class LiftPlacement:
    """A real table keeps this by itself. The simulated one needs it after a restart or an undo."""

    lifts: dict[int, int]  # by place
    turned: tuple[tuple[int, int], ...]  # each lift that was turned, with the passenger it showed
    arrows_spent: int  # in the whole game


Seen = Observation[PaternosterView, LiftPlacement]
