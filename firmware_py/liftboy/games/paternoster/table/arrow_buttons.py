"""Gives each arrow at a seat its own buttons.

So a second click on one button spends nothing, and a second arrow needs no wait.
"""

from functools import partial

from liftboy.engine.table.advice import Choice
from liftboy.engine.table.gestures import press
from liftboy.engine.table.mat import Part, SeatChip, part
from liftboy.games.paternoster.intents import TakeArrowBack
from liftboy.games.paternoster.rules import Arrow, Cancel
from liftboy.games.paternoster.view import PaternosterView, StepName
from liftboy.games.paternoster.words import _
from liftboy.words import join

_FEWEST_SHOWN = 3  # of a seat that has more, the rest show as these are spent


def _used(view: PaternosterView, seat: int) -> int:
    return sum(used.count for used in view.arrows_used if used.seat == seat)


def _ways(view: PaternosterView, seat: int, arrow: int) -> list[Choice]:
    """A roller's arrow has a button for each way, and anyone else's has one to cancel with."""
    way = partial(Choice, main=False, on_mat=True, which=(seat, arrow))
    if seat == view.roller:
        return [way("arrow-back", "−1", press("left")), way("arrow-on", "+1", press("right"))]
    return [way("cancel", _("Cancel one"), press(view.seats[seat - 1].colour.number))]


class ArrowButtons:
    def __init__(self) -> None:
        self._clicked: dict[int, list[int]] = {}  # by seat: which of its arrows, in order

    def _count(self, view: PaternosterView, seat: int) -> int:
        """The arrows that have buttons now, those spent in this turn included."""
        if view.step != StepName.LAY:
            return 0
        used = _used(view, seat)
        return min(used + view.seats[seat - 1].arrows, max(_FEWEST_SHOWN, used + 1))

    def _spent(self, view: PaternosterView, seat: int) -> list[int]:
        """An arrow that was spent on the box itself counts as the first that was left."""
        count = self._count(view, seat)
        clicked = [arrow for arrow in self._clicked.get(seat, []) if arrow < count]
        others = [arrow for arrow in range(count) if arrow not in clicked]
        return [*clicked, *others][: _used(view, seat)]

    def note(self, choice: Choice, view: PaternosterView) -> None:
        match choice.which:
            case (int(seat), int(arrow)):
                self._clicked[seat] = [*self._spent(view, seat), arrow]

    def choices(self, view: PaternosterView) -> list[Choice]:
        # Straight after an arrow, the box's opposite button takes it back and spends none.
        allowed = {
            "arrow-back": view.allows(Arrow(-1)) and view.fresh_arrow != 1,
            "arrow-on": view.allows(Arrow(1)) and view.fresh_arrow != -1,
        }
        choices = [
            choice
            for seat in view.people
            for arrow in range(self._count(view, seat))
            for choice in _ways(view, seat, arrow)
            if arrow not in self._spent(view, seat)
            and allowed.get(choice.name, view.allows(Cancel(seat)))
        ]
        if view.allows(TakeArrowBack()):
            opposite = press("left" if view.fresh_arrow == 1 else "right")
            choices.append(Choice("take-back", _("Take the arrow back"), opposite, main=False))
        return choices

    def strip(self, view: PaternosterView, seat: int) -> Part | None:
        """Each button keeps its place when it cannot be used."""

        def button(way: Choice, arrow: int) -> Part:
            label = join(view.label(seat), join(_("Arrow"), way.words), by=": ")
            return part(
                "button", way.words, label=label, sends=way.id, choice=way.name, arrow=arrow
            )

        arrows = [
            part("span.one-arrow", *(button(way, arrow) for way in _ways(view, seat, arrow)))
            for arrow in range(self._count(view, seat))
        ]
        title = part("span", _("Arrows of {seat}:", seat=SeatChip(seat)))
        return part("div.arrow-buttons", title, *arrows) if arrows else None
