"""The game that is being set up, as phones see it and may change it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from liftboy.box.home import Home
from liftboy.box.menus import Chooser, Menu, Pages
from liftboy.box.scene import Context, Response, Scene, go_home
from liftboy.box.settings.phones import QrCode
from liftboy.box.setup import starting
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.setup.seating import Seating
from liftboy.box.setup.starting import Layout, Race
from liftboy.box.speller import Speller
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.engine.setup import Seat, Value


class Stage(StrEnum):
    RESUME = "resume"  # the box offers an unfinished game
    SEATING = "seating"  # or it idles, and the first to sit down begins the seating
    BUSY = "busy"  # someone does something on the box that a phone must not cut short
    LAYOUT = "layout"
    RACE = "race"
    GRAB = "grab"  # the race's signal has sounded


@dataclass(frozen=True)
class Lobby:
    """All that may be shown outside a game."""

    stage: Stage
    game: AnyGame
    options: Mapping[str, Value]  # every option of the game
    seats: tuple[Seat, ...]
    offered: tuple[Seat, ...] = ()  # the last players, while nobody has sat down
    too_early: frozenset[int] = frozenset()  # in the race
    unfinished: AnyGame | None = None  # that could be resumed instead


def lobby(scene: Scene, context: Context) -> Lobby:
    if isinstance(scene, ResumeOffer):
        match = context.saved.unfinished[scene.index]
        return Lobby(Stage.RESUME, match.game, match.setup.options, match.seats)
    if isinstance(scene, Layout):
        return _planned(Stage.LAYOUT, scene.plan)
    if isinstance(scene, Race):
        stage = Stage.GRAB if scene.signal is None else Stage.RACE
        return replace(_planned(stage, scene.layout.plan), too_early=scene.out)
    changeable = open_seating(scene, context)
    seating = changeable or seating_behind(scene, context) or first_seating(context)
    unfinished = context.saved.unfinished
    return Lobby(
        Stage.SEATING if changeable else Stage.BUSY,
        seating.game,
        seating.game.with_defaults(seating.options),
        seating.seats,
        seating.offered(context),
        unfinished=unfinished[0].game if unfinished and not seating.seats else None,
    )


def _planned(stage: Stage, plan: starting.Plan) -> Lobby:
    return Lobby(stage, plan.game, plan.game.with_defaults(plan.options), plan.seats)


def open_seating(scene: Scene, context: Context) -> Seating | None:
    """The seating that a phone may change now."""
    if isinstance(scene, Seating):
        return scene
    idles = isinstance(scene, Home | Menu | Pages | QrCode) and not scene.in_game
    return first_seating(context) if idles and not seating_behind(scene, context) else None


def scene_behind(scene: Scene, context: Context) -> Scene:
    """Where ↩ leads, out of all menus."""
    while isinstance(scene, Chooser | Speller):
        response = scene.back(context)
        assert isinstance(response, Response)
        scene = response.scene
    return scene


def seating_behind(scene: Scene, context: Context) -> Seating | None:
    """The seating that ↩ leads back to, while someone chooses a name or a head start."""
    behind = scene_behind(scene, context)
    return behind if isinstance(behind, Seating) else None


def first_seating(context: Context) -> Seating:
    """The last game once more, until a phone chooses another."""
    if context.saved.recent:
        return Seating(context.match.game, context.match.setup.options, go_home, shows_code=True)
    return Seating(next(iter(GAMES.values())), {}, go_home, shows_code=True)


def seat_of(device: str, seats: tuple[Seat, ...]) -> int | None:
    return next((number for number, seat in enumerate(seats, 1) if seat.phone == device), None)


def latest_seats(scene: Scene, context: Context) -> tuple[Seat, ...]:
    """Of the game on the table, of the one that is being set up, or else of the last."""
    if scene.in_game:
        return context.match.seats
    return lobby(scene, context).seats or context.saved.last_seats
