"""The screens that every game shares: the offers to resume and to undo, and the podium."""

from collections.abc import Callable

from liftboy.engine.recall import Recall
from liftboy.engine.scoreboard import scoreboard
from liftboy.engine.view import View
from liftboy.events import WIDTH
from liftboy.ui import foot, pictures, widgets
from liftboy.ui.canvas import BANNER, HINTS, LINES, Align, Canvas
from liftboy.words import Words, _, join, n_

_HEIGHTS = (21, 16, 11)  # of the podium's blocks for first, second and every other place


def standing(
    canvas: Canvas, view: View, draw_table: Callable[[Canvas, View], int], points_mark: str
) -> None:
    """Under a banner: whose turn it is, where the table should stand, and the scores."""
    x = 0 if canvas.large_print else draw_table(canvas, view)
    who = view.label(view.whose_turn) if view.whose_turn else _("Anyone")
    canvas.headline(who, x, BANNER)
    foot.draw(canvas, *reversed(view.standing), scoreboard(view, points_mark), x=x)


def undo_offer(canvas: Canvas, what: Words, pieces: Words | None) -> None:
    canvas.header(_("Take this back?"))
    font = canvas.boldest(what, WIDTH)
    if canvas.large_print:
        widgets.paragraph(canvas, join(what, pieces, by=". ") if pieces else what)
    elif pieces:
        canvas.centred(what, LINES[0], font=font)
        canvas.centred(pieces, LINES[1], lines=3)
    else:
        canvas.centred(what, LINES[0], font=font, lines=4)
    canvas.hints(_("↩ undo"), _("🆗 keep"))


def podium(canvas: Canvas, view: View, points_mark: str, has_report: bool) -> None:
    winners = [view.label(seat) for seat in view.winners]
    is_alone = len(view.seats) == 1
    verdict = view.verdict or ""
    if not winners:
        canvas.banner(_("Nobody wins!"))
    elif len(winners) > 1:
        everyone = len(winners) == len(view.seats)
        titles = (
            [_("Everyone wins!")]
            if everyone
            else [_("Shared win!"), *(join("♛", who) for who in winners)]
        )
        canvas.banner(titles[canvas.cycle(len(titles), foot.PAGE_SECONDS)])
    elif canvas.large_print:
        canvas.banner(join("♛", winners[0]))
    else:
        canvas.banner(winners[0], _("wins!"))
    if canvas.large_print:
        canvas.headline(verdict, 0, BANNER)
        scores = scoreboard(view, points_mark)
        ranked = sorted(zip(view.places, scores.seats, strict=True), key=lambda pair: pair[0])
        foot.draw(canvas, foot.Scores(points_mark, [score for _place, score in ranked]))
    elif is_alone and winners:
        canvas.picture(pictures.named("trophy"), 0, BANNER + 3)
        canvas.headline(verdict, 26, BANNER + 4)
    elif verdict and len(winners) < 2 and canvas.cycle(3, foot.PAGE_SECONDS) == 2:
        canvas.headline(verdict, 0, BANNER + 4)
    else:
        _blocks(canvas, view)
    canvas.hints(_("◀ menu"), _("🆗 again"), _("memory ▶") if has_report else None)


def _blocks(canvas: Canvas, view: View) -> None:
    places = view.places
    order = sorted(range(len(places)), key=lambda index: places[index])
    if (
        places.count(1) == 1 and len(places) > 1
    ):  # one winner stands between the second and the third
        order[0], order[1] = order[1], order[0]
    steps = sorted(set(places))
    width = min(30, (WIDTH + 1) // len(order))
    risen = canvas.animation(10, 0.05)
    for column, index in enumerate(order):
        seat = view.seats[index]
        height = _HEIGHTS[min(steps.index(places[index]), 2)]
        if risen is not None:
            height = min(height, _HEIGHTS[2] + risen)
        x, top = (WIDTH + 1 - width * len(order)) // 2 + column * width, HINTS - 1 - height
        canvas.fill(x, top, width - 1, height)
        mark, won = seat.mark, places[index] == 1
        canvas.text(f"{mark}♛" if won else mark, x, top - 10, width - 1, align=Align.CENTRE)
        y = top + (height - 11) // 2
        canvas.text(str(seat.points), x, y, width - 1, align=Align.CENTRE, dark=True)


def report_page(name: Words, recall: Recall | None, canvas: Canvas) -> None:
    if recall is None:
        canvas.text(name, 0, LINES[0], font=canvas.boldest(name, WIDTH))
        canvas.text(_("The box was not told enough to judge."), 0, LINES[1], lines=3)
        return
    score = _("{right}/{chances} right", right=recall.remembered, chances=recall.chances)
    oldest = "-" if recall.oldest is None else n_("{n} turn", "{n} turns", recall.oldest)
    facts: list[tuple[Words, Words]] = [
        (name, score),
        (_("Best streak"), str(recall.streak)),
        (_("Oldest memory"), oldest),
        (_("Lucky guesses"), str(recall.lucky)),
    ]
    for (label, value), y in zip(facts, LINES, strict=True):
        room = WIDTH - canvas.width(value) - 4
        if y == LINES[0]:
            canvas.text(label, 0, y, room, font=canvas.boldest(label, room))
        else:
            canvas.text(label, 0, y, room)
        canvas.text(value, 0, y, align=Align.RIGHT)
