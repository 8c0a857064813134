"""hardware/pi/card.sh, and install.sh with a bundle, on made-up cards."""

import pytest

from liftboy.deploy.boot_partition import START_WORDS

LITE = "python3-venv python3-lgpio openssh-client"
UNIT = "etc/systemd/system/liftboy-card.service"


@pytest.fixture
def card(pi):
    """As `liftboy card` leaves it, with the packages that Raspberry Pi OS Lite has."""
    pi.folder = pi.bundle(pi.config.with_name("liftboy"))
    (pi.folder / "maker.pub").write_text("ssh-ed25519 AAAA\n")
    (pi.folder / "liftboy.toml").write_text('[[readers]]\nkind = "rc522"\n')
    pi.log = pi.config.with_name("liftboy-log.txt")
    return pi


def card_sh(pi, *words, **env):
    (pi.fake / "calls").write_text("")
    script = pi.folder / "hardware/pi/card.sh"
    return pi.run("/bin/bash", script, *words, FAKE_LITE=LITE, **env).returncode


def test_the_first_boot_takes_its_words_out_of_cmdline_txt_and_starts_the_install(card):
    imagers = card.cmdline.read_text().strip() + " ds=nocloud;i=rpi-imager-1"
    card.cmdline.write_text(f"{imagers}{START_WORDS} later\n")
    assert card_sh(card) == 0
    assert card.cmdline.read_text() == f"{imagers} later\n"
    assert UNIT in card.files()
    assert "systemctl --no-block start liftboy-card.service" in card.calls


def test_inside_imagers_script_the_install_waits_for_the_restart(card):
    card.cmdline.write_text("root=x systemd.run=/boot/firmware/firstrun.sh\n")
    assert card_sh(card) == 0
    assert "systemctl --quiet enable liftboy-card.service" in card.calls
    assert not [call for call in card.calls if " start " in call]


def test_the_install_needs_no_network_takes_the_choices_and_clears_up(card):
    card.cmdline.write_text("console=tty1 cfg80211.ieee80211_regdom=FR\n")
    card_sh(card)
    assert card_sh(card, "install") == 0
    assert not [call for call in card.calls if call.startswith("apt-get")]
    assert any("pip install" in call and "--no-index" in call for call in card.calls)
    assert "dtparam=spi=on" in card.config.read_text()
    assert card.files()["opt/liftboy/maker.pub"] == b"ssh-ed25519 AAAA\n"
    assert {"nmcli radio wifi on", "usermod --append --groups liftboy maker"} <= set(card.calls)
    assert "systemctl --no-block reboot" in card.calls
    assert UNIT not in card.files() and not card.folder.exists()


def test_with_no_country_the_radio_stays_off(card):
    card_sh(card)
    assert card_sh(card, "install") == 0
    assert not [call for call in card.calls if call.startswith(("nmcli", "rfkill"))]


def test_a_failed_install_says_why_on_the_card_and_is_tried_again(card):
    card_sh(card)
    assert card_sh(card, "install", FAIL="python -m pip*") == 1
    assert "python: no luck" in card.log.read_text() and "next boot" in card.log.read_text()
    assert UNIT in card.files() and "systemctl --no-block reboot" not in card.calls
    assert card_sh(card, "install") == 0
    assert "no luck" in card.log.read_text() and "Done." in card.log.read_text()


def test_a_game_that_cannot_be_added_is_named_and_the_box_is_installed(card):
    (card.folder / "games").mkdir()
    (card.folder / "games/snap-1-py3-none-any.whl").touch()
    card_sh(card)
    assert card_sh(card, "install") == 0
    assert "snap-1-py3-none-any.whl is left out" in card.log.read_text()


def test_a_card_for_a_box_in_use_keeps_its_games_and_a_copy_of_its_configuration(box, card):
    card_sh(card)
    assert card_sh(card, "install") == 0
    assert (box.store / "games.db").read_text() == "many evenings"
    assert box.files()["etc/liftboy.toml.before"] == b'language = "fr"\n'


def test_the_later_packages_are_asked_for_until_they_are_there(card):
    card_sh(card)
    card_sh(card, "install")
    script = card.root / "opt/liftboy/current/hardware/pi/install.sh"
    switch_off = "systemctl --quiet disable --now liftboy-packages.timer"
    assert card.run(script, "--packages", FAIL="apt-get update").returncode == 1
    assert switch_off not in card.calls
    assert card.run(script, "--packages").returncode == 0
    assert any("apt-get install" in call and "espeak-ng" in call for call in card.calls)
    assert switch_off in card.calls


def test_going_back_to_a_release_with_no_updater_takes_its_units_away(box):
    (box.root / "opt/liftboy/current/hardware/pi/liftboy-update.path").unlink()
    box.download("two", on_run="exit 2")
    box.install(expect=1)
    assert box.running and not list(box.root.glob("etc/systemd/system/liftboy-*"))
