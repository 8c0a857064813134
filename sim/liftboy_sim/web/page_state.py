"""All that the page shows, as JSON."""

from base64 import b64encode
from typing import TypedDict

from liftboy.engine.installed import GAMES
from liftboy.engine.table.advice import Advice
from liftboy.engine.table.mat import part
from liftboy_sim.web.lexicon import lexicon
from liftboy_sim.web.parts_json import ContentJson, PartJson, Writer
from liftboy_sim.web.remotes import remotes_json
from liftboy_sim.web.session import Session
from liftboy_sim.web.table_json import Json, menu_json, table_json


class ChoiceJson(TypedDict):
    id: str
    name: str
    words: list[ContentJson]
    main: bool
    onMat: bool
    button: str | None  # the one on the box that does the same


class AdviceJson(TypedDict):
    name: str | None  # None for the box's own words
    words: list[ContentJson]
    choices: list[ChoiceJson]
    news: list[PartJson]
    tray: tuple[str, ...]
    wanted: str


def page_state(session: Session) -> Json:
    """By part, so that a page is sent only the parts that changed."""
    simulator = session.simulator
    panel, language = simulator.bench.panel, simulator.language
    saved = simulator.saved
    return {
        "language": language,
        "lexicon": lexicon(language, tuple(GAMES.values())),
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
            "names": saved.players,
            "last": {
                seat.colour: {"level": seat.level}
                if seat.level
                else {"name": seat.person_name or ""}
                for seat in saved.last_seats
            },
        },
        "bench": {
            "chores": not session.table.is_by_hand,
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


def _advice(session: Session, language: str) -> AdviceJson:
    advice, writer = session.table.advice or Advice("", session.simulator.prompt), Writer(language)
    return {
        "name": advice.name or None,
        "words": writer.content(advice.words),
        "choices": [
            {
                "id": choice.id,
                "name": choice.name,
                "words": writer.content(choice.words),
                "main": choice.main,
                "onMat": choice.on_mat,
                "button": choice.gesture.pressed if choice.gesture else None,
            }
            for choice in advice.choices
        ],
        "news": [writer.part(part("span", item.words, " ")) for item in session.table.news],
        "tray": advice.tray,
        "wanted": advice.wanted,
    }
