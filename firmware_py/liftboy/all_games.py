"""Jobs that go through every stored game, beside a running box."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from liftboy.background import through_a_file
from liftboy.league import League, league
from liftboy.store import database, games

T = TypeVar("T")


def run(folder: Path, job: Callable[[Path], T]) -> T:
    """Gives the job the store's folder. Pickle must take the job. Call it off the loop."""
    return through_a_file(folder / database.NAME, partial(job, folder))


def reading(job: Callable[[sqlite3.Connection], T], folder: Path) -> T:
    with database.reading(folder) as db:
        return job(db)


def league_of(game: str, folder: Path) -> League:
    results = reading(games.results, folder)
    return league([result for result in results if result.game == game])
