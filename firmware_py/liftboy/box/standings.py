"""The league on the OLED."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from liftboy.box.menus import Chooser, Item, Menu, Page, Pages
from liftboy.box.scene import Action, AskLeague, Context, Response, SceneInput, to
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import Refusal
from liftboy.ui import widgets
from liftboy.ui.canvas import LINES, Align, Canvas
from liftboy.words import Name, Words, _, join

if TYPE_CHECKING:
    from liftboy.league import League

_Row = tuple[Words, Words, Words]


@dataclass(frozen=True)
class LeagueReady:
    """The runtime's response to AskLeague."""

    game: AnyGame
    league: "League"


@dataclass(frozen=True)
class Counting(Chooser):
    """With thousands of stored games, the league takes a few seconds."""

    def chosen(self, event: SceneInput, context: Context) -> Refusal:
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(self.title)
        widgets.paragraph(canvas, self.waiting(context))
        canvas.hints(_("↩ back"))

    def waiting(self, context: Context) -> Words:
        return _("Counting the games…")


def menu(back: Action) -> Menu:
    def ask(game: AnyGame, _context: Context, menu: Menu) -> Response:
        return Response(Counting(game.title, to(menu)), request=AskLeague(game))

    items = [Item(game.title, partial(ask, game)) for game in GAMES.values()]
    return Menu(_("League"), back, lambda _context: items)


def pages(ready: LeagueReady, back: Action) -> Pages:
    league = ready.league
    ranked: list[_Row] = [
        (join(rank, Name(row.name)), f"{row.wins}/{row.plays}", str(row.rating))
        for rank, row in enumerate(league.standings, 1)
    ]
    alone: list[_Row] = [(Name(b.name), str(b.size or ""), str(b.turns)) for b in league.solo]
    tables = _table(("", _("won"), _("rating")), ranked)
    size = ready.game.solo_size
    tables += _table((_("Solo"), size.heading if size else "", _("turns")), alone)
    nobody = _("No named player has finished a game yet. Press ▶ at seating to take a name.")
    return Pages(ready.game.title, back, tables or [nobody])


def _table(head: _Row, rows: Sequence[_Row]) -> list[Page]:
    return [partial(_draw, [head, *rows[top : top + 3]]) for top in range(0, len(rows), 3)]


def _draw(rows: Sequence[_Row], canvas: Canvas) -> None:
    for (name, middle, last), y in zip(rows, LINES, strict=False):
        canvas.text(name, 0, y, 93 - canvas.width(middle) - 4)
        canvas.text(middle, 0, y, 93, align=Align.RIGHT)
        canvas.text(last, 96, y, align=Align.RIGHT)
