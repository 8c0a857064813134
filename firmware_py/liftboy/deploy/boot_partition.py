"""A card's boot partition, as Raspberry Pi Imager leaves it, and how to make it run card.sh.

Imager sets the first boot up with a script, firstrun.sh, or with cloud-init's files. The script
gets one more line. Any other card gets words in cmdline.txt, so cloud-init's files are never
touched. Words would not do beside the script: Raspberry Pi OS rewrites their paths, and the script
deletes them.
"""

import os
import re
import shutil
from pathlib import Path

from liftboy.errors import BadInput, Unwritable

START = "/boot/firmware/liftboy/hardware/pi/card.sh"
START_LINE = f"/bin/bash {START}\n"
# systemd.run alone would replace the usual boot. card.sh deletes from the first word to the last.
START_WORDS = (
    f" systemd.run={START} systemd.run_success_action=none systemd.run_failure_action=none"
    " systemd.unit=multi-user.target systemd.wants=kernel-command-line.service"
)
COUNTRY_WORD = re.compile(r" cfg80211\.ieee80211_regdom=(\S*)")
_IMAGERS_START = re.compile(r" systemd\.run=\S*/firstrun\.sh")
_USER_NAMED_LIFTBOY = re.compile(r"""(^[ -]*name:|/userconf) +["']?liftboy["']?(\s|$)""", re.M)
_WRITE_AGAIN = "write the card again with Raspberry Pi Imager"


class BootPartition:
    def __init__(self, folder: Path) -> None:
        """Refuses a folder on which the install could not succeed."""
        self.folder, self.bundle = folder, folder / "liftboy"
        if not self._read("cmdline.txt").strip() or not self._has("config.txt"):
            raise BadInput(
                f"{folder} is not a Pi's boot partition: it lacks cmdline.txt or config.txt; "
                "take the card out and put it in again, and name the drive called bootfs"
            )
        if self._has("kernel7.img"):
            raise BadInput(f"this is a 32-bit system; {_WRITE_AGAIN}, and choose Lite (64-bit)")
        if _USER_NAMED_LIFTBOY.search(self._read("firstrun.sh") + self._read("user-data")):
            raise BadInput(f"the user may not be called liftboy, like the service; {_WRITE_AGAIN}")
        if "systemd.run=" in self._cmdline and not self._runs_imagers_script:
            raise BadInput(
                f"cmdline.txt starts a script that is not Imager's, or is missing; {_WRITE_AGAIN}"
            )

    @property
    def country(self) -> str | None:
        found = COUNTRY_WORD.search(self._cmdline)
        return found[1] if found else None

    def refuse_a_second_country(self, country: str) -> None:
        """Imager's files would set theirs again at the first boot."""
        settings = self._read("firstrun.sh") + self._read("network-config")
        present = self.country
        if (
            present
            and present != country
            and re.search(f"[\"']{re.escape(present)}[\"']", settings)
        ):
            raise BadInput(
                f"Imager has set the Wi-Fi country to {present}; leave out --country, "
                f"or {_WRITE_AGAIN}"
            )

    def take(self, bundle: Path, country: str | None) -> None:
        """Copies the bundle, and only then has the next boot install it."""
        unfinished, earlier = self.folder / "liftboy.new", self.folder / "liftboy.old"
        try:
            for leftover in (unfinished, earlier):
                shutil.rmtree(leftover, ignore_errors=True)
            for file in filter(Path.is_file, bundle.rglob("*")):
                _write(unfinished / file.relative_to(bundle), file.read_bytes())
            if self.bundle.exists():
                self.bundle.rename(earlier)
            unfinished.rename(self.bundle)
            shutil.rmtree(earlier, ignore_errors=True)
            self._start_at_next_boot(country)
        except OSError as error:
            shutil.rmtree(unfinished, ignore_errors=True)
            cure = "check that the card has room, and that its adapter is not locked"
            raise Unwritable(self.folder, error, cure) from None

    def _start_at_next_boot(self, country: str | None) -> None:
        cmdline = self._cmdline
        if country:
            # Imager's script deletes all that follows its own first word.
            start, word, rest = COUNTRY_WORD.sub("", cmdline).partition(" systemd.run=")
            cmdline = f"{start} cfg80211.ieee80211_regdom={country}{word}{rest}"
        if self._runs_imagers_script:
            # At the top: the script ends by deleting itself, and Raspberry Pi OS rewrites its end.
            first, _, rest = self._read("firstrun.sh").replace(START_LINE, "").partition("\n")
            self._replace("firstrun.sh", f"{first}\n{START_LINE}{rest}")
        else:
            cmdline += START_WORDS
        if cmdline != self._read("cmdline.txt").strip():
            self._replace("cmdline.txt", f"{cmdline}\n")

    @property
    def _cmdline(self) -> str:
        """Its one line, without our words."""
        return " ".join(self._read("cmdline.txt").splitlines()).strip().replace(START_WORDS, "")

    @property
    def _runs_imagers_script(self) -> bool:
        return bool(_IMAGERS_START.search(self._cmdline)) and self._has("firstrun.sh")

    def _has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    def _read(self, name: str) -> str:
        """Empty if it is missing. Any byte comes back as it was, as a Wi-Fi's name must."""
        try:
            return (self.folder / name).read_bytes().decode("utf-8", "surrogateescape")
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except OSError as error:
            raise BadInput(f"{self.folder / name} cannot be read: {error.strerror}") from None

    def _replace(self, name: str, text: str) -> None:
        unfinished = self.folder / f"{name}.new"
        _write(unfinished, text.encode("utf-8", "surrogateescape"))
        unfinished.replace(self.folder / name)


def _write(path: Path, content: bytes) -> None:
    """Right through to the card, which people pull out without ejecting it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
