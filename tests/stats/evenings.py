"""Fills a store with games, and runs commands on it."""

from functools import cache

from liftboy.cli import main
from liftboy.engine.installed import GAMES
from liftboy.engine.match import Match, setup_for
from liftboy.engine.setup import Level, Seat
from liftboy.events import COLOURS
from liftboy.store import database, games, schema
from liftboy.study.plan import Plan
from liftboy.study.playing import play
from tests.store.direct import writing

GUEST = None


@cache
def _played(game, players, seed):
    start, table = Plan(game, (Level.MEDIUM,) * players, {}, 1, seed).set_out(0)
    *_, end = play(GAMES[game], start, table)
    return end


def store_game(folder, game, *who, seed=1, stop=None):
    """Computer players make the moves. `who` are names, Levels or GUEST; `stop` cuts it short."""
    seats = [
        Seat(colour, level=one) if isinstance(one, Level) else Seat(colour, one)
        for colour, one in zip(COLOURS, who, strict=False)
    ]
    end = _played(game, len(seats), seed)
    setup = setup_for(GAMES[game], seats, end.setup.options, 1)
    with writing(folder) as db:
        secret = 987654321 + db.execute("SELECT count(*) FROM games").fetchone()[0]
        history = [((), None), (end.moves[:stop], None)]
        match = Match.from_history(GAMES[game], setup, seats, secret, history)
        games.write_match(db, match)
        names = [(seat.name,) for seat in seats if seat.name]
        db.executemany("INSERT OR IGNORE INTO players VALUES (?)", names)
    return match


def dump(folder):
    with database.reading(folder) as db:
        tables = {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in schema.TABLES}
    del tables["identity"]  # which a restore renews
    return [repr((name, row)) for name, rows in tables.items() for row in rows]


class Terminal:
    def __init__(self, capsys, *always):
        self._capsys = capsys
        self._always = always

    def says(self, *words):
        code, out, err = self.run(*words)
        assert (code, err) == (0, "")
        return out

    def refuses(self, *words):
        code, out, err = self.run(*words)
        assert (code, out, err.count("\n")) == (2, "", 1)
        return err

    def run(self, *words):
        code = main([str(word) for word in (*words, *self._always)])
        return code, *self._capsys.readouterr()
