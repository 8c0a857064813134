"""What each page is told, as JSON, in parts that are sent when they change.

`table` is the same for all who were let in, `me` is the device's own, and `remote` its seat's.
"""

import json

from liftboy.box.access import BeOwner, TakeSeat
from liftboy.box.commands.lobby import Lobby
from liftboy.box.web_snapshot import WebSnapshot
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.engine.setup import Seat
from liftboy.engine.view_json import Json, as_json, view_json
from liftboy.ui.language import translate

as_text = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Messages:
    """Writes the shared part once for each snapshot, and a seat's part only when it changes."""

    def __init__(self, snapshot: WebSnapshot) -> None:
        self._remotes: dict[int, tuple[object, str]] = {}  # by seat: what it was written from
        self.follow(snapshot)

    def follow(self, snapshot: WebSnapshot) -> None:
        self._snapshot = snapshot
        self._language = as_text(snapshot.language)
        self._table = as_text(_table(snapshot))

    def parts(self, device: str) -> dict[str, str]:
        snapshot = self._snapshot
        let_in = device in snapshot.access.devices
        seat = snapshot.phones.index(device) + 1 if device in snapshot.phones else None
        me = {
            "in": let_in,
            "owner": device in snapshot.owners,
            "asking": _asking(snapshot, device),
            "seat": seat,
        }
        return {
            "language": self._language,
            "me": as_text(me),
            "table": self._table if let_in else "null",
            "remote": self._remote(seat) if seat and not snapshot.lobby else "null",
        }

    def _remote(self, seat: int) -> str:
        facts = self._snapshot.seats_own[seat], self._snapshot.language
        if seat not in self._remotes or self._remotes[seat][0] != facts:
            self._remotes[seat] = facts, as_text(as_json(*facts))
        return self._remotes[seat][1]


def _table(snapshot: WebSnapshot) -> Json:
    lobby, view, address = snapshot.lobby, snapshot.view, snapshot.address
    seats = lobby.seats if lobby else [seat.seat for seat in view.seats] if view else []
    return {
        "address": address and f"{address.host}:{address.port}",
        "title": lobby.game.title if lobby else view and GAMES[view.game].title,
        "who": [
            _who(seat) | {"phone": phone is not None}
            for seat, phone in zip(seats, snapshot.phones, strict=True)
        ],
        "lobby": lobby and _lobby(lobby, snapshot),
        "view": view and view_json(view, snapshot.language),
    }


def _who(seat: Seat) -> Json:
    """A guest has no name."""
    return {
        "name": seat.name if seat.level else seat.person_name,
        "colour": seat.colour,
        "button": seat.colour.number,
        "level": seat.level,
        "head_start": seat.head_start,
    }


def _lobby(lobby: Lobby, snapshot: WebSnapshot) -> Json:
    return {
        "stage": lobby.stage,
        "game": lobby.game.name,
        "options": dict(lobby.options),
        "offered": [_who(seat) for seat in lobby.offered],
        "too_early": sorted(lobby.too_early),
        "unfinished": lobby.unfinished and lobby.unfinished.title,
        "players": snapshot.players,
        "games": [_game(game, snapshot.language) for game in GAMES.values()],
    }


def _game(game: AnyGame, language: str) -> Json:
    return {
        "name": game.name,
        "title": game.title,
        "fewest": game.players[0],
        "most": game.players[-1],
        "computers": game.has_computers,
        "help": [translate(page, language) for page in game.help],
        "presets": [
            {
                "label": translate(preset.label, language),
                "options": game.with_defaults(preset.options),
            }
            for preset in game.presets
        ],
        "options": [
            {
                "name": option.name,
                "label": translate(option.label, language),
                "values": [
                    [value, translate(option.shown(value), language)] for value in option.values
                ],
            }
            for option in game.options
        ],
    }


def _asking(snapshot: WebSnapshot, device: str) -> Json | None:
    for request in snapshot.requests:
        if request.device == device:
            kind = {BeOwner: "owner", TakeSeat: "seat"}.get(type(request.requested), "in")
            return {"for": kind, "code": request.code}
    return None
