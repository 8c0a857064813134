"""Paternoster's felt: the ring on the left, and beside it the die, the arrows and the seats."""

from collections.abc import Iterator

from liftboy.engine.table.advice import Choice
from liftboy.engine.table.mat import Mat, Panel, Part, bold, part
from liftboy.engine.table.observation import Stage
from liftboy.engine.table.pieces import Spot
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.games.paternoster.ring import cell
from liftboy.games.paternoster.table.pieces import Card
from liftboy.games.paternoster.table.ring import SUPPLY, Ring
from liftboy.games.paternoster.view import PaternosterSeat, PaternosterView
from liftboy.games.paternoster.words import _, n_
from liftboy.words import Words


def mat(ring: Ring, offered: tuple[Choice, ...], does_chores: bool) -> Mat:
    view = ring.view
    die, supply = Spot("die").drawn("die-spot", _("Die")), SUPPLY.drawn("supply", _("Arrows"))
    stock = part("div.stock.together", die, part("small", _("Arrows")), supply)
    panels = [_panel(ring, seat, does_chores) for seat in view.setup.seats]
    side = part("div.side", stock, part("div.seats", *panels, crowd=_crowd(view)))
    return Mat(
        part("div.ring-table", part("div.ring", *_places(view)), side),
        progress=_("Turn {turn}", turn=view.turn),
        shows_head_starts=view.turn == 1,
        route=tuple(str(Spot("pawn", place)) for place in view.route),
        throw=view.turn if view.route else 0,
        discreet=(Card.kind,) if len(ring.seen.people) > 1 else (),
    )


def _places(view: PaternosterView) -> Iterator[Part]:
    for place in range(view.lifts + 1):
        column, row = cell(place, view.lifts)
        name, marked = _("place {n}", n=place), bool(view.route) and place == view.pawn
        inside = {"grid-area": f"{row + 1} / {column + 2}"}
        yield Spot("place", place).drawn(
            "slot", name, where=name, caption=_("gap"), marked=marked, style=inside
        )
        outside = {"grid-area": f"{row + 1} / {4 if column else 1}"}
        yield Spot("pawn", place).drawn(
            "pawn-spot", _("beside place {n}", n=place), where=name, caption=place, style=outside
        )


def _crowd(view: PaternosterView) -> str:
    """How much room each seat gets. A person takes a whole row, and two computers share one."""
    people = len(view.people)
    rows = people + (len(view.seats) - people) / 2
    if not people and len(view.seats) <= 3:
        return "demo"
    if rows > 4:
        return "many"
    return "some" if people > 1 or rows > 2 else "few"


def _panel(ring: Ring, number: int, does_chores: bool) -> Panel:
    view, seat = ring.view, ring.view.seats[number - 1]
    count = n_("{count} card", "{count} cards", seat.points, count=bold(seat.points))
    points = part("span.points", count)
    arrows = Spot("arrows", number).drawn("arrows", _("Arrows held"))
    if seat.level:
        holdings = part("div.holdings", part("div.guess", _laid(ring, number)), _held(seat), arrows)
    else:
        guess = part("div.guess", _laid(ring, number), part("small", _("Guess")))
        hand = _cards(ring, Spot("hand", number), _("Hand"))
        discards = _cards(ring, Spot("discards", number), _("Discards"))
        holdings = part("div.holdings", guess, part("div.cards", hand, discards))
    has_buttons = does_chores and number in ring.seen.people
    die_is_free = view.over or ring.seen.stage in (Stage.LAYING_OUT, Stage.RACING)
    rolls = number == view.roller and not die_is_free
    return Panel(
        number,
        beside_name=(None if seat.level else arrows, points),
        below=(holdings, ring.arrow_buttons.strip(view, number) if has_buttons else None),
        role=_("Roller") if rolls else None,
        mark=_mark(seat, ring.is_open),
        acting=rolls,
        has_won=not seat.points and ring.untold_turn is None,
    )


def _laid(ring: Ring, seat: int) -> Part:
    spot, passenger, verdict = Spot("laid", seat), ring.view.passenger, None
    for card in ring.at(spot):
        if passenger and card.up:
            verdict = "right" if card.face == passenger else "wrong"
    return spot.drawn("slot.laid", _("Card laid"), verdict=verdict)


def _cards(ring: Ring, spot: Spot, name: Words) -> Part:
    hole = ring.hole(spot)
    return spot.drawn(spot.area, name, caption=name, holed=bool(hole), style={"--hole": hole})


def _held(seat: PaternosterSeat) -> Part:
    """A computer player's cards, and what it has said aloud."""
    backs = part("span.backs", *[Card(owner=seat.colour).picture()] * seat.points)
    if seat.said is None:
        return part("div.held", backs)
    said = part("span.said", _("“{passenger}!”", passenger=PASSENGER_NAMES[seat.said]))
    return part("div.held", said, backs)


def _mark(seat: PaternosterSeat, is_open: bool) -> Words | None:
    """How far the box can vouch for this seat's card."""
    if seat.corrected:
        return _("changed after the reveal")
    if seat.claimed and not seat.sealed:
        return _("not sealed: on trust")
    return _("binding seal") if seat.remote and is_open else None
