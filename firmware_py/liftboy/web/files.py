"""Every file that the pages load: their own, their words, and the printed pieces' artwork."""

import hashlib
import json
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from liftboy.events import Colour
from liftboy.games.paternoster.art.passengers import PASSENGERS
from liftboy.names import PASSENGER_NAMES
from liftboy.printing.art import COLOUR_HEX, shape
from liftboy.printing.vector import svg
from liftboy.ui.language import LANGUAGES
from liftboy.web.owner.words import owners_words
from liftboy.web.words import all_words

# Not `mimetypes`: on Windows it reads the registry, where .js is often plain text.
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "svg": "image/svg+xml",
}


class File(NamedTuple):
    text: str
    type: str
    etag: str


def page_files() -> dict[str, File]:
    """By the path in their address. static/tv.html is /tv. None holds anything about a family."""
    texts = read_folder(files("liftboy.web") / "static") | artwork()
    texts |= {
        f"/words/{code}.json": json.dumps(all_words(code) | owners_words(code))
        for code in LANGUAGES
    }
    return as_files(texts)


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
    art = read_folder(files("liftboy.games.paternoster.art"), "/art/paternoster")
    art |= {f"/art/paternoster/passenger-{n}.svg": svg(PASSENGERS[n]) for n in PASSENGER_NAMES}
    art |= {f"/art/{colour}.svg": svg(shape(colour)) for colour in Colour}
    rules = [
        f'[data-colour="{colour}"] {{ --colour: {code}; --shape: url(/art/{colour}.svg); }}'
        for colour, code in COLOUR_HEX.items()
    ]
    rules += [
        f'[data-passenger="{n}"] {{ --portrait: url(/art/paternoster/passenger-{n}.svg); }}'
        for n in PASSENGER_NAMES
    ]
    return art | {"/art/pieces.css": "\n".join(rules)}
