"""What the simulator's page and phones do to the box, as `browser` lines that a script can hold.

A line holds one JSON object: a command of the box, or an intent that a phone sent.
"""

import json
from dataclasses import dataclass
from functools import partial

from liftboy.box.box import Box
from liftboy.box.commands.access import Grant, Right, TurnPhonesOn
from liftboy.box.commands.as_json import FROM_PHONES, IN_SCRIPTS, command_json, read_command
from liftboy.box.commands.command import Command
from liftboy.box.commands.lobby import seat_of
from liftboy.engine.intents import Intent
from liftboy.errors import BadInput
from liftboy.web.commands import run_command, send_intent
from liftboy.web.hand_over import Task


@dataclass(frozen=True)
class PhoneIntent:
    device: str
    chosen: object  # the id of an offer

    def meant(self, box: Box, now: float) -> tuple[int, Intent] | None:
        """The seat and its intent, if that is legal now."""
        seat = seat_of(self.device, box.match.seats) if box.match else None
        if seat and (view := box.view(now, seat)):
            for offer in view.offers:
                if offer.id == self.chosen:
                    return seat, offer.intent
        return None


def _line(facts: dict[str, object]) -> str:
    return f"browser {json.dumps(facts, separators=(',', ':'))}"


def command_line(command: Command) -> str | None:
    """None for a command that no script can hold."""
    facts = command_json(command)
    return _line(facts) if facts else None


def task_line(task: Task) -> str | None:
    """None for a task of the server that no line stands for."""
    if isinstance(task, partial) and task.func is run_command:
        return command_line(task.args[0])
    if isinstance(task, partial) and task.func is send_intent:
        device, intent, _moment = task.args
        return _line({"device": device, "sent": {"do": "intent", "intent": repr(intent)}})
    return None


def read_browser_line(text: str) -> Command | PhoneIntent:
    try:
        facts = json.loads(text)
    except (ValueError, RecursionError):
        facts = None
    if found := read_command(facts, IN_SCRIPTS) or _without_do(facts):
        return found
    raise BadInput("this 'browser' line is damaged; save the script from the page again")


def _without_do(facts: object) -> Command | PhoneIntent | None:
    """An intent, or a command as earlier releases wrote it."""
    match facts:
        case {"device": str(device), "sent": {"do": "intent", "intent": chosen}}:
            return PhoneIntent(device, chosen)
        case {"device": str(device), "sent": dict(sent)}:
            return read_command(sent | {"device": device, "right": sent.get("for")}, FROM_PHONES)
        case {"server": True}:
            return TurnPhonesOn()
        case {"device": str(device), "in": True}:
            return Grant(device)
        case {"device": str(device), "owner": True}:
            return Grant(device, Right.OWNER)
        case {"device": str(device), "seat": int(seat)}:
            return Grant(device, Right.SEAT, seat)
    return None
