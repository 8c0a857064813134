"""The table for a game that has no model of its own: its view, its offers, and pieces to tap."""

from liftboy.engine.installed import pieces_by_label
from liftboy.engine.offers import BOX_ONLY, Offer
from liftboy.engine.table.advice import Advice, Choice
from liftboy.engine.table.gestures import Gesture, by_remote, hold, press, tap
from liftboy.engine.table.mat import Mat, Panel, Part, bold, part
from liftboy.engine.table.model import Chore, TableModel, Use
from liftboy.engine.table.observation import Observation
from liftboy.engine.table.pieces import Spot, TablePiece
from liftboy.engine.view import View
from liftboy.events import Colour
from liftboy.words import Words
from liftboy_sim.words import _, n_

_TRAY = Spot("tray")


class TrayPiece(TablePiece):
    """Its face is its label."""

    kind = "tile"

    @property
    def label(self) -> str:
        return str(self.face)

    @property
    def face_name(self) -> Words:
        return pieces_by_label()[self.face].name

    def front(self) -> Part:
        name = part("span", self.face_name)
        return part("span.face.up", self.owner and part("i.shape"), name, colour=self.owner)


def _on_the_box(offer: Offer) -> Gesture:
    """An offer with no button is one that the box lists, and that OK takes."""
    return (hold if offer.held else press)(offer.button or "ok")


class PlainTable(TableModel[View, None]):
    poster = tuple(
        TrayPiece(owner=owner) for owner in (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE)
    )

    def __init__(self, seen: Observation[View, None]) -> None:
        super().__init__(seen)
        self.pieces = [
            TrayPiece(f"token{n}", _TRAY, piece.label, piece.owner, up=True)
            for n, piece in enumerate(seen.pieces)
            if piece.owner is None or seen.view.seat_of(piece.owner)
        ]

    def use(self, piece: TablePiece) -> Use | None:
        return Use.PLAY if piece.label in self.seen.tappable else None

    def play(self, piece: TablePiece, spot: Spot | None) -> Gesture:
        return tap(piece)

    def chore(self) -> Chore | None:
        """Computer players start no timer, so in a demo the table does."""
        offers = [offer for offer in self.view.offers if offer.label]
        if self.seen.people or self.seen.timed or not offers:
            return None
        return Chore(2.0, _on_the_box(offers[0]))

    def _choices(self, seat: int) -> list[Choice]:
        """What anyone may do goes on the card, and a seat's own offers on the mat."""
        return [
            Choice(
                "pick",
                offer.label or "",
                by_remote(f"pick {seat} {number}"),
                on_mat=not (offer.by is None and offer in self.view.offers),
                which=(seat, offer.id),
            )
            for number, offer in enumerate(self.seen.own_views[seat - 1].offers, 1)
        ]

    def advice(self) -> Advice | None:
        if self.seen.timed:
            return None
        choices = [
            choice
            for seat in self.seen.people
            for choice in self._choices(seat)
            if choice.on_mat or seat == self.seen.people[0]
        ]
        choices += [
            Choice("press", offer.label, _on_the_box(offer), main=False, which=(offer.id,))
            for offer in self.view.offers
            if offer.label and offer.button and offer.by == BOX_ONLY
        ]
        return Advice("offers", self.view.prompt, *choices)

    def mat(self, offered: tuple[Choice, ...], does_chores: bool) -> Mat:
        view = self.view
        lines = [part("p", line) for line in view.standing if line != view.prompt]
        centre = part(
            "div.centre",
            part("div.standing", *lines),
            part("div.zones", *view.zones),
            _TRAY.drawn("tray", _("Pieces")),
        )
        seats = part("div.seats", *map(self._panel, view.setup.seats))
        return Mat(part("div.plain-table", centre, seats))

    def _panel(self, number: int) -> Panel:
        seat, people = self.view.seats[number - 1], self.seen.people
        points = n_("{count} point", "{count} points", seat.points, count=bold(seat.points))
        # On a shared screen, the hole in an open hand would give a sealed card away.
        is_open = number in people and not (seat.sealed and len(people) > 1)
        hand = self.seen.own_views[number - 1].own
        zones = part("div.zones", *hand.zones) if hand and is_open else part("div.zones")
        buttons = [
            part("button.main", choice.words, sends=choice.id, choice=choice.name)
            for choice in self._choices(number)
            if choice.on_mat
        ]
        return Panel(
            number,
            beside_name=(part("span.points", points),),
            below=(zones, part("div.offers", *buttons)),
            mark=_("Sealed") if seat.sealed else None,
            acting=self.view.acting == (number,),
        )
