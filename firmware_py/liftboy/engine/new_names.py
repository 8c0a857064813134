"""The one rule for a name that someone types, on the box, on a page or in a command.

It is stricter than a record's, which must go on accepting every name that it once did.
"""

import unicodedata
from collections.abc import Iterable

from liftboy.engine.setup import checked_name
from liftboy.engine.spelling import is_colour, is_guest_name
from liftboy.errors import BadInput

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and emoji need them
# Unicode calls these letters or symbols, but they draw nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_FIRST_NAMES = ("violet", "lila", "mauve")  # real people are called these


class ColourAsName(BadInput):
    def __init__(self, name: str) -> None:
        super().__init__(f"'{name}' is a colour, as guests are called; add a letter: '{name} B'")


def new_name(typed: str, known: Iterable[str] = ()) -> str:
    """The name to seat or to store. Raises BadInput, or ColourAsName, which is one.

    If it is one of the `known` players' names, it comes back as that player spells it.
    """
    name = checked_name(tidy(typed))
    key = name_key(name)
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in key):
        raise BadInput(f"the name {name!a} has nothing that can be shown; write a letter")
    if name.startswith(":"):  # a record would read it as part of `players:`
        raise BadInput(f"the name '{name}' starts with a colon; leave it out")
    same = [other for other in known if name_key(other) == key]
    # An older store may have a player called Rouge, who can still sit down.
    if is_guest_name(key) or (is_colour(key) and key not in _FIRST_NAMES and not same):
        raise ColourAsName(name)
    return name if name in same or not same else same[0]


def name_key(name: str) -> str:
    """The same for names that differ only in case, in how accents are coded, or invisibly."""
    letters = (
        letter
        for letter in tidy(name)
        if letter not in _JOINERS and not "\ufe00" <= letter <= "\ufe0f"  # variation selectors
    )
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", "".join(letters)).casefold())


def spelt_out(name: str) -> str:
    """For a list of names: what `new_name` would have tidied away is shown, as in Ana<U+200E>."""
    if name == tidy(name):
        return name
    return "".join(
        f"<U+{ord(letter):04X}>"
        if _is_invisible(letter) or unicodedata.combining(letter)
        else letter
        for letter in name
    )


def without_invisible(text: str) -> str:
    """A direction mark would turn the rest of a terminal's line around."""
    return "".join(letter for letter in text if letter in _JOINERS or not _is_invisible(letter))


def tidy(name: str) -> str:
    words = (word.strip(_JOINERS) for word in without_invisible(name).split())
    return unicodedata.normalize("NFC", " ".join(word for word in words if word))


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or letter in _BLANKS
