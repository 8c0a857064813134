"""Reads the words of a move as people type them: numbers, colours and seats."""

from collections.abc import Sequence

from liftboy.errors import BadInput, nearest
from liftboy.events import COLOURS, Colour

_SPELLINGS = {
    Colour.RED: "red rouge rot",
    Colour.ORANGE: "orange",
    Colour.YELLOW: "yellow jaune gelb",
    Colour.GREEN: "green vert grün gruen grun",
    Colour.BLUE: "blue bleu blau",
    Colour.PURPLE: "purple violet mauve lila violett",
}
_COLOURS = {word: colour for colour, words in _SPELLINGS.items() for word in words.split()}


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10


def number(word: str) -> int:
    if not is_number(word):
        raise BadInput(f"'{word[:30]}' is not a number that fits here; write it in digits, as in 4")
    return int(word)


def is_colour(word: str) -> bool:
    return word.casefold() in _COLOURS


def is_guest_name(name: str) -> bool:
    """What a record calls a seat with no name. Violet and Lila stay free for real people."""
    return name.casefold() in COLOURS


def colour(word: str) -> Colour:
    if word not in _COLOURS:
        raise BadInput(f"'{word[:30]}' is not a colour; {nearest(word[:30], list(COLOURS))}")
    return _COLOURS[word]


def seat(words: Sequence[str], names: Sequence[str]) -> int:
    """A seat by its number or by its player's name, which may be several words."""
    word = " ".join(words)
    if is_number(word):
        return int(word)
    folded = [name.casefold() for name in names]
    if word not in folded:
        raise BadInput(
            f"no player is called '{word[:30]}'; use a seat's number or one of: {', '.join(names)}"
        )
    return folded.index(word) + 1


def seat_and_numbers(words: Sequence[str], names: Sequence[str]) -> tuple[int, list[int]]:
    """Splits `Mary Ann 2 3`, where the name itself may end in a number."""
    if all(map(is_number, words)):
        return int(words[0]), [int(word) for word in words[1:]]
    last_word = max(index for index, word in enumerate(words) if not is_number(word))
    spelt = [name.casefold().split() for name in names]
    cuts = [
        len(name) for name in spelt if list(words[: len(name)]) == name and len(name) < len(words)
    ]
    if len(cuts := [cut for cut in cuts if cut > last_word] or cuts) > 1:
        raise BadInput("this could mean two players; write the seat's number instead")
    cut = cuts[0] if cuts else last_word + 1
    return seat(words[:cut], names), [number(word) for word in words[cut:]]
