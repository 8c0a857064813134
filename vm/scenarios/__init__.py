"""Every scenario, in the order of `--all`. Each is a function of the Lab, with a line of help."""

from collections.abc import Callable

from vm.lab import Lab
from vm.scenarios import faults, installing, measuring, playing, remotes

_ALL: tuple[Callable[[Lab], None], ...] = (
    installing.install,
    playing.boot,
    playing.blackout,
    playing.paternoster,
    playing.power_cut,
    playing.power_cuts,
    remotes.phone,
    remotes.keyboard_reader,
    remotes.keypad,
    faults.panel,
    faults.stall,
    faults.watchdog,
    faults.mistake,
    measuring.idle,
    measuring.busy,
    faults.switch_off,
    measuring.boot_time,
    installing.upgrade,
    installing.rollback,
    installing.further_game,
    installing.uninstall,
)
SCENARIOS = {scenario.__name__.replace("_", "-"): scenario for scenario in _ALL}
QUICK = ("install", "boot", "blackout", "paternoster", "power-cut")
