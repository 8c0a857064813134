"""Games as rows: writing what changed, and reading a game, the list or the results back."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from liftboy.engine.installed import GAMES
from liftboy.engine.match import Match, memory_report, setup_for
from liftboy.engine.setup import Level, Seat
from liftboy.engine.steps import read_step, write_step
from liftboy.engine.summary import GameSummary
from liftboy.errors import BadInput, DeviceError, complain
from liftboy.events import Colour
from liftboy.records import Record, read_move
from liftboy.store import recalls, schema
from liftboy.store.parts import Part
from liftboy.typed_json import DECODE_ERRORS

OPEN, OVER, GIVEN_UP, DELETED = "open", "over", "given up", "deleted"
MOVES_LOST = "moves_lost"  # a key of the result, so that the loss is reported only once
_NO_RESULT: Any = {"places": (), "points": (), "length": 0}


class UnreadableGame(DeviceError):
    def __init__(self, number: int, cause: object) -> None:
        super().__init__(f"game {number} is damaged in the store ({cause}); the others still open")


class NoSuchGame(BadInput):
    def __init__(self, number: int) -> None:
        super().__init__(f"there is no game {number}; 'liftboy games' lists them")


class NotInstalled(BadInput):
    def __init__(self, number: int, name: str) -> None:
        super().__init__(
            f"game {number} is a game of {name!r}, which is not installed; "
            "it is kept, and opens again once you install that game"
        )


def write_match(
    db: sqlite3.Connection,
    match: Match,
    written: Match | None = None,
    log: Callable[[str], None] = complain,
) -> None:
    """`written` is this game as the store already has it, if that is known."""
    found = number_of(db, match.seed)
    number = found or _insert(db, match)
    kept = _shared_entries(match, written) if found and written else 0
    if not kept:
        _write_seats(db, number, match.seats)
    if match.undone_reveals and not (
        kept and written and written.undone_reveals == match.undone_reveals
    ):
        row = number, json.dumps(match.undone_reveals)
        db.execute("INSERT OR REPLACE INTO undone_reveals VALUES (?, ?)", row)
    db.execute("DELETE FROM entries WHERE game = ? AND entry >= ?", (number, kept))
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", _entry_rows(number, match, kept))
    status = status_of(match)
    latest = db.execute(
        "SELECT number, touched FROM games ORDER BY touched DESC LIMIT 1"
    ).fetchone()
    # Most moves leave this row as it is, and then cost the card one page, not four.
    if latest[0] != number or status != OPEN or not (written and written.is_open):
        db.execute(
            "UPDATE games SET touched = ?, status = ?, result = ? WHERE number = ?",
            (latest[1] + 1, status, result_text(match), number),
        )
    if match.over:
        report = memory_report(match.game, match.setup, match.moves, log)
        recalls.write(db, [recalls.as_row(db, number, report)])


def leave_out(db: sqlite3.Connection, number: int, out: bool) -> None:
    """Leaves a finished game out of the league, or takes it back in."""
    (status,) = _columns(db, number, "status")
    if not out:
        db.execute("DELETE FROM left_out WHERE game = ?", (number,))
    elif status == OVER:
        db.execute("INSERT OR IGNORE INTO left_out VALUES (?)", (number,))
    else:
        raise BadInput(f"game {number} is not finished, so it is in no league")


def delete(db: sqlite3.Connection, number: int) -> None:
    """An empty row stays, so that the number is not used again and no older file revives it."""
    _columns(db, number, "status")  # which refuses a game that is not there
    for table in (*schema.GAME_DETAILS, "left_out", "recalls"):
        db.execute(f"DELETE FROM {table} WHERE game = ?", (number,))
    emptied = "UPDATE games SET status = ?, options = '{}', result = NULL WHERE number = ?"
    db.execute(emptied, (DELETED, number))


def _columns(db: sqlite3.Connection, number: int, names: str) -> Any:
    query = f"SELECT {names} FROM games WHERE number = ? AND status IS NOT ?"
    if found := db.execute(query, (number, DELETED)).fetchone():
        return found
    raise NoSuchGame(number)


def count(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games WHERE status != ?", (DELETED,)).fetchone()[0])


def number_of(db: sqlite3.Connection, seed: int) -> int | None:
    found = db.execute("SELECT number FROM games WHERE seed = ?", (seed,)).fetchone()
    return int(found[0]) if found else None


def _insert(db: sqlite3.Connection, match: Match) -> int:
    options = json.dumps(dict(match.setup.options))
    cursor = db.execute(
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, 0, ?, NULL)",
        (match.seed, match.game.name, options, match.setup.first, int(time.time()), OPEN),
    )
    assert cursor.lastrowid is not None
    return cursor.lastrowid


def _write_seats(db: sqlite3.Connection, number: int, seats: Sequence[Seat]) -> None:
    for n, seat in enumerate(seats, 1):
        row = number, n, seat.colour, seat.name, seat.level
        db.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?)", row)
        if seat.head_start:
            db.execute(
                "INSERT OR REPLACE INTO head_starts VALUES (?, ?, ?)", (number, n, seat.head_start)
            )


def _shared_entries(match: Match, written: Match) -> int:
    """History is a stack, so one shared entry means that all below it are shared."""
    count = min(len(match.entries), len(written.entries))
    while count and match.entries[count - 1] is not written.entries[count - 1]:
        count -= 1
    return count


def _entry_rows(number: int, match: Match, start: int) -> Iterator[tuple[int, int, str, str]]:
    for index, entry in enumerate(match.entries[start:], start):
        moves = match.moves[match.entries[index - 1].moves if index else 0 : entry.moves]
        step = write_step(entry.step, match.game.stored_steps)
        yield number, index, "\n".join(map(match.game.write_move, moves)), step


def status_of(match: Match) -> str:
    if match.over:
        return OVER
    return GIVEN_UP if match.given_up else OPEN


def result_text(match: Match) -> str | None:
    if (ending := match.ending) is None:
        return None
    facts = {"places": ending.places, "points": ending.points, "length": ending.length}
    return json.dumps(facts | {"left": match.someone_left})


def _seat(colour: str, name: str | None, level: str | None, head_start: int | None) -> Seat:
    return Seat(Colour(colour), name, None if level is None else Level(level), int(head_start or 0))


def _read_seats(db: sqlite3.Connection, number: int) -> tuple[Seat, ...]:
    query = (
        "SELECT colour, name, level, amount FROM seats LEFT JOIN head_starts USING (game, seat) "
        "WHERE game = ? ORDER BY seat"
    )
    return tuple(_seat(*row) for row in db.execute(query, (number,)).fetchall())


def seats_if_readable(db: sqlite3.Connection, number: int) -> tuple[Seat, ...]:
    with suppress(*DECODE_ERRORS):
        return _read_seats(db, number)
    return ()


def read_match(db: sqlite3.Connection, number: int, most_entries: int | None = None) -> Match:
    seed, name, options, first, status = _columns(db, number, "seed, game, options, first, status")
    if isinstance(name, str) and name not in GAMES:
        raise NotInstalled(number, name)
    query = "SELECT entry, moves, step FROM entries WHERE game = ? ORDER BY entry"
    rows = db.execute(query, (number,)).fetchall()[:most_entries]
    if not rows or [row[0] for row in rows] != list(range(len(rows))):
        raise UnreadableGame(number, "moves are missing")
    try:
        game, seats = GAMES[name], _read_seats(db, number)
        row = db.execute("SELECT reveals FROM undone_reveals WHERE game = ?", (number,)).fetchone()
        undone_reveals = tuple(tuple(map(int, up)) for up in json.loads(row[0])) if row else ()
        setup = setup_for(game, seats, json.loads(options), first)
        moves = [
            [read_move(game, line, setup.names) for line in lines.splitlines()]
            for _entry, lines, _step in rows
        ]
        # The moves are what counts: where a step cannot be read, the earliest that fits stands in.
        steps = [read_step(step, game.stored_steps) for _entry, _lines, step in rows]
        match = Match.from_history(game, setup, seats, seed, zip(moves, steps, strict=True))
    except sqlite3.Error:
        raise
    except Exception as error:  # a game's own code has run, and may raise anything
        raise UnreadableGame(number, error) from None
    entries = tuple(
        entry if step else replace(entry, step_lost=True)
        for entry, step in zip(match.entries, steps, strict=True)
    )
    return replace(
        match, entries=entries, given_up=status == GIVEN_UP, undone_reveals=undone_reveals
    )


def is_whole(db: sqlite3.Connection, number: int) -> bool:
    """Whether its moves can be played, and lead to the status and the result that are stored.

    One that is deleted, not installed or known to lack its moves is taken as it is.
    """
    query = "SELECT seed, touched, status, result FROM games WHERE number = ?"
    try:
        seed, touched, status, result = db.execute(query, (number,)).fetchone()
        stored = json.loads(result or "{}")
        if status == DELETED or MOVES_LOST in stored:
            return True
        match = read_match(db, number)
        facts = json.loads(result_text(match) or "{}")
        # Format 1 did not store whether someone left.
        same_result = facts == stored or (facts == stored | {"left": False})
    except NotInstalled:
        return True
    except (UnreadableGame, *DECODE_ERRORS):
        return False
    return type(seed) is type(touched) is int and status == status_of(match) and same_result


def listing(
    db: sqlite3.Connection, where: str = "TRUE", order: str = "touched", most: int = -1
) -> list[GameSummary]:
    """The games that can be read: by default all, in the order that they were last played."""
    query = (
        "SELECT number, seed, game, started, options, status, result, number IN left_out "
        f"FROM games WHERE ({where}) AND status != '{DELETED}' ORDER BY {order} LIMIT {most}"
    )
    listed = []
    for number, seed, name, started, options, status, result, left_out in db.execute(query):
        with suppress(*DECODE_ERRORS):
            facts = json.loads(result) if status == OVER else _NO_RESULT
            game = GameSummary(
                seed,
                name,
                json.loads(options),
                _read_seats(db, number),
                places=tuple(facts["places"]),
                points=tuple(map(int, facts["points"])),
                length=facts["length"],
                someone_left=bool(facts.get("left")),
                given_up=status == GIVEN_UP,
                left_out=bool(left_out),
                number=number,
                started=started,
            )
            seats_fit = not game.over or len(game.places) == len(game.points) == len(game.seats)
            if isinstance(name, str) and game.seats and seats_fit:
                listed.append(game)
    return listed


def results(db: sqlite3.Connection) -> list[GameSummary]:
    """The finished games, in the order that they ended."""
    return listing(db, f"status = '{OVER}'")


def past_games(db: sqlite3.Connection, most: int) -> tuple[GameSummary, ...]:
    """Of the latest finished games, those that nobody left and that count for the league."""
    latest = listing(db, f"status = '{OVER}' AND number NOT IN left_out", "touched DESC", most)
    return tuple(game for game in latest if not game.someone_left)


def missing_recalls(db: sqlite3.Connection) -> Iterator[recalls.Row]:
    """Replays each finished game whose memory report is not kept yet."""
    kept = {number for number, _report in recalls.sound_rows(db)}
    for (number,) in db.execute("SELECT number FROM games WHERE status = ?", (OVER,)).fetchall():
        if number not in kept:
            with suppress(UnreadableGame, BadInput), db:  # or it is deleted, or not installed
                db.execute("BEGIN")
                yield recalls.as_row(db, number, read_match(db, number).recalls)


def finished_record(part: Part) -> str:
    """From the rows alone, with no replay. Empty unless they are those of a finished game."""
    with suppress(*DECODE_ERRORS):
        ((_number, _seed, name, options, first, _started, _touched, status, _),) = part.table(
            "games"
        )
        if status == OVER:
            ahead = {seat: amount for _game, seat, amount in part.table("head_starts")}
            seats = [
                _seat(colour, player, level, ahead.get(seat))
                for _game, seat, colour, player, level in sorted(part.table("seats"))
            ]
            setup = setup_for(GAMES[name], seats, json.loads(options), first)
            moves = (lines for _game, _entry, lines, _step in sorted(part.table("entries")))
            heading = Record(GAMES[name], setup, (), None).text
            return heading + "".join(f"{lines}\n" for lines in moves if lines)
    return ""
