"""hardware/pi/install.sh, with real apt, pip, systemd and users."""

from collections.abc import Sequence

from vm.image import GUEST
from vm.lab import Lab
from vm.pi import FIRST_SCREEN, SOURCE, WELCOME, Pi, expect
from vm.scenarios.playing import GUESTS, expect_moves, start_blackout

FIRST_RELEASE = "eda1837"
FIRST_RELEASES_GUESTS = "Red", "Orange", "Yellow"
BOOT_FILES = "cat /boot/firmware/config.txt /boot/firmware/cmdline.txt"

# A release that gets as far as changing the store, and then cannot start.
BROKEN_RUN = """
def run(args):
    (data_folder(args.data) / "converted").touch()
    return 2
"""


def expect_installed(pi: Pi) -> None:
    pi.run("systemctl is-enabled liftboy; id --name --groups maker | grep -w liftboy")
    settings = pi.run(BOOT_FILES)
    expect("dtparam=i2c_arm=on" in settings, f"I2C is off:\n{settings}")
    expect("serial0" not in settings.splitlines()[-1], f"a console has the UART:\n{settings}")


def install(lab: Lab) -> None:
    """A maker installs the box on a blank card at a shell, with apt and pip."""
    pi = lab.install_by_script(lab.commit)
    expect_installed(pi)
    pi.run("command -v espeak-ng")
    pi.shut_down()
    pi.boot(WELCOME)


def begin_a_game(pi: Pi, guests: Sequence[str] = GUESTS) -> None:
    pi.boot()
    start_blackout(pi, guests)
    pi.press("1", then=f"{guests[1]} | seeks")
    pi.tap("disc blue", then=f"{guests[2]} | seeks")


def go_on_with_the_game(pi: Pi) -> None:
    pi.wait_for("Resume? | Blackout")
    pi.press("ok", then="missed")
    pi.tap("disc red", then="Player 1 | calls")
    expect_moves(pi, "first 1", "call red", "flip blue", "flip red")


def upgrade(lab: Lab) -> None:
    """The first release is upgraded in mid-game, and keeps its game, tags and players."""
    pi = lab.installed_pi(FIRST_RELEASE)
    lab.supply(pi, lab.commit)
    begin_a_game(pi, FIRST_RELEASES_GUESTS)
    pi.unpack_supplies()
    pi.run("systemctl stop liftboy")
    pi.as_maker("liftboy players add Chloé")
    pi.run("systemctl start liftboy")
    tags, old = pi.as_maker("liftboy tags export"), pi.run("readlink /opt/liftboy/current")
    pi.install()
    expect(pi.run("readlink /opt/liftboy/current") != old, "the old release is still in use")
    go_on_with_the_game(pi)
    expect(pi.as_maker("liftboy tags export") == tags, "the tags have changed")
    expect("Chloé" in pi.as_maker("liftboy players"), "a player was lost")
    pi.shut_down()
    pi.boot("Resume? | Blackout")


def rollback(lab: Lab) -> None:
    """An upgrade that changes the store and cannot start gives way to the old release and store."""
    pi = lab.installed_pi(lab.commit)
    lab.supply(pi, lab.commit)
    begin_a_game(pi)
    pi.unpack_supplies()
    pi.write("/run/broken.py", BROKEN_RUN)
    pi.run(f"cat /run/broken.py >>{SOURCE}/firmware_py/liftboy/cli/run.py")
    releases = pi.run("ls /opt/liftboy/releases")
    expect(
        "back on the release" in pi.install(status=1), "the script did not say that it went back"
    )
    expect(pi.run("ls /opt/liftboy/releases") == releases, "the releases have changed")
    pi.run("test ! -e /var/lib/liftboy/converted; test -e /var/lib/liftboy.failed-*/converted")
    pi.pull_the_plug()
    pi.boot("Resume? | Blackout")
    go_on_with_the_game(pi)


def _bid_in_goofspiel(pi: Pi) -> None:
    """Red names its second lowest card, and Orange its lowest."""
    pi.press("ok", then="Red: which card")
    pi.press("right")
    pi.press("ok", then="Orange: which")
    pi.press("ok", then="Bid a card")


def further_game(lab: Lab) -> None:
    """Goofspiel is added and played by buttons, outlives an upgrade in mid-game, and is removed."""
    pi = lab.installed_pi(lab.commit)
    lab.supply(pi, lab.commit)
    pi.boot()
    pi.unpack_supplies()
    pi.install(f"--add-game {SOURCE}/examples/goofspiel")
    pi.wait_for(FIRST_SCREEN)
    for entry in ("Paternoster", "League", "Settings", "Goofspiel"):
        pi.press("right", then=entry)
    pi.press("ok", then="A whole suit")
    pi.press("ok", then="Who plays?")
    pi.press("1", then="Red")
    pi.press("2", then="Orange")
    pi.press("ok", then="Bid a card")
    _bid_in_goofspiel(pi)

    # The upgrade must need nothing of the folder that the game came from.
    pi.run(f"rm -r {SOURCE}/examples; echo '# newer' >>{SOURCE}/firmware_py/liftboy/__init__.py")
    old = pi.run("readlink /opt/liftboy/current")
    pi.install()
    expect(pi.run("readlink /opt/liftboy/current") != old, "the old release is still in use")
    pi.wait_for("Resume? | Goofspiel")
    pi.press("ok", then="Bid a card")
    _bid_in_goofspiel(pi)
    prize = r"prize \d+"
    expect_moves(pi, "bid 1 2", "bid 2 1", "reveal", prize, "bid 1 3", "bid 2 2", "reveal", prize)

    pi.as_maker("sudo /opt/liftboy/current/hardware/pi/install.sh --remove-game goofspiel")
    pi.wait_for(FIRST_SCREEN)
    expect("No games" in pi.install("--list-games"), "the game is still on the box")
    expect("goofspiel" in pi.as_maker("liftboy games"), "its stored game is not listed")


def uninstall(lab: Lab) -> None:
    """Uninstalling stops the box, gives back the card's own settings, and keeps the store."""
    pi = lab.installed_pi(lab.commit)
    pi.boot()
    store = pi.run("ls /var/lib/liftboy/*.db")
    pi.as_maker("sudo /opt/liftboy/current/hardware/pi/install.sh --uninstall")
    pi.wait_until(lambda: not pi.says(FIRST_SCREEN), "the panel to go dark")
    pi.run("pgrep --uid liftboy", status=1)
    stock = GUEST / "files/boot/firmware"
    settings = (stock / "config.txt").read_text() + (stock / "cmdline.txt").read_text()
    expect(pi.run(BOOT_FILES) == settings.strip(), "the boot files are not as they were")
    left = pi.run("find /etc /opt /usr /var/spool -name '*liftboy*' -o -name cloud-init.disabled")
    expect(not left, f"files were left behind:\n{left}")
    expect(pi.run("ls /var/lib/liftboy/*.db") == store, "the store has gone")
