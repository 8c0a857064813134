"""Hands an update file to the Pi's root side, `liftboy.deploy.updater`, and reads its reports.

The service can write only in the inbox. `TICKET.check` there is a file to check, and an empty
`TICKET.install` confirms it. Every method touches the disk, and none waits for the root side.
"""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from liftboy.errors import DeviceError
from liftboy.typed_json import read_or
from liftboy.update_report import UpdateReport

FOLDER = Path("/var/spool/liftboy")
INBOX, VERDICT, RESULT = "inbox", "verdict.json", "result.json"
MAX_BYTES = 256 << 20  # about ten times what an update takes


class Updates:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._folder, self._inbox = folder, folder / INBOX

    @property
    def available(self) -> bool:
        """False anywhere but in the service that install.sh has set up."""
        return os.access(self._inbox, os.W_OK)

    def hand_over(self, file: BinaryIO) -> str:
        """Has the file checked, and gives its ticket. It copies the file: keep it off the loop."""
        ticket = secrets.token_hex(8)
        self._send(f"{ticket}.check", file)
        return ticket

    def verdict(self, ticket: str) -> UpdateReport | None:
        """READY or a refusal. None until the check is done, or once a later file has had one."""
        report = self._read(VERDICT)
        return report if report and report.ticket == ticket else None

    def confirm(self, ticket: str) -> None:
        """Has a READY file installed. The root side restarts the box when the release is built."""
        self._send(f"{ticket}.install", None)

    def last_result(self) -> UpdateReport | None:
        """Of the last update that was confirmed or found on the boot partition.

        A box that an update has just started still reads INSTALLING for a moment.
        """
        return self._read(RESULT)

    def _send(self, name: str, content: BinaryIO | None) -> None:
        unfinished = self._inbox / f"{name}.part"
        try:
            for leftover in self._inbox.glob("*.part"):  # from a power cut
                leftover.unlink(missing_ok=True)
            with unfinished.open("wb") as file:
                if content:
                    shutil.copyfileobj(content, file)
            unfinished.rename(self._inbox / name)
        except OSError as error:
            with suppress(OSError):
                unfinished.unlink()
            raise DeviceError(
                f"the update cannot be stored in {self._inbox}: {error.strerror}"
            ) from None

    def _read(self, name: str) -> UpdateReport | None:
        try:
            text = (self._folder / name).read_text("utf-8", errors="replace")
        except OSError:
            return None
        return read_or(None, text, UpdateReport)
