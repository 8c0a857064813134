"""Paternoster's physical table: a ring of lifts, each seat's cards, arrows, a pawn and a die."""

from liftboy.engine.table.mat import part
from liftboy.engine.table.physical_table import PhysicalTable
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.games.paternoster.table import advice, chores, mat
from liftboy.games.paternoster.table.pieces import Card, Lift
from liftboy.games.paternoster.table.placement import LiftTurner, placement
from liftboy.games.paternoster.table.ring import Ring
from liftboy.games.paternoster.words import _


class PaternosterTable(Ring):
    kinds = Lift, Card
    has_remotes = True
    laid_out = _("The lifts are shuffled and laid out in a ring.")
    about = _(
        "Nine passengers hide in lifts that keep moving. Remember who rides where, and shed your "
        "cards first."
    )
    poster = tuple(Lift(face=face) for face in (2, None, 5, None, 3))
    keys = _(
        "1 to 9 seal a passenger. ↵ rolls, or ends the turn. + and − spend an arrow, and 0 "
        "cancels one."
    )
    legends = tuple(
        (part("i.portrait", passenger=n, named=name), name) for n, name in PASSENGER_NAMES.items()
    )

    chore = chores.next_chore
    news = advice.news
    advice = advice.advice
    mat = mat.mat


TABLE = PhysicalTable(PaternosterTable, placement, LiftTurner)
