"""All that browsers may be told at one time, as one frozen value that another thread can read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from liftboy.box import warnings
from liftboy.box.access import Access, AccessRequest, Address
from liftboy.box.box import Box
from liftboy.box.commands.lobby import Lobby, lobby
from liftboy.box.play.proposals import Asked, Proposal, Proposed, possible
from liftboy.box.settings.codes import Codes
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.timer_and_die import TimerAndDie
from liftboy.engine.game import AnyGame
from liftboy.engine.lessons import Lesson
from liftboy.engine.luck import Luck
from liftboy.engine.match import Match
from liftboy.engine.offers import Offer
from liftboy.engine.picture import Picture
from liftboy.engine.recall import Recall
from liftboy.engine.setup import Seat
from liftboy.engine.view import Hand, View
from liftboy.piece_names import OwnNames
from liftboy.words import Words, join


@dataclass(frozen=True)
class SeatsOwn:
    """For that seat's phone alone."""

    hand: Hand
    choices: Sequence[Offer]  # those of its offers that make a sealed choice
    offers: Sequence[Offer]  # the others
    recall: Recall | None  # once the game is over
    proposals: Sequence[Proposal]


@dataclass(frozen=True)
class WebSnapshot:
    language: str
    piece_names: OwnNames
    access: Access
    address: Address | None
    requests: tuple[AccessRequest, ...]
    owners: frozenset[str]
    country: str | None
    shows_codes: bool
    players: tuple[str, ...]
    announcement: Words | None  # while it covers the OLED
    warning: Words | None  # while it stands in the OLED's header
    question: Asked | None  # of a seat to the table
    play_id: str | None  # names a finished game, and does not give its seed away
    lobby: Lobby | None  # outside a game
    tools: Picture | None  # in *Timer and die*
    lesson: Lesson | None  # the guide's, before a game or in it
    view: View | None  # the public one, in a game or of the one that is offered to resume
    game: AnyGame  # of the lobby or on the table, as are the next two
    seats: tuple[Seat, ...]
    phones: tuple[str | None, ...]  # the device at each seat
    seats_own: Mapping[int, SeatsOwn]  # in a game, for the seats that have a phone


class SnapshotBuilder:
    """Works out the seats' parts only when the game has changed, and not for each frame."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self._match: Match | None = None
        self._view: View | None = None
        self._seats_own: dict[int, SeatsOwn] = {}

    def build(self, now: float) -> WebSnapshot:
        box, match, view = self._box, self._box.match, self._box.view(now)
        if match is not self._match or view != self._view:
            self._match, self._view = match, view
            self._seats_own = _own_parts(match, view) if match and view else {}
        scene, context, notice = box.scene, box.context(now), box.notice(now)
        table = match or lobby(scene, context)
        if isinstance(scene, ResumeOffer):
            view = box.saved.unfinished[scene.index].view()
        network, access = box.network, box.saved.access
        return WebSnapshot(
            language=box.language,
            piece_names=box.piece_names,
            access=access,
            address=network.address if isinstance(network.address, Address) else None,
            requests=network.waiting(now),
            owners=frozenset(device for device in network.owners if network.is_owner(device, now)),
            players=box.saved.players,
            country=box.network.country,
            shows_codes=isinstance(scene, Codes),
            # A refusal is answered where the input was made, and nowhere else.
            announcement=notice.words if notice and notice.mark != "✗" else None,
            warning=join("⚠", warnings.label(context.trouble)) if context.trouble else None,
            question=scene.asked if isinstance(scene, Proposed) else None,
            play_id=str(Luck(match.seed).fork("play id").seed) if match and match.over else None,
            lobby=table if isinstance(table, Lobby) else None,
            tools=scene.picture() if isinstance(scene, TimerAndDie) else None,
            lesson=box.lesson(now),
            view=view,
            game=table.game,
            seats=table.seats,
            phones=tuple(s.phone if s.phone in access.devices else None for s in table.seats),
            seats_own=self._seats_own,
        )


def _own_parts(match: Match, view: View) -> dict[int, SeatsOwn]:
    """The same as each seat's own view adds, without making the rest of it six times over."""
    seated = [number for number, seat in enumerate(match.seats, 1) if seat.phone]
    recalls = match.recalls if seated else ()
    choices = match.sealed_choice.choices if match.sealed_choice else {}
    found = {}
    for seat in seated:
        offers, sealing = match.offers(seat), len(choices.get(seat, ()))  # the choices come first
        if view.paused or view.seconds_left:  # the box's own offers take the place of the game's
            offers, sealing = view.offers, 0
        found[seat] = SeatsOwn(
            hand=match.game.hand(match.position, seat),
            choices=[offer for offer in offers[:sealing] if offer.label],
            offers=[offer for offer in offers[sealing:] if offer.label],
            recall=recalls[seat - 1] if recalls else None,
            proposals=possible(match, view, seat),
        )
    return found
