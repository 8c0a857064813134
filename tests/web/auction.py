"""Auction: a plain game with zones, hands and a sealed choice. After a tie, nobody wins."""

from dataclasses import dataclass, replace

from liftboy.api import Colour, Game, Hand, Offer, Result, SealedChoice, Token, View, Zone, replaced

CARDS = range(1, 14)
LOTS = (("Vase", Colour.BLUE), ("Clock", Colour.YELLOW))


@dataclass(frozen=True)
class Bid:
    seat: int
    card: int


@dataclass(frozen=True)
class Turn:
    pass


@dataclass(frozen=True)
class State:
    bids: tuple[int, ...]
    rounds: tuple[tuple[int, ...], ...] = ()


class Auction(Game[State]):
    name, title, players = "auction", "Auction", range(2, 7)
    moves = {"bid": Bid, "turn": Turn}  # noqa: RUF012

    def start(self, setup):
        return State((0,) * setup.players)

    def play(self, state, move):
        if move == Turn():
            return State((0,) * len(state.bids), (*state.rounds, state.bids))
        return replace(state, bids=replaced(state.bids, move.seat, move.card))

    def points(self, state):
        return [sum(bids[n] == max(bids) for bids in state.rounds) for n in range(len(state.bids))]

    def result(self, state):
        if len(state.rounds) < len(LOTS):
            return None
        points = self.points(state)
        return Result(winners=()) if points.count(max(points)) > 1 else Result()

    def _left(self, state, seat):
        return [card for card in CARDS if all(bids[seat - 1] != card for bids in state.rounds)]

    def view(self, position):
        rounds = position.state.rounds
        name, colour = LOTS[len(rounds) % len(LOTS)]
        zones = [Zone("For sale", [Token(name, colour=colour)])]
        if not rounds:
            zones.append(Zone("The lowest bid", [Token("1")]))  # it looks like a card of the hand
        else:
            shown = [Token(str(bid), note=position.name(n)) for n, bid in enumerate(rounds[-1], 1)]
            zones.append(Zone("The last bids", shown))
        return View("Bid a card in secret.", zones=zones)

    def hand(self, position, seat):
        cards = [Token(str(card)) for card in self._left(position.state, seat)]
        return Hand(zones=[Zone("Your cards", cards, "hand")])

    def sealed_choice(self, position):
        state, seats = position.state, position.setup.seats
        choices = {n: [Offer(Bid(n, c), str(c)) for c in self._left(state, n)] for n in seats}
        return SealedChoice(choices, [n for n in seats if state.bids[n - 1]], Turn())
