"""Works the box's menus for someone at the page, from whatever screen it shows.

An errand gives one gesture at a time, and looks at the box again before it gives the next.
"""

from collections.abc import Callable, Iterator

from liftboy.box.home import Home
from liftboy.box.menus import Menu
from liftboy.box.play import pause
from liftboy.box.play.playing import Playing
from liftboy.box.scene import Context, Response, Scene
from liftboy.box.settings import keypads
from liftboy.box.timer_and_die import TimerAndDie
from liftboy.errors import FirmwareBug
from liftboy.events import Button, Colour, Press
from liftboy.words import Words
from liftboy_sim.simulator import Simulator
from liftboy.engine.table.gestures import Gesture, hold, press

Errand = Iterator[Gesture]

_MOST_REPEATS = 20  # more than any menu has entries, or has menus above it


def switch_seat(simulator: Simulator, seat: int) -> Errand:
    yield from _choose_in_pause_menu(simulator, pause.SITTING_OUT)
    for _earlier_seat in range(1, seat):
        yield press("right")
    yield press("ok")
    # The list stays open if too few players would stay.
    yield from _repeat(hold("back"), until=lambda: isinstance(_scene(simulator), Playing))


def pair_keypad(simulator: Simulator, keypad: int, colour: Colour) -> Errand:
    yield from _choose_in_pause_menu(simulator, keypads.TITLE)
    yield Gesture((0.1, f"key {keypad:d} enter"))
    yield press(colour.number)
    yield from _repeat(hold("back"), until=lambda: isinstance(_scene(simulator), Playing))


def go_to_start_of_turn(simulator: Simulator) -> Errand:
    yield from _choose_in_pause_menu(simulator, pause.START_OF_TURN)
    yield press("ok")


def open_pause_menu(simulator: Simulator) -> Errand:
    """A held ↩ opens it from the game, and leads back to it from each menu under it."""
    yield from _repeat(hold("back"), until=lambda: pause.MAIN_MENU in _labels(simulator))


def open_timer_and_die(simulator: Simulator) -> Errand:
    def is_at_its_card() -> bool:
        response = _scene(simulator).respond(Press(Button.OK), _context(simulator))
        return isinstance(response, Response) and isinstance(response.scene, TimerAndDie)

    if simulator.view():
        yield from _choose_in_pause_menu(simulator, pause.MAIN_MENU)
    yield from _repeat(hold("back"), until=lambda: isinstance(_scene(simulator), Home))
    yield from _repeat(press("left"), until=is_at_its_card)
    yield from _repeat(press("ok"), until=lambda: isinstance(_scene(simulator), TimerAndDie))


def _choose_in_pause_menu(simulator: Simulator, label: Words) -> Errand:
    yield from open_pause_menu(simulator)
    yield from _repeat(press("left"), until=lambda: _labels(simulator)[0] == label)
    menu = _scene(simulator)
    # On a screen that sleeps, the first press only wakes it.
    yield from _repeat(press("ok"), until=lambda: _scene(simulator) is not menu)


def _repeat(gesture: Gesture, until: Callable[[], bool]) -> Errand:
    for _attempt in range(_MOST_REPEATS):
        if until():
            return
        yield gesture
    raise FirmwareBug(f"'{gesture.steps[0]}' does not lead through the box's menus")


def _labels(simulator: Simulator) -> list[Words]:
    """Those of the open menu, starting at the cursor."""
    scene = _scene(simulator)
    if not isinstance(scene, Menu):
        return []
    labels = [item.label for item in scene.items(_context(simulator))]
    cursor = scene.index % len(labels)
    return labels[cursor:] + labels[:cursor]


def _scene(simulator: Simulator) -> Scene:
    return simulator.runtime.box.scene


def _context(simulator: Simulator) -> Context:
    return simulator.runtime.box.context(simulator.clock.now())
