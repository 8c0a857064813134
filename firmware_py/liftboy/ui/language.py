"""Turns Texts into English, French or German, through gettext."""

import gettext
import sys
from functools import cache
from pathlib import Path

from liftboy.piece_names import USUAL_NAMES, OwnNames
from liftboy.words import Text, Words

# Each language by its own name, so that anyone can find theirs.
LANGUAGES = {"en": "English", "fr": "Français", "de": "Deutsch"}


@cache
def _catalogue(code: str, package: str) -> gettext.NullTranslations:
    """A game that lacks this language speaks English."""
    folder = Path(sys.modules[package].__path__[0]) / "locale"
    return gettext.translation(package.rpartition(".")[2], folder, [code], fallback=True)


def translate(words: Words, code: str = "en", piece_names: OwnNames = USUAL_NAMES) -> str:
    """A plain string, such as a player's name, comes back as it is."""
    if isinstance(words, str):
        return words
    if own := piece_names.instead_of(words):
        return own
    catalogue = _catalogue(code, words.package)
    values = {
        name: translate(value, code, piece_names) if isinstance(value, Text) else value
        for name, value in words.values
    }
    if words.plural is not None:
        pattern = catalogue.ngettext(words.message, words.plural, int(values["n"]))
    else:
        pattern = catalogue.gettext(words.message)
    return pattern.format_map(values)
