"""The rule for the names that a family types for its pieces."""

import unicodedata
from collections.abc import Mapping
from enum import Enum, auto

from liftboy.engine.new_names import name_key
from liftboy.piece_names import Renamable
from liftboy.ui.fonts import PLAIN, TALL, can_draw
from liftboy.ui.language import LANGUAGES, translate

# Unlike a player's name, a piece's is never shortened. So every screen has this much room for one.
MOST_LETTERS, _MOST_PIXELS = 14, {PLAIN: 60, TALL: 72}


class Flaw(Enum):
    TOO_LONG = auto()
    CANNOT_BE_DRAWN = auto()
    NO_LETTER = auto()
    TAKEN = auto()


def flaw_of(name: str) -> Flaw | None:
    """What is wrong with a tidy name, whatever the other pieces are called."""
    if len(name) > MOST_LETTERS:
        return Flaw.TOO_LONG
    kinds = {unicodedata.category(letter)[0] for letter in name}
    # The fonts have symbols too, but on the box those stand for buttons and colours.
    if not (kinds <= set("LNPZ") and can_draw(name)):
        return Flaw.CANNOT_BE_DRAWN
    if "L" not in kinds:
        return Flaw.NO_LETTER
    fits = all(font.width(name) <= most for font, most in _MOST_PIXELS.items())
    return None if fits else Flaw.TOO_LONG


def flaws(group: Renamable, typed: Mapping[str, str]) -> dict[str, Flaw]:
    """Both go by the piece's key. The usual names that stay are taken, in every language."""
    kept = [name for name in group.names if name.key not in typed]
    taken = {name_key(translate(name, code)) for name in kept for code in LANGUAGES}
    found = {}
    for key, name in typed.items():
        if flaw := flaw_of(name):
            found[key] = flaw
        elif name_key(name) in taken:
            found[key] = Flaw.TAKEN
        taken.add(name_key(name))
    return found
