"""An update file: a line that names the format, a line of JSON, and a bundle as a zip file.

The JSON has the zip file's size and signature, so nothing is unpacked before it is trusted.
"""

import io
import json
import zipfile
from dataclasses import asdict, dataclass
from pathlib import Path

from liftboy.deploy import signing
from liftboy.devices.updates import MAX_BYTES
from liftboy.typed_json import read_or
from liftboy.update_report import UpdateState

SUFFIX = ".update"
FIRST_LINE = b"liftboy update 1\n"
LONGEST_HEADER = 1 << 14


class Refused(Exception):
    def __init__(self, state: UpdateState) -> None:
        self.state = state


@dataclass(frozen=True)
class _Header:
    size: int
    signature: str = ""


def pack(bundle: Path, key: Path) -> bytes:
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", strict_timestamps=False) as archive:
        for path in sorted(bundle.rglob("*")):
            archive.write(path, path.relative_to(bundle))
    content = zipped.getvalue()
    header = _Header(len(content), signing.sign(key, content))
    return FIRST_LINE + json.dumps(asdict(header)).encode() + b"\n" + content


def open_signed(file: Path, public_key: str) -> zipfile.ZipFile:
    """The bundle, if the owner of that key has signed it. Raises `Refused` otherwise."""
    content, signature = _read(file)
    if not signature:
        raise Refused(UpdateState.UNSIGNED)
    if not signing.is_signed(content, signature, public_key):
        by_another = signing.is_signed(content, signature)
        raise Refused(UpdateState.FOREIGN if by_another else UpdateState.DAMAGED)
    return zipfile.ZipFile(io.BytesIO(content))


def _read(path: Path) -> tuple[bytes, str]:
    with path.open("rb") as file:
        if path.stat().st_size > MAX_BYTES or not FIRST_LINE.startswith(file.read(len(FIRST_LINE))):
            raise Refused(UpdateState.NOT_AN_UPDATE)
        line, content = file.readline(LONGEST_HEADER), file.read()
    if not content and not line.endswith(b"\n"):
        raise Refused(UpdateState.CUT)
    header: _Header | None = read_or(None, line.decode(errors="replace"), _Header)
    if header is None:
        raise Refused(UpdateState.DAMAGED)
    if len(content) < header.size:
        raise Refused(UpdateState.CUT)
    return content, header.signature
