"""Each game's league as tables of words and figures, for the terminal and the page alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from liftboy.engine.installed import GAMES
from liftboy.league import league
from liftboy.stats.reports import GameReport, SeatResult, histories_by_player, recall_share
from liftboy.stats.wording import _, game_title
from liftboy.ui.language import translate

_STANDINGS_HEADER = (_("Player"), _("Rating"), _("Plays"), _("Wins"), _("Recall"))

Row = tuple[str, ...]


@dataclass(frozen=True)
class Board:
    title: str
    reports: list[GameReport]
    histories: dict[str, list[tuple[int, SeatResult]]]
    tables: list[list[Row]]  # the standings and the solo bests, each with its header first


def boards(reports: Sequence[GameReport], language: str = "en") -> list[Board]:
    by_game: dict[str, list[GameReport]] = {name: [] for name in GAMES}
    for report in reports:
        if not report.result.left_out:
            by_game.setdefault(report.result.game, []).append(report)
    return [
        _board(translate(game_title(name), language), of_game, language)
        for name, of_game in by_game.items()
        if of_game
    ]


def percent(share: float, language: str) -> str:
    return translate(_("{n}%", n=round(share * 100)), language)


def _board(title: str, reports: list[GameReport], language: str) -> Board:
    ratings = [[seat.rating for seat in report.seat_results] for report in reports]
    table = league([report.result for report in reports], ratings)
    histories = histories_by_player(reports)

    def recall(name: str) -> str:
        share = recall_share(histories[name.casefold()])
        return "–" if share is None else percent(share, language)

    standings: list[Row] = [
        (s.name, str(s.rating), str(s.plays), str(s.wins), recall(s.name)) for s in table.standings
    ]
    solo: list[Row] = [
        (best.name, str(best.size or ""), str(best.turns), recall(best.name)) for best in table.solo
    ]
    game = GAMES.get(reports[0].result.game)
    size = game.option(game.solo_size.option).label if game and game.solo_size else ""
    solo_header = _("Solo best"), size, _("Turns"), _("Recall")
    tables = [
        [tuple(translate(heading, language) for heading in header), *rows]
        for header, rows in ((_STANDINGS_HEADER, standings), (solo_header, solo))
        if rows
    ]
    return Board(title, reports, histories, tables)
