"""What a page may ask of the box. Each command runs on the box's loop."""

import secrets
from collections.abc import Callable
from functools import partial

from liftboy.box.access import REQUEST_SECONDS, AccessRequest, BeOwner, ComeIn, Requested, TakeSeat
from liftboy.box.commands import lobby
from liftboy.box.commands.lobby import Outcome
from liftboy.box.play import remotes
from liftboy.box.scene import Context, Scene
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import Intent, Refusal, RemoteIntent
from liftboy.engine.setup import Level
from liftboy.errors import BadInput
from liftboy.events import COLOURS, Colour
from liftboy.runtime import Runtime


def run_command(device: str, command: object, runtime: Runtime) -> Outcome:
    box = runtime.box
    match command:
        case {"do": "ask", "for": "in"}:
            return _ask(device, ComeIn(), runtime)
        case {"do": "ask", "for": "owner"}:
            return _ask(device, BeOwner(), runtime)
        case {"do": "withdraw"}:
            return box.with_network(box.network.without_request(device))
        case _ if device not in box.saved.access.devices:
            return Refusal(remotes.NOT_LET_IN)
        case {"do": "ask", "for": "seat", "seat": int(seat)}:
            match = box.match
            if match is None or seat not in match.setup.seats or match.seats[seat - 1].level:
                return Refusal(remotes.NO_GAME)
            return _ask(device, TakeSeat(match.seed, seat), runtime)
    action = _lobby_action(device, command)
    if action is None:
        return Refusal(remotes.NOT_UNDERSTOOD)
    return box.receive_action(action, runtime.now)


def send_intent(device: str, intent: Intent, moment: str, runtime: Runtime) -> Outcome:
    """The seat is whichever this device has, never one that the page names."""
    match = runtime.box.match
    seat = lobby.seat_of(device, match.seats) if match else None
    if seat is None:
        return Refusal(remotes.NOT_SEATED)
    # Not `runtime.send`: a posted task is saved when it ends, and would be saved twice.
    return runtime.box.receive_remote(RemoteIntent(seat, intent, moment), runtime.now)


def _lobby_action(device: str, command: object) -> Callable[[Scene, Context], Outcome] | None:
    match command:
        case {"do": "sit", "colour": colour, "name": (str() | None) as name} if colour in COLOURS:
            return partial(lobby.sit, device, Colour(colour), name)
        case {"do": "free", "colour": colour} if colour in COLOURS:
            return partial(lobby.free_seat, device, Colour(colour))
        case {"do": "move-up", "colour": colour} if colour in COLOURS:
            return partial(lobby.move_up, device, Colour(colour))
        case {"do": "computer", "level": level} if level in tuple(Level):
            return partial(lobby.add_computer, device, Level(level))
        case {"do": "game", "game": str(name), "options": dict(chosen)} if name in GAMES:
            game = GAMES[name]
            try:
                options = game.read_options(chosen)
            except BadInput:
                return None
            return partial(lobby.choose_game, game, options)
        case {"do": "same-players"}:
            return lobby.same_players
        case {"do": "start"}:
            return partial(lobby.start, device)
        case {"do": "ready"}:
            return partial(lobby.ready, device)
        case {"do": "grab"}:
            return partial(lobby.grab, device)
        case {"do": "rematch"}:
            return partial(lobby.rematch, device)
        case {"do": "seating"}:
            return partial(lobby.back_to_seating, device)
        case {"do": "resume"}:
            return lobby.resume
    return None


def _ask(device: str, requested: Requested, runtime: Runtime) -> Outcome:
    box, now = runtime.box, runtime.now
    taken = {request.code for request in box.network.requests}
    while (code := str(1000 + secrets.randbelow(9000))) in taken:
        pass
    request = AccessRequest(device, requested, code, now + REQUEST_SECONDS)
    network = box.network.with_request(request, box.saved.access, now)
    return box.with_network(network) if network else Refusal(remotes.TOO_MANY_REQUESTS)
