"""Blackout's felt: the row, the call above it, and each seat's discs below."""

from liftboy.engine.table.advice import Choice
from liftboy.engine.table.mat import Mat, Panel, Part, SeatChip, bold, part
from liftboy.engine.table.pieces import Spot
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.names import DISC_NAMES
from liftboy.games.blackout.table.advice import call
from liftboy.games.blackout.table.discs import Discs
from liftboy.games.blackout.view import PLACES, BlackoutView, StepName
from liftboy.games.blackout.words import _, n_


def mat(discs: Discs, offered: tuple[Choice, ...], does_chores: bool) -> Mat:
    view = discs.view
    called = part("p.called", *(word for n in view.winners for word in ("♛", SeatChip(n))))
    if view.called:
        called = part("p.called", _("Find {colour}", colour=bold(DISC_NAMES[view.called])))
    idle = not any(choice.on_mat for choice in offered)
    calls = part("div.calls", *map(_button, COLOURS), caption=_("Call a colour"), idle=idle)
    centre = part(
        "div.centre",
        part("div.call", called, calls),
        part("div.row.together", *(_place(view, place) for place in PLACES)),
        Spot("aside").drawn("won.aside", _("Not counted"), caption=_("Not counted")),
    )
    seats = part("div.seats", *(_panel(view, seat) for seat in view.setup.seats))
    progress = _("Round {round} of {rounds}", round=view.round, rounds=view.rounds)
    return Mat(part("div.row-table", centre, seats), progress)


def _button(colour: Colour) -> Part:
    choice = call(colour)
    inside = part("i.shape"), choice.words
    return part(
        "button.main",
        *inside,
        sends=choice.id,
        colour=colour,
        named=choice.words,
        choice=choice.name,
    )


def _place(view: BlackoutView, place: int) -> Part:
    label, marked = _("place {n}", n=place), place == view.asked_place
    return Spot("place", place).drawn("slot", label, where=label, caption=place, marked=marked)


def _panel(view: BlackoutView, seat: int) -> Panel:
    role = None
    if seat == view.seeker and view.step in (StepName.CALL, StepName.SEEK):
        role = _("Seeker")
    elif seat == view.confuser and seat in view.present and not view.over:
        role = _("Confuser")
    count = view.seats[seat - 1].points
    points = part("span.points", n_("{count} disc", "{count} discs", count, count=bold(count)))
    holdings = part("div.holdings", Spot("won", seat).drawn("won", _("Discs won")), points)
    return Panel(seat, below=(holdings,), role=role, acting=seat in view.acting[:1])
