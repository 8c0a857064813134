"""Blackout: memorise six coloured discs, follow the swap, and find the colour that is called."""

from liftboy.engine.game import Game, Preset
from liftboy.engine.head_starts import HeadStarts
from liftboy.engine.pieces import Kit, Piece, PieceSet
from liftboy.engine.setup import Option
from liftboy.games.blackout import (
    controls,
    flow,
    keypad,
    notation,
    prompts,
    report,
    rules,
    screens,
    speech,
)
from liftboy.games.blackout.make_view import make_view
from liftboy.games.blackout.rules import Move, State
from liftboy.games.blackout.steps import Step
from liftboy.names import COLOUR_NAMES, colour_label
from liftboy.words import _, n_

DISCS = tuple(
    Piece("disc", colour, _("Disc {colour}", colour=colour_label(colour)))
    for colour in COLOUR_NAMES
)

BLACKOUT = Game[State, Move, Step](
    name="blackout",
    title="Blackout",
    players=range(3, 7),
    options=(
        Option("after-find", _("After a find"), "stay", {"stay": _("stay"), "pass": _("pass")}),
        Option("swaps", _("Swaps"), 1, range(10)),
        Option("seconds", _("Seconds"), 20, range(3, 121)),
        Option("laps", _("Laps"), 1, range(1, 6)),
        Option("calls", _("Calls"), "confuser", {"confuser": _("Confuser"), "box": _("box")}),
        Option("track", _("Track the row"), "no", {"no": _("no"), "yes": _("yes")}),
    ),
    presets=(Preset(_("Rulebook")), Preset(_("Party"), {"after-find": "pass", "swaps": 3})),
    pieces=(PieceSet(_("Discs"), DISCS, Kit.LIFTS),),
    rules=rules,
    notation=notation,
    flow=flow,
    prompts=prompts,
    make_view=make_view,
    controls=controls,
    screens=screens,
    keypad=keypad.interpret,
    speech=speech,
    has_figures=True,
    computer_options={"track": "yes"},
    report=report.recall,
    head_starts=HeadStarts(
        most=lambda _options: rules.MOST_HEAD_START,
        amount=lambda n: n_("{n} disc", "{n} discs", n),
        pieces=lambda _options, _n: _("The box counts them: take no disc."),
    ),
    switch_seat=flow.switch_seat,
    turn_of=flow.turn_of,
)
