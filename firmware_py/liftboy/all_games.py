"""Runs a job that holds every stored game at once, such as a league, beside a running box.

On a thread, such a job would hold up the loop: as its objects pile up, Python's collector walks
through all of them again and again, and no other thread runs meanwhile. With 10,000 games that
takes longer than a note lasts. So for a large store the job gets a process of its own. For a small
one, starting that process would take far longer than the job.
"""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from liftboy.background import in_a_process
from liftboy.league import League, league
from liftboy.store import contents, database, games

MANY_GAMES = 200

T = TypeVar("T")


def read(folder: Path, job: Callable[[sqlite3.Connection], T]) -> T:
    """Waits for the job, which must be one that pickle takes. Call it off the loop."""
    if _read_here(folder, contents.last_number) < MANY_GAMES:
        return _read_here(folder, job)
    return in_a_process(partial(_read_here, folder, job))


def _read_here(folder: Path, job: Callable[[sqlite3.Connection], T]) -> T:
    with database.reading(folder) as db:
        return job(db)


def league_of(game: str, db: sqlite3.Connection) -> League:
    return league([result for result in games.results(db) if result.game == game])
