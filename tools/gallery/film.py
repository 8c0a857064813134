"""A short animation of the OLED, recorded from the emulated controller."""

from pathlib import Path

from liftboy.records import read_record
from liftboy_sim.simulator import Simulator, Start
from tools.photo import as_photo

_SCENES = {
    "game blackout; players Ana, Ben, Chloé; option seconds 3": (
        "wait 1; press ok; wait 3.5; press 5; tap disc red; wait 1; tap disc blue; wait 0.5"
    ),
    "game paternoster; players Ana, Ben, Chloé; fix hand 1 2 4 7; fix hand 2 5 6; fix hand 3 2": (
        "wait 0.5; press ok; wait 1; tap card 2 6; press ok; wait 3; tap lift 2; wait 0.5; "
        "press 1; press 3; press ok; wait 2"
    ),
}


def record(path: Path) -> None:
    pictures: list[bytes] = []
    milliseconds: list[int] = []
    for game, script in _SCENES.items():
        times: list[float] = []
        with Simulator(Start(read_record(game.replace(";", "\n")), seed=4)) as simulator:

            def keep(simulator: Simulator = simulator, times: list[float] = times) -> None:
                pictures.append(simulator.bench.panel.picture())
                times.append(simulator.clock.now())

            simulator.on_frame = keep
            simulator.do(script.replace(";", "\n"))
            ends = [*times[1:], simulator.clock.now()]
        milliseconds += [round(1000 * (end - t)) for t, end in zip(times, ends, strict=True)]
    first, *rest = (as_photo(pixels, 3) for pixels in pictures)
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0)
