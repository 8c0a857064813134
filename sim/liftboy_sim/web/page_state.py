"""All that the page shows, as JSON."""

from base64 import b64encode
from dataclasses import asdict
from functools import cache

from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES, pieces_by_label
from liftboy.engine.pieces import Piece
from liftboy.engine.setup import Option
from liftboy.names import COLOUR_NAMES, PASSENGER_NAMES
from liftboy.ui.language import LANGUAGES, translate
from liftboy_sim.table.game_table import Choice
from liftboy_sim.table.plain import PlainTable
from liftboy_sim.table.table import kind_of_table
from liftboy_sim.web.commands import SPEEDS, STRANGER
from liftboy_sim.web.remotes import remotes_json
from liftboy_sim.web.session import Session
from liftboy_sim.web.table_json import Json, menu_json, table_json
from liftboy_sim.web.words import WORDS


def page_state(session: Session) -> Json:
    """By part, so that a page is sent only the parts that changed."""
    simulator = session.simulator
    panel, language = simulator.bench.panel, simulator.language
    saved = simulator.saved
    return {
        "language": language,
        "lexicon": _lexicon(language, tuple(GAMES.values())),
        "screen": {
            "pixels": b64encode(panel.picture()).decode(),
            "glow": panel.glow.value,
            "text": simulator.text,
        },
        "down": sorted(session.down),
        "table": table_json(session.table, language),
        "advice": _advice(session, language),
        "menu": {
            "offered": menu_json(session.table),
            "large-print": saved.settings.large_print,
            "small-hands": saved.settings.small_hands,
        },
        "remotes": remotes_json(session),
        "players": {
            "names": simulator.players,
            "last": {
                seat.colour: {"level": seat.level}
                if seat.level
                else {"name": seat.person_name or ""}
                for seat in saved.last_seats
            },
        },
        "bench": {
            "chores": session.table.does_chores,
            "boxOnly": session.box_only,
            "scriptEnded": session.log.ended,
            "tableSaved": session.table_file.is_saving,
            "kit": session.kit,
            "speed": session.speed,
            "tempo": session.tempo,
            "hurried": session.hurried,
            "bouncing": session.bouncing,
            "unplugged": sorted(session.unplugged),
            "downloads": {
                "record": session.table.seen is not None and session.table.seen.in_game,
                "script": session.log.replayable,
            },
        },
    }


@cache
def _lexicon(language: str, games: tuple[AnyGame, ...]) -> Json:
    """What the firmware calls things, so that the page and the OLED agree."""

    def choices(option: Option) -> Json:
        values = [(value, translate(option.shown(value), language)) for value in option.values]
        label = translate(option.label, language)
        return {"name": option.name, "label": label, "default": option.default, "values": values}

    return {
        "language": language,
        "languages": LANGUAGES,
        "colours": {colour: translate(name, language) for colour, name in COLOUR_NAMES.items()},
        "passengers": {n: translate(name, language) for n, name in PASSENGER_NAMES.items()},
        "pieces": {label: translate(p.name, language) for label, p in pieces_by_label().items()},
        "faces": {label: _face(piece) for label, piece in pieces_by_label().items()},
        "words": {name: (text.message, text.plural) for name, text in WORDS.items()},
        "stranger": STRANGER,
        "speeds": SPEEDS,
        "games": {
            game.name: {
                "title": game.title,
                "fewest": game.players[0],
                "most": game.players[-1],
                "computers": game.computer_options is not None,
                "remotes": kind_of_table(game.name).has_remotes,
                "figures": game.has_figures,
                "options": list(map(choices, game.options)),
            }
            for game in games
        },
    }


def _face(piece: Piece) -> Json:
    if kind_of_table(piece.game) is PlainTable:
        return {"kind": "token", "face": piece.label, "owner": piece.owner}
    return {"kind": piece.kind, "face": piece.face, "owner": piece.owner}


def _advice(session: Session, language: str) -> Json:
    advice, news = session.table.advice, list(map(asdict, session.table.news))
    if advice:
        return asdict(advice) | {"choices": list(map(_choice, advice.choices)), "news": news}
    return {"text": translate(session.simulator.prompt, language), "choices": [], "news": news}


def _choice(choice: Choice) -> Json:
    return asdict(choice) | {"id": choice.id}
