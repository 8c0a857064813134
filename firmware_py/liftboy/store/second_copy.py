"""The second copy: a text file for each part of the store, with a checksum.

A finished game's file is also a record, which needs no liftboy to be read. What the box reads back
is its last two lines: the part's rows as JSON, and the CRC-32 of all above.
"""

import json
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from liftboy.store import database, games, schema
from liftboy.store.parts import BOX, Part

_GAME_FILE = re.compile(r"game-(\d{5,18})\.txt")
_NOTE = "# liftboy mends its store from the two lines below, as long as this file is unchanged.\n"


class SecondCopy:
    def __init__(self, store_folder: Path, name: str = database.COPY) -> None:
        self.folder = store_folder / name

    def path(self, number: int) -> Path:
        return self.folder / ("box.txt" if number == BOX else f"game-{number:05}.txt")

    def has_file(self, number: int) -> bool:
        return os.path.lexists(self.path(number))

    def numbers(self) -> set[int]:
        matches = (_GAME_FILE.fullmatch(path.name) for path in self.folder.glob("game-*"))
        return {int(match[1]) for match in matches if match}

    def read(self, number: int) -> Part | None:
        """None if the file is missing or damaged. Raises NewerStore."""
        try:
            data = self.path(number).read_bytes()
        except OSError:
            return None
        body = data[: -len(_checksum_line(b""))]
        if not body or data != body + _checksum_line(body):
            return None
        stored = json.loads(body.splitlines()[-1].removeprefix(b"#"), object_hook=_read_blob)
        if stored["format"] > schema.current():
            raise database.NewerStore(self.path(number), stored["format"])
        if stored["part"] != number:
            return None
        return Part.of(number, stored["revision"], map(tuple, stored["rows"]))

    def write(self, part: Part) -> None:
        """A power cut leaves the old file or the new one."""
        stored = {
            "format": schema.current(),
            "part": part.number,
            "revision": part.revision,
            "rows": list(part.rows.values()),
        }
        rows = json.dumps(stored, separators=(",", ":"), default=_write_blob)
        body = f"{games.finished_record(part)}{_NOTE}# {rows}\n".encode()
        self.folder.mkdir(exist_ok=True)
        draft = self.folder / "draft"
        with draft.open("wb") as file:
            file.write(body + _checksum_line(body))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path(part.number))

    def set_aside(self, number: int) -> None:
        """For a damaged file that nothing can replace: a person may still read its record."""
        with suppress(FileNotFoundError):
            self.path(number).replace(self.folder / f"damaged-{self.path(number).name}")


def _checksum_line(body: bytes) -> bytes:
    return f"# {zlib.crc32(body):08x}\n".encode()


def _write_blob(value: bytes) -> dict[str, str]:
    return {"hex": value.hex()}


def _read_blob(value: dict[str, str]) -> object:
    return bytes.fromhex(value["hex"]) if "hex" in value else value
