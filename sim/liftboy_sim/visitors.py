"""Runs the tasks of the box's own server one at a time, and says what each did."""

from collections import deque
from collections.abc import Callable, Iterator

from liftboy.box.access import Address, Offline
from liftboy.box.commands.lobby import lobby
from liftboy.box.scene import Response
from liftboy.engine.setup import Seat
from liftboy.web.hand_over import Step, Task
from liftboy_sim.browsers import browser_line, line_for
from liftboy_sim.simulator import Simulator


class Visitors:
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
    runtime, box = simulator.runtime, simulator.runtime.box
    saved, scene, requests = box.saved, box.scene, box.network.requests
    line, responded = line_for(task, runtime), False

    def run() -> Response | None:
        nonlocal responded
        response = step()
        responded = response is not None
        return response

    runtime.post(run)
    simulator.wait(0)
    changed = box.saved is not saved or box.scene is not scene
    if line and (changed or responded or box.network.requests != requests):
        yield line
    elif changed:
        newest = box.saved.access.devices[-1:]
        if newest and box.scene is scene and box.saved == saved.with_device(newest[0]):
            yield browser_line({"device": newest[0], "in": True})
        elif box.saved != saved or box.scene != scene:
            yield None


def is_serving(simulator: Simulator) -> bool:
    """With no network it still answers on loopback."""
    found = simulator.runtime.box.network.address
    return isinstance(found, Address) or found is Offline.NO_NETWORK


def address(simulator: Simulator) -> Address | None:
    """What the QR code holds. None while the server is off, or the laptop has no network."""
    found = simulator.runtime.box.network.address
    return found if isinstance(found, Address) else None


def latest_seats(simulator: Simulator) -> tuple[Seat, ...]:
    """Of the game on the table, of the one that is being set up, or else of the last."""
    box = simulator.runtime.box
    if box.match:
        return box.match.seats
    return lobby(box.scene, box.context(simulator.clock.now())).seats or box.saved.last_seats
