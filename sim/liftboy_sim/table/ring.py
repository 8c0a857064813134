"""Paternoster's lifts, cards, arrows, pawn and die, and the chores around them."""

import math
from dataclasses import replace
from random import Random

from liftboy.engine.intents import Intent
from liftboy.games.paternoster.intents import CloseTurn, RollDie
from liftboy.games.paternoster.ring import cell
from liftboy.games.paternoster.view import (
    OwnCards,
    PaternosterView,
    StepName,
)
from liftboy_sim.table import ring_news
from liftboy_sim.table.arrow_buttons import ArrowButtons
from liftboy_sim.table.game_table import Advice, Choice, Chore, GameTable, Saved, Use
from liftboy_sim.table.hand import Gesture, by_remote, hold, press, tap
from liftboy_sim.table.observation import LiftPlacement, Observation, Stage
from liftboy_sim.table.pieces import Spot, TablePiece

Seen = Observation[PaternosterView, LiftPlacement]

_SUPPLY = Spot("supply")


def _is_open(seen: Seen) -> bool:
    """Whether the countdown has ended, and the cards and the lift lie face up."""
    return seen.view.step in (StepName.LIFT, StepName.RESULT, StepName.NAME_CARD)


def _own(seen: Seen, seat: int) -> OwnCards:
    own = seen.own_views[seat - 1].own
    assert own is not None
    return own


def _choose(seen: Seen, wanted: int) -> Chore:
    """One press of the box's chooser, the short way round."""
    view = seen.view
    assert view.choice is not None
    if view.choice == wanted:
        # With *Small hands*, no ok counts in the first second after a countdown.
        return Chore(1.1 if seen.small_hands else 0.3, press("ok"))
    forward = (wanted - view.choice) % view.lifts <= view.lifts // 2
    return Chore(0.1, press("right" if forward else "left"))


def _deal(seen: Seen, chance: Random) -> list[int]:
    """Each lift's passenger. Where two reveals disagree, the later one holds."""
    lifts = seen.view.lifts
    passengers = chance.sample(range(1, lifts + 1), lifts)
    for lift, passenger in seen.placement.turned:
        other = passengers.index(passenger)
        passengers[lift], passengers[other] = passenger, passengers[lift]
    return passengers


class Ring(GameTable[PaternosterView, LiftPlacement]):
    has_remotes = True

    def __init__(self, seen: Seen) -> None:
        super().__init__(seen)
        view, count = seen.view, seen.view.lifts
        passengers = _deal(seen, self.luck.random("lifts"))
        self._lifts = [
            TablePiece(f"lift{n}", "lift", None, face) for n, face in enumerate(passengers)
        ]
        self._cards: dict[tuple[int, int], TablePiece] = {}  # by seat and passenger
        self._pictures: dict[int, TablePiece] = {}  # the card that a computer player has laid
        for number, seat in enumerate(view.seats, 1):
            if seat.level:
                picture = TablePiece(
                    f"card{number}", "card", None, owner=seat.colour, pictured=True
                )
                self._pictures[number] = picture
                continue
            ids = self.luck.random("cards", number).sample(range(count), count)
            for face, n in enumerate(ids, 1):
                card = TablePiece(f"card{number}.{n}", "card", None, face, seat.colour)
                self._cards[number, face] = card
        arrows = range(view.setup.number("arrows"))
        self._arrows = [TablePiece(f"arrow{n}", "arrow", _SUPPLY) for n in arrows]
        self._pawn = TablePiece("pawn", "pawn", None)
        self._die = TablePiece("die", "die", Spot("die"), 6, up=True)
        self._real_die = view.real_die
        self.pieces = [*self._lifts, *self._cards.values(), *self._pictures.values()]
        self.pieces += [*self._arrows, self._pawn, self._die]
        self._throws = 0  # of the real die
        self._thrown_in: int | None = None  # the turn in which it was last thrown
        self._stop = view.turn, seen.placement.arrows_spent  # where the pawn has come to rest
        self._laid_at: dict[tuple[int, int], dict[int, int]] = {}  # by stop, for undo
        self._sealed: dict[int, int | None] = {}  # by seat, as last seen
        self._changing: set[int] = set()  # seats that look at their hand again, their card laid
        self._rushed_at: tuple[int, int] | None = None  # a stop whose countdown came too early
        self._untold_turn: int | None = None  # its cards are turned, and the box lacks some of it
        self._arrow_buttons = ArrowButtons()

    def saved(self) -> Saved:
        return super().saved() | {
            "throws": self._throws,
            "thrown_in": self._thrown_in,
            "laid": [
                [*stop, seat, card]
                for stop, laid in self._laid_at.items()
                for seat, card in laid.items()
            ],
            "changing": sorted(self._changing),
            "untold_turn": self._untold_turn,
        }

    def restore(self, saved: Saved) -> None:
        super().restore(saved)
        self._throws, self._thrown_in = saved["throws"], saved["thrown_in"]
        for turn, arrows, seat, card in saved["laid"]:
            self._laid_at.setdefault((turn, arrows), {})[seat] = card
        self._changing = set(saved["changing"])
        self._untold_turn = saved["untold_turn"]

    @property
    def _laid(self) -> dict[int, int]:
        """By seat. Each stop of the pawn starts afresh, since an arrow takes the cards back."""
        return self._laid_at.setdefault(self._stop, {})

    def _card_of(self, seat: int, seen: Seen) -> int | None:
        """As the player laid it, or else as the box knows it."""
        view = seen.view
        if view.pips is None:
            return None
        known = view.seats[seat - 1].laid if view.passenger else _own(seen, seat).card
        return self._laid.get(seat) or known

    def _yet_to_lay(self, seen: Seen) -> list[int]:
        """Those who play on the page come first, since the others need not wait for it."""
        waiting = [seat for seat in seen.people if not self._card_of(seat, seen)]
        return sorted(waiting, key=lambda seat: seat in seen.own_remotes)

    def _seat_of(self, card: TablePiece) -> int:
        return next(seat for (seat, _), own in self._cards.items() if own is card)

    def _visited(self, seen: Seen) -> TablePiece:
        lift = seen.placement.ring[seen.view.pawn]
        assert lift is not None
        return self._lifts[lift]

    def _remote_for(self, intent: Intent, seen: Seen) -> int | None:
        return next((n for n in sorted(self.remotes) if seen.own_views[n - 1].allows(intent)), None)

    # What everyone sees

    def _is_folded(self, seat: int, seen: Seen) -> bool:
        """On a shared screen, the hole in an open hand would give the laid card away."""
        face_down = any(not card.up for card in self.at(Spot("laid", seat)))
        return face_down and len(seen.people) > 1 and seat not in self._changing

    def shown(self, seen: Seen) -> list[TablePiece]:
        pieces = super().shown(seen)
        for seat in seen.people:
            if not self._is_folded(seat, seen):
                continue
            hand, discards = Spot("hand", seat), Spot("discards", seat)
            held = sorted([*self.at(hand), *self.at(discards)], key=lambda card: card.id)
            pieces = [piece for piece in pieces if piece not in held]
            # The hand is one short, even if the card came from the discards.
            for index, card in enumerate(held):
                spot = discards if index < len(_own(seen, seat).discards) else hand
                pieces.append(replace(card, spot=spot, up=False, pictured=True))
        return pieces

    def _holes(self, seen: Seen) -> dict[str, object]:
        """By spot, the card whose room stays empty, so that no other slides under the pointer."""
        holes: dict[str, object] = {}
        for seat in seen.view.people:
            for card in self.at(Spot("laid", seat)):
                if self._is_folded(seat, seen):
                    holes[str(Spot("hand", seat))] = seen.view.lifts
                else:
                    area = "hand" if card.face in _own(seen, seat).hand else "discards"
                    holes[str(Spot(area, seat))] = card.face
        return holes

    # By hand, without chores

    def spots_for(self, piece: TablePiece, seen: Seen) -> list[Spot]:
        places = range(len(self._lifts) + 1)
        match piece.kind:
            case "lift":
                return [Spot("place", place) for place in places]
            case "pawn":
                return [Spot("pawn", place) for place in places]
            case "card" if not piece.pictured:
                return [Spot(area, self._seat_of(piece)) for area in ("hand", "laid", "discards")]
            case "arrow":
                seats = seen.view.setup.seats
                return [_SUPPLY, *(Spot("arrows", seat) for seat in seats)]
        return []

    def is_fixed(self, piece: TablePiece, seen: Seen) -> bool:
        if piece is self._die and not self._real_die:
            return not (seen.playing and seen.view.allows(RollDie()))
        return piece.pictured

    def turn(self, piece: TablePiece, seen: Seen) -> Gesture | None:
        if piece is not self._die:
            return super().turn(piece, seen)
        if not self._real_die:
            return None if self.is_fixed(piece, seen) else press("ok")
        self._throw(seen.view)
        return None

    def _throw(self, view: PaternosterView) -> None:
        self._throws += 1
        self._die.face, self._thrown_in = self.luck.roll(self._throws), view.turn

    def move(self, piece: TablePiece, spot: Spot) -> None:
        if piece.kind == "card":  # a player sees their own cards, but lays one face down
            for card in [*self.at(spot), piece]:
                card.up = card is not piece or spot.area != "laid"
            if spot.area == "laid":
                self._laid[spot.number] = int(piece.face or 0)
            elif piece.spot == Spot("laid", spot.number):
                self._laid.pop(spot.number, None)
        super().move(piece, spot)

    # Keeping up with the box

    def follow(self, seen: Seen) -> None:
        view, is_open = seen.view, _is_open(seen)
        stop = view.turn, seen.placement.arrows_spent
        if is_open or stop != self._stop:
            self._changing.clear()
        self._stop = stop
        for number, seat in enumerate(view.seats, 1):
            before, self._sealed[number] = self._sealed.get(number), _own(seen, number).card
            # A phone's or a keypad's later choice replaces the card that was clicked.
            chose_anew = number in seen.own_remotes and self._sealed[number] != before
            # Whoever leaves takes their card back, and a remote's seal binds after the countdown.
            if seat.away or (seat.remote and (is_open or chose_anew)):
                self._laid.pop(number, None)
        self._changing = {seat for seat in self._changing if self._card_of(seat, seen)}
        for number, picture in self._pictures.items():
            picture.face = _own(seen, number).card
            picture.spot = Spot("laid", number) if picture.face else None
            picture.up = is_open
        if view.pips and not self._real_die:
            self._die.face = view.pips

    def tidy(self, seen: Seen, now: float) -> None:
        view, is_open = seen.view, _is_open(seen)
        if is_open:
            is_told = view.passenger == self._visited(seen).face and not self._claim(seen)
            self._untold_turn = None if is_told else view.turn
        if self.slip(seen):
            return
        if not is_open:
            self._untold_turn = None
        if seen.timed and self._yet_to_lay(seen):
            self._rushed_at = self._stop
        for place, lift in enumerate(seen.placement.ring):
            if lift is not None:
                self._lifts[lift].spot = Spot("place", place)
                self._lifts[lift].up = view.over or (is_open and place == view.pawn)
        self._pawn.spot = Spot("pawn", view.pawn)
        self._die.face = view.pips or self._die.face
        for seat in view.people:
            self._tidy_cards(seat, seen)
        self._tidy_arrows(view)

    def _tidy_cards(self, seat: int, seen: Seen) -> None:
        hand, laid = _own(seen, seat).hand, self._card_of(seat, seen)
        for face in range(1, seen.view.lifts + 1):
            card = self._cards[seat, face]
            if face == laid:
                card.spot, card.up = Spot("laid", seat), _is_open(seen)
            else:
                card.spot, card.up = Spot("hand" if face in hand else "discards", seat), True

    def _tidy_arrows(self, view: PaternosterView) -> None:
        held = {Spot("arrows", n): seat.arrows for n, seat in enumerate(view.seats, 1)}
        for spot, count in held.items():
            for spent in self.at(spot)[count:]:
                spent.spot = _SUPPLY
        for spot, count in held.items():
            for earned in self.at(_SUPPLY)[::-1][: count - len(self.at(spot))]:
                earned.spot = spot

    def forget(self, seen: Seen) -> None:
        turn = seen.view.turn
        if not _is_open(seen):
            self._laid_at = {at: laid for at, laid in self._laid_at.items() if at[0] < turn}

    def _wrong_lift(self, seen: Seen) -> Advice | None:
        told = seen.view.passenger
        if told is None or told == self._visited(seen).face:
            return None
        return Advice("wrong-lift", passenger=told)

    def slip(self, seen: Seen) -> Advice | None:
        view = seen.view
        if self._untold_turn is None:
            return None
        if view.over or view.turn > self._untold_turn:
            return Advice("closed-early")
        # In a result, a tap of the right lift mends it with no undo.
        if view.step == StepName.RESULT and self._visited(seen).label in seen.tappable:
            return None
        return self._wrong_lift(seen)

    def overlook_slip(self) -> None:
        self._untold_turn = None
        self._changing.clear()

    # The chores

    def chore(self, seen: Seen) -> Chore | None:
        view = seen.view
        if seen.timed:
            return Chore(0, press("back")) if self._is_rushed(seen) else None
        match view.step:
            case StepName.ROLL if self._real_die and self._thrown_in == view.turn:
                return Chore(0.8, press(str(self._die.face)))
            case StepName.ROLL if view.is_computer(view.roller):
                return Chore(1.2, (lambda: self._throw(view)) if self._real_die else press("ok"))
            case StepName.LAY:
                return self._seal(seen)
            case StepName.LIFT if self._visited(seen).label in seen.tappable:
                return Chore(0.9, tap(self._visited(seen)))
            case StepName.LIFT:
                return _choose(seen, int(self._visited(seen).face or 1))
            case StepName.RESULT if self._wrong_lift(seen):
                return Chore(1.2, tap(self._visited(seen)))
            case StepName.RESULT:
                return self._claim(seen) or (None if seen.people else Chore(2.6, press("ok")))
            case StepName.NAME_CARD if card := self._card_of(view.acting[0], seen):
                return _choose(seen, card)
        return None

    def _sealing(self, seat: int, seen: Seen) -> Gesture | None:
        """None if the box has this seat's card, or cannot be told it before the reveal."""
        face = self._laid[seat]
        card = self._cards[seat, face]
        if face == _own(seen, seat).card:
            return None
        if seat in self.remotes or seen.view.seats[seat - 1].remote:
            return by_remote(f"seal {seat} {face}")
        return tap(card) if card.label in seen.tappable else None

    def _is_rushed(self, seen: Seen) -> bool:
        """Whether a countdown would turn up no card at some seat, or one that was changed since."""
        sealed = [seat for seat in self._laid if seen.view.seats[seat - 1].sealed]
        return bool(self._yet_to_lay(seen)) or any(self._sealing(seat, seen) for seat in sealed)

    def _seal(self, seen: Seen) -> Chore | None:
        if self._changing:  # the last seal would start the countdown without them
            return Chore(math.inf, self._changing.clear)
        seats = seen.view.seats
        for seat in sorted(self._laid, key=lambda seat: not seats[seat - 1].sealed):
            if gesture := self._sealing(seat, seen):
                return Chore(0.35, gesture)
        if not self._yet_to_lay(seen):
            return Chore(0.8 if self._laid else 3.0, press("ok"))
        return None

    def _claim(self, seen: Seen) -> Chore | None:
        """Tells the box of the first card that it would otherwise count wrongly."""
        view = seen.view
        for seat, card in sorted(self._laid.items()):
            counted = view.seats[seat - 1].laid
            plain_miss = card != view.passenger and card in _own(seen, seat).hand
            if counted == card or (plain_miss and counted is None):
                continue
            if self._cards[seat, card].label in seen.tappable:
                return Chore(0.6, tap(self._cards[seat, card]))
            if card == view.passenger and counted is None:
                return Chore(0.6, press(seen.button(seat)))
            return Chore(0.6, hold(seen.button(seat)))
        return None

    # The players' moves

    def use(self, piece: TablePiece, seen: Seen) -> Use | None:
        match seen.view.step, piece.kind:
            case StepName.ROLL, "die" if self._thrown_in != seen.view.turn or not self._real_die:
                return Use.PLAY
            case StepName.LAY, "card" if piece.spot:
                seat, waiting = self._seat_of(piece), self._yet_to_lay(seen)
                if seat not in seen.people or (seen.timed and seat not in waiting):
                    return None
                if piece.spot.area == "laid":
                    return Use.SPARE if self._is_folded(seat, seen) else None
                is_next = seat in (self._changing or waiting[:1]) and piece.spot.area == "hand"
                return Use.PLAY if is_next else Use.SPARE
            case StepName.LIFT | StepName.RESULT, "lift" if piece.up:
                return Use.SPARE if piece.label in seen.tappable else None
        return None

    def play(self, piece: TablePiece, seen: Seen, spot: Spot | None) -> Gesture | None:
        if piece.kind == "lift":
            return tap(piece)
        if piece.kind == "die":
            if not self._real_die:
                return self._roll(seen).gesture
            self._throw(seen.view)
        elif not piece.up:  # the box cannot forget a seal, so it stays until another replaces it
            self._changing.add(self._seat_of(piece))
        elif spot is None or spot.area == "laid":
            self._laid[self._seat_of(piece)] = int(piece.face or 0)
            self._changing.discard(self._seat_of(piece))
        return None

    def _roll(self, seen: Seen) -> Choice:
        return Choice("roll-it", "ok", remote=self._remote_for(RollDie(), seen))

    def note(self, choice: Choice, seen: Seen) -> None:
        self._arrow_buttons.note(choice, seen.view)

    # What the page says

    def advice(self, seen: Seen) -> Advice | None:
        view = seen.view
        if seen.timed and not self._is_rushed(seen):
            return Advice("countdown")
        match view.step:
            case StepName.ROLL if view.is_computer(view.roller):
                return Advice("computer-rolls", seat=view.roller)
            case StepName.ROLL:
                roll = () if self._real_die else (self._roll(seen),)
                return Advice("roll", roll, view.roller)
            case StepName.LAY if not seen.people:
                return Advice("computers-guess")
            case StepName.LAY if self._changing:
                return Advice("change-card", (Choice("keep-card"),), min(self._changing))
            case StepName.LAY:
                waiting = self._yet_to_lay(seen)
                if not waiting:
                    return Advice("all-laid")
                say = (
                    "lay-by-remote"
                    if waiting[0] in self.remotes
                    else ring_news.how_to_lay(view, seen.people)
                )
                if remote := seen.own_remotes.get(waiting[0]):
                    say = "lay-on-phone" if remote == "phone" else "lay-on-keypad"
                return Advice(say, self._arrow_buttons.choices(view), waiting[0])
            case StepName.RESULT if self._wrong_lift(seen):
                return self._wrong_lift(seen)
            case StepName.RESULT if not self._claim(seen):
                return self._verdict(seen)
            case StepName.NAME_CARD if not self._card_of(view.acting[0], seen):
                return None
        return Advice("turning")

    def _verdict(self, seen: Seen) -> Advice:
        view, without_card = seen.view, self._yet_to_lay(seen)
        winners, remote = ring_news.out_of_cards(view), self._remote_for(CloseTurn(), seen)
        onward = Choice("finish" if winners else "next-turn", "ok", remote=remote)
        for seat in without_card:
            if _own(seen, seat).hand == {view.passenger}:  # the box takes no plain miss from them
                claim = Choice("was-right", seen.button(seat), seat=seat)
                return Advice("no-card", (claim,), passenger=view.passenger, seats=(seat,))
        if winners:
            say = "last-card" if len(winners) == 1 else "last-cards"
            return Advice(say, (onward,), passenger=view.passenger, seats=winners)
        if without_card:
            return Advice("no-card", (onward,), passenger=view.passenger, seats=(*without_card,))
        fate = view.seats[seen.people[0] - 1].fate if len(seen.people) == 1 else None
        say = ring_news.verdict(fate)
        return Advice(say, (onward,), passenger=view.passenger)

    def news(self, seen: Seen) -> list[Advice]:
        news = ring_news.of(seen.view)
        if (
            seen.view.step == StepName.LAY
            and self._rushed_at == self._stop
            and self._yet_to_lay(seen)
        ):
            news.append(Advice("rushed"))
        return news

    def facts(self, seen: Seen) -> dict[str, object]:
        view = seen.view
        die_is_free = view.over or seen.stage in (Stage.LAYING_OUT, Stage.RACING)
        roller = None if die_is_free else view.roller
        roles = {roller: "roller"} if roller else {}
        if self._untold_turn is None:
            roles |= dict.fromkeys(ring_news.out_of_cards(view), "winner")
        return {
            "turn": view.turn,
            "cells": [cell(place, view.lifts) for place in range(view.lifts + 1)],
            "route": view.route,
            "roles": roles,
            "acting": roller,
            "marked": view.pawn if view.route else None,
            "said": {n: seat.said for n, seat in enumerate(view.seats, 1) if seat.said},
            "passenger": view.passenger,
            "marks": {
                n: ring_news.mark(seat, _is_open(seen)) for n, seat in enumerate(view.seats, 1)
            },
            "holes": self._holes(seen),
            "shared": len(seen.people) > 1,
            "arrowButtons": {seat: self._arrow_buttons.count(view, seat) for seat in seen.people},
        }
