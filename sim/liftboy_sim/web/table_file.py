"""Keeps the table beside the store, so that a restart moves no piece."""

import json
import zlib
from pathlib import Path

from liftboy.engine.table.model import Saved

NAME = "simulator-table"
_FORMAT = 1  # a table in any other format is laid out afresh


def _heading(body: bytes) -> bytes:
    return f"liftboy table {_FORMAT} {zlib.crc32(body):08x}".encode()


class TableFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME
        self._written: Saved | None = None
        self.is_saving = True

    def read(self) -> Saved | None:
        """None if it is missing or damaged."""
        try:
            heading, _newline, body = self._path.read_bytes().partition(b"\n")
        except OSError:
            return None
        if heading != _heading(body):
            return None
        saved: Saved = json.loads(body)
        return saved

    def write(self, saved: Saved) -> None:
        """Only if it has changed. A failed write is tried again at the next change."""
        if saved == self._written:
            return
        self._written = saved
        body, draft = json.dumps(saved).encode(), self._path.with_suffix(".new")
        try:
            draft.write_bytes(_heading(body) + b"\n" + body)
            draft.replace(self._path)
        except OSError:
            self.is_saving = False
        else:
            self.is_saving = True
