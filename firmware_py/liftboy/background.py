"""Ways to run a slow job so that the loop, with its tones and timers, need not wait for it."""

import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Job = Callable[[], None]
Launch = Callable[[Job], None]

# The loop gives up Python's lock at each write to the bus, some forty times for a frame. With the
# default of 5 ms, a busy job would keep it waiting that long each time.
_SWITCH_SECONDS = 0.0001
LARGE_BYTES = 2 << 20  # a store of some 250 games


def on_a_thread(job: Job) -> None:
    """Each job has its own, so that switching off never queues behind a league."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    threading.Thread(target=job, daemon=True).start()


def at_once(job: Job) -> None:
    """For the virtual clock, where no time passes meanwhile."""
    job()


def is_large(file: Path) -> bool:
    return file.is_file() and file.stat().st_size >= LARGE_BYTES


def through_a_file(file: Path, job: Callable[[], T]) -> T:
    """Waits for a job that goes through all of a file. Pickle must take it. Call it off the loop.

    On a thread, a long job holds up the loop: its objects make Python's collector run again and
    again, and no other thread runs meanwhile. With 10,000 games that takes longer than a note
    lasts, so the job gets a process. For a small file, starting one takes longer than the job.
    """
    return in_a_process(job) if is_large(file) else job()


def in_a_process(job: Callable[[], T]) -> T:
    """Waits for the job, and gives what it returns or raises what it raises.

    A process for each job, and not a pool: it gives its memory back, and cannot outlive the box
    by more than that job.
    """
    import pickle  # these two are too slow to load at boot
    import subprocess

    command = [sys.executable, "-P", "-m", __name__]
    done = subprocess.run(command, input=pickle.dumps(job), stdout=subprocess.PIPE, check=True)
    result: T | Exception = pickle.loads(done.stdout)
    if isinstance(result, Exception):
        raise result
    return result


def _run_the_job_on_standard_input() -> None:
    import pickle
    import traceback

    results, sys.stdout = sys.stdout.buffer, sys.stderr  # a game's own code may print
    if sys.platform != "win32":
        os.nice(10)  # a Pi Zero has one core
    try:
        result = pickle.load(sys.stdin.buffer)()
    except Exception as error:
        error.add_note(traceback.format_exc())  # which pickle would leave behind
        result = error
    pickle.dump(result, results)


if __name__ == "__main__":
    _run_the_job_on_standard_input()
