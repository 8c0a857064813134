"""The Pi's root side of an update: checks each file, and has install.sh install a good one.

liftboy-update.service runs it. It trusts nothing of the box's service, whose end of the exchange
is `liftboy.devices.updates`. A file that is being installed stays until the result is on the
card, so an install that a power cut ends is made again at the next boot.
"""

import errno
import json
import os
import shutil
import stat
import subprocess
import time
from dataclasses import asdict
from pathlib import Path
from zipfile import ZipFile

from packaging.version import Version

from liftboy import __version__
from liftboy.deploy.update_file import SUFFIX, Refused, open_signed
from liftboy.devices.updates import FOLDER, INBOX, MAX_BYTES, RESULT, VERDICT
from liftboy.update_report import Release, UpdateReport, UpdateState

# For the log on the boot partition. The box has its own words, in the family's language.
LOG_WORDS = {
    UpdateState.INSTALLED: "Installed.",
    UpdateState.FAILED: "The update failed, for the reason above. The box is as it was.",
    UpdateState.NOT_AN_UPDATE: "Refused: this is not a file from 'liftboy make-update'.",
    UpdateState.CUT: "Refused: its end is missing. Copy it again, and eject the card properly.",
    UpdateState.UNSIGNED: "Refused: it has no signature. Make it with 'liftboy make-update'.",
    UpdateState.DAMAGED: "Refused: it has changed since it was signed. Copy or make it again.",
    UpdateState.FOREIGN: "Refused: it is not signed with the key that prepared this card.",
    UpdateState.NO_KEY: "Refused: this box knows no maker. Run 'liftboy card' on its card.",
    UpdateState.OLDER: "Refused: it is older than the release on the box.",
    UpdateState.SAME: "The box has this release already.",
    UpdateState.NO_ROOM: "Refused: the card is full.",
}


class Updater:
    def __init__(self, root: Path) -> None:
        self._folder = root / FOLDER.relative_to("/")
        self._inbox, self._private = self._folder / INBOX, self._folder / "private"
        self._home, self._boot = root / "opt/liftboy", root / "boot/firmware"

    def work(self) -> None:
        """Does all that is waiting. systemd starts it again for as long as a request is left."""
        self._private.mkdir(mode=0o700, exist_ok=True)
        for request in sorted(self._inbox.glob("*.check"), key=lambda path: path.lstat().st_mtime):
            self._check_upload(request)
        for request in list(self._inbox.glob("*.install")):
            self._confirm(request)
        for file in list(self._private.glob("*.install")):
            self._install(file, ticket=file.stem)
            file.unlink()
        for file in sorted(self._boot.glob(f"*{SUFFIX}")):
            if file.is_file() and not file.name.startswith("."):  # macOS adds a ._ file to each
                self._install_from_the_card(file)

    def _check_upload(self, request: Path) -> None:
        ticket = request.stem
        for earlier in self._private.glob("*.ready"):
            earlier.unlink()
        file = self._private / f"{ticket}.ready"
        try:
            self._take(request, file)
            _, release = self._open(file)
            report = UpdateReport(ticket, self._compare(release), release)
        except (Refused, OSError) as error:
            report = UpdateReport(ticket, _state_after(error))
        if report.state is not UpdateState.READY:
            file.unlink(missing_ok=True)
        self._tell(VERDICT, report)

    def _take(self, request: Path, copy: Path) -> None:
        """A copy, since the service could still write to its file, or have sent a link."""
        try:
            descriptor = os.open(request, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
            with os.fdopen(descriptor, "rb") as file:
                facts = os.fstat(descriptor)
                if not stat.S_ISREG(facts.st_mode) or facts.st_size > MAX_BYTES:
                    raise Refused(UpdateState.NOT_AN_UPDATE)
                copy.write_bytes(file.read(facts.st_size))
        finally:
            _remove(request)

    def _confirm(self, request: Path) -> None:
        ticket = request.stem
        file = self._private / f"{ticket}.ready"
        if file.exists():
            file.rename(self._private / request.name)
        elif not self._was_confirmed(ticket):
            self._tell(RESULT, UpdateReport(ticket, UpdateState.EXPIRED))
        _remove(request)

    def _was_confirmed(self, ticket: str) -> bool:
        """A second press on the box must not replace the result of the first."""
        result = self._folder / RESULT
        return result.exists() and json.dumps(ticket) in result.read_text("utf-8")

    def _install_from_the_card(self, file: Path) -> None:
        """Whoever holds the card needs no confirmation. A file that is no good is set aside."""
        if self._install(file, ticket="") in (UpdateState.INSTALLED, UpdateState.SAME):
            file.unlink()
        else:
            file.replace(file.with_name(f"{file.name}.refused"))
        os.sync()

    def _install(self, file: Path, ticket: str) -> UpdateState:
        name = "an uploaded update" if ticket else file.name
        self._log(f"\n== {time.strftime('%Y-%m-%d %H:%M UTC', time.gmtime())}: {name}\n")
        release = None
        try:
            bundle, release = self._open(file)
            state = self._compare(release)
            begun = UpdateReport(ticket, UpdateState.INSTALLING, release)
            # After a power cut the new release may be in place, with the install unfinished.
            if state is UpdateState.READY or (state is UpdateState.SAME and self._told(begun)):
                self._tell(RESULT, begun)
                state = self._run_installer(bundle)
        except (Refused, OSError) as error:
            state = _state_after(error)
            if isinstance(error, OSError):
                self._log(f"{error}\n")
        self._log(f"{LOG_WORDS[state]}\n")
        self._tell(RESULT, UpdateReport(ticket, state, release))
        return state

    def _open(self, file: Path) -> tuple[ZipFile, Release]:
        key = self._home / "maker.pub"
        if not key.exists():
            raise Refused(UpdateState.NO_KEY)
        bundle = open_signed(file, key.read_text("utf-8").strip())
        return bundle, _release(bundle.read("release.json"))

    def _compare(self, offered: Release) -> UpdateState:
        noted = self._home / "current/release.json"
        present = _release(noted.read_bytes()) if noted.exists() else Release(__version__)
        if offered == present:
            return UpdateState.SAME
        older = (Version(offered.version), offered.made) < (Version(present.version), present.made)
        return UpdateState.OLDER if older else UpdateState.READY

    def _run_installer(self, bundle: ZipFile) -> UpdateState:
        folder = self._private / "bundle"
        shutil.rmtree(folder, ignore_errors=True)
        try:
            bundle.extractall(folder)
            command = ["/bin/bash", str(folder / "hardware/pi/install.sh")]
            done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        self._log(done.stdout.decode(errors="replace"))
        return UpdateState.FAILED if done.returncode else UpdateState.INSTALLED

    def _tell(self, name: str, report: UpdateReport) -> None:
        """First, all that the report speaks of goes to the card."""
        unfinished = self._folder / f"{name}.new"
        unfinished.write_text(_as_json(report), "utf-8")
        os.sync()
        unfinished.replace(self._folder / name)
        os.sync()

    def _told(self, report: UpdateReport) -> bool:
        result = self._folder / RESULT
        return result.exists() and result.read_text("utf-8") == _as_json(report)

    def _log(self, text: str) -> None:
        print(text, end="", flush=True)
        try:
            with (self._boot / "liftboy-log.txt").open("a", encoding="utf-8") as log:
                log.write(text)
        except OSError as error:  # a full boot partition must not stop an update
            print(f"That is not in the log on the boot partition: {error}")


def _release(noted: bytes) -> Release:
    """A later release may note more."""
    facts = json.loads(noted)
    return Release(facts["version"], facts["made"])


def _as_json(report: UpdateReport) -> str:
    return json.dumps(asdict(report) | {"state": report.state.value})


def _state_after(error: Refused | OSError) -> UpdateState:
    if isinstance(error, Refused):
        return error.state
    if error.errno in (errno.ELOOP, errno.EISDIR):
        return UpdateState.NOT_AN_UPDATE
    return UpdateState.NO_ROOM if error.errno == errno.ENOSPC else UpdateState.FAILED


def _remove(path: Path) -> None:
    if stat.S_ISDIR(path.lstat().st_mode):
        shutil.rmtree(path)
    else:
        path.unlink()


if __name__ == "__main__":
    Updater(Path(os.environ.get("LIFTBOY_TEST_ROOT", "/"))).work()
