"""Walks the box's menus by reading its screen, as a person would."""

from liftboy.box.display import LARGE_NOTICE_FACTOR
from liftboy.errors import BadInput
from liftboy_sim.simulator import Simulator

_NOTICE_SECONDS = 4  # long enough for any notice to leave the screen


def choose(simulator: Simulator, label: str) -> None:
    """Moves along a menu until the entry under the cursor holds these words, and presses ok."""
    large_print = simulator.runtime.box.saved.settings.large_print
    simulator.wait(_NOTICE_SECONDS * (LARGE_NOTICE_FACTOR if large_print else 1))
    passed: list[str] = []
    while (entry := _current_entry(simulator)) not in passed[:1]:
        if label in entry:
            simulator.do("press ok")
            return
        passed.append(entry)
        simulator.do("press right")
    raise BadInput(f"this menu has no '{label}'; use one of: {', '.join(passed)}")


def _current_entry(simulator: Simulator) -> str:
    view = simulator.view()
    if view and not view.paused:
        raise BadInput("a game is in play, so no menu is open; hold 'back' for the pause menu")
    return entry_under_cursor(simulator.text)


def entry_under_cursor(text: tuple[str, ...]) -> str:
    if text[:1] == ("liftboy",):  # the main menu shows one entry at a time
        return text[2]
    if "▶" not in text:
        raise BadInput(f"no menu is open; the screen shows {list(text)}")
    return text[text.index("▶") + 1]
