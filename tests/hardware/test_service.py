"""The files in hardware/pi, through the tools that will read them."""

import configparser
import json
import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
PI = PROJECT / "hardware/pi"
UNIT_SUFFIXES = (".service", ".path", ".timer")


def output_of(*command):
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_the_scripts_pass_shellcheck(needs):
    scripts = [*PI.glob("*.sh"), PI / "liftboy", PI / "liftboy.shutdown"]
    scripts += [PROJECT / ".ci/check_pi_wheels.sh", *PROJECT.glob("vm/guest/*.sh")]
    scripts += PROJECT.glob("vm/guest/files/usr/local/sbin/*")
    assert output_of(needs("shellcheck"), "--external-sources", *scripts) == (0, "")


def test_the_installed_units_pass_systemds_check(pi, needs):
    def verify():
        names = [path.name for path in PI.glob("liftboy*") if path.suffix in UNIT_SUFFIXES]
        return output_of(needs("systemd-analyze"), "verify", f"--root={pi.root}", *names)

    pi.install()
    (pi.root / "bin").mkdir()
    for program in ("bash", "chmod", "sh"):
        shutil.copy(needs(program), pi.root / "bin")
    units = pi.root / "etc/systemd/system"
    shutil.copy(PI / "liftboy-card.service", units)
    (units / "sysinit.target").write_text("[Unit]\nDescription=Made up\n")
    assert verify() == (0, "")

    unit = units / "liftboy.service"
    unit.write_text(unit.read_text().replace("WatchdogSec", "WatchDogSec"))
    assert "WatchDogSec" in verify()[1]


def test_the_box_is_unprivileged_watched_and_waits_for_no_network():
    unit = configparser.ConfigParser()
    unit.read(PI / "liftboy.service")
    service = unit["Service"]
    assert (service["User"], service["NoNewPrivileges"]) == ("liftboy", "yes")
    assert set(service["SupplementaryGroups"].split()) == {
        "gpio",
        "i2c",
        "spi",
        "dialout",
        "input",
        "audio",
    }
    assert (service["Type"], service["Restart"]) == ("notify", "on-failure")
    assert service.getint("WatchdogSec") > 0
    assert service["WorkingDirectory"] == "/run/" + service["RuntimeDirectory"]
    assert not {"after", "wants", "requires"} & set(unit["Unit"])


@pytest.mark.parametrize(
    ("user", "action", "job", "answer"),
    [
        ("liftboy", "login1.power-off", "", "yes"),
        ("liftboy", "NetworkManager.wifi.share.protected", "", "yes"),
        ("liftboy", "NetworkManager.wifi.share.open", "", "none"),
        ("liftboy", "systemd1.manage-units", "start liftboy-country@FR.service", "yes"),
        ("liftboy", "systemd1.manage-units", "start liftboy-country@FR;x.service", "none"),
        ("liftboy", "systemd1.manage-units", "stop liftboy-country@FR.service", "none"),
        ("liftboy", "systemd1.manage-units", "start ssh.service", "none"),
        ("maker", "login1.power-off", "", "none"),
    ],
)
def test_the_box_may_switch_off_and_keep_its_wifi_and_nothing_more(
    needs, user, action, job, answer
):
    details = json.dumps(dict(zip(("verb", "unit"), job.split(), strict=False)))
    asked = f'{{id: "org.freedesktop.{action}", lookup: (key) => ({details})[key]}}'
    question = f'[{asked}, {{user: "{user}"}}]'
    polkit = f"""var polkit = {{
        Result: {{YES: "yes", NOT_HANDLED: "none"}},
        addRule: rule => console.log(rule(...{question})),
    }};"""
    rule = (PI / "50-liftboy.rules").read_text()
    assert output_of(needs("node"), "--eval", polkit + rule) == (0, answer + "\n")
