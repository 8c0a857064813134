"""The fault log, a text file beside the store."""

import time
from contextlib import suppress
from pathlib import Path

from liftboy.errors import complain

FAULTS = "faults.log"
_LARGEST_LOG = 1 << 20


def log_fault(folder: Path, text: str) -> None:
    """Also on standard error."""
    complain(text)
    with suppress(OSError):
        path = folder / FAULTS
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old"))
        with path.open("a", encoding="utf-8") as file:
            file.write(f"--- {time.strftime('%Y-%m-%d %H:%M:%S')}\n{text}\n")
