"""What phones and other browsers do to the box, as `browser` lines that a script can play again.

A line holds one JSON object. `sent` is a page's command. The others are what the person at the
simulator's page grants: `server`, `in`, `owner` and `seat`.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from liftboy.box.access import AccessRequest
from liftboy.box.commands.lobby import seat_of
from liftboy.box.scene import Response
from liftboy.engine.intents import Intent
from liftboy.engine.setup import with_phone
from liftboy.errors import BadInput
from liftboy.runtime import Runtime
from liftboy.web.commands import run_command, send_intent
from liftboy.web.hand_over import Task

Deed = Callable[[Runtime], Response | None]


def browser_line(facts: dict[str, object]) -> str:
    return f"browser {json.dumps(facts, separators=(',', ':'))}"


def read_deed(text: str) -> Deed:
    try:
        facts = json.loads(text)
    except (ValueError, RecursionError):
        facts = None
    match facts:
        case {"server": True}:
            return _turn_on
        case {"device": str(device), "sent": {"do": "intent", "intent": chosen}}:
            return partial(_intend, device, chosen)
        case {"device": str(device), "sent": command}:
            return partial(_command, device, command)
        case {"device": str(device), "in": True}:
            return partial(_let_in, device)
        case {"device": str(device), "owner": True}:
            return partial(_make_owner, device)
        case {"device": str(device), "seat": int(seat)}:
            return partial(_give_seat, device, seat)
    raise BadInput("this 'browser' line is damaged; save the script from the page again")


def line_for(task: Task, runtime: Runtime) -> str | None:
    """Ask before the task is run. None for a task that no line stands for."""
    if not isinstance(task, partial):
        return None
    if task.func is run_command:
        device, command = task.args
        return browser_line({"device": device, "sent": command})
    if task.func is send_intent and task.args[1] in _legal(task.args[0], runtime):
        device, intent, _moment = task.args
        sent = {"do": "intent", "intent": repr(intent)}
        return browser_line({"device": device, "sent": sent})
    return None


def _legal(device: str, runtime: Runtime) -> tuple[Intent, ...]:
    box = runtime.box
    seat = seat_of(device, box.match.seats) if box.match else None
    view = box.view(runtime.now, seat) if seat else None
    return tuple(offer.intent for offer in view.offers) if view else ()


def _intend(device: str, chosen: object, runtime: Runtime) -> None:
    view = runtime.box.view(runtime.now)
    for intent in _legal(device, runtime):
        if view and repr(intent) == chosen:
            send_intent(device, intent, view.moment, runtime)


def _command(device: str, command: object, runtime: Runtime) -> Response | None:
    outcome, box = run_command(device, command, runtime), runtime.box
    box.network = replace(box.network, requests=tuple(map(_same_code, box.network.requests)))
    return outcome if isinstance(outcome, Response) else None


def _same_code(request: AccessRequest) -> AccessRequest:
    """The box draws a code at random, but a script gives the same frames each time."""
    return replace(request, code="0000")


def _redraw(runtime: Runtime) -> Response:
    return Response(runtime.box.scene, sound=None)


def _turn_on(runtime: Runtime) -> Response:
    box = runtime.box
    box.saved = replace(box.saved, access=replace(box.saved.access, on=True))
    return _redraw(runtime)


def _let_in(device: str, runtime: Runtime) -> Response:
    runtime.box.saved = runtime.box.saved.with_device(device)
    return _redraw(runtime)


def _make_owner(device: str, runtime: Runtime) -> Response:
    runtime.box.network = runtime.box.network.with_owner(device, runtime.now)
    return _redraw(runtime)


def _give_seat(device: str, seat: int, runtime: Runtime) -> Response:
    """Does nothing if the game has no person at that seat."""
    box, match = runtime.box, runtime.box.match
    if match and seat in match.setup.seats and not match.seats[seat - 1].level:
        seats = with_phone(match.seats, seat, device)
        box.saved = box.saved.with_match(replace(match, seats=seats)).with_last_seats(seats)
    return _redraw(runtime)
