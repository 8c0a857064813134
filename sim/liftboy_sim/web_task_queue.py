"""Runs the tasks of the box's own server one at a time, and says what each did."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from liftboy.box.commands.lobby import seat_of
from liftboy.box.scene import Response
from liftboy.web.commands import run_command, send_intent
from liftboy.web.hand_over import Step, Task
from liftboy_sim.browsers import command_line
from liftboy_sim.simulator import Simulator


class WebTaskQueue:
    """Tasks wait here, since one that ran in the middle of a script's line could not be logged."""

    def __init__(self) -> None:
        self.on_arrival: Callable[[], None] = lambda: None  # on the server's thread
        self._waiting: deque[tuple[Task, Step]] = deque()

    def hand_over(self, task: Task, step: Step) -> None:
        self._waiting.append((task, step))
        self.on_arrival()

    def answer(self, simulator: Simulator) -> Iterator[str | None]:
        """Gives a script's line for each task that changed the box, or None if no line can."""
        for _task in range(len(self._waiting)):
            yield from _answer(*self._waiting.popleft(), simulator)


def _answer(task: Task, step: Step, simulator: Simulator) -> Iterator[str | None]:
    simulator.wait(0)
    box = simulator.runtime.box
    before = box.saved, box.scene
    line, responded = _line_for(task, simulator), False

    def run() -> Response | None:
        nonlocal responded
        response = step()
        responded = response is not None
        return response

    simulator.runtime.post(run)
    simulator.wait(0)
    if responded and line:
        yield line
    elif (box.saved, box.scene) != before:
        yield None


def _line_for(task: Task, simulator: Simulator) -> str | None:
    """Ask before the task is run. None for a task that no line stands for."""
    match = simulator.runtime.box.match
    if isinstance(task, partial) and task.func is run_command:
        return command_line(task.args[0])
    if isinstance(task, partial) and task.func is send_intent and match:
        device, intent, _moment = task.args
        if (seat := seat_of(device, match.seats)) and (view := simulator.view(seat)):
            for number, offer in enumerate(view.offers, 1):
                if offer.intent == intent:
                    return f"pick {seat} {number}"
    return None
