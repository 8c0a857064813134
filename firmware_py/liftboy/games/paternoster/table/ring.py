"""Where Paternoster's lifts, arrows, pawn and die lie, and what a hand can do with them."""

from liftboy.engine.intents import Intent
from liftboy.engine.table.advice import Advice, Choice
from liftboy.engine.table.gestures import Gesture, by_remote, press, tap
from liftboy.engine.table.mat import bold
from liftboy.engine.table.model import Saved, Use
from liftboy.engine.table.pieces import Spot, TablePiece
from liftboy.games.paternoster.intents import RollDie
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.games.paternoster.table.arrow_buttons import ArrowButtons
from liftboy.games.paternoster.table.cards import Cards
from liftboy.games.paternoster.table.pieces import ArrowToken, Card, Die, Lift, Pawn, Seen
from liftboy.games.paternoster.view import StepName
from liftboy.games.paternoster.words import _

SUPPLY = Spot("supply")


def _passengers(seen: Seen) -> list[int]:
    """A deal that fits the reveals so far. Where two of them disagree, the later one holds."""
    passengers = seen.luck.random("lifts").sample(range(1, seen.view.lifts + 1), seen.view.lifts)
    for lift, passenger in seen.placement.turned:
        other = passengers.index(passenger)
        passengers[lift], passengers[other] = passenger, passengers[lift]
    return passengers


class Ring(Cards):
    def __init__(self, seen: Seen) -> None:
        super().__init__(seen)
        self._lifts = [Lift(f"lift{n}", None, face) for n, face in enumerate(_passengers(seen))]
        arrows = [ArrowToken(f"arrow{n}", SUPPLY) for n in range(self.view.setup.number("arrows"))]
        self._pawn = Pawn("pawn")
        self.die = Die("die", Spot("die"), 6, up=True)
        self.pieces += [*self._lifts, *arrows, self._pawn, self.die]
        self._throws = 0  # of the real die
        self._thrown_in: int | None = None  # the turn in which it was last thrown
        self.rushed_at: tuple[int, int] | None = None  # a stop whose countdown came too early
        self.untold_turn: int | None = None  # its cards are turned, and the box lacks some of it
        self.arrow_buttons = ArrowButtons()

    def saved(self) -> Saved:
        die = {"throws": self._throws, "thrown_in": self._thrown_in}
        return super().saved() | die | {"untold_turn": self.untold_turn}

    def restore(self, saved: Saved) -> None:
        super().restore(saved)
        self._throws, self._thrown_in = saved["throws"], saved["thrown_in"]
        self.untold_turn = saved["untold_turn"]

    @property
    def visited(self) -> Lift:
        return self._lifts[self.seen.placement.lifts[self.view.pawn]]

    @property
    def is_thrown(self) -> bool:
        """Whether the real die shows this turn's roll."""
        return self._thrown_in == self.view.turn

    def throw(self) -> None:
        self._throws += 1
        self.die.face, self._thrown_in = self.seen.luck.roll(self._throws), self.view.turn

    def ok(self, intent: Intent) -> Gesture:
        """By a remote that may send this, or else on the box."""
        for seat in sorted(self.remotes):
            if self.seen.own_views[seat - 1].allows(intent):
                return by_remote(f"next {seat}")
        return press("ok")

    # By hand, without chores

    def spots_for(self, piece: TablePiece) -> list[Spot]:
        places = range(len(self._lifts) + 1)
        match piece:
            case Lift():
                return [Spot("place", place) for place in places]
            case Pawn():
                return [Spot("pawn", place) for place in places]
            case Card(pictured=False):
                return [Spot(area, self.seat_of(piece)) for area in ("hand", "laid", "discards")]
            case ArrowToken():
                return [SUPPLY, *(Spot("arrows", seat) for seat in self.view.setup.seats)]
        return []

    def is_fixed(self, piece: TablePiece) -> bool:
        if piece is self.die and not self.view.real_die:
            return not (self.seen.playing and self.view.allows(RollDie()))
        return piece.pictured

    def turn(self, piece: TablePiece) -> Gesture | None:
        if piece is not self.die:
            return super().turn(piece)
        if not self.view.real_die:
            return None if self.is_fixed(piece) else press("ok")
        self.throw()
        return None

    # Keeping up with the box

    def follow(self) -> None:
        super().follow()
        if self.view.pips and not self.view.real_die:
            self.die.face = self.view.pips

    def tidy(self, now: float) -> None:
        view = self.view
        if self.is_open:
            is_told = view.passenger == self.visited.face and not self.miscounted()
            self.untold_turn = None if is_told else view.turn
        if self.slip():
            return
        if not self.is_open:
            self.untold_turn = None
        if self.seen.timed and self.yet_to_lay():
            self.rushed_at = self.stop
        for place, lift in self.seen.placement.lifts.items():
            self._lifts[lift].spot = Spot("place", place)
            self._lifts[lift].up = view.over or (self.is_open and place == view.pawn)
        self._pawn.spot = Spot("pawn", view.pawn)
        self.die.face = view.pips or self.die.face
        super().tidy(now)
        self._tidy_arrows()

    def _tidy_arrows(self) -> None:
        held = {Spot("arrows", n): seat.arrows for n, seat in enumerate(self.view.seats, 1)}
        for spot, count in held.items():
            for spent in self.at(spot)[count:]:
                spent.spot = SUPPLY
        for spot, count in held.items():
            for earned in self.at(SUPPLY)[::-1][: count - len(self.at(spot))]:
                earned.spot = spot

    def wrong_lift(self) -> Advice | None:
        told = self.view.passenger
        if told is None or told == self.visited.face:
            return None
        words = _(
            "The box was told {passenger}, but that is not who is in the open lift. The table puts"
            " it right.",
            passenger=bold(PASSENGER_NAMES[told]),
        )
        return Advice("wrong-lift", words)

    def slip(self) -> Advice | None:
        if self.untold_turn is None:
            return None
        if self.view.over or self.view.turn > self.untold_turn:
            words = _(
                "That turn ended before the box knew the lift and every card. The table takes that"
                " back."
            )
            return Advice("closed-early", words)
        # In a result, a tap of the right lift mends it with no undo.
        if self.view.step == StepName.RESULT and self.visited.label in self.seen.tappable:
            return None
        return self.wrong_lift()

    def overlook_slip(self) -> None:
        self.untold_turn = None

    # The players' moves

    def use(self, piece: TablePiece) -> Use | None:
        match self.view.step, piece:
            case StepName.ROLL, Die() if not self.is_thrown:
                return Use.PLAY
            case StepName.LAY, Card(spot=Spot() as spot) as card:
                return self.use_of_card(card, spot)
            case StepName.LIFT | StepName.RESULT, Lift(up=True):
                return Use.SPARE if piece.label in self.seen.tappable else None
        return None

    def play(self, piece: TablePiece, spot: Spot | None) -> Gesture | None:
        match piece:
            case Lift():
                return tap(piece)
            case Card():
                self.play_card(piece, spot)
            case Die() if self.view.real_die:
                self.throw()
            case Die():
                return self.ok(RollDie())
        return None

    def note(self, choice: Choice) -> None:
        self.arrow_buttons.note(choice, self.view)
