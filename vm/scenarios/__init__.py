"""Every scenario, in the order of `--all`. Each is a function of the Lab, with a line of help."""

from collections.abc import Callable

from vm.lab import Lab
from vm.scenarios import cards, faults, installing, measuring, playing, remotes, updating, wifi

_ALL: tuple[Callable[[Lab], None], ...] = (
    cards.card_firstrun,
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
    wifi.hotspot,
    wifi.join_wifi,
    cards.card_cloud_init,
    cards.card_power_cut,
    cards.packages,
    updating.update,
    updating.update_by_phone,
    updating.update_forged,
    updating.update_rollback,
    installing.install,
    installing.upgrade,
    installing.rollback,
    installing.further_game,
    installing.uninstall,
)
SCENARIOS = {scenario.__name__.replace("_", "-"): scenario for scenario in _ALL}
QUICK = ("card-firstrun", "boot", "blackout", "paternoster", "power-cut", "hotspot")
