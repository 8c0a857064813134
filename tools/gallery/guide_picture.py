"""The README's picture of the guide, from the emulated controller."""

from PIL import Image

from liftboy_sim.kits import Kit
from liftboy_sim.simulator import Simulator, Start
from tools.photo import contact_sheet

_NEXT = "wait 1; press ok"
# What is done, and then words of the screen to wait for.
_STEPS = (
    ("press ok", "First game?"),
    ("press ok; press right; press ok; press ok; press 1; press 2; press 3; press ok", "The idea"),
    (f"{_NEXT}; {_NEXT}", "Your cards"),
    (f"{_NEXT}; {_NEXT}", "Make a ring"),
    (f"{_NEXT}; {_NEXT}; {_NEXT}", "Who rolls"),
    (f"{_NEXT}; {_NEXT}; {_NEXT}; {_NEXT}; wait 4; press 1; {_NEXT}", "It goes"),
    ("", "Guess in secret"),
    (f"{_NEXT}; wait 4; press ok", "Into the gap"),
)
_MOST_SECONDS = 60


def make() -> Image.Image:
    with Simulator(Start(tags=Kit.NONE, new_box=True, seed=2)) as simulator:
        screens = [_screen(simulator, lines, words) for lines, words in _STEPS]
    return contact_sheet(screens, across=4)


def _screen(simulator: Simulator, lines: str, words: str) -> bytes:
    simulator.do(lines.replace(";", "\n"))
    for _second in range(_MOST_SECONDS):
        simulator.wait(1)
        if words in " ".join(simulator.text):
            return simulator.bench.panel.picture()
    raise LookupError(f"the guide never said '{words}'; bring _STEPS up to date")
