"""Says which backup a file is, and what restoring it would take back."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from liftboy.errors import LiftboyError
from liftboy.store import backups, checking, database, games

# For each kind of thing: what it is known by, and then all that can change about it.
_KINDS = {
    "games": (
        "SELECT seed || ' ' || started, status, number IN left_out, (SELECT entry || moves || step "
        "FROM entries WHERE game = number ORDER BY entry DESC LIMIT 1) "
        f"FROM games WHERE status != '{games.DELETED}'"
    ),
    "players": "SELECT name FROM players",
    "tags": "SELECT uid, piece FROM tags",
    "settings": "SELECT name, value FROM settings WHERE name NOT IN ('access', 'phones')",
}
_Things = dict[object, tuple[object, ...]]


class Difference(TypedDict):
    now: int
    lost: int  # the store has them, and the backup does not
    changed: int  # both have them, in different states


class Preview(TypedDict):
    """The owner's page gets this as it is."""

    # A store's own file, or a backup of an earlier release, names neither its box nor its time.
    box: str | None
    written: int | None
    is_from_this_box: bool
    last_game: int | None  # when the latest one began
    holds: dict[str, int]  # by kind
    differences: dict[str, Difference] | None  # None if the present store cannot be read


def preview(staging: Path, folder: Path) -> Preview:
    """`staging` is what `backups.check` gave."""
    with database.reading(staging) as db:
        box, written = db.execute("SELECT * FROM backup_label").fetchone() or (None, None)
        latest = games.listing(db, order="number DESC", most=1)
        backup = _things(db)
    differences = None
    with suppress(LiftboyError), checking.reading(folder) as db:  # that is a reason to restore
        differences = {kind: _difference(now, backup[kind]) for kind, now in _things(db).items()}
    return Preview(
        box=box,
        written=written,
        is_from_this_box=box == backups.box_name(folder),
        last_game=latest[0].started if latest else None,
        holds={kind: len(things) for kind, things in backup.items()},
        differences=differences,
    )


def _things(db: sqlite3.Connection) -> dict[str, _Things]:
    return {kind: {row[0]: row for row in db.execute(query)} for kind, query in _KINDS.items()}


def _difference(now: _Things, backup: _Things) -> Difference:
    changed = sum(now[key] != backup[key] for key in now.keys() & backup.keys())
    return Difference(now=len(now), lost=len(now.keys() - backup.keys()), changed=changed)
