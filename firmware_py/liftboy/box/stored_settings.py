"""The settings as they are stored: a name and a text for each."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace

from liftboy.box.saved_state import Guide, Settings
from liftboy.engine.installed import GAMES
from liftboy.engine.new_piece_names import flaw_of
from liftboy.events import Colour
from liftboy.piece_names import USUAL_NAMES, OwnNames
from liftboy.typed_json import DECODE_ERRORS, read_or
from liftboy.ui.language import LANGUAGES

_SWITCHES = ("muted", "small_hands", "large_print", "voice")  # fields of Settings


def as_texts(settings: Settings) -> dict[str, str]:
    texts = {f"options {game}": json.dumps(dict(own)) for game, own in settings.options.items()}
    texts |= {name: "yes" if getattr(settings, name) else "no" for name in _SWITCHES}
    return texts | {
        "piece names": json.dumps(asdict(settings.piece_names), default=sorted),
        "language": settings.language or "",
        "guide": json.dumps(asdict(settings.guide)),
        "keypads": json.dumps(dict(settings.keypads)),
    }


def from_texts(stored: Mapping[str, str]) -> Settings:
    """One that is missing, as after an upgrade, or that makes no sense, gets its default."""
    options = {}
    for game in GAMES.values():
        with suppress(*DECODE_ERRORS):
            options[game.name] = game.read_options(json.loads(stored[f"options {game.name}"]))
    language = stored.get("language")
    names = read_or(USUAL_NAMES, stored.get("piece names"), OwnNames)
    drawable = frozenset(pair for pair in names.typed if len(pair) == 2 and not flaw_of(pair[1]))
    return Settings(
        language=language if language in LANGUAGES else None,
        options=options,
        keypads=read_or({}, stored.get("keypads"), Mapping[str, Colour]),
        piece_names=replace(names, typed=drawable),
        guide=read_or(Guide(), stored.get("guide"), Guide),
        **{name: stored.get(name) == "yes" for name in _SWITCHES},
    )
