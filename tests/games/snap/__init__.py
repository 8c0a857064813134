"""Snap: a third game, as small as one can be. Press your colour to score; two points win.

Each ring of the bell makes the next snap worth a point more.
"""

from liftboy.engine.game import Game, Preset
from liftboy.engine.pieces import Kit, Piece, PieceSet
from liftboy.engine.setup import Option
from tests.games.snap import controls, flow, notation, prompts, rules, screens
from tests.games.snap.make_view import make_view
from tests.games.snap.rules import Move, State
from tests.games.snap.steps import Step

SNAP = Game[State, Move, Step](
    name="snap",
    title="Snap",
    players=range(2, 4),
    options=(Option("goal", "Goal", 2, range(1, 6)),),
    presets=(Preset("Quick"),),
    pieces=(PieceSet("Bells", (Piece("bell", 1, "The bell"),), Kit.LIFTS),),
    rules=rules,
    notation=notation,
    flow=flow,
    prompts=prompts,
    make_view=make_view,
    controls=controls,
    screens=screens,
)
