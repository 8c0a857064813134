"""Paternoster: remember which passenger rides in which lift, while the lifts keep moving."""

from liftboy.engine.game import Game, Preset
from liftboy.engine.head_starts import HeadStarts
from liftboy.engine.pieces import Kit, Piece, PieceSet
from liftboy.engine.setup import Option
from liftboy.events import Colour
from liftboy.games.paternoster import (
    controls,
    flow,
    keypad,
    notation,
    prompts,
    report,
    rules,
    screens,
    sitting_out,
    speech,
)
from liftboy.games.paternoster.make_view import make_view, own_cards
from liftboy.games.paternoster.rules import Move, State
from liftboy.games.paternoster.steps import Step, revealed
from liftboy.names import PASSENGER_NAMES, SHAPES, colour_label, passenger_label
from liftboy.words import _, n_

LIFTS = tuple(Piece("lift", n, _("Lift {who}", who=passenger_label(n))) for n in PASSENGER_NAMES)


def _cards(colour: Colour) -> PieceSet:
    cards = tuple(
        Piece(
            "card", n, _("Card {shape} {who}", shape=SHAPES[colour], who=passenger_label(n)), colour
        )
        for n in PASSENGER_NAMES
    )
    return PieceSet(_("Cards {colour}", colour=colour_label(colour)), cards, Kit.ALL)


PATERNOSTER = Game[State, Move, Step](
    name="paternoster",
    title="Paternoster",
    players=range(1, 7),
    options=(
        Option("passengers", _("Passengers"), 9, range(7, 10)),
        Option("arrows", _("Arrows"), 15, range(31)),
        Option("die", _("Die"), "box", {"box": _("box"), "table": _("table")}),
    ),
    presets=(Preset(_("Rulebook")), Preset(_("Easier: 7 lifts"), {"passengers": 7})),
    pieces=(PieceSet(_("Lifts"), LIFTS, Kit.LIFTS), *map(_cards, Colour)),
    rules=rules,
    notation=notation,
    flow=flow,
    prompts=prompts,
    make_view=make_view,
    controls=controls,
    screens=screens,
    keypad=keypad.interpret,
    speech=speech,
    points_mark="▮",
    fewest_points_win=True,
    draw_layout=screens.draw_layout,
    own_part=own_cards,
    draw_hand=screens.draw_hand,
    computer_options={},
    report=report.recall,
    head_starts=HeadStarts(
        most=lambda options: int(options["passengers"]) - 1,
        amount=lambda n: n_("{n} card", "{n} cards", n),
        pieces=prompts.head_start_pieces,
    ),
    switch_seat=sitting_out.switch,
    revealed=revealed,
)
