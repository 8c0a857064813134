"""Who a request comes from, and whether it may come in: Host, Origin, rate, key and owner."""

import hashlib
import re
import secrets
import socket
from collections import deque

from aiohttp import web
from aiohttp.typedefs import Handler

from liftboy.box.commands.access import Grant, RenewOwner
from liftboy.engine.intents import Refusal
from liftboy.ui.language import LANGUAGES
from liftboy.web import limits
from liftboy.web.limits import Allowance
from liftboy.web.link import LINK, Link

OWNERS_ONLY = "/owner/"  # every route whose path starts so
COOKIE = "liftboy"
_LANGUAGE_COOKIE = "liftboy-language"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_HOST = re.compile(r"([\w.-]+?)\.?(:\d{1,5})?", re.ASCII)
# What mDNS and home routers put after a host's name. No stranger can register a name under these.
_PRIVATE_DOMAINS = (
    *(".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".intranet"),
    *(".fritz.box", ".speedport.ip", ".attlocal.net"),
)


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


def own_language(request: web.Request) -> str | None:
    """None for a browser that follows the box."""
    code = request.cookies.get(_LANGUAGE_COOKIE)
    return code if code in LANGUAGES else None


async def choose_language(request: web.Request) -> web.Response:
    """The server sets this cookie, since Safari keeps one that a script sets for only a week."""
    response, code = web.Response(status=204), request.query.get("code", "")
    if code in LANGUAGES:
        response.set_cookie(_LANGUAGE_COOKIE, code, max_age=_COOKIE_SECONDS, samesite="Lax")
    else:
        response.del_cookie(_LANGUAGE_COOKIE)
    return response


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
        self._host_name = socket.gethostname().lower()
        # The devices that came with the key, until they open a page.
        self._with_key: deque[str] = deque(maxlen=limits.HTTP_REQUESTS.at_once)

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
        reached_at = request.get_extra_info("sockname", ("?",))[0]
        if not (parts and (parts[1] == reached_at or self._is_own_name(parts[1]))):
            raise web.HTTPForbidden(text="Use the address that the box shows in Phones and TV.\n")
        own = f"http://{host}"
        reads_only = request.method in ("GET", "HEAD")
        if request.headers.get("Origin", own if reads_only else "").lower() != own:
            raise web.HTTPForbidden(text="This box answers its own pages only.\n")

    def _is_own_name(self, name: str) -> bool:
        # Browsers keep *.localhost on their own machine, and give each such name its own cookie.
        if name in ("127.0.0.1", "localhost", self._host_name) or name.endswith(".localhost"):
            return True
        first, dot, _domain = name.partition(".")
        is_private = not dot or name.endswith(_PRIVATE_DOMAINS)
        return is_private and first == self._host_name.partition(".")[0]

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
        if not secrets.compare_digest(request.match_info["key"].upper(), self._key):
            self._wrong_keys.spend(peer)
        elif device not in self._with_key:
            self._with_key.append(device)
        return response

    async def let_in_if_it_had_the_key(self, request: web.Request) -> None:
        """Only once a page runs: a link's preview keeps no cookie, and must take nobody's place."""
        device = device_of(request)
        if device and device in self._with_key:
            self._with_key.remove(device)
            await self._link.run(Grant(device))


def _too_many(text: str) -> web.Response:
    response = web.Response(status=429, text=f"{text}\n", headers={"Retry-After": "10"})
    response.force_close()
    return response
