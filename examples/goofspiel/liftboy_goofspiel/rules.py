"""The rules of Goofspiel. The highest bid wins the prize, and a tie for it loses the prize."""

from dataclasses import dataclass, replace

from liftboy.api import Setup, replaced, require


@dataclass(frozen=True)
class Prize:
    value: int


@dataclass(frozen=True)
class Bid:
    seat: int
    card: int


@dataclass(frozen=True)
class Reveal:
    pass


@dataclass(frozen=True)
class State:
    prizes: tuple[int, ...]  # those still to come
    hands: tuple[tuple[int, ...], ...]  # by seat, as are the next two
    points: tuple[int, ...]
    bids: tuple[int | None, ...]  # secret until the reveal
    prize: int | None = None  # the one that is bid for now
    last_bids: tuple[int, ...] = ()  # everyone has seen these


def start(setup: Setup) -> State:
    cards, players = tuple(range(1, setup.number("cards") + 1)), setup.players
    return State(cards, (cards,) * players, (0,) * players, (None,) * players)


def play(state: State, move: Prize | Bid | Reveal) -> State:
    match move:
        case Prize(value):
            require(state.prize is None, "a prize is on the table already")
            require(value in state.prizes, f"no prize {value} is left")
            return replace(state, prize=value, prizes=_without(state.prizes, value))
        case Bid(seat, card):
            require(state.prize, "a bid needs a prize first")
            require(1 <= seat <= len(state.hands), f"there is no seat {seat}")
            require(card in state.hands[seat - 1], f"seat {seat} does not hold {card}")
            return replace(state, bids=replaced(state.bids, seat, card))
        case Reveal():
            require(all(state.bids), "a reveal needs a bid from every seat")
            return _reveal(state)


def _highest_bidder(bids: tuple[int, ...]) -> int | None:
    """None if the highest bid is tied."""
    return bids.index(max(bids)) + 1 if bids.count(max(bids)) == 1 else None


def _reveal(state: State) -> State:
    bids, points = tuple(bid for bid in state.bids if bid), state.points
    if state.prize and (seat := _highest_bidder(bids)):
        points = replaced(points, seat, points[seat - 1] + state.prize)
    hands = tuple(map(_without, state.hands, bids))
    return State(state.prizes, hands, points, (None,) * len(bids), last_bids=bids)


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    return tuple(other for other in cards if other != card)
