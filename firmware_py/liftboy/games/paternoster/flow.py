"""Paternoster step by step: what each legal intent does."""

from dataclasses import replace

from liftboy.engine import flow
from liftboy.engine.flow import TakeBack, Timer
from liftboy.engine.intents import Intent, Refusal, TimeUp
from liftboy.engine.setup import replaced
from liftboy.events import Sound
from liftboy.games.paternoster import computers, rules, sitting_out
from liftboy.games.paternoster.allowed import legal, may_send, refusal
from liftboy.games.paternoster.intents import (
    CancelArrow,
    ChooseCard,
    ClaimRight,
    CloseTurn,
    DropClaim,
    GiveLift,
    GiveRoll,
    NameCard,
    OpenChooser,
    RollDie,
    SealCard,
    SpendArrow,
    StartCountdown,
    TakeArrowBack,
    TurnChooser,
)
from liftboy.games.paternoster.mending import mends
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess, Move, Reveal, Roll, State
from liftboy.games.paternoster.steps import (
    RIGHT,
    STEPS,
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
from liftboy.games.paternoster.view import LiftOpened, Rolled, Sealed, SealsCleared, StepName
from liftboy.words import _

__all__ = ["STEPS", "begin", "legal", "may_send", "mends", "respond", "step_at"]

FlowResponse = flow.FlowResponse[State, Move, Step]

COUNTDOWN = Timer(
    StepName.COUNTDOWN, _("Wait for the countdown, then turn everything over."), 3, 3, Sound.COUNT
)


def step_at(state: State) -> Step:
    return Rolling() if state.pips is None else Laying()


def begin(position: Position) -> Position:
    return position


def respond(position: Position, intent: Intent) -> FlowResponse | TakeBack | Refusal:
    state = position.state
    match position.step, intent:
        case Laying() as step, TimeUp():
            assert state.target is not None
            lifting = Lifting(state.seen[state.target] or 1, bound=tuple(sorted({*step.remote})))
            return FlowResponse(position.at(lifting), Sound.TURN)
        case _ if intent not in legal(position):
            return refusal(position, intent)

        case _, RollDie():
            return _roll(position, position.luck.roll(state.turn))
        case _, GiveRoll(pips):
            return _roll(position, pips)

        case _, SpendArrow(direction):
            return _move_pawn(position, Arrow(direction), fresh_arrow=direction)
        case _, TakeArrowBack():
            return TakeBack()
        case _, CancelArrow(seat):
            return _move_pawn(position, Cancel(seat))
        case Laying() as step, SealCard(seat, card):
            remote = tuple(other for other in step.remote if other != seat)
            return _sealed(position.after(Guess(seat, card)), replace(step, remote=remote), seat)
        case Laying() as step, ChooseCard(seat, card):
            if card != state.guesses[seat - 1]:
                position = position.after(Guess(seat, card))
            return _sealed(position, replace(step, remote=(*step.remote, seat)), seat)
        case _, StartCountdown():
            return FlowResponse(position, Sound.COUNT, timer=COUNTDOWN)

        case (Lifting() | Naming()) as step, TurnChooser(direction):
            choice = (step.choice - 1 + direction) % state.lifts + 1
            return FlowResponse(position.at(replace(step, choice=choice)), amends=True)
        case Lifting() as step, GiveLift(passenger, untapped):
            result = Result(passenger, (None,) * len(position.seats), **step.kept)
            return _open(position, replace(result, untapped=untapped))
        case Result() as step, GiveLift(passenger, untapped):
            response = _open(position, replace(step, passenger=passenger, untapped=untapped))
            return replace(response, amends=passenger == step.passenger)

        case (Result() | Naming()) as step, ClaimRight(seat):
            return _claim(position, step, seat, RIGHT)
        case (Result() | Naming()) as step, DropClaim(seat):
            return _claim(position, step, seat, None)
        case (Result() | Naming()) as step, NameCard(seat, card):
            return _claim(position, step, seat, card)
        case Result() as step, OpenChooser(seat):
            return FlowResponse(position.at(Naming(step.passenger, step.claims, seat, **step.kept)))
        case Result() as step, CloseTurn():
            return _close(position, step)
    return Refusal()


def _roll(position: Position, pips: int) -> FlowResponse:
    position = computers.spend_arrows(position.after(Roll(pips)))
    return FlowResponse(computers.cancel_and_lay(position), Sound.ROLL, Rolled())


def _move_pawn(position: Position, move: Arrow | Cancel, fresh_arrow: int = 0) -> FlowResponse:
    sealed = [seat for seat in position.setup.seats if position.state.guesses[seat - 1]]
    position = computers.cancel_and_lay(position.after(move), fresh_arrow)
    if all(map(position.is_computer, sealed)):
        return FlowResponse(position, Sound.ARROW)
    return FlowResponse(position, Sound.SEALS_CLEARED, SealsCleared())


def _sealed(position: Position, step: Laying, seat: int) -> FlowResponse:
    position = position.at(replace(step, fresh_arrow=0))
    if position.state.all_sealed:
        return FlowResponse(position, Sound.COUNT, timer=COUNTDOWN)
    return FlowResponse(position, news=Sealed(seat), same_moment=True)


def _open(position: Position, result: Result) -> FlowResponse:
    state = position.state
    if state.is_contradicted_by(result.passenger):
        sound = Sound.DOUBT
    elif any(is_corrected(position, result, seat) for seat in state.present):
        sound = Sound.CORRECTED
    elif result.passenger in cards_laid(state, result):
        sound = Sound.FOUND
    else:
        sound = Sound.ACCEPTED
    return FlowResponse(position.at(result), sound, LiftOpened())


def _claim(position: Position, step: Result | Naming, seat: int, card: int | None) -> FlowResponse:
    """None drops the seat's claim. Its own claim closes a seat's chooser."""
    sealed = position.state.guesses[seat - 1]
    named = step.passenger if card == RIGHT else card
    if card is None:
        sound = Sound.UNDO
    elif sealed and named != sealed:
        sound = Sound.CORRECTED
    else:
        sound = Sound.FOUND if named == step.passenger else Sound.MISSED
    step = replace(step, claims=replaced(step.claims, seat, None if named == sealed else card))
    if isinstance(step, Naming) and step.seat == seat:
        return FlowResponse(position.at(step.result), sound)
    return FlowResponse(position.at(step), sound, same_moment=True)


def _close(position: Position, step: Result) -> FlowResponse | Refusal:
    state = position.state
    guesses = []
    cards = cards_laid(state, step)
    for seat in state.present:
        card = cards[seat - 1]
        if rules.is_impossible_miss(card, state.hands[seat - 1], step.passenger):
            name = position.seat(seat).label
            return Refusal(_("{name}: won? Press your button. Lost a discard? Hold it.", name=name))
        if card != state.guesses[seat - 1]:
            guesses.append(Guess(seat, card))
    position = position.after(*guesses, Reveal(step.passenger)).at(Rolling())
    if position.state.over:
        return FlowResponse(position)
    position = sitting_out.after_switching(position, step.switching)
    if has_real_die(state):
        return FlowResponse(position)
    return _roll(position, position.luck.roll(position.state.turn))
