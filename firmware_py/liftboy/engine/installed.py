"""The games that are installed: liftboy's own and any other, all through one entry-point group."""

import re
from collections.abc import Iterable, Sequence
from importlib.metadata import EntryPoint, entry_points

from liftboy.engine import spelling
from liftboy.engine.game import AnyGame, Game
from liftboy.engine.pieces import Piece, PieceSet
from liftboy.errors import BadInput, complain
from liftboy.events import COLOURS
from liftboy.piece_names import Renamable

GROUP = "liftboy.games"
NAME_PATTERN = "[a-z]([a-z0-9_-]{0,22}[a-z0-9])?"
NAME_RULE = "up to 24 small letters and digits, with a letter first and any - or _ inside"


def load(entries: Iterable[EntryPoint]) -> tuple[dict[str, AnyGame], dict[str, str]]:
    """The games by name, and for each entry that is left out, why."""
    games: dict[str, AnyGame] = {}
    left_out = {}
    for entry in sorted(entries, key=_in_menu_order):
        try:
            game = _checked(entry.load()())
            if game.name in games:
                raise ValueError(f"another game is called '{game.name}' already")
        except (Exception, SystemExit) as fault:  # a game's fault must not stop the box
            package = entry.dist.name if entry.dist else entry.module
            left_out[entry.name] = (
                f"the game '{entry.name}' is left out: {type(fault).__name__}: {fault}; "
                f"mend or uninstall the package {package}"
            )
        else:
            games[game.name] = game
    return games, left_out


def _in_menu_order(entry: EntryPoint) -> tuple[bool, str]:
    """liftboy's own come first, so no other game can take their names or places."""
    return not entry.module.startswith(f"{GROUP}."), entry.name


def _checked(game: object) -> AnyGame:
    if not isinstance(game, Game):
        raise TypeError("its entry point must name a subclass of liftboy.api.Game")
    if not re.fullmatch(NAME_PATTERN, game.name):
        raise ValueError(f"its name must be {NAME_RULE}")
    if not (game.title and game.presets):
        raise ValueError("it needs a title, and at least one preset")
    if not (game.players and 1 <= game.players[0] <= game.players[-1] <= len(COLOURS)):
        raise ValueError(f"its players must be a range within 1 to {len(COLOURS)}")
    game.icon()  # the main menu draws it, so a fault here would hide every other game
    return game


GAMES, LEFT_OUT = load(entry_points(group=GROUP))
for _why in LEFT_OUT.values():
    complain(_why)


def piece_sets() -> list[PieceSet]:
    return [pieces for game in GAMES.values() for pieces in game.pieces]


def renamable_groups() -> dict[str, Renamable]:
    return {game.renamable.key: game.renamable for game in GAMES.values() if game.renamable}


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
    raise BadInput(f"there is no piece '{' '.join(words)[:30]}'; use {known}, or install its game")
