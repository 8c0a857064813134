"""Lets one writer at a time use a store or a scratch folder.

The lock is SQLite's own, on an empty file: it works on every system, and ends with its process.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from liftboy.errors import BadInput

NAME = "liftboy.lock"
_SCRATCH = ".liftboy-scratch-"


class StoreInUse(BadInput):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"a box is already running on the store in {folder}; stop it first "
            "(on a Pi: sudo systemctl stop liftboy), or give --data another folder"
        )


def take(folder: Path) -> sqlite3.Connection:
    """Takes the lock. Closing the returned connection releases it."""
    lock = sqlite3.connect(
        folder / NAME, timeout=0.2, isolation_level=None, check_same_thread=False
    )
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreInUse(folder) from None
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:  # it holds nothing worth keeping
            (folder / NAME).write_bytes(b"")
            return take(folder)
        raise
    return lock


def in_use(folder: Path) -> bool:
    address = f"{(folder / NAME).absolute().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=0)) as lock:
            lock.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A temporary folder. Making one also deletes those that a killed process has left there."""
    import tempfile  # too slow to load at boot

    with (
        tempfile.TemporaryDirectory(
            prefix=_SCRATCH, dir=parent, ignore_cleanup_errors=True
        ) as name,
        closing(take(Path(name))),
    ):
        for other in Path(name).parent.glob(f"{_SCRATCH}*"):
            if not in_use(other):
                shutil.rmtree(other, ignore_errors=True)
        yield Path(name)
