"""Finds damage by comparing the store with its second copy.

The copy of a part is written after the store's commit, so it is never ahead unless the store has
gone back, and at the same revision the two are equal unless the store has changed by itself.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from liftboy.box.saved_state import UNFINISHED_KEPT
from liftboy.errors import DeviceError, complain
from liftboy.store import contents, database, games, identity, parts, swap
from liftboy.store.database import Damaged
from liftboy.store.parts import BOX, Part
from liftboy.store.second_copy import SecondCopy

_MIN_FREE_BYTES = 20 << 20


def uncopied(db: sqlite3.Connection, copy: SecondCopy, number: int) -> Part | None:
    """The stored part if the copy lacks it or lags, or None if both agree. Raises Damaged.

    `db` is outside a transaction: the copy is read first, so that a box may write meanwhile.
    """
    if not isinstance(number, int) or number < 0:
        raise Damaged("a row belongs to no game")
    copied = copy.read(number)
    with db:
        db.execute("BEGIN")
        stored = parts.read(db, number)
        if stored == copied:
            return None
        name = "the box's own part" if number == BOX else f"game {number}"
        if copied and (copied.revision >= stored.revision or not _is_same_part(stored, copied)):
            raise Damaged(f"{name} differs from its second copy")
        if number != BOX and not games.is_whole(db, number):
            raise Damaged(f"{name} cannot be read")
    return stored


def _is_same_part(stored: Part, copied: Part) -> bool:
    """What no change ever touches: the store's identity, and a game's number and seed."""
    return all(
        stored.table(name) and stored.table(name)[0][:2] == row[:2]
        for name in ("identity", "games")
        for row in copied.table(name)
    )


def check_latest(db: sqlite3.Connection, copy: SecondCopy) -> bool:
    """Checks all that a boot reads, in a time that does not grow with the store. Raises Damaged.

    Gives whether the copy has it all. Every change touches one of these parts, so this also
    notices a store that has gone back in time.
    """
    following = contents.last_number(db) + 1
    # Asked twice, since a running box may have started that game meanwhile.
    if copy.has_file(following) and contents.last_number(db) < following:
        raise Damaged("its latest games are missing")
    numbers = [BOX, *(number for (number,) in db.execute(contents.games_in_reach()).fetchall())]
    lagging = [number for number in numbers if uncopied(db, copy, number)]
    if lagging:  # or is it a file from a box that began as a copy of this one, and played more?
        uncopied(db, copy, max(copy.numbers(), default=BOX))
    with db:
        db.execute("BEGIN")
        _check_indexes(db)
    return not lagging


def _check_indexes(db: sqlite3.Connection) -> None:
    """The latest games are found through three indexes, which must all lead to the same rows."""
    query = "SELECT number FROM games ORDER BY touched DESC LIMIT ?"
    latest = db.execute(query, (UNFINISHED_KEPT + 1,)).fetchall()
    for (number,) in {*latest, *db.execute(contents.games_in_reach())}:
        query = "SELECT seed, status, touched FROM games WHERE number = ?"
        seed, status, touched = db.execute(query, (number,)).fetchone() or (None, None, None)
        for where, values in (
            ("INDEXED BY games_by_touch WHERE touched = ?", (touched,)),
            ("INDEXED BY games_by_status WHERE status = ? AND touched = ?", (status, touched)),
            ("WHERE seed = ?", (seed,)),
        ):
            if (number,) not in db.execute(f"SELECT number FROM games {where}", values).fetchall():
                raise Damaged(f"game {number} is missing from an index")


def unlike_their_copies(folder: Path) -> list[int]:
    """Reads every page and file, and gives the parts for `uncopied` to judge. Raises Damaged."""
    copy = SecondCopy(folder)
    with closing(database.open_to_read(folder / database.NAME)) as db:
        database.check_pages(db)
        numbers = copy.numbers() | parts.numbers(db)
        return [n for n in numbers if not isinstance(n, int) or parts.read(db, n) != copy.read(n)]


@contextmanager
def reading(folder: Path, game: int | None = None) -> Iterator[sqlite3.Connection]:
    """As `database.reading`, but what a boot would find wrong, there or in `game`, is an error."""
    copy = SecondCopy(folder)
    with database.reading(folder) as db:
        db.rollback()
        try:
            if copy.folder.exists():
                check_latest(db, copy)
            if game and copy.has_file(game):
                uncopied(db, copy, game)
        except Damaged:
            if not identity.is_foreign_file(folder / database.NAME, copy):
                raise
            complain(identity.about_foreign_file(folder))
        db.execute("BEGIN")
        yield db


def examine(folder: Path) -> str:
    """For the doctor: a one-line summary. Raises an error that names the cause and the cure."""
    copy = SecondCopy(folder)
    if identity.is_foreign_file(folder / database.NAME, copy):
        raise DeviceError(identity.about_foreign_file(folder))
    with database.reading(folder) as db:
        count, tags = games.count(db), len(contents.read_tags(db))
        db.rollback()
        numbers = unlike_their_copies(folder)
        lagging = sum(bool(uncopied(db, copy, n) and n) for n in numbers)
        existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    for path in (existing, folder / database.NAME, copy.folder):
        if path.exists() and not os.access(path, os.W_OK):
            raise DeviceError(
                f"{path} cannot be written; check its owner, and that the disk is not read-only"
            )
    if shutil.disk_usage(existing).free < _MIN_FREE_BYTES:
        raise DeviceError(f"the disk of {folder} has under 20 MiB free; delete something")
    summary = f"{folder} holds {count} games and {tags} tags"
    if lagging:
        summary += f"; {lagging} get their second copy when the box next runs"
    if aside := [path.name for path in swap.kept_aside(folder)]:
        summary += f"; set aside earlier: {', '.join(aside)}"
    return summary
