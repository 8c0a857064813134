"""Paternoster: remember which passenger rides in which lift, while the lifts keep moving."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from liftboy.api import Colour, Game, Option, Piece, PieceSet, Preset, Result, Setup, replaced
from liftboy.engine.description import SoloSize
from liftboy.engine.game import Opening
from liftboy.engine.head_starts import HeadStarts
from liftboy.engine.illustrator import Illustrator
from liftboy.engine.lessons import Learners, Lesson
from liftboy.engine.recall import Recall
from liftboy.engine.spoken import Speech
from liftboy.games.paternoster import flow, notation, offers, prompts, rules, screens, sitting_out
from liftboy.games.paternoster.corrections import corrections
from liftboy.games.paternoster.make_view import make_view, own_cards
from liftboy.games.paternoster.names import PASSENGER_NAMES, PASSENGERS, passenger_label
from liftboy.games.paternoster.rules import Move, State
from liftboy.games.paternoster.steps import STEPS, Position, result_of, revealed
from liftboy.games.paternoster.view import PaternosterView
from liftboy.games.paternoster.words import _, n_
from liftboy.names import SHAPES, colour_label

if TYPE_CHECKING:
    from liftboy.engine.table.physical_table import PhysicalTable
    from liftboy.printing.kit import PrintedKit

LIFTS = tuple(Piece("lift", n, _("Lift {who}", who=passenger_label(n))) for n in PASSENGER_NAMES)


def _cards(colour: Colour) -> PieceSet:
    cards = tuple(
        Piece(
            "card", n, _("Card {shape} {who}", shape=SHAPES[colour], who=passenger_label(n)), colour
        )
        for n in PASSENGER_NAMES
    )
    return PieceSet(_("Cards {colour}", colour=colour_label(colour)), cards)


class Paternoster(Game[State]):
    name, title, players = "paternoster", "Paternoster", range(1, 7)
    steps = STEPS
    help = prompts.HELP
    options = (
        Option("passengers", _("Passengers"), 9, range(7, 10)),
        Option("arrows", _("Arrows"), 15, range(31)),
        Option("die", _("Die"), "box", {"box": _("box"), "table": _("table")}),
    )
    presets = (Preset(_("Rulebook")), Preset(_("Easier: 7 lifts"), {"passengers": 7}))
    pieces = (PieceSet(_("Lifts"), LIFTS), *map(_cards, Colour))
    renamable = PASSENGERS
    head_starts = HeadStarts(
        most=lambda options: int(options["passengers"]) - 1,
        amount=lambda n: n_("{n} card", "{n} cards", n),
        pieces=prompts.head_start_pieces,
    )
    opening = Opening(
        screens.draw_layout, _("Grab the die!"), lambda name: _("{name} grabs the die!", name=name)
    )
    solo_size = SoloSize("passengers", _("lifts"))
    points_mark, fewest_points_win = "▮", True
    has_computers = moves_own_computers = True
    has_report = has_bare_labels = may_sit_out = True

    start = staticmethod(rules.start)
    play = staticmethod(rules.play)
    view = staticmethod(make_view)
    hand = staticmethod(own_cards)
    sealed_choice = staticmethod(offers.sealed_choice)
    seal = staticmethod(flow.seal)
    respond = staticmethod(flow.respond)
    step_at = staticmethod(flow.step_at)
    revealed = staticmethod(revealed)
    switch_seat = staticmethod(sitting_out.switch)
    corrections = staticmethod(corrections)
    undoing = staticmethod(prompts.undoing)
    draw = staticmethod(screens.draw)
    draw_table = staticmethod(screens.draw_table)
    draw_hand = staticmethod(screens.draw_hand)
    icon = staticmethod(screens.icon)
    piece_picture = staticmethod(screens.piece_picture)
    move_forms = staticmethod(notation.forms)
    read_move = staticmethod(notation.read)
    write_move = staticmethod(notation.write)
    tell = staticmethod(notation.tell)
    standing = staticmethod(notation.standing)
    summary = staticmethod(notation.summary)

    def points(self, state: State) -> Sequence[int]:
        return state.points

    def result(self, state: State) -> Result | None:
        if not state.over:
            return None
        return Result(verdict=n_("in {n} turn", "in {n} turns", state.turn), length=state.turn)

    def turn_of(self, state: State) -> int:
        return state.turn

    def with_other_hand(self, position: Position, seat: int, random: Random) -> State:
        state = position.state
        if result_of(position.step):  # everyone sees whether a card came from the hand
            return state
        hand = frozenset(random.sample(range(1, state.lifts + 1), len(state.hands[seat - 1])))
        return replace(state, hands=replaced(state.hands, seat, hand))

    def report(self, setup: Setup, moves: Sequence[Move]) -> Sequence[Recall | None]:
        from liftboy.games.paternoster.report import recall

        return recall(setup, moves)

    def set_up_lessons(self, table: Learners) -> Iterable[Lesson]:
        from liftboy.games.paternoster.set_up_lessons import lessons

        return lessons(table)

    def lessons(self, view: PaternosterView, table: Learners) -> Iterable[Lesson]:
        from liftboy.games.paternoster.lessons import lessons

        return lessons(view, table)

    def illustrator(self) -> Illustrator:
        from liftboy.games.paternoster.picture import PaternosterIllustrator

        return PaternosterIllustrator()

    def table(self) -> "PhysicalTable":
        from liftboy.games.paternoster.table import TABLE

        return TABLE

    def speech(self) -> Speech:
        from liftboy.games.paternoster import speech

        return speech

    def art(self) -> Mapping[str, str]:
        from liftboy.games.paternoster.art.passengers import as_svg

        return {**super().art(), **as_svg()}

    def printed_kit(self) -> "PrintedKit":
        from liftboy.games.paternoster.kit import KIT

        return KIT
