"""Reaches into a store with no box."""

from contextlib import closing, contextmanager

from liftboy.store import database, games, lock


@contextmanager
def writing(folder):
    """One transaction, unchecked. The second copy gets it when a box next runs."""
    folder.mkdir(parents=True, exist_ok=True)
    with (
        closing(lock.take(folder)),
        closing(database.open_to_write(folder / database.NAME)) as db,
        db,
    ):
        db.execute("BEGIN IMMEDIATE")
        yield db


def results(folder):
    with database.reading(folder) as db:
        return games.results(db)
