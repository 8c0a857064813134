"""Each seat's cards: which one is laid, and what a shared screen may show of the rest."""

from dataclasses import replace

from liftboy.engine.table.gestures import Gesture
from liftboy.engine.table.model import Saved, TableModel, Use
from liftboy.engine.table.pieces import Spot, TablePiece
from liftboy.games.paternoster.table.pieces import Card, LiftPlacement, Seen
from liftboy.games.paternoster.view import OwnCards, PaternosterView, StepName


class Cards(TableModel[PaternosterView, LiftPlacement]):
    """The half of the table that the seats hold. `Ring` adds what lies between them."""

    def __init__(self, seen: Seen) -> None:
        super().__init__(seen)
        count = self.view.lifts
        self.cards: dict[tuple[int, int], Card] = {}  # by seat and passenger
        self._pictures: dict[int, Card] = {}  # the card that a computer player has laid
        for number, seat in enumerate(self.view.seats, 1):
            if seat.level:
                self._pictures[number] = Card(f"card{number}", owner=seat.colour, pictured=True)
                continue
            ids = seen.luck.random("cards", number).sample(range(count), count)
            for face, n in enumerate(ids, 1):
                self.cards[number, face] = Card(f"card{number}.{n}", None, face, seat.colour)
        self.pieces += [*self.cards.values(), *self._pictures.values()]
        self.stop = self.view.turn, seen.placement.arrows_spent  # where the pawn has come to rest
        self._laid_at: dict[tuple[int, int], dict[int, int]] = {}  # by stop, for undo
        self._sealed: dict[int, int | None] = {}  # by seat, as last seen
        self.changing: set[int] = set()  # seats that look at their hand again, their card laid

    def saved(self) -> Saved:
        laid = [[*stop, *card] for stop, cards in self._laid_at.items() for card in cards.items()]
        return super().saved() | {"laid": laid, "changing": sorted(self.changing)}

    def restore(self, saved: Saved) -> None:
        super().restore(saved)
        for turn, arrows, seat, card in saved["laid"]:
            self._laid_at.setdefault((turn, arrows), {})[seat] = card
        self.changing = set(saved["changing"])

    @property
    def is_open(self) -> bool:
        """Whether the countdown has ended, and the cards and the lift lie face up."""
        return self.view.step in (StepName.LIFT, StepName.RESULT, StepName.NAME_CARD)

    @property
    def laid(self) -> dict[int, int]:
        """By seat. Each stop of the pawn starts afresh, since an arrow takes the cards back."""
        return self._laid_at.setdefault(self.stop, {})

    def own(self, seat: int) -> OwnCards:
        own = self.seen.own_views[seat - 1].own
        assert own is not None
        return own

    def card_of(self, seat: int) -> int | None:
        """As the player laid it, or else as the box knows it."""
        if self.view.pips is None:
            return None
        known = self.view.seats[seat - 1].laid if self.view.passenger else self.own(seat).card
        return self.laid.get(seat) or known

    def yet_to_lay(self) -> list[int]:
        """Those who play on the page come first, since the others need not wait for it."""
        waiting = [seat for seat in self.seen.people if not self.card_of(seat)]
        return sorted(waiting, key=lambda seat: seat in self.seen.own_remotes)

    def miscounted(self) -> int | None:
        """After the reveal: the first seat whose card the box would count wrongly."""
        for seat, card in sorted(self.laid.items()):
            counted = self.view.seats[seat - 1].laid
            plain_miss = card != self.view.passenger and card in self.own(seat).hand
            if counted != card and not (plain_miss and counted is None):
                return seat
        return None

    def seat_of(self, card: TablePiece) -> int:
        return next(seat for (seat, _face), own in self.cards.items() if own is card)

    def _is_folded(self, seat: int) -> bool:
        """On a shared screen, the hole in an open hand would give the laid card away."""
        face_down = any(not card.up for card in self.at(Spot("laid", seat)))
        return face_down and len(self.seen.people) > 1 and seat not in self.changing

    def shown(self) -> list[TablePiece]:
        pieces = super().shown()
        for seat in filter(self._is_folded, self.seen.people):
            hand, discards = Spot("hand", seat), Spot("discards", seat)
            held = sorted([*self.at(hand), *self.at(discards)], key=lambda card: card.id)
            pieces = [piece for piece in pieces if piece not in held]
            # The hand is one short, even if the card came from the discards.
            for index, card in enumerate(held):
                spot = discards if index < len(self.own(seat).discards) else hand
                pieces.append(replace(card, spot=spot, up=False, pictured=True))
        return pieces

    def hole(self, spot: Spot) -> int | None:
        """The card whose room stays empty there, so that no other slides under the pointer."""
        for card in self.at(Spot("laid", spot.number)):
            if self._is_folded(spot.number):
                return self.view.lifts if spot.area == "hand" else None
            if spot == self._home(spot.number, card.face):
                return int(card.face)
        return None

    def _home(self, seat: int, face: int) -> Spot:
        return Spot("hand" if face in self.own(seat).hand else "discards", seat)

    def turn(self, piece: TablePiece) -> Gesture | None:
        """A laid card stays face down until the reveal. A click on it shows or hides its hand."""
        if self.is_open or piece.up or piece.spot is None or piece.spot.area != "laid":
            return super().turn(piece)
        self.changing ^= {piece.spot.number}
        return None

    def hide_for_tap(self, piece: TablePiece) -> None:
        if isinstance(piece, Card) and self.view.step == StepName.LAY:
            self.move(piece, Spot("laid", self.seat_of(piece)))

    def move(self, piece: TablePiece, spot: Spot) -> None:
        if isinstance(piece, Card):  # a player sees their own cards, but lays one face down
            for card in [*self.at(spot), piece]:
                card.up = card is not piece or spot.area != "laid"
            if spot.area == "laid":
                self.laid[spot.number] = piece.face
                self.changing.discard(spot.number)
            elif piece.spot == Spot("laid", spot.number):
                self.laid.pop(spot.number, None)
        super().move(piece, spot)

    def follow(self) -> None:
        stop = self.view.turn, self.seen.placement.arrows_spent
        if self.is_open or stop != self.stop:
            self.changing.clear()
        self.stop = stop
        for number, seat in enumerate(self.view.seats, 1):
            before, self._sealed[number] = self._sealed.get(number), self.own(number).card
            # A phone's or a keypad's later choice replaces the card that was clicked.
            chose_anew = number in self.seen.own_remotes and self._sealed[number] != before
            # Whoever leaves takes their card back, and a remote's seal binds after the countdown.
            if seat.away or (seat.remote and (self.is_open or chose_anew)):
                self.laid.pop(number, None)
        self.changing = {seat for seat in self.changing if self.card_of(seat)}
        for number, picture in self._pictures.items():
            picture.face = self.own(number).card
            picture.spot = Spot("laid", number) if picture.face else None
            picture.up = self.is_open

    def tidy(self, now: float) -> None:
        laid = {seat: self.card_of(seat) for seat in self.view.people}
        for (seat, face), card in self.cards.items():
            if face == laid[seat]:
                card.spot, card.up = Spot("laid", seat), self.is_open
            else:
                card.spot, card.up = self._home(seat, face), True

    def forget(self) -> None:
        turn = self.view.turn
        if not self.is_open:
            self._laid_at = {at: laid for at, laid in self._laid_at.items() if at[0] < turn}

    def use_of_card(self, card: Card, spot: Spot) -> Use | None:
        seat, waiting = self.seat_of(card), self.yet_to_lay()
        if seat not in self.seen.people or (self.seen.timed and seat not in waiting):
            return None
        if spot.area == "laid":
            return Use.SPARE if self._is_folded(seat) else None
        is_next = seat in (self.changing or waiting[:1]) and spot.area == "hand"
        return Use.PLAY if is_next else Use.SPARE

    def play_card(self, card: TablePiece, spot: Spot | None) -> None:
        seat = self.seat_of(card)
        if not card.up:  # the box cannot forget a seal, so it stays until another replaces it
            self.changing.add(seat)
        elif spot is None or spot.area == "laid":
            self.laid[seat] = card.face
            self.changing.discard(seat)
