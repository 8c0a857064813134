"""The finished games, seat by seat. An unfinished game is never read, so it gives nothing away."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from liftboy import league
from liftboy.engine.recall import Recall
from liftboy.engine.setup import Seat
from liftboy.engine.summary import GameSummary
from liftboy.errors import complain
from liftboy.store import games, recalls
from liftboy.store.recalls import SeatRecalls

RECENT_GAMES = 10  # a player's recall is taken over this many of their games


@dataclass(frozen=True)
class SeatResult:
    """How one seat did in one game."""

    seat: Seat
    place: int
    points: int
    rating: int | None  # after the game
    recall: Recall | None


@dataclass(frozen=True)
class GameReport:
    """A finished game, with each seat's place, rating and recall."""

    result: GameSummary
    seat_results: tuple[SeatResult, ...]

    @property
    def started(self) -> datetime | None:
        """In this computer's time zone. None if the box's clock gave an impossible date."""
        try:
            return datetime.fromtimestamp(self.result.started).astimezone()
        except (OverflowError, OSError, ValueError, TypeError):
            return None


def read_reports(
    db: sqlite3.Connection,
    recent_only: bool = False,
    progress: Callable[[list[GameSummary]], Iterable[GameSummary]] = iter,
) -> list[GameReport]:
    """A game whose memory report is not kept yet is replayed. `progress` wraps those games."""
    results, by_game = games.results(db), recalls.kept(db)
    wanted = _recent(results) if recent_only else results
    damaged = []
    for result in progress([result for result in wanted if result.number not in by_game]):
        try:
            by_game[result.number] = games.read_match(db, result.number).recalls
        except games.NotInstalled:
            continue
        except games.UnreadableGame:
            damaged.append(result.number)
    for number in damaged:
        complain(f"game {number} has damaged moves; its recall is left out")
    return _game_reports(results, by_game)


def _recent(results: Sequence[GameSummary]) -> list[GameSummary]:
    """The games that are among the latest of some named player."""
    counts = Counter[tuple[str, str]]()
    chosen = []
    for result in reversed([result for result in results if not result.left_out]):
        players = [(result.game, who) for who in map(league.player_key, result.seats) if who]
        counts.update(players)
        if any(counts[player] <= RECENT_GAMES for player in players):
            chosen.append(result)
    return chosen


def _game_reports(
    results: Sequence[GameSummary], recalls_by_game: dict[int, SeatRecalls]
) -> list[GameReport]:
    """`recalls_by_game` is keyed by game number. A game that it lacks has no recall."""
    names = {result.game for result in results}
    ratings = {name: league.ratings([r for r in results if r.game == name]) for name in names}
    found = []
    for result in results:
        report = recalls_by_game.get(result.number) or [None] * len(result.seats)
        columns = result.seats, result.places, result.points, next(ratings[result.game]), report
        found.append(GameReport(result, tuple(map(SeatResult, *columns))))
    return found


def histories_by_player(reports: Iterable[GameReport]) -> dict[str, list[tuple[int, SeatResult]]]:
    """Each named player's results, with the index of each game in `reports`."""
    found: dict[str, list[tuple[int, SeatResult]]] = {}
    for index, report in enumerate(reports):
        for seat_result in report.seat_results:
            if who := league.player_key(seat_result.seat):
                found.setdefault(who, []).append((index, seat_result))
    return found


def recall_share(history: Sequence[tuple[int, SeatResult]]) -> float | None:
    """How often, in their latest games, a player was right when the answer could be known."""
    latest = [result.recall for _, result in history[-RECENT_GAMES:] if result.recall]
    chances = sum(recall.chances for recall in latest)
    return sum(recall.remembered for recall in latest) / chances if chances else None


def recall_trend(history: Sequence[tuple[int, SeatResult]]) -> Iterator[tuple[int, float]]:
    """The same figure, as it stood after each game that added to it."""
    for count, (index, seat_result) in enumerate(history, 1):
        share = recall_share(history[max(0, count - RECENT_GAMES) : count])
        if share is not None and seat_result.recall and seat_result.recall.chances:
            yield index, share
