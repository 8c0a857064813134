"""The named players: listing, adding, renaming, merging and removing them.

A player is a name, whatever its case, in `players` and in the seats that are not the computer's.
Moves name seats by number, so they never change. Each function checks before it writes.

An older store may hold names that look alike. Those are told apart by `spelt_out`.
"""

import sqlite3
from collections import Counter

from liftboy.engine.new_names import name_key, new_name, spelt_out
from liftboy.engine.spelling import is_guest_name
from liftboy.errors import BadInput
from liftboy.store.contents import read_players

_FROM_NAMED_SEATS = "FROM seats WHERE level IS NULL AND name IS NOT NULL"


def games_by_player(db: sqlite3.Connection) -> dict[str, int]:
    """Every player, in alphabetical order, with the number of games that they have a seat in."""
    names = {name.casefold(): name for name in read_players(db)}
    games = Counter[str]()
    for name, count in db.execute(f"SELECT name, count(*) {_FROM_NAMED_SEATS} GROUP BY name"):
        if is_guest_name(name):  # seated from a record
            continue
        names.setdefault(name.casefold(), name)  # a rescued store may have lost the player's row
        games[name.casefold()] += count
    return {names[key]: games[key] for key in sorted(names)}


def add(db: sqlite3.Connection, name: str) -> str:
    name = new_name(name)
    if alike := _alike(db, name):
        raise BadInput(f"there is a player called '{alike[0]}' already; make the names differ")
    db.execute("INSERT INTO players VALUES (?)", (name,))
    return name


def rename(db: sqlite3.Connection, old: str, new: str) -> tuple[str, str]:
    old, new = _find(db, old), new_name(new)
    if others := [name for name in _alike(db, new) if name != spelt_out(old)]:
        raise BadInput(
            f"there is a player called '{others[0]}' already; "
            "if the two are one person, use 'liftboy players merge'"
        )
    _replace(db, old, new)
    return spelt_out(old), new


def merge(db: sqlite3.Connection, extra: str, kept: str) -> tuple[str, str]:
    extra, kept = _find(db, extra), _find(db, kept)
    if extra == kept:
        raise BadInput(f"both names are '{spelt_out(kept)}'; name two different players")
    together = {game for game, _ in _seats(db, extra)} & {game for game, _ in _seats(db, kept)}
    if together:
        raise BadInput(
            f"'{spelt_out(extra)}' and '{spelt_out(kept)}' both have a seat in game "
            f"{min(together)}, "
            "so they cannot be one person; rename or remove one instead"
        )
    _replace(db, extra, kept)
    return spelt_out(extra), spelt_out(kept)


def remove(db: sqlite3.Connection, name: str) -> str:
    """Their games stay, with a guest in their seat."""
    name = _find(db, name)
    _replace(db, name, None)
    return spelt_out(name)


def _alike(db: sqlite3.Connection, name: str) -> list[str]:
    """SQLite's own NOCASE knows ASCII alone."""
    return [spelt_out(known) for known in games_by_player(db) if name_key(known) == name_key(name)]


def _find(db: sqlite3.Connection, typed: str) -> str:
    """The name as the store spells it. An exact match comes before one that looks the same."""
    names = list(games_by_player(db))
    for found in (
        [name for name in names if name.casefold() == typed.casefold()],
        [name for name in names if spelt_out(name).casefold() == typed.casefold()],
        [name for name in names if name_key(name) == name_key(typed)],
    ):
        if found:
            return found[0]
    from difflib import get_close_matches  # too slow to load at boot

    known = {name_key(name): spelt_out(name) for name in names}
    close = get_close_matches(name_key(typed), known, n=1)
    cure = f"did you mean '{known[close[0]]}'?" if close else "'liftboy players' lists them"
    raise BadInput(f"no player is called {typed[:30]!r}; {cure}")


def _seats(db: sqlite3.Connection, name: str) -> list[tuple[int, int]]:
    rows = db.execute(f"SELECT game, seat, name {_FROM_NAMED_SEATS}")
    return [
        (game, seat) for game, seat, seat_name in rows if seat_name.casefold() == name.casefold()
    ]


def _replace(db: sqlite3.Connection, old: str, new: str | None) -> None:
    seats = [(new, *seat) for seat in _seats(db, old)]
    db.executemany("UPDATE seats SET name = ? WHERE game = ? AND seat = ?", seats)
    spellings = [(name,) for name in read_players(db) if name.casefold() == old.casefold()]
    db.executemany("DELETE FROM players WHERE name = ?", spellings)
    if new is not None:
        db.execute("INSERT OR IGNORE INTO players VALUES (?)", (new,))
