"""Backup and restore. A file is checked first, and waits until the owner has seen what it holds."""

import asyncio
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from aiohttp import web

from liftboy import all_games
from liftboy.background import through_a_file
from liftboy.box.access import OWNER_IDLE_SECONDS
from liftboy.box.commands.owner import BackupTaken, Restored
from liftboy.errors import BadInput
from liftboy.restore_preview import Preview, preview
from liftboy.store import backups, lock, swap
from liftboy.store.backups import ForeignBackup, NewerBackup
from liftboy.web.owner import work
from liftboy.web.owner.answers import Fields, done, refusal, stream, upload
from liftboy.web.owner.messages import Backups, Checked, FormerStore
from liftboy.web.words import _


async def overview(request: web.Request) -> web.Response:
    former = [
        FormerStore(name=path.name, why=path.stem.rpartition("-")[0], when=path.stat().st_mtime)
        for path in await _kept_aside(request)
    ]
    former.sort(key=lambda store: -store["when"])
    return web.json_response(Backups(former=former, most_bytes=backups.MAX_BYTES))


async def take(request: web.Request) -> web.StreamResponse:
    """The table is told before the first byte leaves."""
    folder = (await work.store_of(request)).folder
    with await work.on_a_thread(request, lambda: _written(folder)) as file:
        await work.run(request, lambda _runtime: BackupTaken())
        # With no network, a Pi's clock goes through the same times again after each power cut.
        name = f"liftboy-{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(2)}.backup"
        return await stream(request, name, file)


def _written(folder: Path) -> IO[bytes]:
    """A file that deletes itself. It is not beside the store, whose disk may be the trouble."""
    with lock.scratch_folder() as scratch:
        all_games.run(folder, partial(backups.write, target=scratch / "backup"))
        copy = tempfile.TemporaryFile()  # noqa: SIM115 - the caller closes it
        with (scratch / "backup").open("rb") as file:
            shutil.copyfileobj(file, copy)
    return copy


async def delete_former(request: web.Request) -> web.Response:
    path = await _named_former(request)
    await work.on_a_thread(request, lambda: swap.delete_aside(path))
    return done()


async def _kept_aside(request: web.Request) -> list[Path]:
    folder = (await work.store_of(request)).folder
    await work.on_a_thread(request, lambda: backups.pack_set_aside(folder))
    return swap.kept_aside(folder)


async def _named_former(request: web.Request) -> Path:
    name = (await Fields.of(request)).get("name", str)
    for path in await _kept_aside(request):
        if path.name == name:
            return path
    raise refusal(_("This list has changed meanwhile. Reload the page."))


@dataclass(frozen=True)
class _Waiting:
    ticket: str
    staging: Path
    expiry: asyncio.TimerHandle


class Restoring:
    """One file at a time is received and checked, and only the latest waits."""

    def __init__(self) -> None:
        self._waiting: _Waiting | None = None
        self._busy = False

    async def check_upload(self, request: web.Request) -> web.Response:
        folder = (await work.store_of(request)).folder
        # On the card, since a Pi's temporary folder may be in its memory.
        with self._alone(), lock.scratch_folder(folder) as scratch:
            with (scratch / "upload").open("wb") as file:
                async for chunk in upload(request, backups.MAX_BYTES):
                    await asyncio.to_thread(file.write, chunk)
            return await self._check(request, scratch / "upload", folder)

    async def check_former(self, request: web.Request) -> web.Response:
        path = await _named_former(request)
        with self._alone():
            return await self._check(request, path, path.parent)

    async def confirm(self, request: web.Request) -> web.Response:
        ticket = (await Fields.of(request)).get("ticket", str)
        await work.wait_for_timer(request)  # first, so that the owner can try the same file again
        if self._waiting is None or self._waiting.ticket != ticket:
            raise refusal(_("The box no longer holds that file. Choose it again."))
        staging, threads = self._waiting.staging, request.app[work.THREADS]
        self._waiting.expiry.cancel()
        self._waiting = None
        try:
            await work.run(request, lambda runtime: Restored(runtime.store.restore(staging)))
        except web.HTTPException:  # not if the browser leaves: the box may be using it by then
            threads.submit(swap.discard, staging)
            raise
        return done()

    async def cancel(self, _request: web.Request) -> web.Response:
        self.discard()
        return done()

    def discard(self) -> None:
        if self._waiting:
            self._waiting.expiry.cancel()
            swap.discard(self._waiting.staging)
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

    async def _check(self, request: web.Request, file: Path, folder: Path) -> web.Response:
        checking = request.app[work.THREADS].submit(_checked, file, folder)
        try:
            staging, found = await asyncio.wrap_future(checking)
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
        self._waiting = _Waiting(ticket, staging, expiry)
        return web.json_response(Checked(ticket=ticket, preview=found))


def _checked(file: Path, folder: Path) -> tuple[Path, Preview]:
    staging = through_a_file(file, partial(backups.check, file, folder))
    return staging, all_games.run(folder, partial(preview, staging))


def _discard_result(checking: Future[tuple[Path, Preview]]) -> None:
    if not checking.cancelled() and checking.exception() is None:
        swap.discard(checking.result()[0])
