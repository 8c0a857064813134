"""A whole store as one file: writing it, and checking one before it is restored.

A backup is an SQLite file with a SHA-256 after its last page. A store's own file is taken too, and
then each of its games is replayed, since it has no checksum.
"""

import hashlib
import os
import platform
import shutil
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from liftboy.box import warnings
from liftboy.box.saved_state import Loss
from liftboy.errors import BadInput, DeviceError, LiftboyError, Unwritable, complain
from liftboy.store import database, games, identity, lock, rebuilding, schema, swap
from liftboy.store.second_copy import SecondCopy
from liftboy.ui.language import translate

MAX_BYTES = 1 << 30
_SQLITE = b"SQLite format 3\0"
_MARK = b"liftboy backup, SHA-256: "
_TRAILER = len(_MARK) + hashlib.sha256().digest_size
_WRITE_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC")
_packing = threading.Lock()  # the box's check and the owner's page may both ask for it


class ForeignBackup(BadInput):
    pass


class NewerBackup(BadInput):
    pass


def box_name(folder: Path) -> str:
    """The host's name, and four digits that tell apart two boxes with the same one."""
    machine = b""
    with suppress(OSError):
        machine = Path("/etc/machine-id").read_bytes()
    return f"{platform.node()}-{zlib.crc32(machine + bytes(folder.resolve())) >> 16:04x}"


def is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TRAILER))
        return file.read().startswith(_MARK)


def write(folder: Path, target: Path) -> int:
    """Gives the number of games. The target appears whole, or stays as it was."""
    path, copy = folder / database.NAME, SecondCopy(folder)
    if identity.is_foreign_file(path, copy):
        complain(identity.about_foreign_file(folder))
        copy = SecondCopy(folder, "no copy")
    with _building(path, copy, target) as (loss, count):
        if loss.uncounted:
            raise DeviceError(f"the store in {folder} cannot be read, so no backup was written")
        if loss != Loss():
            complain(" ".join(map(translate, warnings.about_loss(loss))))
    return count


def pack_set_aside(folder: Path) -> None:
    """Makes one backup of each former store's file, log and second copy. The caller has the lock.

    Files that cannot be packed stay as they are, and damaged ones are kept beside the backup.
    """
    with _packing:
        for why in swap.WHOLE:
            for name in {path.stem for path in folder.glob(f"{why}-*.*")}:
                try:
                    _pack(folder / f"{name}.db", SecondCopy(folder, f"{name}.copy"))
                except (LiftboyError, *database.ERRORS) as error:
                    complain(f"{folder / name}.* is not packed into a backup yet: {error}")


def _pack(path: Path, copy: SecondCopy) -> None:
    if swap.committed_folder(path).exists() or not (path.exists() or copy.folder.exists()):
        return
    if not (path.exists() and is_backup(path)):
        identity.separate(path, copy)
        with _building(path, copy, path) as (loss, _count):
            if loss != Loss():
                swap.move(path, copy.folder, swap.unused_place(path.parent, swap.DAMAGED))
    swap.delete_aside(path, but_the_file=True)


@contextmanager
def _building(path: Path, copy: SecondCopy, target: Path) -> Iterator[tuple[Loss, int]]:
    """Gives what is lost and how many games are not, and then puts the backup in its place.

    The store is rebuilt, not copied, so that damage which nobody has met yet is left behind.
    """
    try:
        with lock.scratch_folder(target.parent) as scratch:
            draft = scratch / database.NAME
            with closing(sqlite3.connect(draft, isolation_level=None)) as new:
                loss, count = rebuilding.rebuild(new, path, copy), games.count(new)
                label = box_name(path.parent), int(time.time())
                new.execute("INSERT INTO backup_label VALUES (?, ?)", label)
            with draft.open("r+b") as file:
                file.write(_MARK + hashlib.file_digest(file, "sha256").digest())
                file.flush()
                os.fsync(file.fileno())
            yield loss, count
            draft.replace(target)
            swap.flush_folder(target.parent)
    except OSError as error:
        raise Unwritable(target, error) from None
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "") in _WRITE_ERRORS:  # the store is only read
            raise Unwritable(target, OSError(0, f"{error}; its disk may be full")) from None
        raise database.as_user_error(path.parent, error) from None


def check(source: Path, folder: Path, name: str = "the file") -> Path:
    """Unpacks a backup that is whole into a staging folder, which the caller swaps in or discards.

    `name` is what messages call the file. Raises BadInput, or DeviceError for a bad disk.
    """
    _check_header(source, name)
    try:
        with swap.staging(folder) as staging:
            _unpack(source, staging / database.NAME)
    except database.ERRORS as error:
        if database.is_damage(error):
            raise BadInput(
                f"{name} is damaged or cut short; nothing was changed. Try another backup"
            ) from None
        raise database.as_user_error(folder, error) from None
    return staging


def _check_header(source: Path, name: str) -> None:
    try:
        if source.exists() and not source.is_file():
            raise BadInput(f"{name} is not a file; name one that 'liftboy backup' wrote")
        with source.open("rb") as file:
            header = file.read(100)
        size = source.stat().st_size
    except FileNotFoundError:
        raise BadInput(f"{name} does not exist; check its name and folder") from None
    except OSError as error:
        raise BadInput(f"{name} cannot be read: {error.strerror}") from None
    if not header.startswith(_SQLITE) or int.from_bytes(header[68:72]) != schema.APPLICATION:
        raise ForeignBackup(f"{name} is not a liftboy backup; name one that 'liftboy backup' wrote")
    if (found := int.from_bytes(header[60:64])) > schema.current():
        raise NewerBackup(
            f"{name} has format {found}, from a newer liftboy, and this one knows format "
            f"{schema.current()}; nothing was changed. Upgrade to restore it"
        )
    if size > MAX_BYTES:
        raise BadInput(f"{name} is larger than 1 GiB; check that it is the right file")


def _unpack(source: Path, path: Path) -> None:
    shutil.copyfile(source, path)
    if is_backup(path):
        _take_off_checksum(path)
    else:
        with suppress(FileNotFoundError):
            shutil.copyfile(database.log_of(source), database.log_of(path))
        ends_inside_a_page = path.stat().st_size % 512  # the smallest page
        if ends_inside_a_page or not identity.is_sound_file(path):
            raise database.Damaged("it cannot be read through")
    with closing(database.open_to_write(path)) as db:
        # It gets a new one: from now on its history parts from that of the store that it came from.
        db.execute("DELETE FROM identity")


def _take_off_checksum(path: Path) -> None:
    with path.open("r+b") as file:
        end = file.seek(-_TRAILER, os.SEEK_END)
        stated = file.read().removeprefix(_MARK)
        file.truncate(end)
        file.seek(0)
        if hashlib.file_digest(file, "sha256").digest() != stated:
            raise database.Damaged("its checksum is wrong")
