"""The store's tables, as the steps that bring any earlier file up to date.

A released step is never edited: a change is a new step at the end. A new table also goes in
KEY_LENGTHS, which gives it a second copy.
"""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import chain

APPLICATION = int.from_bytes(b"lift")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION}",
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY,
            seed INTEGER NOT NULL UNIQUE,
            game TEXT NOT NULL,
            options TEXT NOT NULL,     -- JSON
            first INTEGER NOT NULL,
            started INTEGER NOT NULL,  -- Unix time; shown, but never used for order
            touched INTEGER NOT NULL,  -- rises as games are played: the true order
            status TEXT NOT NULL,      -- open, over or given up
            result TEXT                -- JSON, worked out from the moves while status is over
        )""",
        "CREATE INDEX games_by_touch ON games (touched)",
        "CREATE INDEX games_by_status ON games (status, touched)",
        """CREATE TABLE seats (
            game INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            colour TEXT NOT NULL,
            name TEXT,                 -- NULL for a guest
            level TEXT,                -- NULL for a person
            PRIMARY KEY (game, seat)
        ) WITHOUT ROWID""",
        """CREATE TABLE entries (
            game INTEGER NOT NULL,
            entry INTEGER NOT NULL,    -- from 0; one for each input
            moves TEXT NOT NULL,       -- lines of a record
            step TEXT NOT NULL,        -- JSON: the step's name and fields
            PRIMARY KEY (game, entry)
        ) WITHOUT ROWID""",
        "CREATE TABLE tags (uid TEXT PRIMARY KEY, piece TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE players (name TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ),
    (
        """CREATE TABLE head_starts (
            game INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            amount INTEGER NOT NULL,
            PRIMARY KEY (game, seat)
        ) WITHOUT ROWID""",
        """CREATE TABLE undone_reveals (
            game INTEGER PRIMARY KEY,
            reveals TEXT NOT NULL      -- JSON: what was face up in each reveal that was taken back
        )""",
        "CREATE TABLE left_out (game INTEGER PRIMARY KEY)",
        """CREATE TABLE recalls (
            game INTEGER PRIMARY KEY,
            report TEXT NOT NULL,      -- JSON: each seat's memory report, worked out from the moves
            checksum INTEGER NOT NULL
        )""",
        """CREATE TABLE revisions (
            part INTEGER PRIMARY KEY,  -- a game's number, or 0 for all that belongs to no game
            revision INTEGER NOT NULL  -- rises with each change to the part's rows
        )""",
    ),
    (
        "CREATE TABLE identity (store TEXT PRIMARY KEY) WITHOUT ROWID",
        # One row in a backup, and none in a store. `written` is a Unix time.
        "CREATE TABLE backup_label (box TEXT NOT NULL, written INTEGER NOT NULL)",
    ),
)
# Each table that has a second copy, with how many of its first columns make its key.
KEY_LENGTHS = {
    "identity": 1,
    "tags": 1,
    "players": 1,
    "settings": 1,
    "left_out": 1,
    "games": 1,
    "seats": 2,
    "entries": 2,
    "head_starts": 2,
    "undone_reveals": 1,
}
TABLES = tuple(KEY_LENGTHS)
# The tables that make up a game, each with the column that holds its number.
GAME_DETAILS = ("seats", "entries", "head_starts", "undone_reveals")
GAME_COLUMNS = {"games": "number"} | dict.fromkeys(GAME_DETAILS, "game")
BOX_TABLES = tuple(table for table in TABLES if table not in GAME_COLUMNS)


def current() -> int:
    return len(MIGRATIONS)


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_intact(db: sqlite3.Connection, expected: int | None = None) -> bool:
    """Whether the tables are declared, to the letter, as that format or the file's own has them."""
    steps = MIGRATIONS[: version(db) if expected is None else expected]
    return _declarations(db) == _declarations_after(steps)


def _declarations(db: sqlite3.Connection) -> frozenset[object]:
    query = "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_stat?'"
    return frozenset(db.execute(query))


@cache
def _declarations_after(steps: tuple[tuple[str, ...], ...]) -> frozenset[object]:
    with closing(sqlite3.connect(":memory:")) as db:
        migrate(db, len(steps))
        return _declarations(db)


def migrate(db: sqlite3.Connection, wanted: int | None = None) -> None:
    """To today's format, or that one. A power cut leaves the old format or the new one."""
    wanted = current() if wanted is None else wanted
    if steps := MIGRATIONS[version(db) : wanted]:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for statement in chain(*steps):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {wanted}")
