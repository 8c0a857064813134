"""Where an owner's request is carried out: slow reading on a thread, a change on the box's loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from aiohttp import web

from liftboy import all_games
from liftboy.background import is_large
from liftboy.box.commands.command import Command, Outcome
from liftboy.errors import LiftboyError
from liftboy.runtime import Runtime
from liftboy.store import database
from liftboy.store.saving import Store
from liftboy.web import access_guard
from liftboy.web.link import LINK
from liftboy.web.owner.answers import disk_refusal, refusal
from liftboy.web.words import _

T = TypeVar("T")

TIMER_LOOKS, _LOOK_SECONDS = 120, 0.25  # half a minute, which a browser will wait
THREADS = web.AppKey("owners_threads", ThreadPoolExecutor)


async def on_a_thread(request: web.Request, job: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(request.app[THREADS], job)


async def store_of(request: web.Request) -> Store:
    """Off the box's loop, only its `folder` may be used."""
    return await request.app[LINK].ask(lambda runtime: runtime.store)


async def read(request: web.Request, reader: Callable[[sqlite3.Connection], T]) -> T:
    folder = (await store_of(request)).folder
    return await on_a_thread(request, partial(all_games.reading, reader, folder))


async def read_all_games(request: web.Request, job: Callable[[sqlite3.Connection], T]) -> T:
    folder = (await store_of(request)).folder
    return await on_a_thread(
        request, lambda: all_games.run(folder, partial(all_games.reading, job))
    )


async def wait_for_timer(request: web.Request) -> None:
    """A change runs on the box's loop, and with many games takes long enough to delay a tick."""

    def would_delay_nothing(runtime: Runtime) -> bool:
        return runtime.box.deadline is None or not is_large(runtime.store.folder / database.NAME)

    for _look in range(TIMER_LOOKS):
        if await request.app[LINK].ask(would_delay_nothing):
            return
        await asyncio.sleep(_LOOK_SECONDS)
    raise refusal(_("A timer is running on the box. Try again when it has ended."))


async def change(request: web.Request, make: Callable[[Runtime], Command]) -> None:
    """Makes the change and tells the box of it, with no input in between."""
    await wait_for_timer(request)
    await run(request, make)


async def run(request: web.Request, make: Callable[[Runtime], Command]) -> None:
    device = access_guard.device_of(request) or ""

    def task(runtime: Runtime) -> Outcome:
        # The rights may have ended while the body came, or while a thread worked.
        if not runtime.box.network.is_owner(device, runtime.now):
            raise web.HTTPForbidden
        try:
            done = make(runtime)
        except LiftboyError as error:  # or the box would take it for a bug
            raise disk_refusal(error) from None
        return runtime.box.run(done, runtime.now)

    await request.app[LINK].ask(task)


def language_of(request: web.Request) -> str:
    return access_guard.own_language(request) or request.app[LINK].snapshot.language
