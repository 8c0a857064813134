"""The league as one HTML page, with no script and nothing to fetch."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path

from liftboy.engine.installed import GAMES
from liftboy.league import COMPUTER_RATINGS, START_RATING
from liftboy.stats import wording
from liftboy.stats.boards import Board, Row, boards, percent
from liftboy.stats.chart import Chart, Line, levels_around
from liftboy.stats.reports import RECENT_GAMES, GameReport, read_reports, recall_trend
from liftboy.stats.wording import say
from liftboy.store import database
from liftboy.ui.language import translate

_COLOURS = 8  # as many as page.css has; a chart shows no more players than that


def league_page(folder: Path, language: str = "en") -> str:
    """The whole page for the store in this folder. Slow, and safe on any thread beside a box."""
    with database.reading(folder) as db:
        reports = read_reports(db)
    return as_html(reports, language)


def as_html(reports: Sequence[GameReport], language: str = "en") -> str:
    found = boards(reports, language)
    sections = "\n".join(
        line for board in found for line in _section(board, _styles(board, found), language)
    )
    computers = {level.value: rating for level, rating in COMPUTER_RATINGS.items()}
    title = say(wording.TITLE, language)
    return f"""<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>liftboy · {title}</title>
<style>
{files(__package__).joinpath("page.css").read_text("utf-8")}</style>
</head>
<body>
<header><p>liftboy</p><h1>{title}</h1></header>
<main>
{sections or f"<section><p>{say(wording.NO_GAMES, language)}</p></section>"}
</main>
<footer>
<p>{say(wording.RATING_NOTE, language, start=START_RATING, **computers)}</p>
<p>{say(wording.RECALL_NOTE, language, n=RECENT_GAMES)}</p>
</footer>
</body>
</html>
"""


def _styles(board: Board, all_boards: Sequence[Board]) -> dict[str, int]:
    """A colour for each of the most frequent players. If all fit, it is the same in each game."""
    games = Counter[str]()
    for other in all_boards:
        games.update({who: len(history) for who, history in other.histories.items()})
    if len(games) > _COLOURS:
        games = Counter({who: len(history) for who, history in board.histories.items()})
    return {who: style for style, (who, _) in enumerate(games.most_common(_COLOURS), 1)}


def _section(board: Board, styles: Mapping[str, int], language: str) -> Iterator[str]:
    count = say(wording.GAMES, language, n=len(board.reports))
    yield f"<section><h2>{escape(board.title)} <small>{count}</small></h2>"
    if not board.histories:
        yield f"<p>{say(wording.NO_NAMES, language)}</p></section>"
        return
    yield '<div class="pair">'
    for header, *rows in board.tables:
        yield _table(header, rows, styles)
    yield '</div><div class="pair">'
    yield from _charts(board, styles, language)
    yield "</div>"
    if len(board.histories) > _COLOURS:
        yield f'<p class="note">{say(wording.MOST_PLAYED, language, n=_COLOURS)}</p>'
    yield "</section>"


def _table(header: Row, rows: Sequence[Row], styles: Mapping[str, int]) -> str:
    lines = ["<tr>" + "".join(f'<th scope="col">{title}</th>' for title in header) + "</tr>"]
    for name, *figures in rows:
        dot = f'<i class="player{styles.get(name.casefold(), 0)}"></i>'
        cells = "".join(f"<td>{escape(figure)}</td>" for figure in figures)
        lines.append(f'<tr><th scope="row">{dot}<bdi>{escape(name)}</bdi></th>{cells}</tr>')
    return "<table>\n" + "\n".join(lines) + "\n</table>"


def _charts(board: Board, styles: Mapping[str, int], language: str) -> Iterator[str]:
    ratings, recalls = [], []
    for who, history in board.histories.items():
        if who not in styles:
            continue
        name = str(history[-1][1].seat.name)
        if rated := [(index + 1, r.rating) for index, r in history if r.rating is not None]:
            ratings.append(Line(name, styles[who], [(rated[0][0] - 1, START_RATING), *rated]))
        if trend := [(index + 1, share) for index, share in recall_trend(history)]:
            recalls.append(Line(name, styles[who], trend))

    def date(game: int) -> str:
        day = board.reports[game - 1].started
        if day is None:
            return ""
        month = say(wording.MONTHS, language).split()[day.month - 1]
        return say(wording.DATE, language, day=day.day, month=month, year=day.year)

    def figure(
        title: str, lines: list[Line], levels: Sequence[float], form: Callable[[float], str]
    ) -> str:
        axis = say(wording.GAME_AXIS, language)
        label = f"{board.title}: {title}"
        chart = Chart(label, lines, levels, form, len(board.reports), date, axis)
        return f"<figure><figcaption>{title}</figcaption>{chart.svg()}</figure>"

    if ratings:
        levels = levels_around([value for line in ratings for _, value in line.points])
        yield figure(say(wording.RATING, language), ratings, levels, "{:.0f}".format)
    if recalls:
        title = say(wording.RECALL_CHART, language, n=RECENT_GAMES)
        yield figure(title, recalls, (0, 0.25, 0.5, 0.75, 1), lambda n: percent(n, language))
    else:
        option = translate(GAMES["blackout"].option("track").label, language)
        yield f'<p class="note">{say(wording.NO_RECALL, language, option=option)}</p>'
