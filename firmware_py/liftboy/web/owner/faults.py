"""The fault log, without what it says of games that are not over."""

import re
import sqlite3
from pathlib import Path

from aiohttp import web

from liftboy.faults import FAULTS
from liftboy.runtime import FAULT_SEED
from liftboy.store import games
from liftboy.web.owner import work
from liftboy.web.owner.games import finished, seeds_in_play
from liftboy.web.owner.messages import Faults

LATEST = 20
_HEADING = re.compile(r"^--- (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\n", re.MULTILINE)
_GAME = re.compile(r"\bgame (\d{1,9})")
_SEED = re.compile(rf"^{FAULT_SEED}(\d{{1,18}})\Z", re.MULTILINE)


async def listing(request: web.Request) -> web.Response:
    return web.json_response(await read(request))


async def read(request: web.Request) -> Faults:
    folder, in_play = (await work.store_of(request)).folder, await seeds_in_play(request)
    return await work.read(request, lambda db: _faults(folder, in_play, db))


def _faults(folder: Path, in_play: set[int], db: sqlite3.Connection) -> Faults:
    over = finished(db, in_play)
    all_over = not in_play and len(over) == games.count(db)

    def may_show(text: str) -> bool:
        if seed := _SEED.search(text):
            return games.number_of(db, int(seed[1])) in over
        if "\n" not in text:  # about the store, and it may quote what it could not read
            return all(int(number) in over for number in _GAME.findall(text))
        # An older release named no seed, so a record of its writing may be of any game.
        return text.endswith("\nno game") or all_over

    latest = _entries(folder / FAULTS)[::-1][:LATEST]
    return {
        "faults": [{"when": at, "text": text if may_show(text) else None} for at, text in latest]
    }


def _entries(path: Path) -> list[tuple[str, str]]:
    """When each was written and what it says, oldest first."""
    log = "".join(
        part.read_text(encoding="utf-8", errors="replace")
        for part in (path.with_suffix(".old"), path)
        if part.exists()
    )
    parts = _HEADING.split(log)
    return list(zip(parts[1::2], map(str.strip, parts[2::2]), strict=True))
