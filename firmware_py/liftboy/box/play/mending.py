"""*Mend a slip*: sets one of the game's numbers to what the table shows."""

from functools import partial
from typing import Any

from liftboy.box.menus import Dial, Item, Menu, Pages, Ticks, back_to
from liftboy.box.scene import Context, Notice, Response
from liftboy.engine.flow import NumberCorrection, SetCorrection
from liftboy.engine.position import AnyPosition
from liftboy.ui.canvas import Canvas
from liftboy.words import _


def open_menu(context: Context, pause: Menu) -> Response:
    if context.match.over:
        how = _("The game is over. Undo its last move with ↩ ↩, mend, then play that move again.")
        return Response(Pages(_("Mend a slip"), pause.back, (how,)))
    return Response(Menu(_("Mend a slip"), back_to(pause), _items))


def _items(context: Context) -> list[Item]:
    match, items = context.match, []
    for mend in match.game.flow.mends(match.position):
        if isinstance(mend, NumberCorrection):
            items.append(Item(mend.label, partial(_mend_number, mend), str(mend.value)))
        else:
            items.append(Item(mend.label, partial(_mend_set, mend), str(len(mend.value))))
    return items


def _mend_number(mend: NumberCorrection[Any, Any, Any], context: Context, menu: Menu) -> Response:
    game, numbers = context.match.game, sorted({*mend.values, mend.value})

    def done(context: Context, index: int) -> Response:
        if numbers[index] == mend.value:
            return Response(menu)
        return _mended(mend.mended(numbers[index]), context, menu)

    def picture(canvas: Canvas, index: int) -> int:
        return game.screens.draw_table(canvas, game.view(mend.mended(numbers[index])))

    labels, index = list(map(str, numbers)), numbers.index(mend.value)
    return Response(
        Dial(mend.label, back_to(menu), labels, index, done, picture if mend.pictured else None)
    )


def _mend_set(mend: SetCorrection[Any, Any, Any], _context: Context, menu: Menu) -> Response:
    def done(context: Context, cards: frozenset[int]) -> Response:
        if cards == mend.value:
            return Response(menu)
        return _mended(mend.mended(cards), context, menu)

    return Response(Ticks(mend.label, back_to(menu), mend.values, mend.value, done))


def _mended(position: AnyPosition, context: Context, menu: Menu) -> Response:
    saved = context.saved.with_match(context.match.advanced(position))
    return Response(menu, saved=saved, notice=Notice("✓", _("Mended."), 1.0))
