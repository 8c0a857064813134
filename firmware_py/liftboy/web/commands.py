"""What a page may ask of the box, and the tasks that do it on the box's loop."""

import secrets

from liftboy.box.commands import lobby
from liftboy.box.commands.as_json import FROM_PHONES, read_command
from liftboy.box.commands.command import Command, Outcome
from liftboy.box.play import remotes
from liftboy.engine.intents import Intent, Refusal, RemoteIntent
from liftboy.runtime import Runtime


def request_code() -> int:
    """Four digits, which the browser and the box both show."""
    return 1000 + secrets.randbelow(9000)


def phones_command(device: str, message: object) -> Command | None:
    """The server says which device asks and draws a request's code, whatever the page claims."""
    if not isinstance(message, dict):
        return None
    known = {"device": device, "right": message.get("for"), "code": request_code()}
    return read_command(message | known, FROM_PHONES)


def run_command(command: Command, runtime: Runtime) -> Outcome:
    return runtime.box.run(command, runtime.now)


def send_intent(device: str, intent: Intent, moment: str, runtime: Runtime) -> Outcome:
    """The seat is whichever this device has, never one that the page names."""
    match = runtime.box.match
    seat = lobby.seat_of(device, match.seats) if match else None
    if seat is None:
        return Refusal(remotes.NOT_SEATED)
    # Not `runtime.send`: a posted task is saved when it ends, and would be saved twice.
    return runtime.box.receive_remote(RemoteIntent(seat, intent, moment), runtime.now)
