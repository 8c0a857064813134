"""Judges a game that has no second copy to be compared with, and keeps what it can of it."""

import json
import sqlite3
from bisect import bisect_left
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path

from liftboy.engine.match import AnyMatch
from liftboy.store import database, games, parts
from liftboy.store.games import NoSuchGame, NotInstalled, UnreadableGame

_MOVES_LOST = "moves_lost"  # a key of the result, so that the loss is reported only once


def is_whole(db: sqlite3.Connection, number: int) -> bool:
    """Whether its moves can be played, and lead to the status and the result that are stored.

    One that is deleted, not installed or known to lack its moves is taken as it is.
    """
    query = "SELECT seed, touched, status, result FROM games WHERE number = ?"
    try:
        seed, touched, status, result = db.execute(query, (number,)).fetchone()
        stored = json.loads(result or "{}")
        if status == games.DELETED or _MOVES_LOST in stored:
            return True
        match = games.read_match(db, number)
        facts = json.loads(games.result_text(match) or "{}")
        # Format 1 did not store whether someone left.
        same_result = facts == stored or (facts == stored | {"left": False})
    except NotInstalled:
        return True
    except (UnreadableGame, *games.DECODE_ERRORS):
        return False
    return type(seed) is type(touched) is int and status == games.status_of(match) and same_result


def is_sound_file(path: Path) -> bool:
    """Reads every page, and replays every game."""
    try:
        with closing(database.open_to_read(path)) as db:
            database.check_pages(db)
            return all(is_whole(db, number) for number in parts.numbers(db) - {parts.BOX})
    except database.ERRORS as error:
        if not database.is_damage(error):
            raise
        return False


class Kept(Enum):
    ALL = auto()
    START = auto()  # it has lost its last moves
    RESULT = auto()  # it is finished, and counts for the league, but cannot be replayed
    NOTHING = auto()


def repair(db: sqlite3.Connection, number: int, read_through: bool) -> Kept:
    """Keeps all that can be kept of a game with no second copy. Raises UnreadableGame.

    `read_through` is false if rows may be missing at its end.
    """

    def first(entries: int) -> AnyMatch | None:
        with suppress(UnreadableGame, NoSuchGame):
            return games.read_match(db, number, entries)
        return None

    if read_through and is_whole(db, number):
        return Kept.ALL
    (count,) = db.execute("SELECT count(*) FROM entries WHERE game = ?", (number,)).fetchone()
    try:
        match = first(count)
    except NotInstalled:
        return Kept.START
    has_result = any(game.over for game in games.listing(db, f"number = {number:d}"))
    if has_result and not (match and match.over):
        marked = (
            f"UPDATE games SET result = json_set(result, '$.{_MOVES_LOST}', 1) WHERE number = ?"
        )
        db.execute(marked, (number,))
        return Kept.RESULT
    kept = count if match else bisect_left(range(1, count), True, key=lambda n: not first(n))
    match = match or first(kept)
    if match is None:
        raise UnreadableGame(number, "not even its start can be read")
    db.execute(
        "DELETE FROM entries WHERE game = ? AND entry NOT BETWEEN 0 AND ?", (number, kept - 1)
    )
    db.execute(
        "UPDATE games SET status = ?, result = ?, seed = CAST(seed AS INTEGER), "
        "touched = CAST(touched AS INTEGER) WHERE number = ?",
        (games.status_of(match), games.result_text(match), number),
    )
    return Kept.ALL if kept == count and (read_through or match.over) else Kept.START
