"""Shows the hand of a seat whose phone has died, so that its player can pick up real cards."""

from functools import partial

from liftboy.box.menus import Item, Menu, Pages, back_to
from liftboy.box.scene import Context, Response
from liftboy.words import _


def items(context: Context) -> list[Item]:
    """The pause menu's entry, if it is of any use."""
    if not (context.match.game.draw_hand and _seats(context)):
        return []
    title = _("Show a hand")
    return [Item(title, lambda _context, menu: Response(Menu(title, back_to(menu), _seats)))]


def _seats(context: Context) -> list[Item]:
    seats = enumerate(context.match.seats, 1)
    return [Item(seat.label, partial(_show, number)) for number, seat in seats if seat.phone]


def _show(seat: int, context: Context, menu: Menu) -> Response:
    draw, view = context.match.game.draw_hand, context.match.view(seat)
    assert draw
    return Response(Pages(view.label(seat), back_to(menu), [lambda canvas: draw(canvas, view)]))
