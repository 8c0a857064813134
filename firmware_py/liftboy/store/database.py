"""Opens the store's file: to read beside a running box, or to write."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from liftboy.errors import BadInput, DeviceError, LiftboyError
from liftboy.store import parts, schema

NAME = "liftboy.db"
COPY = "copy"  # the second copy's folder
# Python raises the last two when a damaged file garbles SQLite's message, or a value's length.
ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)
BUSY_SECONDS = 0.1
_FILE_ALONE = "&immutable=1"
Connect = Callable[..., sqlite3.Connection]


class NewerStore(BadInput):
    def __init__(self, path: Path, found: int) -> None:
        super().__init__(
            f"{path} has format {found}, from a newer liftboy, and this one knows format "
            f"{schema.current()}; it was left untouched. Upgrade, or give --data another folder"
        )


class Damaged(sqlite3.DatabaseError):
    """A file that SQLite can read, but that is not the store as it was written."""


def sqlite_code(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return (getattr(error, "sqlite_errorcode", 0) or 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    # Our statements are valid, so a plain SQLITE_ERROR means that a table is gone.
    # They also keep to the constraints, unless an index is wrong.
    damage_codes = (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
        sqlite3.SQLITE_ERROR,
        sqlite3.SQLITE_CONSTRAINT,
        sqlite3.SQLITE_TOOBIG,
    )
    return (
        isinstance(error, Damaged | UnicodeDecodeError | MemoryError)
        or sqlite_code(error) in damage_codes
    )


def _check(db: sqlite3.Connection, path: Path) -> None:
    found, current = schema.version(db), schema.current()
    # A later release is left alone, unless all that is new about it is one bit of its number.
    flipped = found > current + 1 and (found ^ current).bit_count() == 1
    if found > current and not (flipped and schema.is_intact(db, current)):
        raise NewerStore(path, found)
    if not 0 <= found <= current or not schema.is_intact(db):
        raise Damaged("its tables are not those of a liftboy store")
    if found and db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION:
        raise Damaged("it is not a liftboy store")


def check_pages(db: sqlite3.Connection, table: str = "") -> None:
    """Reads the whole file, or one table and its indexes."""
    verdict = db.execute(f"PRAGMA integrity_check({table or 1})").fetchone()[0]
    if verdict != "ok":
        raise Damaged(" ".join(verdict.split()))


def any_of_it_exists(folder: Path) -> bool:
    """The file or its second copy, from which a box would make the file again."""
    return any(os.path.lexists(folder / name) for name in (NAME, COPY))


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def as_text(data: bytes) -> str:
    return data.decode(errors="replace")


def temporary() -> sqlite3.Connection:
    """SQLite keeps it in memory, unless it grows large."""
    db = sqlite3.connect("", isolation_level=None)
    db.text_factory = as_text
    return db


def open_read_only(
    path: Path, connect: Connect = sqlite3.connect, use_log: bool = True
) -> sqlite3.Connection:
    """Opens the file for reading, even on a full or read-only disk.

    There, SQLite cannot create the side files that WAL mode needs. So a second attempt keeps the
    log's index in memory or, if there is no log, reads the file as immutable.
    """
    without_locks = "&vfs=" + ("win32-none" if os.name == "nt" else "unix-none")
    fallback = without_locks if log_of(path).exists() else _FILE_ALONE
    uri_options = ["", fallback] if use_log else [_FILE_ALONE]
    while True:
        option = uri_options.pop(0)
        db = connect(f"{path.absolute().as_uri()}?mode=ro{option}", uri=True, isolation_level=None)
        try:
            if option:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")
            schema.version(db)
        except ERRORS as error:
            db.close()
            if not uri_options or is_damage(error) or sqlite_code(error) == sqlite3.SQLITE_BUSY:
                raise
        else:
            db.text_factory = as_text
            return db


def open_to_read(path: Path, connect: Connect = sqlite3.connect) -> sqlite3.Connection:
    """Never changes the file: a missing or older store is brought up to date in a temporary one."""
    db = open_read_only(path, connect) if path.exists() else temporary()
    try:
        _check(db, path)
    except BaseException:
        db.close()
        raise
    if schema.version(db) == schema.current():
        return db
    upgraded = temporary()
    with closing(db):
        db.backup(upgraded)
    try:
        schema.migrate(upgraded)
    except sqlite3.OperationalError as error:  # such as a header that forbids writing
        raise (error if sqlite_code(error) == sqlite3.SQLITE_FULL else Damaged(error)) from None
    return upgraded


def open_to_write(
    path: Path,
    connect: Connect = sqlite3.connect,
    on_edit: Callable[[parts.Edit], None] = lambda _edit: None,
) -> sqlite3.Connection:
    """The caller holds the lock, and has read the file: closing a writer folds the log into it."""
    db = connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        db.text_factory = as_text
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA cache_size = -256")  # KiB: a move touches a handful of pages
        schema.migrate(db)
        # SQLite opens a read-only file without an error, so try a write and roll it back.
        db.execute("BEGIN IMMEDIATE")
        rewrite_header(db)
        db.rollback()
        parts.track(db, on_edit)
    except BaseException as error:
        db.close()
        if sqlite_code(error) == sqlite3.SQLITE_READONLY and _header_forbids_writing(path):
            raise Damaged("its header is wrong") from None
        raise
    return db


def rewrite_header(db: sqlite3.Connection) -> None:
    """A write that changes nothing, to learn whether the disk takes one."""
    db.execute(f"PRAGMA user_version = {schema.current()}")


def _header_forbids_writing(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(19)[18:] > b"\x02"  # a write version that no SQLite has made


def as_user_error(folder: Path, error: Exception) -> LiftboyError:
    if is_damage(error):
        return DeviceError(
            f"{folder / NAME} is damaged ({error}); start the box, "
            "and within a minute it rebuilds the store from its second copy"
        )
    reason = getattr(error, "strerror", None) or error
    return DeviceError(
        f"the store in {folder} cannot be used ({reason}); "
        "check the disk's free space and the folder's permissions"
    )


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view of the store, for a command."""
    try:
        with closing(open_to_read(folder / NAME)) as db:
            db.execute("BEGIN")
            yield db
    except ERRORS as error:
        raise as_user_error(folder, error) from None
