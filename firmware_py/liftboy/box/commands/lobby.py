"""The game that is being set up, as phones see it and may change it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from liftboy.box.home import Home
from liftboy.box.menus import Chooser, Menu, Pages
from liftboy.box.saved_state import SavedSeating
from liftboy.box.scene import Context, Response, Scene, go_home
from liftboy.box.settings.codes import Codes
from liftboy.box.setup import starting
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.setup.seating import Seating, usual_options
from liftboy.box.setup.starting import Layout, Race
from liftboy.box.speller import Speller
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.engine.setup import Seat, Value
from liftboy.words import Words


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
    resumable: Mapping[str, str] = field(default_factory=dict)  # a game's title, by device
    head_starts: Sequence[Words] = ()  # what each amount is called
    head_start_notes: Sequence[Words | None] = ()  # by seat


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
    ahead = seating.head_starts
    return Lobby(
        Stage.SEATING if changeable else Stage.BUSY,
        seating.game,
        seating.game.with_defaults(seating.options),
        seating.seats,
        seating.offered(context),
        resumable={
            device: context.saved.unfinished[index].game.title
            for device in context.saved.access.devices
            if (index := resumable(device, seating, context)) is not None
        },
        head_starts=ahead.amounts,
        head_start_notes=[ahead.what_to_do(s) or ahead.suggestion(s, context) for s in ahead.seats],
    )


def resumable(device: str, seating: Seating, context: Context) -> int | None:
    """Which unfinished game that phone may bring back: its own, or any while nobody sits."""
    unfinished = context.saved.unfinished
    for index, match in enumerate(unfinished):
        if seat_of(device, match.seats):
            return index
    return 0 if unfinished and not seating.seats else None


def _planned(stage: Stage, plan: starting.Plan) -> Lobby:
    return Lobby(stage, plan.game, plan.game.with_defaults(plan.options), plan.seats)


def open_seating(scene: Scene, context: Context) -> Seating | None:
    """The seating that a phone may change now."""
    if isinstance(scene, Seating):
        return scene
    return first_seating(context) if is_idle(scene, context) else None


def is_idle(scene: Scene, context: Context) -> bool:
    """Whether another screen would cut nothing short."""
    is_browsing = isinstance(scene, Home | Menu | Pages | Codes) and not scene.in_game
    return is_browsing and not seating_behind(scene, context)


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


def seating_of(scene: Scene, context: Context) -> Seating | None:
    """The seating that this scene is, or has come from."""
    if isinstance(scene, Race):
        scene = scene.layout
    if isinstance(scene, Layout):
        plan = scene.plan
        return Seating(plan.game, plan.options, go_home, plan.seats, shows_code=True)
    return None if scene.in_game else seating_behind(scene, context)


def seating_to_save(scene: Scene, context: Context) -> SavedSeating | None:
    """Buttons alone are quick to press again, and released scripts expect the main menu then."""
    seating, devices = seating_of(scene, context), context.saved.access.devices
    if seating and any(seat.phone in devices for seat in seating.seats):
        return SavedSeating(seating.game.name, seating.options, seating.seats)
    return None


def first_seating(context: Context) -> Seating:
    """The last game once more, until a phone chooses another."""
    game = context.match.game if context.saved.recent else next(iter(GAMES.values()))
    return Seating(game, usual_options(game, context), go_home, shows_code=True)


def seat_of(device: str, seats: tuple[Seat, ...]) -> int | None:
    return next((number for number, seat in enumerate(seats, 1) if seat.phone == device), None)


def latest_seats(scene: Scene, context: Context) -> tuple[Seat, ...]:
    """Of the game on the table, of the one that is being set up, or else of the last."""
    if scene.in_game:
        return context.match.seats
    return lobby(scene, context).seats or context.saved.last_seats
