"""What reaches the box through the service's sandbox: a phone, and USB devices that type."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from vm.lab import Lab
from vm.phone import address_at_home, browse
from vm.pi import FIRST_SCREEN, SECOND_OK_SECONDS, Pi, expect
from vm.scenarios.playing import begin_paternoster, expect_moves, start_blackout


def phone(lab: Lab) -> None:
    """A phone scans the code on the panel, loads the page, and is let in."""
    pi = lab.box()
    told = browse(pi, address_at_home(pi))
    expect(told["me"]["in"] and told["table"], f"the phone was not let in: {told}")


@contextmanager
def _usb_device(pi: Pi, name: str) -> Iterator[None]:
    pi.run("/opt/liftboy/current/hardware/pi/install.sh --packages")  # for evdev
    # Real time, as a device of its own would not pause in the middle of a number.
    pi.run(
        f"rm -f /run/keys; systemd-run --unit keys -p CPUSchedulingPolicy=fifo"
        f" python3 {pi.copy_program('keys.py')} '{name}' /run/keys;"
        "until test -p /run/keys; do systemctl is-active -q keys; sleep 0.5; done"
    )
    yield
    pi.run("systemctl stop keys")


def _type(pi: Pi, keys: str) -> None:
    process = pi.service("MainPID")
    files = f"ls -l /proc/{process}/fd"
    pi.wait_until(lambda: "/dev/input/" in pi.run(files, None), "the box to open the device")
    pi.write("/run/keys", f"{keys}\n")


def keyboard_reader(lab: Lab) -> None:
    """A reader that types gives a disc's number, and does so again after it is replugged."""
    pi = lab.box()
    pi.write("/etc/liftboy.toml", '[[readers]]\nkind = "keyboard"\n')
    pi.write("/run/tags.csv", "uid,piece\n00:BC:61:4E,disc blue\n00:BC:61:4F,disc red\n")
    pi.run("systemctl stop liftboy")
    pi.as_maker("liftboy tags import --replace /run/tags.csv")
    with _usb_device(pi, "RFID Reader"):
        pi.run("systemctl start liftboy")
        pi.wait_for(FIRST_SCREEN)
        start_blackout(pi)
        pi.press("1", then="Player 2 | seeks")
        _type(pi, " ".join(f"{0xBC614E:010}") + " ENTER")
        pi.wait_for("Player 3 | seeks")
    pi.wait_for("⚠")
    with _usb_device(pi, "RFID Reader"):
        _type(pi, " ".join(f"{0xBC614F:010}") + " ENTER")
        pi.wait_for("Player 1 | calls")
    expect_moves(pi, "call red", "flip blue", "flip red")


def keypad(lab: Lab) -> None:
    """A number pad is paired at seating, and seals its seat's card."""
    pi = lab.box()
    with _usb_device(pi, "Number pad"):
        pi.press("right", then="1 to 6 players")
        pi.press("ok", then="Rulebook")
        pi.press("ok", then="Who plays?")
        _type(pi, "KP5")
        pi.wait_for("Whose keypad")
        pi.press("1", then="Who plays?")
        pi.press("2", then="Orange")
        begin_paternoster(pi)
        time.sleep(SECOND_OK_SECONDS)  # a key is refused for as long after someone else's move
        _type(pi, "NUMLOCK KP4 NUMLOCK")
        pi.wait_for("✓")
        pi.tap("card 2 5", then="Tap the lift")
        pi.tap("lift 4", then="Astronaut")
        pi.press("ok", then="turn 2")
    expect_moves(pi, "guess 1 4", "guess 2 5", "reveal 4", "roll [1-6]")
