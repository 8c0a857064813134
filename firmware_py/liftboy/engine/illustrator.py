"""Makes the pages' pictures from finished views. It gets nothing else, so it cannot leak."""

from collections.abc import Mapping, Sequence
from typing import Any

from liftboy.engine.picture import Badge, Picture, Token, Zone
from liftboy.engine.sealing import COUNTDOWN
from liftboy.engine.setup import Value
from liftboy.words import Words, n_


class Illustrator:
    """This one serves any game, from its prompt, zones and points. A game may have a subclass."""

    emblem: Sequence[Token] = (Token(shape="die", number=5),)  # on the game's tile in the lobby

    def table(self, view: Any) -> Picture:
        """For the TV, while the game runs."""
        return Picture(view.prompt, view.zones, seconds_left=view.seconds_left)

    def remote(self, view: Any, seat: int, hand: Any) -> Picture:
        """For that seat's phone, which adds the offers."""
        if view.step == COUNTDOWN.step:  # a hand could betray the sealed card by its lack
            return Picture(view.prompt, seconds_left=view.seconds_left)
        return Picture(view.prompt, (*view.zones, *hand.zones), seconds_left=view.seconds_left)

    def badge(self, view: Any, seat: int) -> Badge:
        points = view.seats[seat - 1].points
        words = n_("{n} point", "{n} points", points)
        count = Token(words, number=points, shape="piece", icon="star")
        return Badge((count,), acting=seat in view.acting)

    def progress(self, view: Any) -> Words:
        """How far the game has come, as in "Turn 3"."""
        return ""

    def layout(self, options: Mapping[str, Value]) -> Picture | None:
        """How to lay out the table, for a game that has that step."""
        return None

    def standing(self, view: Any) -> Sequence[Zone]:
        """How the table should stand before the game is resumed."""
        return ()
