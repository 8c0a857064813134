"""Puts a new store in the place of the present one, which is kept aside.

The new one is built in a staging folder. One rename of that folder commits the swap, and the rest
can be repeated, so a boot finishes what a power cut stopped.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from liftboy.store import database

# Why a store was set aside, which is also how its name begins.
DAMAGED = "damaged"
WHOLE = BEFORE_RESTORE, BEFORE_GIFT, REPLACED = "before-restore", "before-gift", "replaced"
_STAGING, _COMMITTED = "staging-", "swapping-"


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A new folder for the next store, which stays unless filling it fails."""
    path = folder / f"{_STAGING}{os.urandom(4).hex()}"
    path.mkdir(parents=True)
    try:
        yield path
    except BaseException:
        discard(path)
        raise


def discard(staging: Path) -> None:
    shutil.rmtree(staging, ignore_errors=True)


def unused_place(folder: Path, why: str) -> Path:
    """Where to set a store's file aside, without overwriting an earlier one."""
    names = (f"{why}-{number}" for number in count(1))
    return next(folder / f"{name}.db" for name in names if not any(folder.glob(f"{name}.*")))


def swap_in(staging: Path, aside: Path) -> None:
    """The caller holds the lock, and has closed the store."""
    flush_folder(staging)
    staging.rename(committed_folder(aside))
    flush_folder(aside.parent)
    finish(aside.parent)


def committed_folder(aside: Path) -> Path:
    """It exists while the swap that sets a store aside there is under way."""
    return aside.with_name(f"{_COMMITTED}{aside.stem}")


def move(path: Path, copy: Path | None, aside: Path) -> None:
    """Sets aside whichever there are of a store's file, its side files, and that second copy."""
    if copy and copy.exists():
        copy.rename(aside.with_suffix(".copy"))
    for ending in ("-wal", "-shm", ""):  # the log first, or the next store would inherit it
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")


def finish(folder: Path) -> None:
    for committed in folder.glob(f"{_COMMITTED}*"):
        name = committed.name.removeprefix(_COMMITTED)
        if (committed / database.NAME).exists():
            copy = None if name.startswith(DAMAGED) else folder / database.COPY
            move(folder / database.NAME, copy, folder / f"{name}.db")
            (committed / database.NAME).rename(folder / database.NAME)
        flush_folder(folder)
        discard(committed)


def tidy(folder: Path) -> None:
    """After a kill: finishes a swap that was committed, and discards any that was not."""
    finish(folder)
    for path in folder.glob(f"{_STAGING}*"):
        discard(path)


def kept_aside(folder: Path) -> list[Path]:
    return sorted(path for why in (DAMAGED, *WHOLE) for path in folder.glob(f"{why}-*.db"))


def delete_aside(aside: Path, *, but_the_file: bool = False) -> None:
    discard(aside.with_suffix(".copy"))
    for ending in ("-wal", "-shm") if but_the_file else ("-wal", "-shm", ""):
        Path(f"{aside}{ending}").unlink(missing_ok=True)


def flush_folder(folder: Path) -> None:
    """A rename is on the disk only once its folder is. Windows has no such call."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
