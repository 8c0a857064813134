"""Who a request comes from, and whether it may come in: Host, Origin, rate, key and owner."""

import hashlib
import re
import secrets
import socket

from aiohttp import web
from aiohttp.typedefs import Handler

from liftboy.box.commands.access import Grant, RenewOwner
from liftboy.engine.intents import Refusal
from liftboy.web import limits
from liftboy.web.limits import Allowance
from liftboy.web.link import LINK, Link

OWNERS_ONLY = "/owner/"  # every route whose path starts so
COOKIE = "liftboy"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_HOST = re.compile(r"([a-z0-9.-]+)(:\d{1,5})?", re.ASCII)


def device_of(request: web.Request) -> str | None:
    """None for a browser that has not loaded a page, or keeps no cookies."""
    token = _token(request)
    return _hashed(token, request.app[LINK].generation) if token else None


def is_let_in(request: web.Request) -> bool:
    return device_of(request) in request.app[LINK].snapshot.access.devices


def give_token(request: web.Request, response: web.StreamResponse, generation: int) -> str:
    """Renews or makes the browser's token, which alone opens nothing. Gives its device."""
    token = _token(request) or secrets.token_urlsafe(32)
    # Lax, because a browser that a camera app opens would not send a strict cookie.
    response.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
    return _hashed(token, generation)


def _token(request: web.Request) -> str | None:
    token = request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def _hashed(token: str, generation: int) -> str:
    return hashlib.sha256(f"{generation} {token}".encode()).hexdigest()


class AccessGuard:
    def __init__(self, link: Link, key: str) -> None:
        self._link, self._key = link, key
        self._requests = Allowance(limits.HTTP_REQUESTS)
        self._wrong_keys = Allowance(limits.WRONG_KEYS)
        name = socket.gethostname().lower().removesuffix(".local")
        self._names = {"127.0.0.1", "localhost", name, f"{name}.local"}

    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._requests.spend(request.remote or ""):
            return _too_many("Too many requests. Wait a moment.")
        self._require_own_site(request)
        route = request.match_info.route.resource
        if route and route.canonical.startswith(OWNERS_ONLY):
            await self._require_owner(request)
        return await handler(request)

    def _require_own_site(self, request: web.Request) -> None:
        """Another site could reach the box from a browser at home: by script, or by its own DNS."""
        host = request.headers.get("Host", "").lower()
        parts = _HOST.fullmatch(host)
        name = parts[1] if parts else ""
        reached_at = request.get_extra_info("sockname", ("?",))[0]
        # Browsers keep *.localhost on their own machine, and give each such name its own cookie.
        if name not in self._names and name != reached_at and not name.endswith(".localhost"):
            raise web.HTTPForbidden(text="Use the address that the box shows in Phones and TV.\n")
        own = f"http://{host}"
        reads_only = request.method in ("GET", "HEAD")
        if request.headers.get("Origin", own if reads_only else "").lower() != own:
            raise web.HTTPForbidden(text="This box answers its own pages only.\n")

    async def _require_owner(self, request: web.Request) -> None:
        device = device_of(request) or ""
        # The snapshot spares the box's loop, but only the box has the clock.
        was_owner = device in self._link.snapshot.owners
        if not was_owner or isinstance(await self._link.run(RenewOwner(device)), Refusal):
            raise web.HTTPForbidden(text="This is for the owner. Ask again at /owner.\n")

    async def by_key(self, request: web.Request) -> web.Response:
        """The address in the QR code. The browser goes on to one without the key."""
        peer = request.remote or ""
        if not self._wrong_keys.has_any(peer):
            return _too_many("Too many wrong keys. Wait ten seconds, and scan the code again.")
        response = web.Response(status=303, headers={"Location": "/"})
        device = give_token(request, response, self._link.generation)
        if not secrets.compare_digest(request.match_info["key"], self._key):
            self._wrong_keys.spend(peer)
        elif device not in self._link.snapshot.access.devices:
            await self._link.run(Grant(device))
        return response


def _too_many(text: str) -> web.Response:
    response = web.Response(status=429, text=f"{text}\n", headers={"Retry-After": "10"})
    response.force_close()
    return response
