"""What the owner did to the store, and how the box follows it."""

from dataclasses import dataclass, replace

from liftboy.box.access import Network
from liftboy.box.commands.command import Command
from liftboy.box.commands.lobby import seating_of
from liftboy.box.home import Home
from liftboy.box.saved_state import SavedState
from liftboy.box.scene import Context, Notice, Response, Scene
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.welcome import Welcome
from liftboy.engine.match import Match
from liftboy.engine.setup import Seat
from liftboy.events import Sound
from liftboy.words import _

_ANNOUNCING_SECONDS = 6.0


@dataclass(frozen=True)
class StoreChanged(Command):
    saved: SavedState
    # If a name has gone: that name, and the player whose seats they now are, or None for a guest.
    successor: tuple[str, str | None] | None = None

    def outcome(self, scene: Scene, context: Context) -> Response:
        if self.successor:
            scene = _reseated(scene, *self.successor, context)
        if isinstance(scene, ResumeOffer) and scene.index >= len(self.saved.unfinished):
            scene = Home()  # the game that it offered was deleted
        return Response(scene, None, saved=self.saved, same_moment=True)


@dataclass(frozen=True)
class Renamed(Command):
    """The store's answer to a name that was changed on the box."""

    saved: SavedState | None  # None if it could not be written

    def outcome(self, scene: Scene, context: Context) -> Response:
        if self.saved:
            return Response(scene, saved=self.saved, notice=Notice("✓", _("Renamed."), 2.0))
        words = _("The name could not be saved, and stays as it was.")
        return Response(scene, Sound.WARNING, notice=Notice("⚠", words, 4.0))


@dataclass(frozen=True)
class BackupTaken(Command):
    def outcome(self, scene: Scene, context: Context) -> Response:
        if not context.saved.unfinished:
            return Response(scene, notice=Notice("✓", _("The owner took a backup.")))
        words = _("The owner took a backup, with the game’s secrets.")
        return Response(scene, Sound.WARNING, notice=Notice("⚠", words, _ANNOUNCING_SECONDS))


@dataclass(frozen=True)
class Restored(Command):
    """Who gets in is for this box to say: a backup brings back no device, and hands out no seat."""

    saved: SavedState

    def outcome(self, scene: Scene, context: Context) -> Response:
        saved = replace(
            self.saved,
            access=context.saved.access,
            recent=tuple(map(_match_without_phones, self.saved.recent)),
            last_seats=_without_phones(self.saved.last_seats),
        )
        return Response(
            ResumeOffer() if saved.unfinished else Home(),
            Sound.WARNING,
            saved=saved,
            notice=Notice("⚠", _("The owner restored a backup."), _ANNOUNCING_SECONDS),
            network=replace(context.network, requests=()),
            # The count of games goes back, and would bring a seed that the table has seen.
            luck=context.luck.fork("restored"),
        )


@dataclass(frozen=True)
class GiftPrepared(Command):
    saved: SavedState | None  # None if the new store could not be written

    def outcome(self, scene: Scene, context: Context) -> Response:
        if self.saved is None:
            words = _("The SD card cannot be written. Nothing was changed.")
            return Response(scene, Sound.WARNING, notice=Notice("⚠", words, 4.0))
        words = _("Ready to give. A restore on the owner’s page undoes it.")
        return Response(
            Welcome(),
            saved=self.saved,
            notice=Notice("✓", words, _ANNOUNCING_SECONDS),
            network=Network(context.network.address),
            luck=context.luck.fork("gift"),  # or the first game's seed would come again
        )


def _without_phones(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(replace(seat, phone=None) for seat in seats)


def _match_without_phones(match: Match) -> Match:
    """The same object if it has none, since the store writes any new one again."""
    if any(seat.phone for seat in match.seats):
        return replace(match, seats=_without_phones(match.seats))
    return match


def _reseated(scene: Scene, old: str, new: str | None, context: Context) -> Scene:
    """Seats that are not in a game yet would bring the old name back when it starts."""
    seating = seating_of(scene, context)
    if seating is None or not any(_is_called(seat, old) for seat in seating.seats):
        return scene
    if new and any(_is_called(seat, new) and not _is_called(seat, old) for seat in seating.seats):
        new = None  # one person cannot have two seats
    seats = (replace(seat, name=new) if _is_called(seat, old) else seat for seat in seating.seats)
    return replace(seating, seats=tuple(seats))


def _is_called(seat: Seat, name: str) -> bool:
    return seat.person_name is not None and seat.person_name.casefold() == name.casefold()
