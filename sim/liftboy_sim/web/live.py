"""Runs a session in real time, and keeps each open page up to date."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from aiohttp import WSMsgType, web

from liftboy.events import Button
from liftboy_sim.web.commands import News, run_command
from liftboy_sim.web.page_state import page_state
from liftboy_sim.web.session import Declined, Session

_FRAME_SECONDS = 1 / 50
_LONGEST_STEP = 0.5  # real seconds; a laptop that slept does not catch up
_BEAT_SECONDS = 4
_MAX_TONES, _MAX_TRAFFIC_LINES = 64, 200


class Page:
    """One tab. A slow one skips pictures, and never builds up a queue."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.watching = False  # its workbench is open
        self.fingers: set[Button] = set()
        self.tones: deque[tuple[float, int]] = deque(maxlen=_MAX_TONES)
        self.traffic: deque[tuple[float, str, str]] = deque(maxlen=_MAX_TRAFFIC_LINES)
        self.news: News = {}
        self.answered = 0  # commands; a page shows the later ones as being sent
        self.stale = asyncio.Event()
        self._sent: Mapping[str, object] = {}

    def changes(self, session: Session) -> dict[str, object]:
        parts = page_state(session, shows_secrets=self.watching)
        changed = {name: part for name, part in parts.items() if self._sent.get(name, ...) != part}
        self._sent = parts
        news, self.news = self.news, {}
        if self.tones:
            news["tones"] = list(self.tones)
        if self.traffic:
            news["traffic"] = list(self.traffic)
        self.tones.clear()
        self.traffic.clear()
        return {**changed, **news}


class Live:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.pages: set[Page] = set()
        self._wake = asyncio.Event()
        self._at = time.monotonic()
        session.on_tone = self._on_tone

    def _on_tone(self, at: float, hertz: int) -> None:
        for page in self.pages:
            page.tones.append((at, hertz))

    def _on_traffic(self, wire: str, line: str) -> None:
        for page in self.pages:
            if page.watching:
                page.traffic.append((self.session.simulator.clock.now(), wire, line))

    def wake(self) -> None:
        self._wake.set()

    @property
    def _in_use(self) -> bool:
        """Phones may play on while no tab shows the table."""
        phones_on = self.session.phones is not None and self.session.simulator.saved.access.on
        return bool(self.pages) or phones_on

    def _catch_up(self) -> None:
        """The clock stands still while nobody uses the box."""
        before, self._at = self._at, time.monotonic()
        if self._in_use:
            self.session.advance(min(self._at - before, _LONGEST_STEP) * self.session.pace)

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def on_arrival() -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self.wake)

        self.session.web_tasks.on_arrival = on_arrival
        while True:
            self._wake.clear()
            self._catch_up()
            self.session.answer_browsers()
            for page in self.pages:
                page.stale.set()
            quiet = max(self.session.quiet_seconds / self.session.pace, _FRAME_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(quiet if self._in_use else None):
                    await self._wake.wait()

    async def serve(self, socket: web.WebSocketResponse) -> None:
        """Serves one page until it goes away."""
        self._catch_up()
        page = Page(socket)
        self.pages.add(page)
        self._wake.set()
        sending = asyncio.create_task(self._send_changes(page))
        beating = asyncio.create_task(self._beat(page))
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._receive(page, message.data)
        finally:
            sending.cancel()
            beating.cancel()
            self.pages.discard(page)
            self._update_listener()
            for button in page.fingers:
                self.session.finger(button, down=False)

    async def _send_changes(self, page: Page) -> None:
        with suppress(ConnectionError):
            while await page.stale.wait():
                page.stale.clear()
                if changes := page.changes(self.session):
                    await page.socket.send_json(changes)

    async def _beat(self, page: Page) -> None:
        """A browser cannot see pings, so this is how a page knows that its socket is alive."""
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            page.news["beat"] = True
            page.stale.set()

    def _receive(self, page: Page, text: str) -> None:
        self._catch_up()
        try:
            command = json.loads(text)
        except (ValueError, RecursionError):
            command = None
        try:
            match command:
                case {"do": "watch", "on": bool(on)}:
                    page.watching = on
                    self._update_listener()
                case _:
                    page.news |= run_command(self.session, command)
        except Declined as declined:
            page.news["declined"] = self.session.simulator.runtime.box.translate(declined.why)
        else:
            if command["do"] == "down":
                page.fingers.add(Button(command["button"]))
            page.fingers &= self.session.fingers
        page.answered += 1
        page.news["answered"] = page.answered
        self._wake.set()

    def _update_listener(self) -> None:
        """Decoding the wires costs time, so it is done only for someone who looks."""
        watched = any(page.watching for page in self.pages)
        self.session.listen(self._on_traffic if watched else None)
