"""The league as one HTML page, with no script and nothing to fetch."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from importlib.resources import files

from liftboy.engine.installed import GAMES
from liftboy.league import COMPUTER_RATINGS, START_RATING
from liftboy.stats import wording
from liftboy.stats.boards import Board, Row, boards, percent
from liftboy.stats.chart import Chart, Line, levels_around
from liftboy.stats.reports import RECENT_GAMES, GameReport, recall_trend
from liftboy.stats.wording import _
from liftboy.ui.language import translate
from liftboy.words import Words, join

_COLOURS = 8  # as many as page.css has; a chart shows no more players than that
_MONTHS = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")


def as_html(reports: Sequence[GameReport], language: str = "en") -> str:
    found = boards(reports, language)
    sections = "\n".join(
        line for board in found for line in _section(board, _styles(board, found), language)
    )
    computers = {level.value: rating for level, rating in COMPUTER_RATINGS.items()}
    title = translate(_("The league"), language)
    rating_note = _(
        "Rating: everyone starts at {start}, and gains most by finishing ahead of stronger "
        "players. Computer players count as easy {easy}, medium {medium}, hard {hard}.",
        start=START_RATING,
        **computers,
    )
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
{sections or f"<section><p>{translate(wording.NO_GAMES, language)}</p></section>"}
</main>
<footer>
<p>{translate(rating_note, language)}</p>
<p>{translate(wording.RECALL_NOTE, language)}</p>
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
    count = translate(wording.games_played(len(board.reports)), language)
    yield f"<section><h2>{escape(board.title)} <small>{count}</small></h2>"
    if not board.histories:
        yield f"<p>{translate(wording.NO_NAMES, language)}</p></section>"
        return
    yield '<div class="pair">'
    for header, *rows in board.tables:
        yield _table(header, rows, styles)
    yield '</div><div class="pair">'
    yield from _charts(board, styles, language)
    yield "</div>"
    if len(board.histories) > _COLOURS:
        yield _note(_("The charts show the {n} who have played most.", n=_COLOURS), language)
    yield "</section>"


def _note(words: Words, language: str) -> str:
    return f'<p class="note">{escape(translate(words, language), quote=False)}</p>'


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
        month = translate(_MONTHS, language).split()[day.month - 1]
        date = _("{day} {month} {year}", day=day.day, month=month, year=day.year)
        return translate(date, language)

    def figure(
        words: Words, lines: list[Line], levels: Sequence[float], form: Callable[[float], str]
    ) -> str:
        title, axis = translate(words, language), translate(_("game"), language)
        label = f"{board.title}: {title}"
        chart = Chart(label, lines, levels, form, len(board.reports), date, axis)
        return f"<figure><figcaption>{title}</figcaption>{chart.svg()}</figure>"

    if ratings:
        levels = levels_around([value for line in ratings for _, value in line.points])
        yield figure(_("Rating"), ratings, levels, "{:.0f}".format)
    if recalls:
        title = _("Recall, over {n} games", n=RECENT_GAMES)
        yield figure(title, recalls, (0, 0.25, 0.5, 0.75, 1), lambda n: percent(n, language))
    elif (game := GAMES.get(board.reports[0].result.game)) and game.has_report:
        why: Words = _("No recall yet: these games did not tell the box enough.")
        if game.report_option:
            option = game.option(game.report_option).label
            cure = _("{game} needs the option “{option}”.", game=game.title, option=option)
            why = join(why, cure)
        yield _note(why, language)
