"""Every file that the page loads: its own, its words, and what it shares with the phones."""

import json
from importlib.resources import files

from liftboy.ui.language import LANGUAGES
from liftboy.web.files import File, artwork, as_files, read_folder
from liftboy.web.words import patterns
from liftboy_sim.web.words import WORDS


def page_files() -> dict[str, File]:
    """By the path in their address."""
    shared = files("liftboy.web") / "static"
    texts = read_folder(shared / "img", "/img") | artwork()
    texts["/js/box/dom.js"] = (shared / "js" / "dom.js").read_text(encoding="utf-8")
    texts |= read_folder(files("liftboy_sim.web") / "static")
    words = {language: patterns(WORDS, language) for language in LANGUAGES}
    return as_files(texts | {"/words.json": json.dumps(words)})
