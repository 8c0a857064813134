"""Goofspiel on liftboy: everyone bids a card in secret for each prize."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from liftboy.api import (
    Domain,
    Game,
    Learners,
    Lesson,
    Level,
    Luck,
    Offer,
    Option,
    Position,
    Preset,
    Result,
    SealedChoice,
    Setup,
    Token,
    View,
    Zone,
)
from liftboy_goofspiel import lessons, rules
from liftboy_goofspiel.rules import Bid, Prize, Reveal, State

_ = Domain(__package__).gettext

# How far a computer player's bid may stray from the prize's value.
STRAYS = {Level.EASY: 12, Level.MEDIUM: 4, Level.HARD: 1}


@dataclass(frozen=True)
class GoofspielView(View):
    prize: int
    last_bids: tuple[int, ...]


class Goofspiel(Game[State]):
    name = "goofspiel"
    title = "Goofspiel"
    players = range(2, 7)
    moves = {"prize": Prize, "bid": Bid, "reveal": Reveal}
    options = (Option("cards", _("Cards"), 13, range(3, 14)),)
    presets = (Preset(_("A whole suit")), Preset(_("Short: 7 cards"), {"cards": 7}))
    help = (
        _("Take one suit each, or a phone. Ace is 1, and king is 13."),
        _("The box draws a prize. Everyone bids one card, face down."),
        _("The highest bid wins it. If that is a tie, nobody does. Most points wins."),
    )
    has_computers = True

    def start(self, setup: Setup) -> State:
        return rules.start(setup)

    def play(self, state: State, move: Prize | Bid | Reveal) -> State:
        return rules.play(state, move)

    def points(self, state: State) -> tuple[int, ...]:
        return state.points

    def result(self, state: State) -> Result | None:
        if state.hands[0]:
            return None
        return Result() if any(state.points) else Result(winners=())

    def chance(self, state: State, luck: Luck) -> Prize | None:
        if state.prize:
            return None
        left = len(state.prizes)
        return Prize(state.prizes[luck.below(left, "prize", left)])

    def sealed_choice(self, position: Position[State]) -> SealedChoice:
        state, seats = position.state, position.setup.seats
        bids = {
            seat: [
                Offer(Bid(seat, card), str(card), key=card if card < 10 else None)
                for card in state.hands[seat - 1]
            ]
            for seat in seats
        }
        sealed = [seat for seat in seats if state.bids[seat - 1]]
        return SealedChoice(bids, sealed, Reveal(), real_cards=True)

    def view(self, position: Position[State]) -> GoofspielView:
        state, prize = position.state, position.state.prize or 0
        zones = [Zone(_("Prize"), (Token(str(prize), art="prize"),))] if prize else []
        if state.last_bids:
            shown = enumerate(state.last_bids, 1)
            bids = tuple(Token(str(card), colour=position.colour(seat)) for seat, card in shown)
            zones.append(Zone(_("Last bids"), bids))
        # On the OLED the zones take turns, and only the prompt is always in sight.
        prompt = _("Bid a card, face down. The prize is {prize}.", prize=prize)
        return GoofspielView(prompt, prize, state.last_bids, zones=zones)

    def set_up_lessons(self, table: Learners) -> Iterator[Lesson]:
        return lessons.set_up(table)

    def lessons(self, view: GoofspielView, table: Learners) -> Iterator[Lesson]:
        return lessons.in_play(view.prize, view.last_bids)

    def computer(self, view: GoofspielView, level: Level, random: Random) -> Offer:
        aim = view.prize + 1 + STRAYS[level] * (2 * random.random() - 1)
        return min(view.offers, key=lambda offer: abs(offer.intent.card - aim))
