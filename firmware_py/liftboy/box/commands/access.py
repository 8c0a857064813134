"""Commands about the server and who may use it. None of them makes a sound or wakes the screen."""

from dataclasses import dataclass
from enum import StrEnum

from liftboy.box.access import (
    REQUEST_SECONDS,
    AccessRequest,
    BeOwner,
    ComeIn,
    InstallUpdate,
    Requested,
    TakeSeat,
)
from liftboy.box.commands.command import Command, Outcome, with_network
from liftboy.box.commands.lobby import seating_behind
from liftboy.box.play import remotes
from liftboy.box.scene import Context, Response, Scene
from liftboy.box.settings.phones import granted
from liftboy.engine.intents import Refusal
from liftboy.engine.setup import people


class Right(StrEnum):
    IN = "in"
    OWNER = "owner"
    SEAT = "seat"


def _requested(right: Right, seat: int | None, context: Context, scene: Scene) -> Requested | None:
    """None if the game on the table, or the one being seated, has no person at that seat."""
    if right is not Right.SEAT:
        return BeOwner() if right is Right.OWNER else ComeIn()
    seats = context.match.seats if scene.in_game else ()
    if seating := seating_behind(scene, context):
        seats = seating.seats
    if seat and seat in people(seats):
        return TakeSeat(seats[seat - 1].colour, seats[seat - 1].name)
    return None


@dataclass(frozen=True)
class Ask(Command):
    """A browser asks for a right, which someone then grants or denies on the box."""

    device: str
    right: Right
    seat: int | None = None
    code: int = 1000  # four digits, which the server draws at random

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        if self.right is Right.SEAT and self.device not in context.saved.access.devices:
            return Refusal(remotes.NOT_LET_IN)
        requested = _requested(self.right, self.seat, context, scene)
        if requested is None:
            return Refusal(remotes.NO_GAME)
        return _ask(self.device, requested, self.code, scene, context)


@dataclass(frozen=True)
class AskToInstall(Command):
    device: str
    update: InstallUpdate
    code: int

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return _ask(self.device, self.update, self.code, scene, context)


def _ask(device: str, requested: Requested, code: int, scene: Scene, context: Context) -> Outcome:
    while any(other.code == str(code) for other in context.network.requests):
        code = code + 1 if code < 9999 else 1000
    request = AccessRequest(device, requested, str(code), context.now + REQUEST_SECONDS)
    if network := context.network.with_request(request, context.saved.access, context.now):
        return with_network(network, scene, context)
    return Refusal(remotes.TOO_MANY_REQUESTS)


@dataclass(frozen=True)
class Withdraw(Command):
    device: str

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return with_network(context.network.without_request(self.device), scene, context)


@dataclass(frozen=True)
class Grant(Command):
    """With no question on the box: the device had the key, or the simulator's page opened it."""

    device: str
    right: Right = Right.IN
    seat: int | None = None

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        requested = _requested(self.right, self.seat, context, scene) or ComeIn()
        seating = seating_behind(scene, context)
        at_seating = seating.open_seats if seating else None
        return granted(self.device, requested, scene, context, at_seating)


@dataclass(frozen=True)
class RenewOwner(Command):
    device: str

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        if not context.network.is_owner(self.device, context.now):
            return Refusal()
        return with_network(context.network.with_owner(self.device, context.now), scene, context)


@dataclass(frozen=True)
class EndOwner(Command):
    device: str

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return with_network(context.network.without_owner(self.device), scene, context)


@dataclass(frozen=True)
class TurnPhonesOn(Command):
    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return Response(scene, None, context.saved.with_phones(on=True))
