"""How the box and the commands bear a store, or a record, that has grown."""

import io
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.row import Row
from liftboy.cli import main
from liftboy.store import parts, recalls
from liftboy.store.second_copy import SecondCopy
from liftboy_sim.simulator import Simulator, Start
from liftboy_sim.testing import record_text
from tests.evening import Table, people
from tests.store.direct import writing


def make_store(folder: Path, games: int) -> Path:
    """Copies of two real games, and an unfinished one on top."""
    for game in ("blackout", "paternoster"):
        with Table(game, 4, start={"data": folder}) as table:
            people(table).play()
    with writing(folder) as db:
        reports = recalls.kept(db)
        for number in range(3, games):
            copy = {"new": number, "old": 2 - number % 2}
            db.execute(
                "INSERT INTO games SELECT :new, :new, game, options, first, started + :new * 3600,"
                " touched + :new, status, result FROM games WHERE number = :old",
                copy,
            )
            for name, rest in (
                ("seats", "seat, colour, name, level"),
                ("entries", "entry, moves, step"),
            ):
                rows = f"SELECT :new, {rest} FROM {name} WHERE game = :old"
                db.execute(f"INSERT INTO {name} {rows}", copy)
            # The box would make these two itself, but only after replaying each game.
            recalls.write(db, [recalls.as_row(db, number, reports[copy["old"]])])
            SecondCopy(folder).write(parts.read(db, number))
    Table("blackout", 4, "call red", start={"data": folder}).close()
    return folder


def _evening(folder: Path) -> float:
    before = time.perf_counter()
    with Simulator(Start(data=folder)) as box:
        box.do("press ok\ntap disc blue")
        took = time.perf_counter() - before
        assert box.record and len(box.record.moves) == 2
        box.do("press back\npress back")
    return took


def _command(*args: object) -> float:
    """In this process, so that Python's own start does not flatter the ratio."""
    before = time.process_time()
    with redirect_stdout(io.StringIO()):
        assert main([str(arg) for arg in args]) == 0
    return time.process_time() - before


def _side_by_side(runs: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    return [
        median(times)
        for times in zip(*([run() for run in runs] for _ in range(rounds)), strict=True)
    ]


def _row(what: str, ours: float, beside: str, theirs: float, most: float) -> Row:
    shown = f"{beside}: {theirs * 1e3:.1f} ms"
    return Row(
        what,
        f"{ours * 1e3:.1f} ms",
        shown,
        ours / theirs,
        f"at most {most}×",
        ours <= most * theirs,
    )


def _record(path: Path, turns: int) -> Path:
    turn = "roll 3;guess 1 miss;guess 2 miss;guess 3 miss;guess 4 miss;reveal {};"
    moves = "".join(turn.format(n % 9 + 1) for n in range(turns))
    path.write_text(record_text("paternoster", 4, moves), encoding="utf-8")
    return path


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        stores = {games: make_store(root / str(games), games) for games in (10, 100, 1000, 10_000)}
        few, many, most = _side_by_side(
            [partial(_evening, stores[n]) for n in (10, 1000, 10_000)], 41
        )
        what = "Start, resume and one move with 10,000 stored games"
        rows = [_row(what, most, "with 1,000", many, 1.2), _row(what, most, "with 10", few, 1.2)]
        for flags in ((), ("--html", root / "league.html")):
            runs = [partial(_command, "stats", *flags, "--data", stores[n]) for n in (100, 1000)]
            usual, large = _side_by_side(runs, 5)
            command = " ".join(("liftboy stats", *map(str, flags[:1])))
            rows.append(_row(f"`{command}` on 1,000 games", large, "on 100", usual, 11))
        unkept = shutil.copytree(stores[1000], root / "unkept")
        with writing(unkept) as db:
            db.execute("DELETE FROM recalls")
        page = "stats", "--html", root / "league.html", "--data"
        runs = [partial(_command, *page, store) for store in (stores[1000], unkept)]
        kept, replayed = _side_by_side(runs, 3)
        rows.append(_row("The charts of 1,000 games", kept, "replaying each game", replayed, 0.1))
        runs = [partial(_command, "replay", _record(root / f"{n}.txt", n)) for n in (50, 500)]
        usual, large = _side_by_side(runs, 21)
    return [*rows, _row("`liftboy replay` on 500 turns", large, "on 50", usual, 11)]
