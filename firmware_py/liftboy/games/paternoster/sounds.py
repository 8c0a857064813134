"""The sounds that only this game makes."""

from liftboy.events import Signal
from liftboy.ui.tunes import A7, C6, C7, C8, E6, E7, G6, G7, notes

ARROW = Signal(notes((G6, 20), (C7, 20), (E7, 20), (G7, 20), (C8, 40)), "➜")
SEALS_CLEARED = Signal(ARROW.tune + notes((0, 60), (C6, 90), (0, 40), (C6, 90)), "➜!")
CORRECTED = Signal(notes((C7, 60), (G6, 60), (C7, 60), (G6, 60), (E7, 200)), "!✓")
DOUBT = Signal(notes((E6, 200), (0, 40), (A7, 90), (0, 120), (E6, 200), (0, 40), (A7, 90)), "??")
