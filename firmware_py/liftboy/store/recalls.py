"""Each finished game's memory report, kept so that the charts need not replay every game.

It is only a cache. A row counts if its checksum fits the game as it was last played, and any
other is worked out again from the moves.
"""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from dataclasses import astuple

from liftboy.engine.match import AnyMatch
from liftboy.engine.recall import Recall

SeatRecalls = Sequence[Recall | None]  # one game's memory report, by seat
Row = tuple[int, str, int]


def of_match(match: AnyMatch) -> SeatRecalls:
    return match.game.report(match.setup, match.moves) if match.game.has_report else ()


def as_row(db: sqlite3.Connection, number: int, recalls: SeatRecalls) -> Row:
    text = json.dumps([astuple(recall) if recall else None for recall in recalls])
    query = "SELECT seed, touched FROM games WHERE number = ?"
    seed, touched = db.execute(query, (number,)).fetchone()
    return number, text, _checksum(seed, touched, text)


def write(db: sqlite3.Connection, rows: Sequence[Row]) -> None:
    db.executemany("INSERT OR REPLACE INTO recalls VALUES (?, ?, ?)", rows)


def kept(db: sqlite3.Connection) -> dict[int, SeatRecalls]:
    """By game number."""
    query = (
        "SELECT number, seed, touched, report, checksum "
        "FROM recalls JOIN games ON number = recalls.game"
    )
    return {
        number: [Recall(*figures) if figures else None for figures in json.loads(text)]
        for number, seed, touched, text, checksum in db.execute(query)
        if checksum == _checksum(seed, touched, text)
    }


def _checksum(seed: int, touched: int, text: str) -> int:
    return zlib.crc32(f"{seed} {touched} {text}".encode())
