"""hardware/pi/install.sh, on made-up cards."""

import os
import shutil
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.long

PROJECT = Path(__file__).parents[2]
I2C = ["dtoverlay=", "dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"]
OLDER_UART = ["enable_uart=1", "dtoverlay=disable-bt"]


def settings_for_every_board(pi):
    """The last section of config.txt, which must be [all] to count."""
    section = pi.config.read_text().rsplit("[", 1)[1].splitlines()
    assert section[0] == "all]"
    return [line for line in section[1:] if not line.startswith("#")]


@pytest.mark.parametrize(
    ("model", "uart"),
    [
        ("Raspberry Pi Zero 2 W Rev 1.0", OLDER_UART),
        ("Raspberry Pi 3 Model B Plus Rev 1.3", OLDER_UART),
        ("Raspberry Pi 4 Model B Rev 1.4", OLDER_UART),
        ("Raspberry Pi 5 Model B Rev 1.0", ["dtparam=uart0=on"]),
    ],
)
def test_a_blank_card_gets_i2c_its_uart_and_the_service(made_up_pi, model, uart):
    pi = made_up_pi(model)
    stock = pi.config.read_text()
    assert "sudo reboot" in pi.install()
    assert pi.config.read_text().startswith(stock)
    assert settings_for_every_board(pi) == I2C + uart
    assert pi.cmdline.read_text() == "console=tty1 root=PARTUUID=4e639091-02 rootwait\n"
    assert pi.files()["etc/modules-load.d/liftboy.conf"] == b"i2c-dev\n"
    assert "etc/polkit-1/rules.d/50-liftboy.rules" in pi.files()
    assert "systemctl --quiet enable liftboy.service" in pi.calls
    assert "usermod --append --groups liftboy maker" in pi.calls
    assert pi.store.stat().st_mode & 0o7777 == 0o2770


def test_a_second_run_changes_nothing_and_does_not_stop_the_game(box):
    before = box.files()
    assert "the box is running" in box.install()
    assert box.files() == before
    assert not [call for call in box.calls if "stop" in call or call.startswith("apt-get")]


def test_a_second_run_before_the_reboot_still_asks_for_it(pi):
    pi.install()
    assert "sudo reboot" in pi.install()


@pytest.mark.parametrize(
    ("settings", "needs_spi"),
    [
        (b'[[readers]]\nkind = "rc522"\n', True),
        ('readers = [{Kind = "RC522"}]\r\n'.encode("utf-16"), True),
        ("[panel]\nbus = “spi”\n".encode(), True),
        (b'[[readers]]\nkind = "lines" # kind = "rc522"\n[buttons]\nok = 10\n', False),
    ],
)
def test_spi_is_switched_on_only_for_a_box_that_uses_it(box, settings, needs_spi):
    before = box.config.read_text()
    (box.root / "etc/liftboy.toml").write_bytes(settings)
    assert ("sudo reboot" in box.install()) == needs_spi
    assert ("dtparam=spi=on" in settings_for_every_board(box)[:-1]) == needs_spi
    (box.root / "etc/liftboy.toml").unlink()
    box.install()
    assert box.config.read_text() == before


def test_a_reader_that_types_gets_its_package_and_its_group(pi):
    pi.install()
    assert any(call.startswith("apt-get install") and "python3-evdev" in call for call in pi.calls)
    assert "usermod --append --groups input maker" in pi.calls


def test_a_card_moved_to_a_pi_5_gets_that_uart_instead(box):
    (box.root / "proc/device-tree/model").write_text("Raspberry Pi 5 Model B Rev 1.0\0")
    assert "sudo reboot" in box.install()
    assert settings_for_every_board(box) == [*I2C, "dtparam=uart0=on"]
    assert "disable-bt" not in box.config.read_text()


def test_boot_files_saved_on_windows(pi):
    pi.config.write_bytes(b"dtparam=audio=on\r\n[pi5]\r\narm_boost=1")
    pi.cmdline.write_bytes(b"root=/dev/mmcblk0p2  console=tty1 console=ttyAMA0,115200\r\n")
    pi.install()
    assert pi.cmdline.read_bytes() == b"root=/dev/mmcblk0p2 console=tty1\n"
    assert "arm_boost=1" in pi.config.read_text().splitlines()
    pi.config.write_text(pi.config.read_text(), newline="\r\n")
    pi.install()
    assert pi.config.read_text().count("i2c_arm=on") == 1
    pi.install("--uninstall")
    assert pi.cmdline.read_bytes() == b"root=/dev/mmcblk0p2 console=tty1 console=ttyAMA0,115200\n"


@pytest.mark.parametrize(
    ("stock", "installed"),
    [
        ("console=serial0,115200 root=x", "console=tty1 root=x"),
        ("root=x", "root=x console=tty1"),
        ("a console=tty3 console=serial0,115200 root=x", "a console=tty3 root=x"),
        ("console=tty1 console=ttyS0 console=ttyGS0 a", "console=tty1 console=ttyGS0 a"),
        ("root=x  console=tty1", "root=x  console=tty1"),
    ],
)
def test_a_console_always_remains_and_all_come_back_in_their_order(pi, stock, installed):
    pi.cmdline.write_text(f"{stock}\n")
    for _ in range(2):
        pi.install()
        assert pi.cmdline.read_text() == f"{installed}\n"
    pi.install("--uninstall")
    assert pi.cmdline.read_text() == f"{stock}\n"


def test_the_makers_later_changes_to_the_consoles_outlive_uninstalling(box):
    box.cmdline.write_text("root=x console=tty3 quiet\n")
    box.install("--uninstall")
    assert box.cmdline.read_text() == "console=serial0,115200 root=x console=tty3 quiet\n"


def test_a_card_that_the_first_release_left_with_no_console_gets_one(box):
    lines = box.config.read_text().splitlines(keepends=True)
    box.config.write_text("".join(line for line in lines if "in their order" not in line))
    box.cmdline.write_text("root=x\n")
    box.install()
    assert box.cmdline.read_text() == "root=x console=tty1\n"
    box.install("--uninstall")
    assert box.cmdline.read_text() == "root=x console=serial0,115200\n"


def test_with_no_overlay_to_end_a_hats_own_is_not_suppressed(pi):
    pi.config.write_text("#dtoverlay=vc4-kms-v3d\n")
    pi.install()
    assert "dtoverlay=" not in pi.config.read_text().splitlines()


def test_cloud_init_is_off_while_the_box_is_installed(pi):
    switch = pi.root / "etc/cloud/cloud-init.disabled"
    switch.parent.mkdir(parents=True)
    pi.install()
    assert switch.exists()
    pi.install("--uninstall")
    assert not switch.exists()

    switch.touch()  # the maker's own
    pi.install()
    pi.install("--uninstall")
    assert switch.exists()


def test_an_overlay_on_the_boxs_pins_is_named(pi):
    pi.config.write_text("dtoverlay=gpio-shutdown\n")
    assert "Warning: the overlay gpio-shutdown takes GPIO 3" in pi.install(PYTHON=sys.executable)


def test_going_back_to_the_first_release_takes_the_shutdown_hook_away(box):
    hook = box.root / "usr/lib/systemd/system-shutdown/liftboy.shutdown"
    assert os.access(hook, os.X_OK)
    (box.root / "opt/liftboy/current/hardware/pi/liftboy.shutdown").unlink()
    box.download("two", on_run="exit 2")
    box.install(expect=1)
    assert box.running and not hook.exists()


def test_an_upgrade_restarts_the_box_and_leaves_the_data_alone(box):
    games = (box.store / "games.db").stat()
    box.download("two")
    box.install()
    assert box.liftboy("--version").stdout.startswith("two ")
    assert box.running
    assert "systemctl stop liftboy.service" in box.calls
    now = (box.store / "games.db").stat()
    assert (now.st_ino, now.st_mtime_ns) == (games.st_ino, games.st_mtime_ns)
    assert box.files()["etc/liftboy.toml"] == b'language = "fr"\n'
    assert len(list((box.root / "opt/liftboy/releases").iterdir())) == 1
    assert list(box.store.parent.iterdir()) == [box.store]


def test_a_new_python_from_the_os_gets_a_new_venv(box):
    old = box.files()["opt/liftboy/current"]
    box.install(FAKE_PYTHON="3.13.5")
    assert box.files()["opt/liftboy/current"] != old


@pytest.mark.parametrize(
    ("release", "fail"),
    [
        ({}, "python3 -m venv*"),
        ({}, "python -m pip*"),
        ({}, "sync --file-system*"),
        ({}, "sync *liftboy.service.new"),
        ({"on_help": "exit 1"}, ""),
        ({"on_run": "exit 2"}, ""),
    ],
    ids=["venv", "download", "card", "unit", "will not load", "will not start"],
)
def test_an_upgrade_that_fails_leaves_the_working_box(box, release, fail):
    before = box.files()
    box.download("two", **release)
    with (box.source / "hardware/pi/liftboy.service").open("a") as unit:
        unit.write("# changed\n")
    box.install(expect=1, FAIL=fail)
    assert box.files() == before
    assert box.running


def test_a_dropped_connection_in_the_middle_of_an_upgrade_leaves_the_working_box(box):
    before = box.files()
    the_script = "$(awk '/^PPid/ { print $2 }' /proc/$PPID/status)"
    box.download("two", on_run=f"kill -HUP {the_script}")
    assert "back on the release that it had" in box.install(expect=1)
    assert box.files() == before
    assert box.running


def test_a_release_that_converts_the_store_and_dies_is_taken_back_with_the_store(box):
    box.download("two", on_run='echo converted >"$store/games.db"; exit 1')
    assert "back on the release that it had" in box.install(expect=1)
    assert (box.store / "games.db").read_text() == "many evenings"
    assert box.store.stat().st_mode & 0o7777 == 0o2770
    assert box.liftboy("--version").stdout.startswith("one ")
    assert box.running


def test_a_rollback_takes_back_a_real_store_and_its_second_copy(box):
    kept = Path(__file__).parents[1] / "store" / "format_1.db"
    shutil.copy(kept, box.store / "liftboy.db")
    convert = f'{sys.executable} -m liftboy players add Dan --data "$store"'
    box.download("two", on_run=f"{convert}; exit 1")
    box.install(expect=1)
    (failed,) = box.store.parent.glob("liftboy.failed-*")
    assert (failed / "copy" / "box.txt").exists() and not (box.store / "copy").exists()
    assert (box.store / "liftboy.db").read_bytes() == kept.read_bytes()


def test_the_copy_of_the_store_is_on_the_card_before_the_new_release_starts(box):
    box.download("two")
    box.install()
    calls = box.calls
    stopped = calls[calls.index("systemctl stop liftboy.service") :]
    until_start = stopped[: stopped.index("systemctl start liftboy.service")]
    assert any(call.startswith(f"sync --file-system {box.store}.before") for call in until_start)


def test_a_box_that_never_started_can_still_be_upgraded(pi):
    pi.download("one", on_run="exit 1")
    pi.install()
    (pi.root / "run/liftboy-reboot-due").unlink()
    pi.download("two", on_run="exit 1")
    assert "liftboy doctor" in pi.install()
    assert pi.liftboy("--version").stdout.startswith("two ")


def test_a_first_install_that_fails_leaves_the_boot_files_and_can_be_run_again(pi):
    blank = pi.files()
    assert "run this again" in pi.install(expect=1, FAIL="python -m pip*")
    assert pi.files() == blank
    assert "sudo reboot" in pi.install()


def test_uninstall_gives_back_the_stock_card_and_keeps_the_games(pi):
    blank = pi.files()
    pi.install()
    pi.reboot()
    pi.install()
    (pi.store / "games.db").write_text("many evenings")
    # The source folder is often gone by then.
    done = pi.run(pi.root / "opt/liftboy/current/hardware/pi/install.sh", "--uninstall")
    assert done.returncode == 0, done.stderr
    assert pi.files() == blank | {"var/lib/liftboy/games.db": b"many evenings"}
    assert not pi.running
    pi.install("--uninstall")


def assert_dry(pi, *words):
    before = pi.files()
    said = pi.install("--dry-run", *words, FAKE_UID="1000")
    assert pi.files() == before
    assert {call.split()[0] for call in pi.calls} <= {"dpkg-query", "getent", "python3"}
    assert not [call for call in pi.calls if "venv" in call and "dpkg" not in call]
    return said


def test_a_dry_run_says_what_it_would_do_and_does_none_of_it(pi):
    said = assert_dry(pi)
    assert "would run: apt-get install" in said
    assert "> dtoverlay=disable-bt" in said


def test_a_dry_upgrade_and_a_dry_uninstall(box):
    box.download("two")
    assert "would run: systemctl stop" in assert_dry(box)
    assert "< dtoverlay=disable-bt" in assert_dry(box, "--uninstall")


def assert_refused(pi, cure, *words, **env):
    before = pi.files()
    assert cure in pi.install(*words, expect=2, **env)
    assert pi.files() == before


@pytest.mark.parametrize(
    ("model", "cure"),
    [("Some Laptop", "python3 run.py"), ("Raspberry Pi Zero W Rev 1.1", "Zero 2 W, 3, 4 or 5")],
)
def test_another_machine_is_refused(made_up_pi, model, cure):
    assert_refused(made_up_pi(model), cure)


def test_mistakes_are_refused_with_their_cure(pi):
    assert_refused(pi, "run it with sudo", FAKE_UID="1000")
    assert_refused(pi, "--dry-run and --uninstall", "--dryrun")
    (pi.fake / "passwd-liftboy").write_text("liftboy:x:1000:1000::/home/liftboy:/bin/bash\n")
    assert_refused(pi, "another user name")
    pi.cmdline.unlink()
    assert_refused(pi, "Bookworm or later")


def test_a_block_that_lost_its_end_does_not_swallow_the_makers_settings(box):
    box.config.write_text(box.config.read_text().replace("# liftboy: end\n", "gpu_mem=16\n"))
    assert_refused(box, "liftboy: end")
    assert_refused(box, "liftboy: end", "--uninstall")


def test_a_command_at_the_shell_has_the_boxs_store_and_the_makers_folder(box, tmp_path):
    done = box.liftboy("tags", "export", "my tags.csv", cwd=tmp_path)
    assert done.returncode == 3  # the program's own
    assert (tmp_path / "my tags.csv").read_text() == "tags\n"
    assert (box.store / "new.db").stat().st_mode & 0o060 == 0o060


def test_the_simulator_and_a_chosen_store_stay_out_of_the_boxs(box):
    assert box.liftboy("stats").stdout == f"one {box.store}\n"
    assert box.liftboy("sim").stdout == "one \n"
    assert box.liftboy("stats", LIFTBOY_DATA="elsewhere").stdout == "one elsewhere\n"


def test_someone_who_may_not_open_the_store_is_told_the_cure(box):
    shutil.rmtree(box.store)  # root can write to any folder that exists
    done = box.liftboy("stats")
    assert done.returncode == 2
    assert "usermod -aG liftboy" in done.stderr
    assert box.liftboy("stats", "--data", "mine").returncode == 0


def test_the_real_source_and_a_real_game_install_into_a_real_venv(pi):
    (pi.path / "python3").unlink()
    (pi.path / "python3").symlink_to(Path(sys.executable).resolve())
    pi.source = PROJECT
    pip_settings = {name: value for name, value in os.environ.items() if name != "PATH"}
    pi.install(**pip_settings)
    done = pi.liftboy("players")
    assert done.returncode == 0, done.stderr
    assert pi.liftboy("--version").stdout.startswith("liftboy ")

    # The release is now a copy, and the one that its commands first named is gone.
    pi.install("--add-game", PROJECT / "examples/goofspiel", **pip_settings)
    done = pi.liftboy("check-game", "goofspiel")
    assert done.returncode == 0, done.stderr
