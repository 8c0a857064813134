"""A real process, killed at random moments, must have saved every move that it beeped for."""

import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from liftboy.store import database, games
from liftboy_sim.testing import record_text
from tests.evening import Table, people

KILLS = 200


@pytest.mark.long
def test_sigkill_loses_no_acknowledged_move(tmp_path):
    with Table("paternoster", 4, passengers=7) as table:
        entries_at = {}
        table.bench.on_tone = lambda _hertz: entries_at.setdefault(
            round(table.clock.now(), 6), len(table.runtime.box.match.entries)
        )
        people(table, sealed=(1, 2)).play()
        whole = table.runtime.box.match
    (tmp_path / "start.txt").write_text(record_text("paternoster", 4, passengers=7), "utf-8")
    (tmp_path / "script.txt").write_text("\n".join(table.lines))
    command = [
        sys.executable,
        "-m",
        "liftboy",
        "sim",
        "--script",
        "script.txt",
        "--from",
        "start.txt",
    ]
    random, reached = Random(3), set()
    for kill in range(KILLS):
        with subprocess.Popen(
            [*command, "--data", str(kill)],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
        ) as box:
            lines = [box.stdout.readline() for _ in range(random.randrange(1, 600))]
            until = time.perf_counter() + random.uniform(0, 0.004)  # to land inside a commit too
            while time.perf_counter() < until:
                pass
            box.kill()
            lines += box.stdout.readlines()
        events = [json.loads(line) for line in lines if line.endswith(b"\n")]
        beeped = max((entries_at[event["t"]] for event in events if "tone" in event), default=1)
        with database.reading(tmp_path / str(kill)) as db:
            assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            saved = games.read_match(db, 1)
        assert len(saved.entries) >= beeped
        assert saved.moves == whole.moves[: len(saved.moves)]
        reached.add(len(saved.entries))
    assert len(reached) > KILLS / 8 and min(reached) < len(whole.entries)
