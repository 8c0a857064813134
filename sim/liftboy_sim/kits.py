"""The tags on the simulated pieces."""

import os
import zlib
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from liftboy.engine.installed import piece_sets
from liftboy.store import database

_KIT_FILE = "simulator-kit"  # beside the store: which kit the simulator last enrolled in it


class Kit(StrEnum):
    """Which pieces are tagged."""

    NONE = "none"
    SHARED = "lifts"  # those that belong to no seat; `--tags` spells it this way
    ALL = "all"


def uid_of(label: str) -> str:
    """Seven bytes, as on an NTAG213. Every piece has a tag, whether it is enrolled or not."""
    return f"04{zlib.crc32(label.encode()):08X}5F80"


def kit_tags(kit: Kit) -> dict[str, str]:
    if kit == Kit.NONE:
        return {}
    chosen = (piece_set for piece_set in piece_sets() if kit == Kit.ALL or piece_set.is_shared)
    return {uid_of(piece.label): piece.label for piece_set in chosen for piece in piece_set.pieces}


def is_simulators(folder: Path) -> bool:
    """Whether the simulator made this store, or is about to. Only then is a kit stored."""
    return not database.any_of_it_exists(folder) or os.path.lexists(folder / _KIT_FILE)


def with_kit(tags: Mapping[str, str], kit: Kit, folder: Path) -> Mapping[str, str]:
    """Replaces the last kit's tags with this kit's. If the kit is the same, nothing changes."""
    try:
        last = Kit((folder / _KIT_FILE).read_text(encoding="ascii"))
    except (OSError, ValueError):
        last = Kit.NONE
    if last == kit and tags:
        return tags
    with suppress(OSError):
        (folder / _KIT_FILE).write_text(kit, encoding="ascii")
    old = kit_tags(last)
    return {uid: label for uid, label in tags.items() if uid not in old} | kit_tags(kit)
