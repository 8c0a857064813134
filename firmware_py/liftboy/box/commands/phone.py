"""What a phone asks before and after a game. It goes through the same scenes as the buttons."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace

from liftboy.box.commands.command import Command, Outcome
from liftboy.box.commands.lobby import first_seating, open_seating, resumable, seat_of, seating_of
from liftboy.box.play import remotes
from liftboy.box.play.playing import Playing
from liftboy.box.scene import Context, Response, Scene
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.setup.seating import Seating, computer, named
from liftboy.box.setup.starting import Layout, Race
from liftboy.box.setup.walkthrough import Walkthrough
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import Refusal
from liftboy.engine.setup import Level, Seat, Value
from liftboy.errors import BadInput
from liftboy.events import Colour, Sound


@dataclass(frozen=True)
class PhoneCommand(Command):
    device: str

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        if self.device not in context.saved.access.devices:
            return Refusal(remotes.NOT_LET_IN)
        return self.in_scene(scene, context)

    @abstractmethod
    def in_scene(self, scene: Scene, context: Context) -> Outcome: ...

    def unless_seated(self, seats: tuple[Seat, ...]) -> Refusal | None:
        return None if seat_of(self.device, seats) else Refusal(remotes.NOT_SEATED)

    def unless_free_to_decide(self, seats: tuple[Seat, ...], context: Context) -> Refusal | None:
        """Once a phone has a seat, those without one may only watch and sit down."""
        if any(seat.phone in context.saved.access.devices for seat in seats):
            return self.unless_seated(seats)
        return None


class _AtSeating(PhoneCommand):
    needs_a_seat = True  # only someone who sits at the table may change who else does

    def in_scene(self, scene: Scene, context: Context) -> Outcome:
        seating = open_seating(scene, context)
        if seating is None:
            return Refusal(remotes.BUSY)
        if self.needs_a_seat and (refusal := self.unless_seated(seating.seats)):
            return refusal
        return self.at_seating(seating, context)

    @abstractmethod
    def at_seating(self, seating: Seating, context: Context) -> Outcome: ...


@dataclass(frozen=True)
class Sit(_AtSeating):
    """At a free colour, or at a seat that was taken by its button. No name keeps the seat's own."""

    colour: Colour
    name: str | None
    needs_a_seat = False

    def at_seating(self, seating: Seating, context: Context) -> Outcome:
        seat = named(Seat(self.colour, self.name, phone=self.device), context)
        if isinstance(seat, Refusal):
            return seat
        own = next((other for other in seating.seats if other.phone == self.device), None)
        there = seating.seat_at(self.colour)
        if there in (None, own):
            return seating.seat(seat, instead_of=own)
        if there.level or there.phone in context.saved.access.devices:
            return Refusal(remotes.TAKEN)
        if own:
            seating = seating.without(own.colour)
        return seating.seat(replace(seat, name=seat.name or there.name), instead_of=there)


@dataclass(frozen=True)
class FreeSeat(_AtSeating):
    colour: Colour

    def at_seating(self, seating: Seating, context: Context) -> Outcome:
        return Response(seating.without(self.colour), Sound.UNDO)


@dataclass(frozen=True)
class MoveUp(_AtSeating):
    """Phones join in any order, but the seats must go clockwise."""

    colour: Colour

    def at_seating(self, seating: Seating, context: Context) -> Outcome:
        seats = list(seating.seats)
        for index in range(1, len(seats)):
            if seating.seats[index].colour == self.colour:
                seats[index - 1], seats[index] = seats[index], seats[index - 1]
        return Response(replace(seating, seats=tuple(seats)))


@dataclass(frozen=True)
class AddComputer(_AtSeating):
    level: Level

    def at_seating(self, seating: Seating, context: Context) -> Outcome:
        free = [colour for colour in Colour if not seating.seat_at(colour)]
        if not free:
            return Refusal(remotes.FULL)
        return seating.seat(computer(free[-1], self.level, seating.seats))


@dataclass(frozen=True)
class GiveHeadStart(_AtSeating):
    colour: Colour
    amount: int

    def at_seating(self, seating: Seating, context: Context) -> Outcome:
        seat, choice = seating.seat_at(self.colour), seating.head_starts
        if seat is None or self.amount not in range(len(choice.amounts)):
            return Refusal(remotes.TOO_LATE)  # the seat was freed, or the rules have changed
        return choice.give(seating.seats.index(seat) + 1, context, self.amount)


class SamePlayers(_AtSeating):
    needs_a_seat = False

    def at_seating(self, seating: Seating, context: Context) -> Outcome:
        return Response(replace(seating, seats=seating.offered(context) or seating.seats))


@dataclass(frozen=True)
class ChooseGame(_AtSeating):
    game: str
    options: Mapping[str, Value] | None = None  # None for those that this game had last
    needs_a_seat = False

    def at_seating(self, seating: Seating, context: Context) -> Outcome:
        try:
            game = GAMES[self.game]
            options = None
            if self.options is not None:
                options = context.saved.answers(game.name) | game.read_options(self.options)
        except (KeyError, BadInput):
            return Refusal(remotes.NOT_UNDERSTOOD)
        refusal = self.unless_free_to_decide(seating.seats, context)
        return refusal or seating.change_game(game, options, context)


class Start(_AtSeating):
    def at_seating(self, seating: Seating, context: Context) -> Outcome:
        return Refusal(remotes.TOO_FEW) if seating.missing else seating.start(context)


@dataclass(frozen=True)
class Ready(PhoneCommand):
    """The table is laid out, or has done what the guide's screen says."""

    other: bool = False  # the second answer to the guide's question

    def in_scene(self, scene: Scene, context: Context) -> Outcome:
        if not isinstance(scene, Layout):
            return Refusal(remotes.TOO_LATE)
        if refusal := self.unless_seated(scene.plan.seats):
            return refusal
        if isinstance(scene, Walkthrough):
            return scene.go_on(context, other=self.other)
        return scene.done(context)


class Grab(PhoneCommand):
    """Whoever is second in the race needs no refusal to know it."""

    def in_scene(self, scene: Scene, context: Context) -> Outcome:
        if not isinstance(scene, Race):
            return None
        seat = seat_of(self.device, scene.layout.plan.seats)
        return scene.grab(seat, context) if seat else Refusal(remotes.NOT_SEATED)


def _on_the_podium(scene: Scene, context: Context) -> bool:
    return isinstance(scene, Playing) and context.match.over


class Rematch(PhoneCommand):
    def in_scene(self, scene: Scene, context: Context) -> Outcome:
        if not _on_the_podium(scene, context):
            return Refusal(remotes.TOO_LATE)
        return self.unless_seated(context.match.seats) or context.rematch(context)


class BackToSeating(PhoneCommand):
    """From the podium or the layout with the same seats, or from the offer to resume with none."""

    def in_scene(self, scene: Scene, context: Context) -> Outcome:
        if _on_the_podium(scene, context):
            seats = context.match.seats
            return self.unless_seated(seats) or Response(
                replace(first_seating(context), seats=seats)
            )
        if isinstance(scene, ResumeOffer):
            seats = context.saved.unfinished[scene.index].seats
            return self.unless_free_to_decide(seats, context) or Response(first_seating(context))
        if isinstance(scene, Walkthrough) and scene.index:
            return self.unless_seated(scene.plan.seats) or scene.turned(-1, context)
        if isinstance(scene, Layout) and (seating := seating_of(scene, context)):
            return self.unless_seated(seating.seats) or Response(seating)
        return Refusal(remotes.TOO_LATE)


class Resume(PhoneCommand):
    """The first time this makes the offer, which says where the table should stand."""

    def in_scene(self, scene: Scene, context: Context) -> Outcome:
        if isinstance(scene, ResumeOffer):
            return scene.resume(context)
        seating = open_seating(scene, context)
        if seating is None or (index := resumable(self.device, seating, context)) is None:
            return Refusal(remotes.TOO_LATE)
        # Whoever had sat down for a new game is offered again.
        return Response(ResumeOffer(index), saved=context.saved.with_last_seats(seating.seats))
