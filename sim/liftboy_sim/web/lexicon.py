"""What the firmware and its games call things, so that the page and the OLED agree."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import TypedDict

from liftboy.engine.game import AnyGame
from liftboy.engine.pieces import Piece
from liftboy.engine.setup import Value
from liftboy.engine.table.model import AnyTableModel
from liftboy.events import Colour
from liftboy.names import COLOUR_NAMES
from liftboy.ui.language import LANGUAGES
from liftboy_sim.table.plain import PlainTable, TrayPiece
from liftboy_sim.web.commands import SPEEDS, STRANGER
from liftboy_sim.web.parts_json import PartJson, Writer
from liftboy_sim.words import _, n_


class OptionJson(TypedDict):
    name: str
    label: str
    default: Value
    values: list[tuple[Value, str]]


class LegendJson(TypedDict):
    picture: PartJson
    name: str


class GameJson(TypedDict):
    title: str
    about: str
    poster: list[PartJson]
    fewest: int
    most: int
    computers: bool
    remotes: bool
    figures: bool
    printable: bool
    options: list[OptionJson]
    demoOptions: Mapping[str, Value]
    keys: str | None
    legends: list[LegendJson]


class TaggedJson(TypedDict):
    name: str
    kind: str
    side: PartJson


class Lexicon(TypedDict):
    languages: dict[str, str]
    colours: dict[Colour, str]
    pieces: dict[str, TaggedJson]  # by label
    stranger: str
    speeds: tuple[int, ...]
    games: dict[str, GameJson]


def _model_of(game: AnyGame) -> type[AnyTableModel]:
    table = game.table()
    return table.model if table else PlainTable


def stylesheet(games: Iterable[AnyGame]) -> str:
    """Each model's `mat.css`, if it has one."""
    packages = [str(import_module(_model_of(game).__module__).__package__) for game in games]
    sheets = [files(package) / "mat.css" for package in packages]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.is_file())


@cache
def lexicon(writer: Writer, games: tuple[AnyGame, ...]) -> Lexicon:
    return {
        "languages": LANGUAGES,
        "colours": {colour: writer.text(name) for colour, name in COLOUR_NAMES.items()},
        "pieces": {
            piece.label: _tagged(piece, _model_of(game), writer)
            for game in games
            for piece_set in game.pieces
            for piece in piece_set.pieces
        },
        "stranger": STRANGER,
        "speeds": SPEEDS,
        "games": {game.name: _game(game, _model_of(game), writer) for game in games},
    }


def _tagged(piece: Piece, model: type[AnyTableModel], writer: Writer) -> TaggedJson:
    kinds = [kind for kind in model.kinds if kind.kind == piece.kind]
    kind, face = (kinds[0], piece.face) if kinds else (TrayPiece, piece.label)
    side = writer.part(kind(face=face, owner=piece.owner).front())
    return {"name": writer.text(piece.name), "kind": kind.kind, "side": side}


def _game(game: AnyGame, model: type[AnyTableModel], writer: Writer) -> GameJson:
    fewest, most = game.players[0], game.players[-1]
    players = _("For {fewest} to {most} players.", fewest=fewest, most=most)
    if fewest == most:
        players = n_("For {n} player.", "For {n} players.", most)
    return {
        "title": game.title,
        "about": writer.text(model.about or players),
        "poster": [writer.part(piece.picture()) for piece in model.poster],
        "fewest": fewest,
        "most": most,
        "computers": game.has_computers,
        "remotes": model.has_remotes,
        "figures": game.has_figures,
        "printable": game.printed_kit() is not None,
        "options": [
            {
                "name": option.name,
                "label": writer.text(option.label),
                "default": option.default,
                "values": [(value, writer.text(option.shown(value))) for value in option.values],
            }
            for option in game.options
        ],
        "demoOptions": model.demo_options,
        "keys": writer.text(model.keys) if model.keys else None,
        "legends": [
            {"picture": writer.part(picture), "name": writer.text(name)}
            for picture, name in model.legends
        ],
    }
