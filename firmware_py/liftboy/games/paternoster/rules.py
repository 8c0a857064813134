"""The rules of Paternoster: `play` takes a state and a move, and gives the next state."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from liftboy.engine import presence
from liftboy.engine.presence import Leave, Return
from liftboy.engine.setup import IllegalMove, Setup, replaced, require, require_within

MISS = 0  # in place of a passenger: an unnamed wrong card from the hand
FEWEST_PRESENT = 1


class NoArrowLeft(IllegalMove):
    pass


class TooFewSteps(IllegalMove):
    pass


@dataclass(frozen=True)
class Roll:
    pips: int


@dataclass(frozen=True)
class Arrow:
    step: int  # +1 or -1


@dataclass(frozen=True)
class Cancel:
    seat: int


@dataclass(frozen=True)
class Guess:
    seat: int
    card: int


@dataclass(frozen=True)
class Reveal:
    passenger: int


@dataclass(frozen=True)
class FixHand:
    seat: int
    hand: frozenset[int]


@dataclass(frozen=True)
class FixArrows:
    seat: int
    arrows: int


@dataclass(frozen=True)
class FixGap:
    place: int


Move = Roll | Arrow | Cancel | Guess | Reveal | FixHand | FixArrows | FixGap | Leave | Return


@dataclass(frozen=True)
class State:
    setup: Setup
    roller: int
    hands: tuple[frozenset[int], ...]
    arrows: tuple[int, ...]
    guesses: tuple[int | None, ...]
    seen: tuple[int | None, ...]  # by place: the passenger last revealed on the lift there
    turn: int = 1
    gap: int = 0
    pips: int | None = None
    standing_arrows: tuple[int, ...] = ()
    away: frozenset[int] = frozenset()

    @property
    def lifts(self) -> int:
        return len(self.seen) - 1

    @property
    def supply(self) -> int:
        return self.setup.number("arrows") - sum(self.arrows)

    @property
    def steps(self) -> int:
        return (self.pips or 0) + sum(self.standing_arrows)

    def place_after(self, steps: int) -> int:
        """Where the pawn stands after that many steps. It never counts the gap."""
        return (self.gap + (steps - 1) % self.lifts + 1) % (self.lifts + 1)

    @property
    def target(self) -> int | None:
        return None if self.pips is None else self.place_after(self.steps)

    @property
    def clockwise(self) -> list[int]:
        """The seats, starting with the roller."""
        players = self.setup.players
        return [(self.roller - 1 + offset) % players + 1 for offset in range(players)]

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.setup.seats if seat not in self.away]

    @property
    def next_roller(self) -> int:
        return presence.next_seat(self.setup, self.roller, self.away)

    @property
    def all_sealed(self) -> bool:
        return all(self.guesses[seat - 1] for seat in self.present)

    def is_contradicted_by(self, passenger: int) -> bool:
        """Whether the pawn's lift was seen to hold someone else, or that passenger another lift."""
        assert self.target is not None
        expected = self.seen[self.target]
        return expected != passenger and (expected is not None or passenger in self.seen)

    @property
    def over(self) -> bool:
        return not all(self.hands)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))


def start(setup: Setup) -> State:
    lifts, players = setup.number("passengers"), setup.players
    hands = tuple(frozenset(range(1, lifts + 1 - setup.head_start(seat))) for seat in setup.seats)
    return State(
        setup, setup.first, hands, (0,) * players, (None,) * players, (None,) * (lifts + 1)
    )


def play(state: State, move: Move) -> State:
    match move:
        case Roll(pips):
            require(state.pips is None, "the die is rolled already; a reveal ends the turn")
            require_within(pips, 1, 6, "a roll")
            return replace(state, pips=pips)
        case Arrow(step):
            return arrow(state, step)
        case Cancel(seat):
            return cancel(state, seat)
        case Guess(seat, card):
            return guess(state, seat, card)
        case Reveal(passenger):
            return reveal(state, passenger)
        case FixHand(seat, hand):
            return fix_hand(state, seat, hand)
        case FixArrows(seat, arrows):
            state.setup.require_seat(seat)
            most = state.arrows[seat - 1] + state.supply
            require_within(arrows, 0, most, "with this supply, that seat's number of arrows")
            return replace(state, arrows=replaced(state.arrows, seat, arrows))
        case FixGap(place):
            require_within(place, 0, state.lifts, "a place")
            # The lifts were not where the box had them, so it no longer knows which is which.
            seen = state.seen if place == state.gap else (None,) * len(state.seen)
            return replace(state, gap=place, seen=seen)
        case Leave() | Return():
            return leave_or_return(state, move)


def objection(state: State, move: Move) -> IllegalMove | None:
    """What the rules have against a move, if anything."""
    try:
        play(state, move)
    except IllegalMove as error:
        return error.with_traceback(None)
    return None


def allows(state: State, move: Move) -> bool:
    return objection(state, move) is None


def times_allowed(state: State, move: Arrow | Cancel) -> int:
    """How often this move can be made in a row."""
    count = 0
    with suppress(IllegalMove):
        while True:
            state = play(state, move)
            count += 1
    return count


def _require_present(state: State, seat: int) -> None:
    require(seat not in state.away, f"{state.setup.name(seat)} is sitting out")


def leave_or_return(state: State, move: Leave | Return) -> State:
    away = presence.away_after(state.setup, state.away, move, FEWEST_PRESENT)
    state = replace(state, away=away, guesses=replaced(state.guesses, move.seat, None))
    if state.roller in away and state.pips is None:
        return replace(state, roller=state.next_roller)
    return state


def arrow(state: State, step: int) -> State:
    require(state.pips, "an arrow needs a roll first")
    require(step in (1, -1), "an arrow is +1 or -1")
    state = _spend(state, state.roller, (*state.standing_arrows, step))
    if state.steps < 1:
        raise TooFewSteps("the pawn must move at least 1 step")
    return state


def cancel(state: State, seat: int) -> State:
    state.setup.require_seat(seat)
    require(state.standing_arrows, "no arrow stands that could be cancelled")
    require(seat != state.roller, "the roller cannot cancel")
    return _spend(state, seat, state.standing_arrows[:-1])


def _spend(state: State, seat: int, standing: tuple[int, ...]) -> State:
    """The pawn moves, so every card that is down is taken back."""
    _require_present(state, seat)
    held = state.arrows[seat - 1]
    if not held:
        raise NoArrowLeft(f"{state.setup.name(seat)} has no arrow to spend")
    return replace(
        state,
        arrows=replaced(state.arrows, seat, held - 1),
        standing_arrows=standing,
        guesses=(None,) * state.setup.players,
    )


def guess(state: State, seat: int, card: int) -> State:
    require(state.pips, "a guess needs a roll first")
    state.setup.require_seat(seat)
    _require_present(state, seat)
    if card != MISS:
        require_within(card, 1, state.lifts, "a passenger")
    return replace(state, guesses=replaced(state.guesses, seat, card))


def settle(
    state: State, cards: Sequence[int | None], passenger: int
) -> tuple[tuple[frozenset[int], ...], tuple[int, ...]]:
    """The hands and arrows once these cards, by seat, have met this passenger."""
    hands, arrows, supply = list(state.hands), list(state.arrows), state.supply
    for seat in state.clockwise:
        card, hand = cards[seat - 1], hands[seat - 1]
        if card == passenger and card in hand:
            hands[seat - 1] = hand - {passenger}
        elif card == passenger and supply:
            arrows[seat - 1] += 1
            supply -= 1
        elif card and card != passenger:
            hands[seat - 1] = hand | {card}
    return tuple(hands), tuple(arrows)


def is_impossible_miss(card: int, hand: frozenset[int], passenger: int) -> bool:
    """A player who holds only the revealed passenger has either won or laid a discard."""
    return card == MISS and hand == {passenger}


def reveal(state: State, passenger: int) -> State:
    target = state.target
    if target is None:
        raise IllegalMove("a reveal needs a roll first")
    require_within(passenger, 1, state.lifts, "a passenger")
    for seat in state.present:
        name, card, hand = state.setup.name(seat), state.guesses[seat - 1], state.hands[seat - 1]
        if card is None:
            raise IllegalMove(f"a reveal needs a guess from every seat, and {name} has none")
        if is_impossible_miss(card, hand, passenger):
            raise IllegalMove(f"{name} holds only {passenger}, so cannot miss with a card in hand")
    hands, arrows = settle(state, state.guesses, passenger)
    seen = [None if known == passenger else known for known in state.seen]
    seen[state.gap], seen[target] = passenger, None
    goes_on = all(hands)
    return State(
        state.setup,
        state.next_roller if goes_on else state.roller,
        hands,
        arrows,
        guesses=(None,) * len(hands),
        seen=tuple(seen),
        turn=state.turn + goes_on,
        gap=target,
        away=state.away,
    )


def fix_hand(state: State, seat: int, hand: frozenset[int]) -> State:
    state.setup.require_seat(seat)
    require(hand, "a hand cannot be mended to empty; name at least one passenger")
    for card in hand:
        require_within(card, 1, state.lifts, "a passenger")
    return replace(state, hands=replaced(state.hands, seat, hand))
