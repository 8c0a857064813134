"""Paternoster step by step: what each offer's intent does."""

from dataclasses import replace

from liftboy.engine.flow import Accepted, TakeBack
from liftboy.engine.intents import Intent, Refusal, TimeUp
from liftboy.engine.setup import replaced
from liftboy.events import Signal, Sound
from liftboy.games.paternoster import computers, rules, sitting_out, sounds
from liftboy.games.paternoster.intents import (
    ClaimRight,
    CloseTurn,
    DropClaim,
    GiveLift,
    NameCard,
    OpenChooser,
    RollDie,
    TakeArrowBack,
    TurnChooser,
)
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess, Reveal, Roll, State
from liftboy.games.paternoster.steps import (
    RIGHT,
    Laying,
    Lifting,
    Naming,
    Position,
    Result,
    Rolling,
    Step,
    cards_laid,
    has_real_die,
    is_corrected,
)
from liftboy.games.paternoster.view import LiftOpened, Rolled, SealsCleared
from liftboy.games.paternoster.words import _


def step_at(state: State) -> Step:
    return Rolling() if state.pips is None else Laying()


def respond(position: Position, intent: Intent) -> Accepted | TakeBack | Refusal:
    state = position.state
    match position.step, intent:
        case Laying() as step, TimeUp():
            assert state.target is not None
            lifting = Lifting(state.seen[state.target] or 1, bound=tuple(sorted({*step.remote})))
            return Accepted(position.at(lifting), Sound.TURN)

        case _, RollDie():
            return _roll(position, position.luck.roll(state.turn))
        case _, Roll(pips):
            return _roll(position, pips)

        case _, Arrow(direction) as arrow:
            return _move_pawn(position, arrow, fresh_arrow=direction)
        case _, TakeArrowBack():
            return TakeBack()
        case _, Cancel() as cancel:
            return _move_pawn(position, cancel)
        case (Lifting() | Naming()) as step, TurnChooser(direction):
            choice = (step.choice - 1 + direction) % state.lifts + 1
            return Accepted(position.at(replace(step, choice=choice)), amends=True)
        case Lifting() as step, GiveLift(passenger, by_buttons):
            untapped = by_buttons and "lift" in position.tappable
            result = Result(passenger, (None,) * len(position.seats), **step.kept)
            return _open(position, replace(result, untapped=untapped))
        case Result() as step, GiveLift(passenger):
            response = _open(position, replace(step, passenger=passenger, untapped=False))
            return replace(response, amends=passenger == step.passenger)

        case (Result() | Naming()) as step, ClaimRight(seat):
            return _claim(position, step, seat, RIGHT)
        case (Result() | Naming()) as step, DropClaim(seat):
            return _claim(position, step, seat, None)
        case (Result() | Naming()) as step, NameCard(seat, card):
            return _claim(position, step, seat, card)
        case Result() as step, OpenChooser(seat):
            return Accepted(position.at(Naming(step.passenger, step.claims, seat, **step.kept)))
        case Result() as step, CloseTurn():
            return _close(position, step)
    return Refusal()


def _roll(position: Position, pips: int) -> Accepted:
    position = computers.spend_arrows(position.after(Roll(pips)))
    return Accepted(computers.cancel_and_lay(position), Sound.ROLL, Rolled())


def _move_pawn(position: Position, move: Arrow | Cancel, fresh_arrow: int = 0) -> Accepted:
    sealed = [seat for seat in position.setup.seats if position.state.guesses[seat - 1]]
    position = computers.cancel_and_lay(position.after(move), fresh_arrow)
    if all(map(position.is_computer, sealed)):
        return Accepted(position, sounds.ARROW)
    return Accepted(position, sounds.SEALS_CLEARED, SealsCleared())


def seal(position: Position, guess: Guess, by_remote: bool) -> Position:
    """A remote's choice binds after the countdown, but a tapped card can still be corrected."""
    step = position.step
    assert isinstance(step, Laying)
    if by_remote:
        remote = (*step.remote, guess.seat)
    else:
        remote = tuple(seat for seat in step.remote if seat != guess.seat)
    if not by_remote or guess.card != position.state.guesses[guess.seat - 1]:
        position = position.after(guess)
    return position.at(replace(step, remote=remote, fresh_arrow=0))


def _open(position: Position, result: Result) -> Accepted:
    state = position.state
    sound: Sound | Signal
    if state.is_contradicted_by(result.passenger):
        sound = sounds.DOUBT
    elif any(is_corrected(position, result, seat) for seat in state.present):
        sound = sounds.CORRECTED
    elif result.passenger in cards_laid(state, result):
        sound = Sound.FOUND
    else:
        sound = Sound.ACCEPTED
    return Accepted(position.at(result), sound, LiftOpened())


def _claim(position: Position, step: Result | Naming, seat: int, card: int | None) -> Accepted:
    """None drops the seat's claim. Its own claim closes a seat's chooser."""
    sealed = position.state.guesses[seat - 1]
    named = step.passenger if card == RIGHT else card
    sound: Sound | Signal
    if card is None:
        sound = Sound.UNDO
    elif sealed and named != sealed:
        sound = sounds.CORRECTED
    else:
        sound = Sound.FOUND if named == step.passenger else Sound.MISSED
    step = replace(step, claims=replaced(step.claims, seat, None if named == sealed else card))
    if isinstance(step, Naming) and step.seat == seat:
        return Accepted(position.at(step.result), sound)
    return Accepted(position.at(step), sound, same_moment=True)


def _close(position: Position, step: Result) -> Accepted | Refusal:
    state = position.state
    guesses = []
    cards = cards_laid(state, step)
    for seat in state.present:
        card = cards[seat - 1]
        if rules.is_impossible_miss(card, state.hands[seat - 1], step.passenger):
            name = position.name(seat)
            why = _("{name}: won? Press your button. Lost a discard? Hold it.", name=name)
            return Refusal(why, for_a_secret=True)
        if card != state.guesses[seat - 1]:
            guesses.append(Guess(seat, card))
    position = position.after(*guesses, Reveal(step.passenger)).at(Rolling())
    if position.state.over:
        return Accepted(position)
    position = sitting_out.after_switching(position, step.switching)
    if has_real_die(state):
        return Accepted(position)
    return _roll(position, position.luck.roll(position.state.turn))
