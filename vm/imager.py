"""Stands for Raspberry Pi Imager: leaves a boot partition as each of its two methods does.

The kernel's words and the way that the script ends are those of Imager 2.0. The settings are fewer.
"""

import re
from pathlib import Path

HOST_NAME = "present"
INSTANCE = "rpi-imager-1790000000000"
FIRSTRUN = f"""\
#!/bin/bash

set +e

echo {HOST_NAME} >/etc/hostname
echo 127.0.1.1 {HOST_NAME} >>/etc/hosts
rm -f /boot/firstrun.sh
sed -i 's| systemd.run.*||g' /boot/cmdline.txt
exit 0
"""
FIRSTRUN_WORDS = (
    " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target"
)
# `runcmd` is the last thing that cloud-init does, and is where Imager switches SSH on.
USER_DATA = f"""\
#cloud-config
hostname: {HOST_NAME}
manage_etc_hosts: true
user:
  name: maker
  shell: /bin/bash
runcmd:
  - [ touch, /etc/imager-is-done ]
"""
NETWORK_CONFIG = """\
network:
  version: 2
  wifis:
    wlan0:
      dhcp4: true
      regulatory-domain: "FR"
      access-points:
        "Chez Chloé":
          password: "out of reach"
      optional: true
"""
CLOUD_INIT_FILES = {
    "meta-data": f"instance-id: {INSTANCE}\n",
    "user-data": USER_DATA,
    "network-config": NETWORK_CONFIG,
}


def write_firstrun(bootfs: Path) -> None:
    """For Bookworm."""
    (bootfs / "firstrun.sh").write_bytes(FIRSTRUN.encode())
    _add_words(bootfs, FIRSTRUN_WORDS)


def move_firstrun(bootfs: Path) -> None:
    """What Bookworm's initramfs does first: Imager's paths are from before /boot/firmware."""
    cmdline, script = bootfs / "cmdline.txt", bootfs / "firstrun.sh"
    cmdline.write_bytes(cmdline.read_bytes().replace(b"/boot/", b"/boot/firmware/"))
    start = re.split(rb"(?m)^.*rm.*firstrun\.sh$", script.read_bytes())[0]
    end = b"cd /boot/firmware; rm firstrun.sh; sed -i -E 's/ systemd\\.\\S*//g' cmdline.txt\n"
    script.write_bytes(start + end)


def write_cloud_init(bootfs: Path) -> None:
    """For Trixie."""
    for name, text in CLOUD_INIT_FILES.items():
        (bootfs / name).write_bytes(text.encode())
    _add_words(bootfs, f" cfg80211.ieee80211_regdom=FR ds=nocloud;i={INSTANCE}")


def _add_words(bootfs: Path, words: str) -> None:
    cmdline = bootfs / "cmdline.txt"
    cmdline.write_bytes(cmdline.read_bytes().strip() + words.encode())
