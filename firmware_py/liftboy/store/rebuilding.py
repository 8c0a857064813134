"""Builds a new store from the better of each part's two copies, and says what neither had."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from liftboy.box.saved_state import Loss
from liftboy.store import games, parts, recalls, salvage, schema
from liftboy.store.parts import BOX, Part
from liftboy.store.salvage import Kept, Salvage
from liftboy.store.second_copy import SecondCopy

# What the rows of a damaged file can raise on their way into a sound one.
_BAD_ROWS = (sqlite3.IntegrityError, sqlite3.ProgrammingError, games.UnreadableGame)


def rebuild(
    new: sqlite3.Connection, path: Path, copy: SecondCopy, live: sqlite3.Connection | None = None
) -> Loss:
    """Fills the empty database `new`. `live` can still read a file that has been deleted."""
    schema.migrate(new)
    kept, files = Counter[Kept](), copy.numbers()
    with salvage.opened(path, copy, live) as old, new:
        new.execute("BEGIN")
        tables_met, copied_box = old.game_numbers(), copy.read(BOX)
        uncounted = bool(old.failures) and not copied_box and not tables_met
        setup_lost = not _take_box(old, copied_box, new)
        for number in sorted({*tables_met, *files}):
            try:
                with _all_or_nothing(new):
                    kept[_take_game(old, number, copy.read(number), new)] += 1
            except _BAD_ROWS:
                # A number in one table alone is a flipped bit in another game's row.
                if number in files or tables_met[number] > 1:
                    kept[Kept.NOTHING] += 1
        new.execute("DELETE FROM left_out WHERE game NOT IN (SELECT number FROM games)")
        for row in old.rows("recalls", "SELECT * FROM recalls"):
            with suppress(*_BAD_ROWS):
                recalls.write(new, [row])
    return Loss(kept[Kept.NOTHING], kept[Kept.START], kept[Kept.RESULT], setup_lost, uncounted)


def _take_box(old: Salvage, copied: Part | None, new: sqlite3.Connection) -> bool:
    """Gives whether it is whole."""
    if copied and copied.revision >= old.revision(BOX):
        parts.insert(new, copied)
        return True
    stored, whole = old.part(BOX)
    rows = stored.rows if whole or not copied else {**copied.rows, **stored.rows}
    parts.insert(new, Part.of(BOX, stored.revision, []))
    for row in rows.values():
        try:
            parts.insert(new, Part.of(BOX, 0, [row]))
        except _BAD_ROWS:
            whole = False
    return whole


def _take_game(old: Salvage, number: int, copied: Part | None, new: sqlite3.Connection) -> Kept:
    if copied and copied.revision >= old.revision(number):
        parts.insert(new, copied)
        return Kept.ALL
    stored, read_through = old.part(number)
    if not copied:
        parts.insert(new, stored)
        return salvage.repair(new, number, read_through)
    with suppress(*_BAD_ROWS), _all_or_nothing(new):
        parts.insert(new, stored)
        if not (read_through and games.is_whole(new, number)):
            raise games.UnreadableGame(number, "its last change is damaged")
        return Kept.ALL
    parts.insert(new, copied)
    return Kept.START


@contextmanager
def _all_or_nothing(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("SAVEPOINT part")
    try:
        yield
    except _BAD_ROWS:
        db.execute("ROLLBACK TO part")
        db.execute("RELEASE part")
        raise
    db.execute("RELEASE part")
