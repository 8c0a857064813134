"""The box's SavedState as rows: reading it at boot, and writing its tags, players and settings."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace

from liftboy.box.access import Access
from liftboy.box.saved_state import MAX_PAST_GAMES, UNFINISHED_KEPT, SavedSeating, SavedState
from liftboy.box.stored_settings import as_texts, from_texts
from liftboy.engine.installed import GAMES
from liftboy.engine.match import Match
from liftboy.engine.setup import Seat
from liftboy.errors import complain
from liftboy.store import games
from liftboy.typed_json import DECODE_ERRORS, as_type, read_or

_Phones = Mapping[str, Mapping[str, str]]
_LAST_NUMBER = "SELECT max(number) FROM games"
_LAST_WITH_PEOPLE = "SELECT game FROM seats WHERE level IS NULL ORDER BY game DESC LIMIT 1"


def _recent_games() -> str:
    """A query for the games that the box holds ready, which must be installed ones.

    It walks an index from its end, so that boot takes no longer as games pile up.
    """
    installed = ", ".join("'{}'".format(name.replace("'", "''")) for name in GAMES)
    return " UNION ".join(
        f"SELECT * FROM (SELECT number FROM games WHERE status = '{status}' "
        f"AND game IN ({installed}) ORDER BY touched DESC LIMIT {most})"
        for status, most in ((games.OPEN, UNFINISHED_KEPT), (games.OVER, 1))
    )


def games_in_reach() -> str:
    """The same query, with the last game, and the one whose seats are offered again."""
    latest = f"({_LAST_NUMBER}), ({_LAST_WITH_PEOPLE})"
    return f"{_recent_games()} UNION SELECT number FROM games WHERE number IN ({latest})"


def last_number(db: sqlite3.Connection) -> int:
    return int(db.execute(_LAST_NUMBER).fetchone()[0] or 0)


def read_saved_state(db: sqlite3.Connection) -> SavedState:
    count = last_number(db)
    past = games.past_games(db, MAX_PAST_GAMES)
    seating = _read_seating(_setting_texts(db).get("seating"))
    saved = replace(read_own(db), recent=_read_recent(db), games=count, past=past, seating=seating)
    return _with_phones(db, saved.with_last_seats(_last_seats(db)))


def _last_seats(db: sqlite3.Connection) -> tuple[Seat, ...]:
    """Of the last game that was no demo."""
    found = db.execute(_LAST_WITH_PEOPLE).fetchone()
    return games.seats_if_readable(db, found[0]) if found else ()


def _setting_texts(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT name, value FROM settings"))


def _read_seating(text: str | None) -> SavedSeating | None:
    """None too if the row makes no sense, or its game is no longer installed."""
    with suppress(*DECODE_ERRORS):
        seating: SavedSeating = as_type(json.loads(text or ""), SavedSeating)
        return replace(seating, options=GAMES[seating.game].read_options(seating.options))
    return None


def _seating_text(saved: SavedState) -> str:
    """Compared in this form, since seats that differ only in their phones count as equal."""
    return json.dumps(asdict(saved.seating) if saved.seating else None)


def _phones(saved: SavedState) -> _Phones:
    """The device at each colour: by the game's seed, and for the seats that are offered again."""
    tables = {str(match.seed): match.seats for match in saved.recent} | {"last": saved.last_seats}
    return {
        table: phones
        for table, seats in tables.items()
        if (phones := {seat.colour.value: seat.phone for seat in seats if seat.phone})
    }


def _with_phones(db: sqlite3.Connection, saved: SavedState) -> SavedState:
    def seated(seats: tuple[Seat, ...], table: str) -> tuple[Seat, ...]:
        return tuple(replace(seat, phone=stored.get(table, {}).get(seat.colour)) for seat in seats)

    stored: _Phones = read_or({}, _setting_texts(db).get("phones"), _Phones)
    if not stored:  # the games stay the same objects, which tells the box that none has changed
        return saved
    recent = tuple(replace(m, seats=seated(m.seats, str(m.seed))) for m in saved.recent)
    return replace(saved, recent=recent, last_seats=seated(saved.last_seats, "last"))


def refreshed(db: sqlite3.Connection, old: SavedState) -> SavedState:
    """After a change to the rows. The games keep their order, since the first is on the table."""
    recent = []
    for match in old.recent:
        number = games.number_of(db, match.seed)
        if number is None or games.seats_if_readable(db, number) == match.seats:
            recent.append(match)
        else:
            with suppress(games.NoSuchGame):  # it was deleted, and not just renamed
                recent.append(games.read_match(db, number))
    players = read_players(db)
    # The last seats may be those of a game that was never stored.
    gone = {seat.person_name for seat in old.last_seats} - {None, *players}
    fresh = replace(
        old,
        tags=read_tags(db),
        players=players,
        recent=tuple(recent),
        past=games.past_games(db, MAX_PAST_GAMES),
        last_seats=_last_seats(db) if gone else old.last_seats,
    )
    return _with_phones(db, fresh)


def read_tags(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT uid, piece FROM tags"))


def read_players(db: sqlite3.Connection) -> tuple[str, ...]:
    names = (str(name) for (name,) in db.execute("SELECT name FROM players"))
    return tuple(sorted(names, key=str.casefold))


def _read_recent(db: sqlite3.Connection) -> tuple[Match, ...]:
    recent = []
    query = f"SELECT number FROM games WHERE number IN ({_recent_games()}) ORDER BY touched DESC"
    for (number,) in db.execute(query).fetchall():
        try:
            recent.append(games.read_match(db, number))
        except games.UnreadableGame as error:
            complain(error)
    return tuple(recent)


def write_tags(db: sqlite3.Connection, tags: Mapping[str, str], old: Mapping[str, str]) -> None:
    db.executemany("DELETE FROM tags WHERE uid = ?", [(uid,) for uid in old if uid not in tags])
    changed = [(uid, piece) for uid, piece in tags.items() if old.get(uid) != piece]
    db.executemany("INSERT OR REPLACE INTO tags VALUES (?, ?)", changed)


def write_changes(db: sqlite3.Connection, saved: SavedState, old: SavedState) -> None:
    """Everything but the games. Rows that this SavedState never knew are left alone."""
    if saved.tags is not old.tags:
        write_tags(db, saved.tags, old.tags)
    if saved.players is not old.players:
        db.executemany("INSERT OR IGNORE INTO players VALUES (?)", [(n,) for n in saved.players])
    rows = set()
    if saved.settings is not old.settings:
        rows = as_texts(saved.settings).items() - as_texts(old.settings).items()
    if saved.access != old.access:
        rows.add(("access", json.dumps(asdict(saved.access))))
    if (phones := _phones(saved)) != _phones(old):
        rows.add(("phones", json.dumps(phones)))
    if (seating := _seating_text(saved)) != _seating_text(old):
        rows.add(("seating", seating))
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)


def read_own(db: sqlite3.Connection) -> SavedState:
    """Everything but the games."""
    texts = _setting_texts(db)
    access = read_or(Access(), texts.get("access"), Access)
    return SavedState(from_texts(texts), read_tags(db), read_players(db), access=access)
