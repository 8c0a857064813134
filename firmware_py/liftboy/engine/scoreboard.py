"""A view's points, as the foot line of a screen shows them."""

from liftboy.engine.view import View
from liftboy.ui.foot import Score, Scores


def scoreboard(view: View, icon: str = "") -> Scores:
    return Scores(icon, [Score(seat.mark, seat.points, seat.away) for seat in view.seats])
