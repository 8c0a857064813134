"""Commands that do in one step what takes many presses, for scripts and the simulator's page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from liftboy.box.commands.command import Command, Outcome
from liftboy.box.commands.lobby import latest_seats, scene_behind
from liftboy.box.play import pause, remotes, sitting_out
from liftboy.box.play.playing import Playing
from liftboy.box.saved_state import Guide
from liftboy.box.scene import Context, Response, Scene, go_home, to
from liftboy.box.settings import keypads
from liftboy.box.setup.seating import Seating, computer, is_called, named
from liftboy.box.setup.starting import Plan
from liftboy.box.timer_and_die import TimerAndDie
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import Refusal
from liftboy.engine.match import Match
from liftboy.engine.setup import Seat, Value
from liftboy.errors import BadInput
from liftboy.events import Colour
from liftboy.records import Record


@dataclass(frozen=True)
class StartGame(Command):
    """From any screen, with no layout and no race: the first seat is the first to play."""

    game: str
    seats: tuple[Seat, ...]  # with the names as they were typed
    options: Mapping[str, Value]

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        if self.game not in GAMES:
            return Refusal(remotes.NOT_UNDERSTOOD)
        seating = self._seating(context)
        if isinstance(seating, Refusal):
            return seating
        game, seats = seating.game, _with_phones_of(latest_seats(scene, context), seating.seats)
        try:
            first = game.first_so_that_seat_one_plays(len(seats))
            response = Plan(game, seats, self.options).begin(first, context)
        except BadInput:  # an option or a head start that this game does not have
            return Refusal(remotes.NOT_UNDERSTOOD)
        assert response.saved
        return Response(Playing(), saved=response.saved.without_demos())

    def _seating(self, context: Context) -> Seating | Refusal:
        seating = Seating(GAMES[self.game], self.options, go_home)
        for asked in self.seats:
            level, table = asked.level, (*self.seats, *seating.seats)
            seat = computer(asked.colour, level, table) if level else named(asked, context)
            if isinstance(seat, Refusal):
                return seat
            seat = replace(seat, head_start=asked.head_start)
            if refusal := seating.refusal_for(seat):
                return refusal
            seating = replace(seating, seats=(*seating.seats, seat))
        return Refusal(remotes.TOO_FEW) if seating.missing else seating


def _with_phones_of(earlier: Sequence[Seat], seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A phone follows its player's name. A guest gets the one that had that colour."""

    def phone(seat: Seat) -> str | None:
        for old in earlier:
            if seat.person_name and is_called(old, seat.person_name):
                return old.phone
            has_moved = any(is_called(old, other.person_name or "") for other in seats)
            if seat.colour == old.colour and not (seat.name or has_moved):
                return old.phone
        return None

    return tuple(replace(seat, phone=phone(seat)) for seat in seats)


@dataclass(frozen=True)
class OpenGame(Command):
    """Goes straight inside the latest game, with no offer to resume it."""

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return Response(Playing(), None, same_moment=True) if context.saved.recent else None


@dataclass(frozen=True)
class OpenRecord(Command):
    """Goes straight inside a new game that has this record's moves."""

    record: Record

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        record = self.record
        match = Match.from_moves(record.game, record.setup, record.moves, context.next_seed)
        return Response(Playing(), None, context.saved.with_new_match(match), same_moment=True)


def _game_behind(scene: Scene, context: Context) -> Playing:
    """The game as ↩ would lead back to it, with any timer that was paused."""
    behind = scene_behind(scene, context)
    return behind if isinstance(behind, Playing) else Playing()


def _is_in_play(scene: Scene, context: Context) -> bool:
    return scene.in_game and not context.match.over


@dataclass(frozen=True)
class Pause(Command):
    def outcome(self, scene: Scene, context: Context) -> Outcome:
        if not _is_in_play(scene, context):
            return None
        return Response(_game_behind(scene, context).pause_menu(context))


@dataclass(frozen=True)
class BackToStartOfTurn(Command):
    def outcome(self, scene: Scene, context: Context) -> Outcome:
        if not (_is_in_play(scene, context) and context.match.can_undo):
            return None
        return pause.go_to_start_of_turn(to(Playing()), context)


@dataclass(frozen=True)
class SetPlaying(Command):
    """That seat comes back, or sits out."""

    seat: int
    on: bool

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        if not (_is_in_play(scene, context) and sitting_out.is_possible(context.match)):
            return None
        if self.seat not in context.match.setup.seats:
            return Refusal(remotes.NO_GAME)
        seat = context.match.view().seats[self.seat - 1]
        if self.on == (seat.away == seat.switching):
            return None
        resume = to(_game_behind(scene, context))
        return sitting_out.switch(self.seat, resume, to(Playing()), context)


@dataclass(frozen=True)
class PairKeypad(Command):
    keypad: str  # its path
    colour: Colour

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return keypads.pair(self.keypad, self.colour, scene, context)


@dataclass(frozen=True)
class OpenTimerAndDie(Command):
    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return Response(TimerAndDie(go_home))


@dataclass(frozen=True)
class UseReaders(Command):
    """Off, the box asks for buttons alone, until it restarts. Any timer runs on."""

    on: bool

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return Response(scene, None, uses_readers=self.on)


@dataclass(frozen=True)
class SetGuide(Command):
    """For every game, until it is set again. Every lesson is due again."""

    on: bool

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        old = context.saved.settings.guide
        guide = Guide(old.welcome, self.on, lasting=self.on, asked=old.asked)
        return Response(scene, None, context.saved.with_settings(guide=guide))


@dataclass(frozen=True)
class ChangeSetting(Command):
    """The scene stays as it is, with any timer that runs."""

    name: str  # a field of Settings
    value: object

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        change: dict[str, Any] = {self.name: self.value}
        return Response(scene, None, context.saved.with_settings(**change))
