"""Setting up a game from phones: the same scenes that the box's buttons go through.

Each action takes the device that asks. A refusal is for that phone alone.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from liftboy.box.home import Home
from liftboy.box.menus import Chooser, Menu, Pages
from liftboy.box.play import remotes
from liftboy.box.play.playing import Playing
from liftboy.box.scene import Context, Response, Scene, go_home, to
from liftboy.box.settings.phones import QrCode
from liftboy.box.setup import starting
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.setup.seating import Seating
from liftboy.box.setup.starting import Layout, Race
from liftboy.box.speller import Speller
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import Refusal
from liftboy.engine.new_names import name_key, new_name
from liftboy.engine.setup import COMPUTER_NAMES, Level, Seat, Value, replaced, with_phone
from liftboy.errors import BadInput
from liftboy.events import Button, Colour, Press, Sound

Outcome = Response | Refusal | None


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
    open_seating = _seating(scene, context)
    seating = open_seating or seating_behind(scene, context) or _first_seating(context)
    unfinished = context.saved.unfinished
    return Lobby(
        Stage.SEATING if open_seating else Stage.BUSY,
        seating.game,
        seating.game.with_defaults(seating.options),
        seating.seats,
        seating.offered(context),
        unfinished=unfinished[0].game if unfinished and not seating.seats else None,
    )


def _planned(stage: Stage, plan: starting.Plan) -> Lobby:
    return Lobby(stage, plan.game, plan.game.with_defaults(plan.options), plan.seats)


def _seating(scene: Scene, context: Context) -> Seating | None:
    """The seating that a phone may change now."""
    if isinstance(scene, Seating):
        return scene
    idles = isinstance(scene, Home | Menu | Pages | QrCode) and not scene.in_game
    return _first_seating(context) if idles and not seating_behind(scene, context) else None


def seating_behind(scene: Scene, context: Context) -> Seating | None:
    """The seating that ↩ leads back to, while someone chooses a name or a head start."""
    while isinstance(scene, Chooser | Speller):
        response = scene.back(context)
        if not isinstance(response, Response):
            return None
        scene = response.scene
    return scene if isinstance(scene, Seating) else None


def _first_seating(context: Context) -> Seating:
    """The last game once more, until a phone chooses another."""
    if context.saved.recent:
        return Seating(context.match.game, context.match.setup.options, go_home, shows_code=True)
    return Seating(next(iter(GAMES.values())), {}, go_home, shows_code=True)


def seat_of(device: str, seats: tuple[Seat, ...]) -> int | None:
    return next((number for number, seat in enumerate(seats, 1) if seat.phone == device), None)


def sit(device: str, colour: Colour, typed: str | None, scene: Scene, context: Context) -> Outcome:
    """At a free colour, or at a seat that was taken by its button. No name keeps the seat's own."""
    seating = _seating(scene, context)
    if seating is None:
        return Refusal(remotes.BUSY)
    try:
        name = None if typed is None else new_name(typed, context.saved.players)
    except BadInput:
        return Refusal(remotes.BAD_NAME)
    seats, own = seating.seats, seat_of(device, seating.seats)
    there = next((number for number, seat in enumerate(seats, 1) if seat.colour == colour), None)
    if there and there != own:
        seat = seats[there - 1]
        if seat.level or seat.phone in context.saved.access.devices:
            return Refusal(remotes.TAKEN)
        seats = with_phone(
            replaced(seats, there, replace(seat, name=name or seat.name)), there, device
        )
        seats = tuple(seat for number, seat in enumerate(seats, 1) if number != own)
    elif own:
        seats = replaced(seats, own, replace(seats[own - 1], colour=colour, name=name))
    elif len(seats) < seating.game.players[-1]:
        seats = (*seats, Seat(colour, name, phone=device))
    else:
        return Refusal(remotes.FULL)
    names = [name_key(seat.person_name) for seat in seats if seat.person_name]
    if name and names.count(name_key(name)) > 1:
        return Refusal(remotes.NAME_SEATED)
    return Response(replace(seating, seats=seats))


def _own_seating(device: str, scene: Scene, context: Context) -> Seating | Refusal:
    """Only someone who sits at the table may change who else does."""
    seating = _seating(scene, context)
    if seating is None:
        return Refusal(remotes.BUSY)
    return seating if seat_of(device, seating.seats) else Refusal(remotes.NOT_SEATED)


def free_seat(device: str, colour: Colour, scene: Scene, context: Context) -> Outcome:
    seating = _own_seating(device, scene, context)
    if isinstance(seating, Refusal):
        return seating
    seats = tuple(seat for seat in seating.seats if seat.colour != colour)
    return Response(replace(seating, seats=seats), Sound.UNDO)


def move_up(device: str, colour: Colour, scene: Scene, context: Context) -> Outcome:
    """Phones join in any order, but the seats must go clockwise."""
    seating = _own_seating(device, scene, context)
    if isinstance(seating, Refusal):
        return seating
    seats = list(seating.seats)
    for index in range(1, len(seats)):
        if seating.seats[index].colour == colour:
            seats[index - 1], seats[index] = seats[index], seats[index - 1]
    return Response(replace(seating, seats=tuple(seats)))


def add_computer(device: str, level: Level, scene: Scene, context: Context) -> Outcome:
    seating = _own_seating(device, scene, context)
    if isinstance(seating, Refusal):
        return seating
    if not seating.game.has_computers or len(seating.seats) == seating.game.players[-1]:
        return Refusal(remotes.FULL)
    taken = {seat.colour for seat in seating.seats}
    colour = next(colour for colour in reversed(Colour) if colour not in taken)
    seat = Seat(colour, COMPUTER_NAMES[colour], level)
    return Response(replace(seating, seats=(*seating.seats, seat)))


def same_players(scene: Scene, context: Context) -> Outcome:
    seating = _seating(scene, context)
    if seating is None:
        return Refusal(remotes.BUSY)
    return Response(replace(seating, seats=seating.offered(context) or seating.seats))


def choose_game(
    game: AnyGame, options: Mapping[str, Value], scene: Scene, context: Context
) -> Outcome:
    """The seats stay, but for computer players that the game lacks and head starts that misfit."""
    seating = _seating(scene, context)
    if seating is None:
        return Refusal(remotes.BUSY)
    most = 0
    if game is seating.game and game.head_starts:
        most = game.head_starts.most(game.with_defaults(options))
    seats = tuple(
        replace(seat, head_start=min(seat.head_start, most))
        for seat in seating.seats
        if not seat.level or game.has_computers
    )
    if len(seats) > game.players[-1]:
        return Refusal(remotes.FULL)
    return Response(replace(seating, game=game, options=options, seats=seats))


def start(device: str, scene: Scene, context: Context) -> Outcome:
    seating = _own_seating(device, scene, context)
    if isinstance(seating, Refusal):
        return seating
    if len(seating.seats) < seating.game.players[0]:
        return Refusal(seating.waiting(context))
    return starting.prepare(seating.game, seating.seats, seating.options, context, back=to(seating))


def ready(device: str, scene: Scene, context: Context) -> Outcome:
    """The table is laid out."""
    if not isinstance(scene, Layout):
        return Refusal(remotes.TOO_LATE)
    if not seat_of(device, scene.plan.seats):
        return Refusal(remotes.NOT_SEATED)
    return scene.respond(Press(Button.OK), context)


def grab(device: str, scene: Scene, context: Context) -> Outcome:
    """Whoever is second needs no refusal to know it."""
    if not isinstance(scene, Race):
        return None
    seats = scene.layout.plan.seats
    seat = seat_of(device, seats)
    if seat is None:
        return Refusal(remotes.NOT_SEATED)
    return scene.touched(Button(str(seats[seat - 1].colour.number)), context)


def _on_the_podium(scene: Scene, context: Context) -> bool:
    return isinstance(scene, Playing) and context.match.over


def rematch(device: str, scene: Scene, context: Context) -> Outcome:
    if not _on_the_podium(scene, context):
        return Refusal(remotes.TOO_LATE)
    if not seat_of(device, context.match.seats):
        return Refusal(remotes.NOT_SEATED)
    return context.rematch(context)


def back_to_seating(device: str, scene: Scene, context: Context) -> Outcome:
    """From the podium or the layout with the same seats, or from the offer to resume with none."""
    if _on_the_podium(scene, context):
        seats = tuple(replace(seat, head_start=0) for seat in context.match.seats)
        return Response(replace(_first_seating(context), seats=seats))
    if isinstance(scene, ResumeOffer):
        return Response(_first_seating(context))
    if not isinstance(scene, Layout):
        return Refusal(remotes.TOO_LATE)
    plan = scene.plan
    if not seat_of(device, plan.seats):
        return Refusal(remotes.NOT_SEATED)
    return Response(Seating(plan.game, plan.options, go_home, plan.seats, shows_code=True))


def resume(scene: Scene, context: Context) -> Outcome:
    """The first time this makes the offer, which says where the table should stand."""
    if isinstance(scene, ResumeOffer):
        return scene.respond(Press(Button.OK), context)
    seating = _seating(scene, context)
    if seating is None or seating.seats or not context.saved.unfinished:
        return Refusal(remotes.TOO_LATE)
    return Response(ResumeOffer())
