"""Keeps what it can where no second copy helps, as in a store of format 1, which has none.

The damaged file is only read.
"""

import shutil
import sqlite3
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from liftboy.engine.match import Match
from liftboy.store import database, games, identity, lock, parts, schema
from liftboy.store.games import NoSuchGame, NotInstalled, UnreadableGame
from liftboy.store.parts import Part
from liftboy.store.second_copy import SecondCopy

_HEADER, _PAGE = 100, 4096  # bytes


class Salvage:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        # Tables that its format lacks are not missed. With no tables at all, every read fails.
        declared = db.execute("SELECT name FROM sqlite_master").fetchall()
        self._tables = {name for (name,) in declared} or set(schema.TABLES)
        self.failures = 0  # how often a statement has met damage

    def rows(self, table: str, query: str, order: str = "1") -> list[Any]:
        """If the rows cannot be read through, those on either side of the damage."""
        found: list[Any] = []
        for direction in ("ASC", "DESC") if table in self._tables else ():
            try:
                for row in self._db.execute(f"{query} ORDER BY {order} {direction}"):
                    found.append(row)
                break
            except database.ERRORS as error:
                if not database.is_damage(error):
                    raise
                self.failures += 1
        return found

    def game_numbers(self) -> Counter[int]:
        """Each number that is met, with how many tables it is met in."""
        met = Counter[int]()
        for table, column in schema.GAME_COLUMNS.items():
            found = {row[0] for row in self.rows(table, f"SELECT DISTINCT {column} FROM {table}")}
            met.update(number for number in found if isinstance(number, int) and number > 0)
        return met

    def revision(self, number: int) -> int:
        found = self.rows("revisions", f"SELECT revision FROM revisions WHERE part = {number:d}")
        return found[0][0] if found and isinstance(found[0][0], int) else 0

    def part(self, number: int) -> tuple[Part, bool]:
        """Also gives whether it was read through. If not, it may end early and still look legal."""
        failures = self.failures
        rows = [
            (table, *row)
            for table, query in parts.queries(number).items()
            for row in self.rows(table, query, str(schema.KEY_LENGTHS[table]))
        ]
        return Part.of(number, self.revision(number), rows), self.failures == failures


@contextmanager
def opened(path: Path, copy: SecondCopy, live: sqlite3.Connection | None) -> Iterator[Salvage]:
    """Of a file that is another store than the copy's, nothing is read."""
    with ExitStack() as stack:
        db = live
        if db is None and path.exists() and not identity.is_foreign_file(path, copy):
            try:
                db = database.open_to_read(path)
            except database.ERRORS as error:
                if not database.is_damage(error):
                    raise
                db = _forced_open(path, stack.enter_context(lock.scratch_folder()) / path.name)
            if db is not None:
                stack.callback(db.close)
        if db is None or identity.is_foreign(db, copy):
            db = stack.enter_context(closing(database.temporary()))
        db.execute("BEGIN")
        stack.callback(db.rollback)
        yield Salvage(db)


def _forced_open(damaged: Path, scratch: Path) -> sqlite3.Connection | None:
    """Opens a copy of a file that is cut short, or whose first page is damaged."""
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{damaged}{ending}", f"{scratch}{ending}")
    headers = [_first_page(version)[:_HEADER] for version in range(schema.current(), 0, -1)]
    # The first page says where each table begins, which is the same in every store of format 1.
    guess = _first_page(1)
    for start in (b"", *headers, guess):
        with scratch.open("r+b") as file:
            file.write(start)
        db = sqlite3.connect(scratch, isolation_level=None)
        db.text_factory = database.as_text
        with suppress(*database.ERRORS):
            db.execute("PRAGMA writable_schema = ON")  # or SQLite refuses a file that is cut short
            if start == guess:  # a wrong one reads one table as another, and no index fits
                database.check_pages(db, "games")
            if schema.version(db) > 0 and schema.is_intact(db):
                return db
        db.close()
    return None


def _first_page(version: int) -> bytes:
    with closing(database.temporary()) as new:
        schema.migrate(new, version)
        page = bytearray(new.serialize()[:_PAGE])
    page[28:32] = bytes(4)  # the number of pages, which SQLite then takes from the file's size
    return bytes(page)


class Kept(Enum):
    ALL = auto()
    START = auto()  # it has lost its last moves
    RESULT = auto()  # it is finished, and counts for the league, but cannot be replayed
    NOTHING = auto()


def repair(db: sqlite3.Connection, number: int, read_through: bool) -> Kept:
    """Keeps all that can be kept of a game with no second copy. Raises UnreadableGame.

    `read_through` is false if rows may be missing at its end.
    """

    def first(entries: int) -> Match | None:
        with suppress(UnreadableGame, NoSuchGame):
            return games.read_match(db, number, entries)
        return None

    if read_through and games.is_whole(db, number):
        return Kept.ALL
    (count,) = db.execute("SELECT count(*) FROM entries WHERE game = ?", (number,)).fetchone()
    try:
        match = first(count)
    except NotInstalled:
        return Kept.START
    has_result = any(game.over for game in games.listing(db, f"number = {number:d}"))
    if has_result and not (match and match.over):
        marked = "UPDATE games SET result = json_set(result, ?, 1) WHERE number = ?"
        db.execute(marked, (f"$.{games.MOVES_LOST}", number))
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
