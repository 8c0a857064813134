"""Checks a store for `liftboy doctor`, without changing it."""

import os
import shutil
from pathlib import Path

from liftboy.errors import DeviceError
from liftboy.store import checking, contents, database, games, identity, swap
from liftboy.store.second_copy import SecondCopy

_MIN_FREE_BYTES = 20 << 20


def examine(folder: Path) -> str:
    """A one-line summary. Raises an error that names the cause and the cure."""
    copy = SecondCopy(folder)
    if identity.is_foreign_file(folder / database.NAME, copy):
        raise DeviceError(identity.about_foreign_file(folder))
    with database.reading(folder) as db:
        count, tags = games.count(db), len(contents.read_tags(db))
        db.rollback()
        numbers = checking.all_numbers(db, copy)
        uncopied = sum(bool(checking.uncopied(db, copy, n) and n) for n in numbers)
        existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    for path in (existing, folder / database.NAME, copy.folder):
        if path.exists() and not os.access(path, os.W_OK):
            raise DeviceError(
                f"{path} cannot be written; check its owner, and that the disk is not read-only"
            )
    if shutil.disk_usage(existing).free < _MIN_FREE_BYTES:
        raise DeviceError(f"the disk of {folder} has under 20 MiB free; delete something")
    summary = f"{folder} holds {count} games and {tags} tags"
    if uncopied:
        summary += f"; {uncopied} get their second copy when the box next runs"
    if aside := [path.name for path in swap.kept_aside(folder)]:
        summary += f"; set aside earlier: {', '.join(aside)}"
    return summary
