"""The open pages: keeps each one up to date over its WebSocket, and takes its commands."""

import asyncio
import json
from contextlib import suppress
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web

from liftboy.box.commands.access import Grant
from liftboy.box.commands.command import Outcome
from liftboy.box.play import remotes
from liftboy.box.setup.seating import typed_name
from liftboy.engine.intents import Refusal
from liftboy.engine.spoken import without_signs
from liftboy.ui.fonts import can_draw
from liftboy.ui.language import LANGUAGES, translate
from liftboy.web import access_guard, limits
from liftboy.web.commands import phones_command, send_intent
from liftboy.web.json_writer import as_text
from liftboy.web.limits import Allowance
from liftboy.web.link import Link
from liftboy.web.messages import CheckedName, Languages, Messages, Taken
from liftboy.words import Words

_PING_SECONDS = 20
REPLACED = 4000  # a page that is closed with this code does not connect again by itself


class Page:
    """One tab. A slow one skips states, and never builds up a queue."""

    def __init__(self, device: str, request: web.Request) -> None:
        self.device = device
        self.tab = request.query.get("tab")  # the same on each socket that one tab opens
        self.own_language = access_guard.own_language(request)
        self.speaks = "voice" in request.query
        self.peer = request.remote or ""
        self.transport = request.transport
        self.socket = web.WebSocketResponse(
            timeout=1,
            heartbeat=_PING_SECONDS,
            max_msg_size=limits.MESSAGE_BYTES + 1,  # aiohttp refuses this size itself
            compress=False,
        )
        self.stale = asyncio.Event()
        self.replaced = False
        self.answered = 0  # commands; a page shows the later ones as being sent
        self._news: dict[str, str] = {}
        self._sent: dict[str, str] = {}

    def tell(self, name: str, value: object) -> None:
        """Something that is said once. It replaces any of its kind that is still unsent."""
        self._news[name] = as_text(value)
        self.stale.set()

    def changes(self, parts: dict[str, str]) -> str | None:
        changed = {name: text for name, text in parts.items() if self._sent.get(name) != text}
        changed |= self._news
        self._sent, self._news = parts, {}
        if not changed:
            return None
        return "{" + ",".join(f'"{name}":{text}' for name, text in changed.items()) + "}"


class Live:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._pages: list[Page] = []  # oldest first
        self._allowance = Allowance(limits.MESSAGES)
        self._messages: dict[str, Messages] = {}  # for each language that a page is in
        self._taken: dict[str, Taken] = {}  # the last offer of each device that has a seat
        link.watchers.append(self._on_snapshot)
        link.on_speech = self._on_speech

    def _on_snapshot(self) -> None:
        in_use = {self._language(page) for page in self._pages}
        self._messages = {code: self._messages[code] for code in in_use & self._messages.keys()}
        for messages in self._messages.values():
            messages.follow(self._link.snapshot)
        for page in self._pages:
            page.stale.set()

    def _language(self, page: Page) -> str:
        return page.own_language or self._link.snapshot.language

    def _translate(self, words: Words, page: Page) -> str:
        return translate(words, self._language(page), self._link.snapshot.piece_names)

    def _parts(self, page: Page) -> dict[str, str]:
        language = self._language(page)
        if language not in self._messages:
            self._messages[language] = Messages(self._link.snapshot, language)
        return self._messages[language].parts(page.device)

    def _on_speech(self, sentences: list[Words]) -> None:
        for page in self._pages:
            if page.speaks and page.device in self._link.snapshot.access.devices:
                texts = (self._translate(words, page) for words in sentences)
                page.tell("say", [without_signs(text, self._language(page)) for text in texts])

    def has_pages(self) -> bool:
        return bool(self._pages)

    async def renew_old_grants(self) -> None:
        """A full box forgets its oldest grant, which must not be that of an open page, such as the
        TV. Every newcomer opens a page before it is let in, so that is the time to call this.
        """
        old = self._link.snapshot.access.devices[: -limits.PAGES]
        for device in {page.device for page in self._pages}.intersection(old):
            await self._link.run(Grant(device))

    def beat(self) -> None:
        """A browser cannot see pings, so this is how a page knows that its socket is alive."""
        for page in self._pages:
            page.tell("beat", True)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        """Serves one page until it goes away."""
        device = access_guard.device_of(request)
        if device is None:
            raise web.HTTPForbidden(text="Allow cookies for this address, and reload.\n")
        page = Page(device, request)
        self._drop_earlier_socket(page)
        self._make_room(device)
        page.tell("languages", Languages(names=LANGUAGES, own=page.own_language))
        if device in self._taken:  # the answer to it may have been lost with the last socket
            page.tell("taken", self._taken[device])
        self._pages.append(page)
        try:
            await page.socket.prepare(request)
            await self._converse(page)
        finally:
            with suppress(ValueError):
                self._pages.remove(page)
        return page.socket

    def _drop_earlier_socket(self, page: Page) -> None:
        """A touch that is stuck in it could otherwise arrive late, and replace a newer one."""
        for other in list(self._pages):
            if page.tab and (other.device, other.tab) == (page.device, page.tab):
                self._pages.remove(other)
                if other.transport:
                    other.transport.abort()

    def _make_room(self, device: str) -> None:
        """A phone that slept leaves dead sockets behind, so its newest one wins."""
        own = [page for page in self._pages if page.device == device]
        if len(own) >= limits.PAGES_PER_DEVICE:
            self._pages.remove(own[0])
            own[0].replaced = True
            own[0].stale.set()
        known = self._link.snapshot.access.devices
        strangers = sum(page.device not in known for page in self._pages)
        no_more_strangers = device not in known and strangers >= limits.STRANGERS_PAGES
        if no_more_strangers or len(self._pages) >= limits.PAGES:
            raise web.HTTPServiceUnavailable(text="Too many pages show this box. Close one.\n")

    async def _converse(self, page: Page) -> None:
        page.stale.set()
        sending = asyncio.create_task(self._send_changes(page))
        try:
            async for message in page.socket:
                # A new socket brings no new allowance, and neither does a stranger's new token.
                known = page.device in self._link.snapshot.access.devices
                if not self._allowance.spend(page.device if known else page.peer):
                    await page.socket.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)
                elif message.type is WSMsgType.TEXT:
                    await self._receive(page, message.data)
        finally:
            sending.cancel()

    async def _send_changes(self, page: Page) -> None:
        with suppress(ConnectionError):
            while await page.stale.wait():
                page.stale.clear()
                if page.replaced:
                    await page.socket.close(code=REPLACED, drain=False)
                elif changes := page.changes(self._parts(page)):
                    await page.socket.send_str(changes)

    async def _receive(self, page: Page, text: str) -> None:
        """Every command is answered: `refused` is a sentence, or null if it was accepted."""
        try:
            command = json.loads(text)
        except (ValueError, RecursionError):
            command = None
        outcome: Outcome
        match command:
            case {"do": "offer", "offer": str(chosen), "moment": str(moment)}:
                outcome = await self._take_offer(page.device, chosen, moment)
            case {"do": "name", "name": str(typed)}:
                outcome = self._check_name(page, typed)
            case _ if known := phones_command(page.device, command):
                outcome = await self._link.run(known)
            case _:
                outcome = Refusal(remotes.NOT_UNDERSTOOD)
        why = None
        if isinstance(outcome, Refusal):
            why = self._translate(outcome.why or "", page)
        page.answered += 1
        page.tell("answered", page.answered)
        page.tell("refused", why)

    def _check_name(self, page: Page, typed: str) -> Refusal | None:
        """It changes nothing, so the box's loop is not asked."""
        snapshot = self._link.snapshot
        if page.device not in snapshot.access.devices:
            return Refusal(remotes.NOT_LET_IN)
        name = typed_name(typed, snapshot.players, snapshot.seats)
        if isinstance(name, Refusal):
            return name
        page.tell("name", CheckedName(name=name, is_drawn=can_draw(name)))
        return None

    async def _take_offer(self, device: str, chosen: str, moment: str) -> Outcome:
        """A page can only pick one of its seat's offers."""
        snapshot = self._link.snapshot
        if snapshot.lobby or snapshot.view is None or device not in snapshot.phones:
            return Refusal(remotes.NOT_SEATED)
        own = snapshot.seats_own[snapshot.phones.index(device) + 1]
        offer = next((o for o in (*own.offers, *own.choices) if o.id == chosen), None)
        if offer is None:
            is_late = moment != snapshot.view.moment and not snapshot.view.paused
            return Refusal(remotes.TOO_LATE if is_late else snapshot.view.prompt)
        outcome = await self._link.ask(partial(send_intent, device, offer.intent, moment))
        if not isinstance(outcome, Refusal):
            self._taken = {d: last for d, last in self._taken.items() if d in snapshot.phones}
            self._taken[device] = Taken(offer=chosen, moment=moment)
        return outcome
