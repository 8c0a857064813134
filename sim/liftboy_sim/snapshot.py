"""The part of a store that play depends on, as one line, so that a saved script carries it."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from liftboy.errors import BadInput
from liftboy.store import contents, database, games, parts, schema

_GAME_COLUMN = {**schema.GAME_COLUMNS, "left_out": "game"}


def take(folder: Path, seed: int, resumed: bool, lent_tags: Mapping[str, str]) -> str:
    """`resumed` says that the box started inside the latest game."""
    with database.reading(folder) as db:
        rows = {}
        for table in schema.TABLES:
            column = _GAME_COLUMN.get(table)
            where = f" WHERE {column} IN ({contents.games_in_reach()})" if column else ""
            rows[table] = db.execute(f"SELECT * FROM {table}{where}").fetchall()
    del rows["identity"]  # the script's store is another one
    rows["tags"] = list({**lent_tags, **dict(rows["tags"])}.items())
    snapshot = {"format": schema.current(), "seed": seed, "resumed": resumed, "rows": rows}
    return json.dumps(snapshot, separators=(",", ":"))


def restore(text: str, folder: Path) -> tuple[int, bool]:
    """Fills an empty folder. Gives the seed, and whether to start inside the latest game."""
    try:
        snapshot = json.loads(text)
        version = int(snapshot["format"])
        if version > schema.current():
            raise BadInput("this script was saved by a newer liftboy; upgrade to play it")
        with closing(sqlite3.connect(folder / database.NAME)) as db, db:
            schema.migrate(db, version)
            for table in schema.TABLES:
                for row in snapshot["rows"].get(table, ()):
                    db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
        with closing(database.open_to_read(folder / database.NAME)) as db:
            unfinished = (
                parts.numbers(db) - {parts.BOX} - {game.number for game in games.results(db)}
            )
            if not all(number > 0 and games.is_whole(db, number) for number in unfinished):
                raise ValueError("a game cannot be read")
        return int(snapshot["seed"]), bool(snapshot["resumed"])
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ArithmeticError,
        RecursionError,
        sqlite3.Error,
    ):
        raise BadInput("the 'given' line is damaged; save the script from the page again") from None
