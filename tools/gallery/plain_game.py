"""A game that draws no screens, so that the tour reaches those that the engine draws for it."""

from dataclasses import dataclass, replace

from liftboy.api import Game, Offer, Position, Result, SealedChoice, Setup, Token, View, Zone


@dataclass(frozen=True)
class Lay:
    seat: int
    card: int


@dataclass(frozen=True)
class Reveal:
    pass


@dataclass(frozen=True)
class Knock:
    pass


@dataclass(frozen=True)
class State:
    players: int
    sealed: frozenset[int] = frozenset()
    over: bool = False


class Plain(Game[State]):
    """Everyone lays one card, and nobody wins."""

    name, title, players = "plain", "Plain", range(2, 7)
    moves = {"lay": Lay, "reveal": Reveal, "knock": Knock}  # noqa: RUF012

    def start(self, setup: Setup) -> State:
        return State(setup.players)

    def play(self, state: State, move: Lay | Reveal | Knock) -> State:
        if isinstance(move, Lay):
            return replace(state, sealed=state.sealed | {move.seat})
        return replace(state, over=move == Reveal())

    def points(self, state: State) -> list[int]:
        return [88] * state.players

    def result(self, state: State) -> Result | None:
        return Result(winners=()) if state.over else None

    def sealed_choice(self, position: Position[State]) -> SealedChoice:
        cards = {
            seat: [Offer(Lay(seat, card), str(card)) for card in (1, 2)]
            for seat in position.setup.seats
        }
        return SealedChoice(cards, sorted(position.state.sealed), Reveal(), real_cards=True)

    def view(self, position: Position[State]) -> View:
        knock = Offer(Knock(), "Knock", button="left", held=True)
        pile = Zone("Pile", tuple(Token(str(card)) for card in range(1, 14)))
        return View("Lay a card, face down.", offers=[knock], zones=[pile])
