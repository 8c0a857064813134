"""The check passes a sound game, and names each kind of fault that is planted in it."""

from dataclasses import dataclass, replace

import pytest

from liftboy.api import (
    Accepted,
    Colour,
    Game,
    Hand,
    Offer,
    Refusal,
    Result,
    SealedChoice,
    Token,
    View,
    Zone,
    replaced,
    require,
)
from liftboy.authoring import check
from liftboy.engine.installed import GAMES


@dataclass(frozen=True)
class Deal:
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Guess:
    seat: int
    parity: int


@dataclass(frozen=True)
class Show:
    pass


@dataclass(frozen=True)
class State:
    points: tuple[int, ...]
    guesses: tuple[int | None, ...]
    cards: tuple[int, ...] = ()
    round: int = 1


class Parity(Game[State]):
    """Each seat holds a secret card, and guesses in secret whether their sum is odd."""

    name, title, players = "parity", "Parity", range(2, 5)
    moves = {"deal": Deal, "guess": Guess, "show": Show}
    has_computers = True

    def start(self, setup):
        return State((0,) * setup.players, (None,) * setup.players)

    def play(self, state, move):
        match move:
            case Deal(cards):
                return replace(state, cards=cards)
            case Guess(seat, parity):
                require(parity in (0, 1), "a guess is 0 or 1")
                return replace(state, guesses=replaced(state.guesses, seat, parity))
        right = [guess == sum(state.cards) % 2 for guess in state.guesses]
        points = tuple(map(sum, zip(state.points, right, strict=True)))
        return State(points, (None,) * len(points), round=state.round + 1)

    def points(self, state):
        return state.points

    def result(self, state):
        return Result() if state.round > 3 else None

    def chance(self, state, luck):
        if not state.cards:
            return Deal(tuple(luck.below(9, state.round, n) for n in range(len(state.points))))
        return None

    def sealed_choice(self, position):
        seats, guesses = position.setup.seats, position.state.guesses
        choices = {n: [Offer(Guess(n, 0), "Even"), Offer(Guess(n, 1), "Odd")] for n in seats}
        return SealedChoice(choices, [n for n in seats if guesses[n - 1] is not None], Show())

    def hand(self, position, seat):
        cards = position.state.cards[seat - 1 : seat]
        return Hand(zones=[Zone("Your card", tuple(Token(str(card)) for card in cards), "hand")])

    def with_other_hand(self, position, seat, random):
        state = position.state
        return replace(state, cards=replaced(state.cards, seat, random.randrange(9)))

    def view(self, position):
        return View(self.prompt(position), offers=self.more_offers(position))

    def prompt(self, position):
        return "Odd or even?"

    def more_offers(self, position):
        return []


@dataclass(frozen=True)
class Wave:
    colour: Colour = Colour.RED


class Waving(Parity):
    """With an intent that is no move, and a step that holds a colour."""

    steps = {"waved": Wave}

    def more_offers(self, position):
        return [Offer(Wave(), "Wave", button=1)]

    def respond(self, position, intent):
        return Accepted(position.at(intent))


@dataclass(frozen=True)
class Unsaveable:
    pair: tuple[int, str] = (1, "a")


def checked(liftboy, monkeypatch, base=Parity, **planted):
    monkeypatch.setitem(GAMES, "parity", type("Planted", (base,), planted)())
    return liftboy("check-game", "parity")


@pytest.mark.parametrize("game", [Parity, Waving])
def test_a_sound_game_passes(liftboy, monkeypatch, game):
    code, output, errors = checked(liftboy, monkeypatch, game)
    assert (code, errors) == (0, "") and "12 random games, of which 12 ended" in output


def others_card(self, position, seat):
    return Hand(zones=[Zone("Cards", tuple(Token(str(card)) for card in position.state.cards))])


def once_two_have_sealed(self, position):
    guesses = [guess for guess in position.state.guesses if guess is not None]
    return f"Sum: {sum(guesses)}" if len(guesses) > 1 else "Odd or even?"


FAULTS = {
    "is offered, but is illegal: a guess is 0 or 1": {
        "more_offers": lambda *_: [Offer(Guess(1, 2), "Neither", button=1)]
    },
    "is offered, but `respond` refuses it": {"base": Waving, "respond": lambda *_: Refusal("No.")},
    "needs a button of": {"base": Waving, "more_offers": lambda *_: [Offer(Wave(), button=7)]},
    "the box cannot take Wave": {
        "base": Waving,
        "more_offers": lambda *_: [Offer(Wave(), "Wave"), Offer(Wave(Colour.BLUE), button="ok")],
    },
    "nothing is on offer": {"sealed_choice": lambda *_: None},
    "no game of random moves ended": {"result": lambda *_: None},
    "is written as 'Guess": {"moves": {"deal": Deal, "Guess": Guess, "show": Show}},
    "Show is not among the game's `moves`": {"moves": {"deal": Deal, "guess": Guess}},
    "its record does not read back": {"moves": {"deal": Deal, "guess": Guess, "first": Show}},
    "Wave is not among the game's `steps`": {"base": Waving, "steps": {}},
    "the step Unsaveable(pair=(1, 'a')) is saved as": {
        "base": Waving,
        "steps": {"pair": Unsaveable},
        "respond": lambda _self, position, _intent: Accepted(position.at(Unsaveable())),
    },
    "'s sealed choice": {"prompt": lambda _self, position: str(position.state.guesses)},
    "the public view depends on seat": {"prompt": once_two_have_sealed},
    "'s hand\n": {"prompt": lambda _self, position: str(position.state.cards[0:1])},
    "'s view depends on seat": {"hand": others_card},
    "needs a `with_other_hand`": {"with_other_hand": Game.with_other_hand},
    "luck that is still to come": {"prompt": lambda _self, position: str(position.luck.roll(1))},
    "there is no art/queen.svg": {"hand": lambda *_: Hand(zones=[Zone("", [Token(art="queen")])])},
    "a token's shape is one of": {"hand": lambda *_: Token(shape="square")},
    "a zone holds only Tokens": {"hand": lambda *_: Zone("Cards", ["7"])},
    "ZeroDivisionError": {"draw": lambda *_: 1 / 0},
}


@pytest.mark.parametrize("reason", FAULTS)
def test_a_planted_fault_fails_with_its_reason(liftboy, monkeypatch, reason):
    monkeypatch.setattr(check, "MOST_INPUTS", 60)
    code, output, errors = checked(liftboy, monkeypatch, **FAULTS[reason])
    assert (code, output) == (1, "") and reason in errors


def test_a_game_that_is_not_installed_is_bad_input(liftboy):
    code, _output, errors = liftboy("check-game", "blackuot")
    assert code == 2 and "did you mean 'blackout'?" in errors


@pytest.mark.long
@pytest.mark.parametrize("name", ["blackout", "paternoster"])
def test_our_own_games_pass(liftboy, name):
    assert liftboy("check-game", name)[0] == 0
