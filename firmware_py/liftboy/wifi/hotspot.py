"""The hotspot's password, and the code that a phone's camera joins it by."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import segno
from segno.helpers import make_wifi_data

FILE = "hotspot.txt"  # beside the store and not in it, so that no backup has the password
# Easy to read and to type on a TV. With nine of them, the usual name still fits the smaller code.
_SIGNS, _LENGTH = "abcdefghjkpqrstuvxyz23456789", 9
_CODE_START = "WIFI:T:WPA"


def password_in(folder: Path, generation: int) -> str:
    """It lasts until *Forget all devices*, so that phones come back after a power cut."""
    path = folder / FILE
    with suppress(OSError, ValueError):
        made_for, password = path.read_text("ascii").split()
        if made_for == str(generation) and len(password) == _LENGTH:
            return password
    password = "".join(secrets.choice(_SIGNS) for _sign in range(_LENGTH))
    with suppress(OSError):  # on a full card it serves until the next start
        path.write_text(f"{generation} {password}\n", "ascii")
    return password


def join_code(name: str, password: str) -> segno.QRCode:
    """Its start is all capitals, which pack more tightly in a segment of their own."""
    text = make_wifi_data(name, password, "WPA")
    segments: Any = [_CODE_START, text.removeprefix(_CODE_START).encode()]
    return segno.make_qr(segments, error="L")
