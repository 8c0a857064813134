import gc
import os
import sys
import threading
from pathlib import Path

import pytest

from liftboy.store import database, games
from liftboy_sim.menus import choose
from liftboy_sim.simulator import Simulator


def blackout(box):
    box.do("press 1\npress 2\npress 3\npress ok")
    while not box.record.state.over:
        box.do("press ok\nhold ok")
        for _find in range(5):
            box.do("press ok")
            box.do(f"tap disc {box.record.state.called}")


def paternoster(box):
    box.do("press 1\npress ok\npress ok\npress ok")
    for card in range(1, 8):
        box.do(f"tap card 1 {card}\nwait 3\ntap lift {card}\npress ok")


def resources():
    gc.collect()
    return sys.getallocatedblocks(), threading.active_count(), len(os.listdir("/proc/self/fd"))  # noqa: PTH208


@pytest.mark.long
@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="open files are counted in /proc")
def test_a_thousand_games_leak_no_memory_threads_or_files():
    marks = {}
    with Simulator() as box:
        for number in range(1, 1001):
            title, preset, play = [
                ("Paternoster", "Easier", paternoster),
                ("Blackout", "Party", blackout),
            ][number % 2]
            choose(box, title)
            choose(box, preset)
            play(box)
            assert box.record.state.over
            box.do(
                "press left"
                if number % 100
                else "powercut\nunplug reader\nwait 3\nplug reader\nwait 3"
            )
            if number in (299, 999):
                marks[number] = resources()
        with database.reading(box.folder) as db:
            assert len(games.results(db)) == 1000
    (early, *held), (late, *still_held) = marks.values()
    print(f"allocated blocks after 299 games: {early}; after 999: {late}")
    # An earlier test's thread or socket may end meanwhile.
    assert all(now <= before for now, before in zip(still_held, held, strict=True))
    assert late - early < 700  # less than one small object a game
