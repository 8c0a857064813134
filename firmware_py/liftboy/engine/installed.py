"""The games that the box knows. A new game is a folder here, and an entry in GAMES."""

from collections.abc import Sequence

from liftboy.engine import spelling
from liftboy.engine.game import AnyGame
from liftboy.engine.pieces import Piece, PieceSet
from liftboy.errors import BadInput
from liftboy.games import blackout, paternoster

_REGISTERED: tuple[AnyGame, ...] = (blackout.BLACKOUT, paternoster.PATERNOSTER)
GAMES = {game.name: game for game in _REGISTERED}


def piece_sets() -> list[PieceSet]:
    return [pieces for game in GAMES.values() for pieces in game.pieces]


def pieces_by_label() -> dict[str, Piece]:
    return {piece.label: piece for pieces in piece_sets() for piece in pieces.pieces}


def read_piece(words: Sequence[str]) -> Piece:
    """From case-folded words. A colour may be in any language, and may stand for a card set."""
    pieces = pieces_by_label()
    spelt = []
    for index, word in enumerate(words):
        if index == 0 or not spelling.is_colour(word):
            spelt.append(word)
        elif index == len(words) - 1:
            spelt.append(spelling.colour(word))
        else:
            spelt.append(str(spelling.colour(word).number))
    label = " ".join(spelt)
    if label in pieces:
        return pieces[label]
    kinds: dict[tuple[str, str], list[str]] = {}
    for piece in pieces.values():
        kinds.setdefault((piece.game, piece.kind), []).append(piece.label)
    known = ", ".join(f"'{labels[0]}' to '{labels[-1]}'" for labels in kinds.values())
    raise BadInput(f"there is no piece '{' '.join(words)[:30]}'; use {known}")
