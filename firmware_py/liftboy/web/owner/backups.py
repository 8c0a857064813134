"""Backup and restore. A file is checked first, and waits until the owner has seen what it holds."""

import asyncio
import secrets
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from aiohttp import web

from liftboy.box.access import OWNER_IDLE_SECONDS
from liftboy.box.commands.owner import BackupTaken, Restored
from liftboy.errors import BadInput, DeviceError
from liftboy.store import contents, games, swap
from liftboy.store.backups import CheckedBackup, ForeignBackup, NewerBackup
from liftboy.store.saving import Store
from liftboy.web import limits
from liftboy.web.owner import work
from liftboy.web.owner.answers import Fields, done, refusal, stream, upload
from liftboy.web.owner.messages import Backups, Checked, Counts, FormerStore
from liftboy.web.words import _


async def overview(request: web.Request) -> web.Response:
    folder = (await work.store_of(request)).folder

    def former() -> list[FormerStore]:
        stores = sorted(
            ((path.stat().st_mtime, path.name) for path in _former(folder)), reverse=True
        )
        return [{"name": name, "when": when} for when, name in stores]

    found = Backups(former=await work.on_a_thread(request, former), most_bytes=limits.UPLOAD_BYTES)
    return web.json_response(found)


async def take(request: web.Request) -> web.StreamResponse:
    """The table is told before the first byte leaves."""
    store = await work.store_of(request)
    with await work.on_a_thread(request, lambda: _written(store)) as file:
        await work.change(request, lambda _runtime: BackupTaken())
        return await stream(request, f"liftboy-{time.strftime('%Y-%m-%d')}.backup", file)


def _written(store: Store) -> IO[bytes]:
    """A file that deletes itself. It is not beside the store, whose disk may be the trouble."""
    with tempfile.TemporaryDirectory(prefix="liftboy-") as scratch:
        path = Path(scratch) / "backup"
        store.backup(path)
        copy = tempfile.TemporaryFile()  # noqa: SIM115 - the caller closes it
        with path.open("rb") as file:
            shutil.copyfileobj(file, copy)
    return copy


def _former(folder: Path) -> list[Path]:
    return [path for path in swap.kept_aside(folder) if path.name.startswith(swap.BEFORE_RESTORE)]


def _counts(db: sqlite3.Connection) -> Counts:
    return {
        "games": len(games.listing(db)),
        "players": len(contents.read_players(db)),
        "tags": len(contents.read_tags(db)),
    }


@dataclass(frozen=True)
class _Waiting:
    ticket: str
    backup: CheckedBackup
    expiry: asyncio.TimerHandle


class Restoring:
    """One file at a time is received and checked, and only the latest waits."""

    def __init__(self) -> None:
        self._waiting: _Waiting | None = None
        self._busy = False

    async def check_upload(self, request: web.Request) -> web.Response:
        store = await work.store_of(request)
        with self._alone(), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            path = Path(scratch) / "upload"
            with path.open("wb") as file:
                async for chunk in upload(request, limits.UPLOAD_BYTES):
                    await asyncio.to_thread(file.write, chunk)
            return await self._check(request, lambda: store.check_backup(path))

    async def check_former(self, request: web.Request) -> web.Response:
        name, store = (await Fields.of(request)).get("name", str), await work.store_of(request)
        former = await work.on_a_thread(request, lambda: _former(store.folder))
        path = next((path for path in former if path.name == name), None)
        if path is None:
            raise refusal(_("This list has changed meanwhile. Reload the page."))
        with self._alone():
            return await self._check(request, lambda: store.check_backup(path))

    async def confirm(self, request: web.Request) -> web.Response:
        ticket = (await Fields.of(request)).get("ticket", str)
        if self._waiting is None or self._waiting.ticket != ticket:
            raise refusal(_("The box no longer holds that file. Choose it again."))
        backup, threads = self._waiting.backup, request.app[work.THREADS]
        self._waiting.expiry.cancel()
        self._waiting = None
        try:
            await work.change(request, lambda runtime: Restored(runtime.store.restore(backup)))
        except web.HTTPException:  # not if the browser leaves: the box may be using it by then
            threads.submit(backup.discard)
            raise
        return done()

    async def cancel(self, _request: web.Request) -> web.Response:
        self.discard()
        return done()

    def discard(self) -> None:
        if self._waiting:
            self._waiting.expiry.cancel()
            self._waiting.backup.discard()
            self._waiting = None

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if self._busy:
            raise refusal(_("The box is checking another file. Wait until that is done."))
        self.discard()
        self._busy = True
        try:
            yield
        finally:
            self._busy = False

    async def _check(self, request: web.Request, job: Callable[[], CheckedBackup]) -> web.Response:
        checking = request.app[work.THREADS].submit(job)
        try:
            backup = await asyncio.wrap_future(checking)
        except asyncio.CancelledError:
            checking.add_done_callback(_discard_result)
            raise
        except ForeignBackup:
            raise refusal(_("That file is not a liftboy backup. Nothing was changed.")) from None
        except NewerBackup:
            raise refusal(
                _(
                    "That backup is from a newer liftboy. Upgrade the box first. "
                    "Nothing was changed."
                )
            ) from None
        except BadInput:
            raise refusal(
                _("That backup is damaged or cut short. Try another. Nothing was changed.")
            ) from None
        ticket = secrets.token_hex(8)
        expiry = asyncio.get_running_loop().call_later(OWNER_IDLE_SECONDS, self.discard)
        self._waiting = _Waiting(ticket, backup, expiry)
        holds = Counts(games=backup.games, players=backup.players, tags=backup.tags)
        try:
            present = await work.read(request, _counts)
        except (BadInput, DeviceError):  # a store that cannot be read is a reason to restore
            present = None
        return web.json_response(Checked(ticket=ticket, backup=holds, box=present))


def _discard_result(checking: Future[CheckedBackup]) -> None:
    if not checking.cancelled() and checking.exception() is None:
        checking.result().discard()
