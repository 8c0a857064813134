"""The commands that the simulator's page and phones give the box, as a script's `browser` lines."""

import json

from liftboy.box.commands.access import Grant, Right, TurnPhonesOn
from liftboy.box.commands.as_json import FROM_PHONES, IN_SCRIPTS, command_json, read_command
from liftboy.box.commands.command import Command
from liftboy.errors import BadInput


def command_line(command: Command) -> str | None:
    """None for a command that no script can hold."""
    facts = command_json(command)
    return f"browser {json.dumps(facts, separators=(',', ':'))}" if facts else None


def read_browser_line(text: str) -> Command:
    try:
        facts = json.loads(text)
    except (ValueError, RecursionError):
        facts = None
    if found := read_command(facts, IN_SCRIPTS) or _as_released(facts):
        return found
    raise BadInput("this 'browser' line is damaged or old; save the script from the page again")


def _as_released(facts: object) -> Command | None:
    """A command as earlier releases wrote it."""
    match facts:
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
