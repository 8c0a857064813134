"""What reaches the box through the service's sandbox: a phone, and USB devices that type."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager

import zxingcpp

from tools.photo import as_photo
from vm.image import GUEST
from vm.lab import Lab
from vm.pi import BOOT_SECONDS, FIRST_SCREEN, SECOND_OK_SECONDS, Pi, expect
from vm.scenarios.playing import begin_paternoster, expect_moves, menu_size, start_blackout

HOME_ADDRESS = "192.168.77.1"  # on the guest's loopback, where it stands for the home network


def _copy_program(pi: Pi, name: str) -> str:
    pi.write(f"/run/{name}", (GUEST / "programs" / name).read_text("utf-8"))
    return f"/run/{name}"


def phone(lab: Lab) -> None:
    """A phone scans the code on the panel, loads the page, and is let in."""
    pi = lab.box()
    pi.run(f"ip address replace {HOME_ADDRESS}/32 dev lo")
    size = menu_size(pi)
    for place in range(2, size + 1):
        pi.press("right", then=f"{place}/{size}")
        pi.wait_for_whole_frame()
        pi.wait_until(lambda: not pi.says("⚠"), "a warning to go")
        if pi.says("Phones"):
            break
    pi.press("ok", then="Turn on")
    pi.press("ok")

    def scan() -> list[str]:
        return [code.text for code in zxingcpp.read_barcodes(as_photo(pi.header.picture, 4))]

    pi.wait_until(scan, "a QR code", BOOT_SECONDS)
    (url,) = scan()
    expect(url.startswith(f"HTTP://{HOME_ADDRESS}:"), f"the code leads to {url}")
    program = _copy_program(pi, "phone.py")
    message = json.loads(pi.as_maker(f"/opt/liftboy/current/bin/python {program} {url}"))
    expect(message["me"]["in"] and message["table"], f"the phone was not let in: {message}")


@contextmanager
def _usb_device(pi: Pi, name: str) -> Iterator[None]:
    # Real time, as a device of its own would not pause in the middle of a number.
    pi.run(
        f"rm -f /run/keys; systemd-run --unit keys -p CPUSchedulingPolicy=fifo"
        f" python3 {_copy_program(pi, 'keys.py')} '{name}' /run/keys;"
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
