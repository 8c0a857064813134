"""Blackout's physical table: six discs in a row."""

from typing import ClassVar

from liftboy.engine.setup import Value
from liftboy.engine.table.mat import part
from liftboy.engine.table.physical_table import PhysicalTable
from liftboy.events import Colour
from liftboy.games.blackout.names import DISC_NAMES
from liftboy.games.blackout.table import advice, mat
from liftboy.games.blackout.table.discs import Disc, Discs
from liftboy.games.blackout.table.placement import DiscTurner, placement
from liftboy.games.blackout.words import _


class BlackoutTable(Discs):
    kinds = (Disc,)
    about = _("Memorise six coloured discs, follow the swap, and find the colour that is called.")
    poster = tuple(Disc(face=face) for face in (Colour.RED, None, Colour.YELLOW, None, Colour.BLUE))
    # Party rules, so that every seat gets to seek.
    demo_options: ClassVar[dict[str, Value]] = {"after-find": "pass", "swaps": 2}
    keys = _(
        "1 to 6 call a colour. + is found, and − is missed. ↵ starts the timer, and 0 stops it."
    )
    legends = tuple((part("i.shape", colour=colour), name) for colour, name in DISC_NAMES.items())

    advice = advice.advice
    mat = mat.mat


TABLE = PhysicalTable(BlackoutTable, placement, lambda _setup, _luck: DiscTurner())
