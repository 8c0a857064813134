"""From Imager and `liftboy card` to the welcome, with no shell and no network."""

import time

from liftboy_sim.chips.oled import Oled
from vm import imager
from vm.card import LOG
from vm.lab import Lab
from vm.pi import BOOT_SECONDS, INSTALL_SECONDS, WELCOME, Pi, expect
from vm.scenarios.installing import expect_installed

ASK_WHAT_IS_MISSING = (
    "/opt/liftboy/current/bin/python -c 'from liftboy.devices.os_packages import missing_features;"
    "print(*(feature.value for feature in missing_features()))'"
)


def _expect_a_finished_card(pi: Pi) -> None:
    expect_installed(pi)
    expect(pi.run("ls /sys/class/net") == "lo", "the guest has a network")
    expect(pi.run("cat /etc/hostname") == imager.HOST_NAME, "Imager's host name was not set")
    expect("systemd." not in pi.run("cat /proc/cmdline").partition("rootwait")[2], "words are left")
    pi.run("test ! -e /boot/firmware/liftboy; test ! -e /etc/systemd/system/liftboy-card.service")
    expect("Done." in pi.card.read(LOG), f"the log does not say so:\n{pi.card.read(LOG)}")


def card_firstrun(lab: Lab) -> None:
    """A card with Imager's firstrun.sh installs itself with no network, up to the welcome."""
    pi = lab.install_by_card(lab.maker(lab.commit))
    _expect_a_finished_card(pi)
    lab.keep_for_later(pi)


def card_cloud_init(lab: Lab) -> None:
    """So does one with cloud-init's files, for a French box with the 2.42" screen."""
    pi = lab.blank_pi()
    pi.header.panel = Oled("ssd1309")
    with pi.card.in_a_computer() as bootfs:
        imager.write_cloud_init(bootfs)
        lab.maker(lab.commit).liftboy("card", bootfs, "--screen", "2.42", "--lang", "fr")
    start = time.monotonic()
    pi.plug_in()
    pi.wait_for_restart()
    pi.boot("Bienvenue")
    lab.report(f"power to the welcome: {time.monotonic() - start:.0f} s")
    _expect_a_finished_card(pi)
    pi.run("test -e /etc/imager-is-done; test -e /etc/cloud/cloud-init.disabled")
    expect(pi.run("nmcli radio wifi") == "enabled", "Wi-Fi is off, though a country is set")
    for name, text in imager.CLOUD_INIT_FILES.items():
        expect(pi.card.read(name) == text, f"Imager's {name} has changed")


def card_power_cut(lab: Lab) -> None:
    """The plug is pulled twice in a card's install, which then ends well, with a further game."""
    pi = lab.blank_pi()
    with pi.card.in_a_computer() as bootfs:
        imager.write_firstrun(bootfs)
        maker = lab.maker(lab.commit)
        maker.liftboy("card", bootfs, "--game", "examples/goofspiel")
        maker.liftboy("card", bootfs, "--country", "de")
        imager.move_firstrun(bootfs)
    pi.plug_in()
    pi.wait_for_restart()
    in_the_middle_of_pip = "/opt/liftboy/releases/*/lib/*/site-packages/PIL"
    just_after_the_switch = "/opt/liftboy/current"
    for moment in (in_the_middle_of_pip, just_after_the_switch):
        pi.plug_in()
        pi.run(f"until compgen -G '{moment}'; do sleep 0.5; done", seconds=INSTALL_SECONDS)
        pi.pull_the_plug()
        log = pi.card.read(LOG)
        expect("installing from the card" in log and "Done." not in log, f"the log says:\n{log}")
    pi.plug_in()
    pi.wait_for_restart()
    pi.boot(WELCOME)
    _expect_a_finished_card(pi)
    expect(pi.card.read(LOG).count("installing from the card") == 3, "an attempt is not in the log")
    expect(len(pi.run("ls /opt/liftboy/releases").split()) == 1, "half a release is left")
    pi.run("grep -q ieee80211_regdom=DE /proc/cmdline")
    games = pi.run("/opt/liftboy/current/hardware/pi/install.sh --list-games")
    expect(games.startswith("goofspiel") and "left out" not in games, f"the games are: {games}")


def packages(lab: Lab) -> None:
    """The voice and the keypads are missing until there is a network, and then come unasked."""
    pi = lab.installed_pi(lab.commit)
    pi.boot()
    pi.run("systemctl start liftboy-packages")
    expect(pi.run(ASK_WHAT_IS_MISSING) == "voice keypads", "they came with no network")
    pi.add_network()
    timer_is_on = "systemctl is-enabled liftboy-packages.timer"
    pi.run(f"while {timer_is_on}; do sleep 5; done", seconds=2 * BOOT_SECONDS)
    expect(not pi.run(ASK_WHAT_IS_MISSING), "something is still missing")
    expect(pi.service("NRestarts") == "0", "the box was disturbed")
