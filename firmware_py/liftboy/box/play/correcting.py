"""*Mend a slip*: sets one of the game's numbers to what the table shows."""

from functools import partial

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
    for correction in match.game.corrections(match.position):
        if isinstance(correction, NumberCorrection):
            items.append(
                Item(correction.label, partial(_correct_number, correction), str(correction.value))
            )
        else:
            items.append(
                Item(
                    correction.label, partial(_correct_set, correction), str(len(correction.value))
                )
            )
    return items


def _correct_number(correction: NumberCorrection, context: Context, menu: Menu) -> Response:
    game, numbers = context.match.game, sorted({*correction.values, correction.value})

    def done(context: Context, index: int) -> Response:
        if numbers[index] == correction.value:
            return Response(menu)
        return _corrected(correction.corrected(numbers[index]), context, menu)

    def picture(canvas: Canvas, index: int) -> int:
        return game.draw_table(
            canvas, context.match.advanced(correction.corrected(numbers[index])).view()
        )

    labels, index = list(map(str, numbers)), numbers.index(correction.value)
    return Response(
        Dial(
            correction.label,
            back_to(menu),
            labels,
            index,
            done,
            picture if correction.pictured else None,
        )
    )


def _correct_set(correction: SetCorrection, _context: Context, menu: Menu) -> Response:
    def done(context: Context, cards: frozenset[int]) -> Response:
        if cards == correction.value:
            return Response(menu)
        return _corrected(correction.corrected(cards), context, menu)

    return Response(
        Ticks(
            correction.label,
            back_to(menu),
            correction.values,
            correction.value,
            done,
            correction.label_of,
        )
    )


def _corrected(position: AnyPosition, context: Context, menu: Menu) -> Response:
    saved = context.saved.with_match(context.match.advanced(position))
    return Response(menu, saved=saved, notice=Notice("✓", _("Mended."), 1.0))
