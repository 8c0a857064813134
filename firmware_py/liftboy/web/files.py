"""The files that the pages load, and how both servers answer for one."""

import gettext
import hashlib
import json
import re
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from aiohttp import web

from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.errors import complain
from liftboy.events import Colour
from liftboy.printing.art import COLOUR_HEX, shape
from liftboy.printing.vector import svg
from liftboy.ui.language import LANGUAGES, translate
from liftboy.web.words import _

# Not `mimetypes`: on Windows it reads the registry, where .js is often plain text.
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "svg": "image/svg+xml",
}


# Only the browser knows a count, so it gets gettext's choice for each of these. In every language
# that the box speaks, all higher counts take the same form as the last.
COUNTS = range(3)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class File(NamedTuple):
    text: str
    type: str
    etag: str

    async def answer(self, request: web.Request) -> web.Response:
        headers = {"ETag": f'"{self.etag}"', "Cache-Control": "no-cache"}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(text=self.text, content_type=self.type, headers=headers)


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    """For every answer of a server, a file or not."""
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def page_files(package: str = "liftboy.web") -> dict[str, File]:
    """A package's `static` folder, its words, and what all pages share, by path.

    static/tv.html is /tv. No file holds anything about a family.
    """
    box = files("liftboy.web")
    texts = read_folder(box / "static/common", "/common") | read_folder(box / "static/img", "/img")
    texts |= artwork() | read_folder(files(package) / "static")
    mark, needs = "<!-- what the page needs -->", _needs()
    texts = {path: text.replace(mark, needs) for path, text in texts.items()}
    for code in LANGUAGES:
        words = _catalogue("liftboy.web", code) | _catalogue(package, code)
        texts[f"/words/{code}.json"] = json.dumps(words)
    return as_files(texts)


def _needs() -> str:
    """For a browser that cannot run the page. So it is in the HTML, and in every language."""
    needs = _(
        "This page did not start. It needs JavaScript, cookies, and a browser no older than "
        "Chrome 68 or iOS 12. Reload it, or try another device. The box plays on without it."
    )
    lines = [f'<p lang="{code}">{translate(needs, code)}</p>' for code in LANGUAGES]
    return f'<div id="needs">{"".join(lines)}</div>'


def _catalogue(package: str, code: str) -> dict[str, str | list[str]]:
    """By the English, with a form for each count where it is a plural."""
    found = gettext.translation("web", str(files(package) / "locale"), [code], fallback=True)
    words: dict[str, str | list[str]] = {}
    # gettext has no public way to list its messages. A plural's key is a pair: (singular, form).
    for key in getattr(found, "_catalog", {}):
        if isinstance(key, tuple):
            words[key[0]] = [found.ngettext(key[0], "", n) for n in COUNTS]
        elif key:
            words[key] = found.gettext(key)
    return words


def as_files(texts: dict[str, str]) -> dict[str, File]:
    found = {}
    for path, text in texts.items():
        etag = hashlib.sha256(text.encode()).hexdigest()[:16]
        address = path.removesuffix("index.html").removesuffix(".html")
        found[address] = File(text, _TYPES[path.rpartition(".")[2]], etag)
    return found


def read_folder(folder: Traversable, path: str = "") -> dict[str, str]:
    texts: dict[str, str] = {}
    for entry in folder.iterdir():
        if entry.is_dir():
            texts |= read_folder(entry, f"{path}/{entry.name}")
        elif entry.name.rpartition(".")[2] in _TYPES and not entry.name.startswith("."):
            texts[f"{path}/{entry.name}"] = entry.read_text(encoding="utf-8")
    return texts


def artwork() -> dict[str, str]:
    art = {f"/art/{colour}.svg": svg(shape(colour)) for colour in Colour}
    for game in GAMES.values():
        try:
            art |= _art_of(game)
        except Exception as fault:  # a game's fault must not stop the server
            complain(f"the pages show {game.title} without its art: {fault}")
    rules = [
        f'[data-colour="{colour}"] {{ --colour: {code}; --shape: url(/art/{colour}.svg); }}'
        for colour, code in COLOUR_HEX.items()
    ]
    return art | {"/art/pieces.css": "\n".join(rules)}


def _art_of(game: AnyGame) -> dict[str, str]:
    art = game.art()
    for name in art:
        if not re.fullmatch(r"[\w-]+", name, re.ASCII):
            raise ValueError(f"'{name}' is no name for an address; use A to Z, digits and hyphens")
    return {f"/art/{game.name}/{name}.svg": text for name, text in art.items()}
