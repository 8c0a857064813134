"""Judges a game that has no second copy to be compared with, and keeps what it can of it."""

import json
import sqlite3
from bisect import bisect_left
from contextlib import suppress
from enum import Enum, auto

from liftboy.engine.match import AnyMatch
from liftboy.store.games import (
    DECODE_ERRORS,
    NoSuchGame,
    UnreadableGame,
    read_match,
    result_text,
    results,
    status_of,
)


def is_whole(db: sqlite3.Connection, number: int) -> bool:
    """Whether its moves can be played, and lead to the status and the result that are stored."""
    query = "SELECT seed, touched, status, result FROM games WHERE number = ?"
    with suppress(UnreadableGame, *DECODE_ERRORS):
        match = read_match(db, number)
        seed, touched, status, result = db.execute(query, (number,)).fetchone()
        facts = json.loads(result_text(match) or "{}")
        stored = json.loads(result or "{}")
        # Format 1 did not store whether someone left.
        same_result = facts == stored or (facts == stored | {"left": False})
        return type(seed) is type(touched) is int and status == status_of(match) and same_result
    return False


class Repair(Enum):
    WHOLE = auto()
    CUT_SHORT = auto()  # it has lost its last moves
    RESULT_ONLY = auto()  # it is finished, and counts for the league, but cannot be replayed


def repair(db: sqlite3.Connection, number: int, read_through: bool) -> Repair:
    """Keeps all that can be kept of a game with no second copy. Raises UnreadableGame.

    `read_through` is false if rows may be missing at its end.
    """

    def first(entries: int) -> AnyMatch | None:
        with suppress(UnreadableGame, NoSuchGame):
            return read_match(db, number, entries)
        return None

    if read_through and is_whole(db, number):
        return Repair.WHOLE
    (count,) = db.execute("SELECT count(*) FROM entries WHERE game = ?", (number,)).fetchone()
    match = first(count)
    if not (match and match.over) and any(game.number == number for game in results(db)):
        return Repair.RESULT_ONLY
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
        (status_of(match), result_text(match), number),
    )
    return Repair.WHOLE if kept == count and (read_through or match.over) else Repair.CUT_SHORT
