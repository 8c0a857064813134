"""The one writer of a store: it holds the lock and the connection, and replaces the file.

Its methods raise the disk's errors. What a box does about those is in `saving`.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from liftboy import faults
from liftboy.box import warnings
from liftboy.box.saved_state import Loss
from liftboy.store import checking, database, identity, lock, parts, recalls, swap
from liftboy.store.database import Connect, Damaged
from liftboy.store.parts import BOX, Edit
from liftboy.store.second_copy import SecondCopy
from liftboy.store.upkeep import Upkeep
from liftboy.ui.language import translate

_MOST_REBUILDS = 3  # in one run: a card that spoils each new file must not be filled with them


class Writer:
    def __init__(self, folder: Path, connect: Connect = sqlite3.connect) -> None:
        self.folder, self._path = folder, folder / database.NAME
        self._connect, self._copy = connect, SecondCopy(folder)
        self.log = partial(faults.log_fault, folder)
        self.upkeep = Upkeep(folder, connect, self.log)
        self.staged: tuple[Path, Loss] | Exception | None = None  # what `stage_rebuild` came to
        self._staging = threading.Lock()
        self._lock: sqlite3.Connection | None = None
        self._db: sqlite3.Connection | None = None
        self._edits: list[Edit] = []  # of the open transaction
        self._files: dict[Path, int] = {}  # the inode of each that must stay in its place
        self._modified = 0  # the file's time when it was last checked
        self._rebuilds = 0

    def start(self) -> bool:
        """Gives whether another store's file has been copied in, which is the store from now on."""
        self.take_lock()
        swap.tidy(self.folder)
        try:
            self.open()
        except database.ERRORS as error:
            aside = database.is_damage(error) and identity.separate(self._path, self._copy)
            if not aside:
                raise
            self.log(f"{self._path} is another store's file. The former store is kept as {aside}.")
            self.open(is_new=True)
            return True
        return False

    def open(self, *, is_new: bool = False) -> sqlite3.Connection:
        """Raises StoreInUse and NewerStore too."""
        self.take_lock()
        self.check_files()
        if self._db is None:
            swap.finish(self.folder)
            self._check_latest()
            self._db = database.open_to_write(self._path, self._connect, self._edits.append)
            self._files = {
                path: path.stat().st_ino for path in (self._path, database.log_of(self._path))
            }
            self._modified = self._path.stat().st_mtime_ns
            if is_new or not self._db.execute("SELECT * FROM identity").fetchall():
                with self.transaction() as db:
                    identity.renew(db)
                    db.execute("DELETE FROM backup_label")
                self.checkpoint()  # so that the file alone says whose it is, and of which format
        return self._db

    def take_lock(self) -> None:
        if self._lock and not (self.folder / lock.NAME).exists():
            self._release_lock()
        if self._lock is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = lock.take(self.folder)

    def check_files(self) -> None:
        """SQLite would go on, with no error, in a file that has been deleted or copied over."""
        if self._is_unlinked():
            raise Damaged("a file of it was deleted or replaced while in use")
        if self._db and (modified := self._path.stat().st_mtime_ns) != self._modified:
            self._check_latest()
            self._modified = modified
        if self._db and not self._copy.has_file(BOX):
            self.upkeep.check_soon()

    def _is_unlinked(self) -> bool:
        return any(
            not path.exists() or path.stat().st_ino != inode for path, inode in self._files.items()
        )

    def _check_latest(self) -> None:
        with closing(database.open_to_read(self._path, self._connect)) as db:
            if not checking.check_latest(db, self._copy):
                self.upkeep.check_soon()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        db = self.open()
        self._edits.clear()
        with db:
            db.execute("BEGIN IMMEDIATE")
            yield db
        self._modified = self._path.stat().st_mtime_ns  # SQLite makes checkpoints of its own
        self.upkeep.edits.extend(self._edits)

    def checkpoint(self) -> None:
        """Folds the log into the file, which then holds all by itself, unless it is being read."""
        db = self.open()
        if database.log_of(self._path).stat().st_size:
            db.execute("PRAGMA busy_timeout = 0")  # the loop must not wait for a reader
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            db.execute(f"PRAGMA busy_timeout = {database.BUSY_SECONDS * 1000:.0f}")
            self._modified = self._path.stat().st_mtime_ns

    def keep_new_recalls(self) -> None:
        found = self.upkeep.new_recalls
        if rows := [found.popleft() for _ in range(len(found))]:
            with self.transaction() as db:
                recalls.write(db, rows)

    def stage_rebuild(self) -> None:
        """The slow half of `rebuild`, for any thread. Nothing may be written until that is done."""
        with self._staging:
            try:
                self.staged = self.staged or self._stage()
            except Exception as error:
                self.staged = error

    def _stage(self) -> tuple[Path, Loss]:
        from liftboy.store import rebuilding  # here, so that it does not slow each boot

        if self._rebuilds == _MOST_REBUILDS:
            raise OSError("each new file is damaged in turn")
        self.upkeep.copy_edits()
        self.upkeep.stop()
        live = self._db if self._is_unlinked() else None
        with (
            swap.staging(self.folder) as staging,
            closing(sqlite3.connect(staging / database.NAME, isolation_level=None)) as new,
        ):
            return staging, rebuilding.rebuild(new, self._path, self._copy, live)

    def rebuild(self, cause: Exception) -> Loss:
        """Waits for the new store, if need be, and swaps it in."""
        self.stage_rebuild()
        staged, self.staged = self.staged, None
        if not isinstance(staged, tuple):
            raise staged or cause
        self._rebuilds += 1
        staging, loss = staged
        self.take_lock()
        # The log comes first, so that a kill cannot leave a loss unreported.
        aside = swap.unused_place(self.folder, swap.DAMAGED)
        told = " ".join(map(translate, warnings.about_loss(loss)))
        kept = f" The damaged file is kept as {aside}." if self._path.exists() else ""
        self.log(f"the store was damaged ({cause}). {told}{kept}")
        if loss.games:
            with database.reading(staging) as new:
                for number in self._copy.numbers() - parts.numbers(new):
                    self._copy.set_aside(number)
        self.replace(staging, aside)
        return loss

    def replace(self, staging: Path, aside: Path) -> None:
        self.upkeep.stop()
        self.drop()
        self.upkeep, self._files = Upkeep(self.folder, self._connect, self.log), {}
        self.upkeep.check_soon()
        swap.finish(self.folder)
        swap.swap_in(staging, aside)

    def check_and_rebuild(self) -> None:
        """All of the upkeep at once, for a command."""
        try:
            self.start()
            self.upkeep.check()
            if self.upkeep.damage:
                raise self.upkeep.damage
        except database.ERRORS as error:
            if not database.is_damage(error):
                raise
            self.rebuild(error)
            self.open()
            self.upkeep.check()
        self.keep_new_recalls()

    def drop(self) -> None:
        """After a failure, the next write starts from a new connection."""
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
            self._db = None
            self._files.pop(database.log_of(self._path), None)  # closing deletes it

    def close(self) -> None:
        self.upkeep.stop()
        self.drop()
        self._release_lock()

    def _release_lock(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None


@contextmanager
def for_a_command(folder: Path) -> Iterator[Writer]:
    """Refused while a box runs, which would not see the change."""
    try:
        with closing(Writer(folder)) as writer:
            writer.take_lock()
            swap.tidy(folder)
            yield writer
            writer.upkeep.copy_edits()
    except database.ERRORS as error:
        raise database.as_user_error(folder, error) from None


@contextmanager
def editing(folder: Path) -> Iterator[sqlite3.Connection]:
    """One transaction, on a store that has been checked, which then reaches the second copy."""
    with for_a_command(folder) as writer:
        writer.check_and_rebuild()
        with writer.transaction() as db:
            yield db
