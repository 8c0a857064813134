"""Gives each arrow at a seat its own buttons.

So a second click on one button spends nothing, and a second arrow needs no wait.
"""

from liftboy.games.paternoster.intents import TakeArrowBack
from liftboy.games.paternoster.rules import Arrow, Cancel
from liftboy.games.paternoster.view import PaternosterView, StepName
from liftboy_sim.table.game_table import Choice

_FEWEST_SHOWN = 3  # of a seat that has more, the rest show as these are spent


def _used(view: PaternosterView, seat: int) -> int:
    return sum(used.count for used in view.arrows_used if used.seat == seat)


class ArrowButtons:
    def __init__(self) -> None:
        self._clicked: dict[int, list[int]] = {}  # by seat: which of its arrows, in order

    def count(self, view: PaternosterView, seat: int) -> int:
        """The arrows that have buttons now, those spent in this turn included."""
        if view.step != StepName.LAY:
            return 0
        used = _used(view, seat)
        return min(used + view.seats[seat - 1].arrows, max(_FEWEST_SHOWN, used + 1))

    def _spent(self, view: PaternosterView, seat: int) -> list[int]:
        """An arrow that was spent on the box itself counts as the first that was left."""
        count = self.count(view, seat)
        clicked = [arrow for arrow in self._clicked.get(seat, []) if arrow < count]
        others = [arrow for arrow in range(count) if arrow not in clicked]
        return [*clicked, *others][: _used(view, seat)]

    def note(self, choice: Choice, view: PaternosterView) -> None:
        if choice.seat and choice.arrow is not None:
            self._clicked[choice.seat] = [*self._spent(view, choice.seat), choice.arrow]

    def choices(self, view: PaternosterView) -> tuple[Choice, ...]:
        choices: list[Choice] = []

        def offer(say: str, button: str, seat: int) -> None:
            for arrow in range(self.count(view, seat)):
                if arrow not in self._spent(view, seat):
                    choices.append(Choice(say, button, seat=seat, main=False, arrow=arrow))

        for intent in (offer.intent for offer in view.offers):
            # Straight after an arrow, the box's opposite button takes it back and spends none.
            match intent:
                case Arrow(-1) if view.fresh_arrow != 1:
                    offer("arrow-back", "left", view.roller)
                case Arrow(1) if view.fresh_arrow != -1:
                    offer("arrow-on", "right", view.roller)
                case Cancel(seat):
                    offer("cancel", str(view.seats[seat - 1].colour.number), seat)
                case TakeArrowBack():
                    opposite = "left" if view.fresh_arrow == 1 else "right"
                    choices.append(Choice("take-back", opposite, main=False))
        return tuple(choices)
