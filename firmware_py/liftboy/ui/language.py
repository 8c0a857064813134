"""Turns Texts into English, French or German, through gettext."""

import gettext
import sys
from functools import cache
from pathlib import Path

from liftboy.words import Text, Words

# Each language by its own name, so that anyone can find theirs.
LANGUAGES = {"en": "English", "fr": "Français", "de": "Deutsch"}
LOCALE = Path(__file__).parent / "locale"


@cache
def _catalogue(code: str, folder: Path, package: str) -> gettext.NullTranslations:
    """A game that lacks this language speaks English."""
    domain = "liftboy"
    if package:
        folder = Path(sys.modules[package].__path__[0]) / "locale"
        domain = package.rpartition(".")[2]
    return gettext.translation(domain, folder, [code], fallback=True)


def translate(words: Words, code: str = "en", folder: Path = LOCALE) -> str:
    """A plain string, such as a player's name, comes back as it is."""
    if isinstance(words, str):
        return words
    catalogue = _catalogue(code, folder, words.package)
    values = {
        name: translate(value, code, folder) if isinstance(value, Text) else value
        for name, value in words.values
    }
    if words.plural is not None:
        pattern = catalogue.ngettext(words.message, words.plural, int(values["n"]))
    else:
        pattern = catalogue.gettext(words.message)
    return pattern.format_map(values)
