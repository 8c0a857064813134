"""All that the page shows, as JSON."""

from base64 import b64encode
from typing import TypedDict

from liftboy.engine.installed import GAMES
from liftboy.engine.setup import Level
from liftboy.engine.table.advice import Advice
from liftboy.engine.table.mat import part
from liftboy.events import Button, Colour
from liftboy_sim.kits import Kit
from liftboy_sim.radio import Place
from liftboy_sim.web.commands import News
from liftboy_sim.web.lexicon import Lexicon, lexicon
from liftboy_sim.web.parts_json import ContentJson, PartJson, Writer
from liftboy_sim.web.remotes import Remotes, remotes_json
from liftboy_sim.web.session import Session
from liftboy_sim.web.table_json import SideJson, TableJson, menu_json, secrets, table_json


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


class Screen(TypedDict):
    pixels: str
    glow: str
    text: tuple[str, ...]


class Menu(TypedDict):
    offered: dict[str, bool]  # by command
    largePrint: bool
    smallHands: bool


class LastSeat(TypedDict, total=False):
    level: Level
    name: str


class Players(TypedDict):
    names: tuple[str, ...]
    last: dict[Colour, LastSeat]


class Bench(TypedDict):
    chores: bool
    boxOnly: bool
    scriptEnded: bool
    tableSaved: bool
    kit: Kit
    place: Place
    speed: int
    tempo: float
    hurried: bool
    bouncing: bool
    unplugged: list[str]
    downloads: dict[str, bool]  # by path


class Parts(News):
    """All that a page is told. It is sent a part only when that changes."""

    language: str
    lexicon: Lexicon
    screen: Screen
    down: list[Button]
    table: TableJson | None
    advice: AdviceJson
    menu: Menu
    remotes: Remotes
    players: Players
    bench: Bench
    secrets: dict[str, SideJson] | None


def page_state(session: Session, shows_secrets: bool = False) -> Parts:
    simulator = session.simulator
    panel, language = simulator.bench.panel, simulator.language
    saved = simulator.saved
    writer = Writer(language, saved.settings.piece_names)
    return {
        "language": language,
        "lexicon": lexicon(writer, tuple(GAMES.values())),
        "screen": {
            "pixels": b64encode(panel.picture()).decode(),
            "glow": panel.glow.value,
            "text": simulator.text,
        },
        "down": sorted(session.down),
        "table": table_json(session.table, writer),
        "advice": _advice(session, writer),
        "menu": {
            "offered": menu_json(session.table),
            "largePrint": saved.settings.large_print,
            "smallHands": saved.settings.small_hands,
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
            "boxOnly": session.table.is_away,
            "scriptEnded": session.log.ended,
            "tableSaved": session.table_file.is_saving,
            "kit": session.kit,
            "place": session.radio.place,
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
        "secrets": secrets(session, writer) if shows_secrets else None,
    }


def _advice(session: Session, writer: Writer) -> AdviceJson:
    advice = session.table.advice or Advice("", session.simulator.prompt)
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
