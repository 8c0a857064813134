"""Head starts at seating: the list of seats, and the dial for one of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from liftboy.box.menus import Dial, Item, Menu
from liftboy.box.scene import Context, Notice, Response, Scene, to
from liftboy.engine.game import AnyGame
from liftboy.engine.setup import Seat, Value, replaced
from liftboy.words import Words, _, join


@dataclass(frozen=True)
class HeadStartChoice:
    game: AnyGame
    options: Mapping[str, Value]  # every option of the game
    seats: tuple[Seat, ...]
    seating: Callable[[tuple[Seat, ...]], Scene]  # where to go back to, with these seats

    def suggested(self, seat: Seat, context: Context) -> int | None:
        game = self.game
        if game.head_starts is None or len(self.seats) < 2:
            return None
        most = game.head_starts.most(self.options)
        return game.suggested_head_start(seat, most, context.saved.past)

    @property
    def amounts(self) -> list[Words]:
        """What each is called, from 0 up. Empty in a game that has no head starts."""
        rule = self.game.head_starts
        if rule is None:
            return []
        return [_("none"), *map(rule.amount, range(1, rule.most(self.options) + 1))]

    def suggestion(self, seat: Seat, context: Context) -> Words | None:
        suggested = self.suggested(seat, context)
        return _("Earlier games suggest {n}", n=suggested) if suggested else None

    def what_to_do(self, seat: Seat) -> Words | None:
        rule = self.game.head_starts
        if not (rule and seat.head_start):
            return None
        amount = rule.amount(seat.head_start)
        given = _("{name}: {amount} ahead.", name=self.game.label(seat), amount=amount)
        return given if seat.level else join(given, rule.pieces(self.options, seat.head_start))

    def menu(self) -> Menu:
        return Menu(_("Head starts"), to(self.seating(self.seats)), self._items)

    def _items(self, context: Context) -> list[Item]:
        items = []
        for number, seat in enumerate(self.seats, 1):
            value: Words = str(seat.head_start or "-")
            if not seat.head_start and (suggested := self.suggested(seat, context)):
                value = _("try {n}", n=suggested)
            items.append(Item(self.game.label(seat), partial(self._dial, number), value))
        return items

    def _dial(self, number: int, context: Context, menu: Menu) -> Response:
        seat, done = self.seats[number - 1], partial(self.give, number)
        title, notes = self.game.label(seat), [self.suggestion(seat, context)] * len(self.amounts)
        return Response(Dial(title, to(menu), self.amounts, seat.head_start, done, notes=notes))

    def give(self, number: int, _context: Context, amount: int) -> Response:
        seat = replace(self.seats[number - 1], head_start=amount)
        notice = Notice("✓", words, 4.0) if (words := self.what_to_do(seat)) else None
        return Response(self.seating(replaced(self.seats, number, seat)), notice=notice)
