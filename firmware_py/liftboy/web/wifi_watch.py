"""Runs the Wi-Fi's keeper for as long as the server runs, on neither its loop nor the box's."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from aiohttp import web

from liftboy.box.commands.command import Command
from liftboy.box.commands.wifi import JoinEnded, SetWifi
from liftboy.box.wifi import Hotspot, Wifi
from liftboy.web.address import on_the_oled
from liftboy.web.link import Link
from liftboy.wifi.hotspot import join_code, password_in
from liftboy.wifi.keeper import Keeper, Wishes
from liftboy.wifi.radio import Login, Radio

T = TypeVar("T")

LOOK_SECONDS = 4.0
ANSWER_SECONDS = 1.0  # for the page to get its answer, before the box leaves its network


class WifiWatch:
    def __init__(
        self, link: Link, radio: Radio, name: str, folder: Path, has_pages: Callable[[], bool]
    ) -> None:
        password = password_in(folder, link.generation)
        hotspot = Hotspot(name, password, on_the_oled(join_code(name, password)))
        self.radio = radio
        self.keeper = Keeper(radio, hotspot, self._report)  # call both only through `in_turn`
        self.changed = asyncio.Event()  # so the box's address may have changed too
        self._link, self._has_pages = link, has_pages
        self._for_the_box: asyncio.Queue[Command] = asyncio.Queue()
        self._turn, self._wake = asyncio.Lock(), asyncio.Event()
        self._login: Login | None = None
        self._chosen = self._choices()
        link.watchers.append(self._on_snapshot)

    def _choices(self) -> Wishes:
        snapshot = self._link.snapshot
        return Wishes(snapshot.access.own_wifi, snapshot.country)

    def _on_snapshot(self) -> None:
        if self._choices() != self._chosen:
            self._chosen = self._choices()
            self._wake.set()

    async def in_turn(self, job: Callable[[], T]) -> T:
        """A page that goes away must not free the turn while its job still has the radio."""

        async def holding_the_turn() -> T:
            async with self._turn:
                return await asyncio.to_thread(job)

        return await asyncio.shield(holding_the_turn())

    def join_soon(self, login: Login) -> None:
        self._login = login
        self._wake.set()

    def look_soon(self) -> None:
        self._wake.set()

    @property
    def hotspot_host(self) -> str | None:
        """While the hotspot is up, this is the address to give out, even beside a cable."""
        return self.radio.hotspot_host if self.keeper.wifi.hotspot else None

    async def keep(self) -> None:
        try:
            while True:
                self._wake.clear()
                await self._join_if_asked()
                in_use = self._has_pages() or self._link.snapshot.shows_codes
                wishes = replace(self._choices(), in_use=in_use)
                await self.in_turn(partial(self.keeper.step, time.monotonic(), wishes))
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_SECONDS):
                        await self._wake.wait()
        finally:
            self.radio.close()

    async def _join_if_asked(self) -> None:
        if self._login:
            await asyncio.sleep(ANSWER_SECONDS)
            login, self._login = self._login, None
            failed = await self.in_turn(partial(self.keeper.join, login))
            self._for_the_box.put_nowait(JoinEnded(failed))
            await self._for_the_box.join()  # it may end the wish for the box's own Wi-Fi

    async def tell_the_box(self) -> None:
        while command := await self._for_the_box.get():
            self.changed.set()
            await self._link.run(command)
            self._for_the_box.task_done()

    def _report(self, wifi: Wifi) -> None:
        """On the keeper's thread."""
        self._link.loop.call_soon_threadsafe(self._for_the_box.put_nowait, SetWifi(wifi))


WIFI = web.AppKey("wifi", WifiWatch)
