"""The rules of Blackout: `play` takes a state and a move, and gives the next state."""

from dataclasses import dataclass, replace

from liftboy.engine import presence
from liftboy.engine.presence import Leave, Return
from liftboy.engine.setup import Setup, replaced, require, require_within
from liftboy.events import COLOURS, Colour

PLACES = len(COLOURS)
MOST_HEAD_START = 30
MOST_DISCS = 180  # six players, five laps
FEWEST_PRESENT = 2


@dataclass(frozen=True)
class Row:
    colours: tuple[Colour, ...]


@dataclass(frozen=True)
class Swap:
    one: int
    other: int


@dataclass(frozen=True)
class Call:
    colour: Colour


@dataclass(frozen=True)
class Flip:
    colour: Colour | None  # None is an unnamed wrong disc


@dataclass(frozen=True)
class FixScore:
    seat: int
    score: int


Move = Row | Swap | Call | Flip | FixScore | Leave | Return


@dataclass(frozen=True)
class State:
    setup: Setup
    scores: tuple[int, ...]
    round: int
    confuser: int
    seeker: int
    table: tuple[Colour, ...] = COLOURS
    called: Colour | None = None
    row: tuple[Colour, ...] | None = None  # by place, swaps included, if the box was told
    swaps: int = 0
    away: frozenset[int] = frozenset()

    @property
    def rounds(self) -> int:
        return self.setup.players * self.setup.number("laps")

    @property
    def seeking(self) -> bool:
        """Whether this round has had its first call."""
        return self.called is not None or len(self.table) < PLACES

    @property
    def swaps_left(self) -> int:
        return self.setup.number("swaps") - self.swaps

    @property
    def next_seeker(self) -> int:
        return presence.next_seat(self.setup, self.seeker, self.away | {self.confuser})

    def discs_won_by(self, turned: Colour | None) -> tuple[Colour, ...]:
        """A miss wins nothing. The fifth find wins the sixth disc too, which comes second."""
        if turned is None or turned != self.called:
            return ()
        others = tuple(disc for disc in self.table if disc != turned)
        return (turned, *others) if len(others) == 1 else (turned,)

    @property
    def over(self) -> bool:
        return not self.table


def start(setup: Setup) -> State:
    scores = tuple(map(setup.head_start, setup.seats))
    return State(setup, scores, 1, setup.first, setup.left_of(setup.first))


def play(state: State, move: Move) -> State:
    match move:
        case Row(colours):
            return lay_out(state, colours)
        case Swap(one, other):
            return swap(state, one, other)
        case Call(colour):
            return call(state, colour)
        case Flip(colour):
            return flip(state, colour)
        case FixScore(seat, score):
            state.setup.require_seat(seat)
            require_within(score, 0, MOST_DISCS + state.setup.head_start(seat), "a score")
            return replace(state, scores=replaced(state.scores, seat, score))
        case Leave() | Return():
            return leave_or_return(state, move)


def lay_out(state: State, colours: tuple[Colour, ...]) -> State:
    require(not (state.swaps or state.seeking), "the row comes before a round's swaps and calls")
    require(state.row is None, "this round has its row already")
    require(sorted(colours) == sorted(COLOURS), "a row holds each of the six colours once")
    return replace(state, row=colours)


def swap(state: State, one: int, other: int) -> State:
    require(not state.seeking, "swaps come before a round's first call")
    require(state.swaps_left, f"option swaps allows {state.swaps} in a round")
    require_within(one, 1, PLACES, "a place")
    require_within(other, 1, PLACES, "a place")
    require(one != other, "a swap exchanges two different places")
    row = state.row
    if row is not None:
        row = replaced(replaced(row, one, row[other - 1]), other, row[one - 1])
    return replace(state, row=row, swaps=state.swaps + 1)


def call(state: State, colour: Colour) -> State:
    require(state.called is None, f"the call for {state.called} stands until it is found")
    require(colour in state.table, f"{colour} is no longer on the table")
    return replace(state, called=colour)


def flip(state: State, colour: Colour | None) -> State:
    """The Seeker turns a disc; None is an unnamed wrong one."""
    require(state.called, "a flip needs a call first")
    require(colour is None or colour in state.table, f"{colour} is no longer on the table")
    won = state.discs_won_by(colour)
    if not won:
        return replace(state, seeker=state.next_seeker)
    table = tuple(disc for disc in state.table if disc not in won)
    score = state.scores[state.seeker - 1] + len(won)
    state = replace(state, scores=replaced(state.scores, state.seeker, score), called=None)
    if not table:
        return next_round(state)
    passes = state.setup.options["after-find"] == "pass"
    return replace(state, table=table, seeker=state.next_seeker if passes else state.seeker)


def leave_or_return(state: State, move: Leave | Return) -> State:
    state = replace(state, away=presence.away_after(state.setup, state.away, move, FEWEST_PRESENT))
    if state.confuser in state.away and not state.seeking:
        return next_round(state)
    if state.seeker in state.away:
        return replace(state, seeker=state.next_seeker)
    return state


def next_round(state: State) -> State:
    """A round whose Confuser sits out is skipped, and counts as played."""
    setup, confuser = state.setup, state.confuser
    for number in range(state.round + 1, state.rounds + 1):
        confuser = setup.left_of(confuser)
        if confuser not in state.away:
            seeker = presence.next_seat(setup, confuser, state.away)
            return State(setup, state.scores, number, confuser, seeker, away=state.away)
    return replace(state, round=state.rounds, table=())
