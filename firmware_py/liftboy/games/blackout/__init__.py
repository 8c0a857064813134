"""Blackout: memorise six coloured discs, follow the swap, and find the colour that is called."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from liftboy.api import Colour, Game, Option, Piece, PieceSet, Preset, Result, Setup
from liftboy.engine.head_starts import HeadStarts
from liftboy.engine.illustrator import Illustrator
from liftboy.engine.lessons import Learners, Lesson
from liftboy.engine.recall import Recall
from liftboy.engine.spoken import Speech
from liftboy.games.blackout import flow, notation, prompts, rules, screens
from liftboy.games.blackout.make_view import make_view
from liftboy.games.blackout.names import DISC_COLOURS, disc_label
from liftboy.games.blackout.rules import Move, State
from liftboy.games.blackout.steps import STEPS
from liftboy.games.blackout.view import BlackoutView
from liftboy.games.blackout.words import _, n_

if TYPE_CHECKING:
    from liftboy.engine.table.physical_table import PhysicalTable
    from liftboy.printing.kit import PrintedKit

DISCS = tuple(Piece("disc", c, _("Disc {colour}", colour=disc_label(c))) for c in Colour)


class Blackout(Game[State]):
    name, title, players = "blackout", "Blackout", range(3, 7)
    steps = STEPS
    help = prompts.HELP
    options = (
        Option("after-find", _("After a find"), "stay", {"stay": _("stay"), "pass": _("pass")}),
        Option("swaps", _("Swaps"), 1, range(10)),
        Option("seconds", _("Seconds"), 20, range(3, 121)),
        Option("laps", _("Laps"), 1, range(1, 6)),
        Option("calls", _("Calls"), "confuser", {"confuser": _("Confuser"), "box": _("box")}),
        Option("track", _("Track the row"), "no", {"no": _("no"), "yes": _("yes")}),
    )
    presets = (Preset(_("Rulebook")), Preset(_("Party"), {"after-find": "pass", "swaps": 3}))
    pieces = (PieceSet(_("Discs"), DISCS),)
    renamable = DISC_COLOURS
    head_starts = HeadStarts(
        most=lambda _options: rules.MOST_HEAD_START,
        amount=lambda n: n_("{n} disc", "{n} discs", n),
        pieces=lambda _options, _n: _("The box counts them: take no disc."),
    )
    computer_options = {"track": "yes"}
    report_option = "track"
    has_computers = moves_own_computers = True
    has_figures = has_report = has_bare_labels = may_sit_out = True

    start = staticmethod(rules.start)
    play = staticmethod(rules.play)
    view = staticmethod(make_view)
    begin = staticmethod(flow.begin)
    respond = staticmethod(flow.respond)
    step_at = staticmethod(flow.step_at)
    switch_seat = staticmethod(flow.switch_seat)
    turn_of = staticmethod(flow.turn_of)
    corrections = staticmethod(flow.corrections)
    undoing = staticmethod(prompts.undoing)
    draw = staticmethod(screens.draw)
    icon = staticmethod(screens.icon)
    piece_picture = staticmethod(screens.piece_picture)
    move_forms = staticmethod(notation.forms)
    read_move = staticmethod(notation.read)
    write_move = staticmethod(notation.write)
    tell = staticmethod(notation.tell)
    standing = staticmethod(notation.standing)
    summary = staticmethod(notation.summary)

    def points(self, state: State) -> Sequence[int]:
        return state.scores

    def result(self, state: State) -> Result | None:
        if not state.over:
            return None
        verdict = n_("with {n} disc", "with {n} discs", max(state.scores))
        return Result(verdict=verdict, length=state.round)

    def first_so_that_seat_one_plays(self, players: int) -> int:
        return players  # the Confuser, whose left neighbour seeks first

    def report(self, setup: Setup, moves: Sequence[Move]) -> Sequence[Recall | None]:
        from liftboy.games.blackout.report import recall

        return recall(setup, moves)

    def set_up_lessons(self, table: Learners) -> Iterable[Lesson]:
        from liftboy.games.blackout import lessons

        return lessons.set_up(table)

    def lessons(self, view: BlackoutView, table: Learners) -> Iterable[Lesson]:
        from liftboy.games.blackout import lessons

        return lessons.in_play(view, table)

    def illustrator(self) -> Illustrator:
        from liftboy.games.blackout.picture import BlackoutIllustrator

        return BlackoutIllustrator()

    def table(self) -> "PhysicalTable":
        from liftboy.games.blackout.table import TABLE

        return TABLE

    def speech(self) -> Speech:
        from liftboy.games.blackout import speech

        return speech

    def printed_kit(self) -> "PrintedKit":
        from liftboy.games.blackout.kit import KIT

        return KIT
