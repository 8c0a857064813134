"""Tells one store from another, so that a file is never mixed with another store's second copy.

A store gets a random identity when it is made, upgraded, restored or copied in. A file of an
earlier format has none, and is known by its games.
"""

import os
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from liftboy.store import database, games, parts, swap
from liftboy.store.parts import BOX, Part
from liftboy.store.second_copy import SecondCopy

_RANDOM_DIGITS = 16


def renew(db: sqlite3.Connection) -> None:
    digits = os.urandom(_RANDOM_DIGITS // 2).hex()
    db.execute("DELETE FROM identity")
    db.execute("INSERT INTO identity VALUES (?)", (_with_checksum(digits),))


def _with_checksum(digits: str) -> str:
    """So that a flipped bit is taken for damage, and not for another store."""
    return f"{digits}{zlib.crc32(digits.encode()):08x}"


def is_foreign(db: sqlite3.Connection, copy: SecondCopy) -> bool:
    """Whether this is another store than the copy's. A damaged one is only if it clearly is."""
    box = copy.read(BOX) or Part(BOX, 0, {})
    stored = [str(value) for (value,) in _rows(db, "SELECT store FROM identity")]
    copied = [value for (value,) in box.table("identity")]
    if stored and copied and stored != copied:
        return stored[0] == _with_checksum(stored[0][:_RANDOM_DIGITS])
    stored_games = _rows(db, "SELECT number, seed, started FROM games ORDER BY number DESC")
    in_both = (
        (seed == row[1], started == row[5])
        for number, seed, started in stored_games
        if isinstance(number, int) and (part := copy.read(number))
        for row in part.table("games")
    )
    if copied and not stored:  # the same store before its upgrade would have something in common
        if stored_games:
            return (True, True) not in in_both
        tags = set(_rows(db, "SELECT * FROM tags"))
        return bool(tags) and tags.isdisjoint(box.table("tags"))
    # Two boxes that began with copies of one folder have different games under the later numbers.
    same_seed, _same_start = next(in_both, (True, True))
    return not same_seed and _rows(db, "PRAGMA integrity_check(games)") == [("ok",)]


def _rows(db: sqlite3.Connection, query: str) -> list[Any]:
    """Empty if the table is damaged, or newer than the file."""
    with suppress(*database.ERRORS):
        return db.execute(query).fetchall()
    return []


def is_foreign_file(path: Path, copy: SecondCopy, logs: tuple[bool, ...] = (False, True)) -> bool:
    """Looks without the file's log and with it, since that may be either store's."""
    for use_log in logs:
        with (
            suppress(*database.ERRORS),
            closing(database.open_read_only(path, use_log=use_log)) as db,
        ):
            if is_foreign(db, copy):
                return True
    return False


def is_sound_file(path: Path) -> bool:
    """Reads every page, and replays every game."""
    try:
        with closing(database.open_to_read(path)) as db:
            database.check_pages(db)
            return all(games.is_whole(db, number) for number in parts.numbers(db) - {BOX})
    except database.ERRORS as error:
        if not database.is_damage(error):
            raise
        return False


def _has_its_own_log(path: Path, copy: SecondCopy) -> bool:
    """Nothing in a log names its file. The former store's brings rows that the copy has too."""
    if not (is_sound_file(path) and is_foreign_file(path, copy, logs=(True,))):
        return False
    with (
        suppress(*database.ERRORS),  # a file of an earlier format lacks tables
        closing(database.open_read_only(path)) as with_log,
        closing(database.open_read_only(path, use_log=False)) as alone,
    ):
        for number in parts.numbers(with_log):
            logged, copied = parts.read(with_log, number), copy.read(number)
            brought = logged.rows.items() - parts.read(alone, number).rows.items()
            if not (brought and copied and copied.revision == logged.revision):
                continue
            if brought <= copied.rows.items():
                return False
    return True


def separate(path: Path, copy: SecondCopy) -> Path | None:
    """If the file is foreign, sets the copy aside, and gives the name that its backup will have."""
    if not is_foreign_file(path, copy):
        return None
    # A box that was cut off in mid-game has left its log, which would garble or hide this file.
    if is_foreign_file(path, copy, logs=(False,)) and not _has_its_own_log(path, copy):
        database.log_of(path).unlink(missing_ok=True)
    aside = swap.unused_place(path.parent, swap.REPLACED)
    copy.folder.rename(aside.with_suffix(".copy"))
    return aside


def about_foreign_file(folder: Path) -> str:
    return (
        f"{folder / database.NAME} was copied in from another store; start the box, "
        "and it takes that file, and keeps the former store aside as a backup"
    )
