"""Each finished game's memory report, kept so that the charts need not replay every game.

It is only a cache. A row counts if its checksum fits the game as it was last played, and any
other is worked out again from the moves.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import astuple

from liftboy.engine.recall import Recall

SeatRecalls = Sequence[Recall | None]  # one game's memory report, by seat
Row = tuple[int, str, int]


def as_row(db: sqlite3.Connection, number: int, recalls: SeatRecalls) -> Row:
    text = json.dumps([astuple(recall) if recall else None for recall in recalls])
    query = "SELECT seed, touched FROM games WHERE number = ?"
    seed, touched = db.execute(query, (number,)).fetchone()
    return number, text, _checksum(seed, touched, text)


def write(db: sqlite3.Connection, rows: Sequence[Row]) -> None:
    db.executemany("INSERT OR REPLACE INTO recalls VALUES (?, ?, ?)", rows)


def sound_rows(db: sqlite3.Connection) -> Iterator[tuple[int, str]]:
    """Each game's number and report, where the checksum fits."""
    query = (
        "SELECT number, seed, touched, report, checksum "
        "FROM recalls JOIN games ON number = recalls.game"
    )
    for number, seed, touched, text, checksum in db.execute(query):
        if checksum == _checksum(seed, touched, text):
            yield number, text


def kept(db: sqlite3.Connection) -> dict[int, SeatRecalls]:
    return {
        number: [Recall(*figures) if figures else None for figures in json.loads(text)]
        for number, text in sound_rows(db)
    }


def _checksum(seed: int, touched: int, text: str) -> int:
    return zlib.crc32(f"{seed} {touched} {text}".encode())
