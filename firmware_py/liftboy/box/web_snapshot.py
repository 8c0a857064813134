"""All that browsers may be told at one time, as one frozen value that another thread can read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from liftboy.box.access import Access, AccessRequest, Address
from liftboy.box.box import Box
from liftboy.box.commands.lobby import Lobby, Stage, lobby
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.engine.match import AnyMatch
from liftboy.engine.offers import Offer
from liftboy.engine.recall import Recall
from liftboy.engine.view import View


@dataclass(frozen=True)
class SeatsOwn:
    """For that seat's phone alone."""

    own: object
    offers: Sequence[Offer]
    recall: Recall | None  # once the game is over


@dataclass(frozen=True)
class WebSnapshot:
    language: str
    access: Access
    address: Address | None
    requests: tuple[AccessRequest, ...]
    owners: frozenset[str]
    players: tuple[str, ...]
    lobby: Lobby | None  # outside a game
    view: View | None  # the public one, in a game or of the one that is offered to resume
    phones: tuple[str | None, ...]  # the device at each seat, of the lobby or the game
    seats_own: Mapping[int, SeatsOwn]  # in a game, for the seats that have a phone


class SnapshotBuilder:
    """Works out the seats' views only when the game has changed, and not for each frame."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self._match: AnyMatch | None = None
        self._view: View | None = None
        self._seats_own: dict[int, SeatsOwn] = {}

    def build(self, now: float) -> WebSnapshot:
        box, match, view = self._box, self._box.match, self._box.view(now)
        if match is not self._match or view != self._view:
            self._match, self._view = match, view
            self._seats_own = self._own_parts(match, view, now) if match and view else {}
        outside = None if match else lobby(box.scene, box.context(now))
        if outside and outside.stage is Stage.RESUME:
            assert isinstance(box.scene, ResumeOffer)
            view = box.saved.unfinished[box.scene.index].view()
        seats = match.seats if match else outside.seats if outside else ()
        network, access = box.network, box.saved.access
        return WebSnapshot(
            language=box.language,
            access=access,
            address=network.address if isinstance(network.address, Address) else None,
            requests=network.waiting(now),
            owners=frozenset(device for device in network.owners if network.is_owner(device, now)),
            players=box.saved.players,
            lobby=outside,
            view=view,
            phones=tuple(seat.phone if seat.phone in access.devices else None for seat in seats),
            seats_own=self._seats_own,
        )

    def _own_parts(self, match: AnyMatch, view: View, now: float) -> dict[int, SeatsOwn]:
        """The same as each seat's own view adds, without making the rest of it six times over."""
        seated = [number for number, seat in enumerate(match.seats, 1) if seat.phone]
        recalls = match.game.report(match.setup, match.moves) if match.over and seated else ()
        found = {}
        for seat in seated:
            own = self._box.view(now, seat)
            assert own
            found[seat] = SeatsOwn(own.own, own.offers, recalls[seat - 1] if recalls else None)
        return found
