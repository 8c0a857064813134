"""Says on the panel and the buzzer that `liftboy run` cannot start, as far as either is reached.

The picture stays after the process has gone, so it is dim, to spare the panel.
"""

from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from liftboy.box import cannot_start
from liftboy.box.box import Box
from liftboy.box.commands.screen import ShowScene
from liftboy.box.saved_state import SavedState
from liftboy.box.scene import Scene
from liftboy.devices.buzzer import Buzzer
from liftboy.devices.clock import RealClock
from liftboy.devices.config import Config
from liftboy.devices.panel import RESET_SECONDS, Panel
from liftboy.devices.pi import PiWires, pi_model, pi_wires
from liftboy.devices.salvage import salvage_config
from liftboy.devices.wires import Wires
from liftboy.engine.luck import Luck
from liftboy.errors import DeviceError
from liftboy.events import Glow, Sound
from liftboy.ui.canvas import Canvas
from liftboy.ui.tunes import tune


def announce_mistake(path: Path | None) -> None:
    salvage = salvage_config(path)
    wiring, line = salvage.config.wiring, salvage.first_mistake
    scene = cannot_start.mistake_in_line(line) if line else cannot_start.UNREADABLE_FILE
    with suppress(DeviceError):
        wires = pi_wires(replace(wiring, buttons={}, more_buttons=()))
        # A pin that may have a button on it must not be driven.
        if salvage.doubtful_pins.isdisjoint(wiring.panel.pins):
            _show(scene, salvage.config, wires)
        if wiring.buzzer not in salvage.doubtful_pins:
            _sound_siren(Buzzer(wires.pin(wiring.buzzer)))


def announce_no_pins(config: Config) -> None:
    """In silence, since systemd tries again every few seconds."""
    with suppress(DeviceError):
        pi_model()  # any other computer's I2C bus is left alone
        _show(cannot_start.NO_PINS, config, PiWires())


def _show(scene: Scene, config: Config, wires: Wires) -> None:
    clock = RealClock()
    box = Box(SavedState(), Luck(0), config.language or "en", 0, clock.now())
    box.run(ShowScene(scene), clock.now())
    frame = box.draw(Canvas(box.language, clock.now()))
    panel = Panel(config.wiring.panel, wires, clock.now())
    while panel.deadline <= clock.now() + RESET_SECONDS:  # it is still being reset
        clock.wait(panel.deadline)
        panel.step(clock.now())
    panel.show(replace(frame, glow=Glow.DIM), clock.now())
    panel.close(keep_picture=True)


def _sound_siren(buzzer: Buzzer) -> None:
    clock = RealClock()
    with closing(buzzer):
        buzzer.play(tune(Sound.WARNING), clock.now())
        while buzzer.playing:
            clock.wait(buzzer.deadline)
            buzzer.step(clock.now())
