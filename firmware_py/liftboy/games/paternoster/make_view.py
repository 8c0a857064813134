"""Picks out of a Paternoster position what everyone may see, and what one seat may."""

from collections import Counter

from liftboy.games.paternoster import prompts
from liftboy.games.paternoster.offers import offers
from liftboy.games.paternoster.rules import MISS, Arrow, Cancel, Roll, State
from liftboy.games.paternoster.steps import (
    Laying,
    Lifting,
    Naming,
    Position,
    Result,
    Rolling,
    Step,
    Turned,
    cards_laid,
    has_real_die,
    is_corrected,
    on_the_table,
    result_of,
)
from liftboy.games.paternoster.view import (
    ArrowsUsed,
    Fate,
    OwnCards,
    PaternosterSeat,
    PaternosterView,
    StepName,
)

_NAMES = {
    Rolling: StepName.ROLL,
    Laying: StepName.LAY,
    Lifting: StepName.LIFT,
    Result: StepName.RESULT,
    Naming: StepName.NAME_CARD,
}


def make_view(position: Position) -> PaternosterView:
    state, step = position.state, position.step
    settled, result = on_the_table(position), result_of(step)
    offered = offers(position)
    return PaternosterView(
        step=_NAMES[type(step)],
        acting=_acting(position),
        whose_turn=state.roller,
        prompt=prompts.waiting(position),
        standing=prompts.standing(position),
        seats=tuple(_seat(position, settled, number) for number in position.setup.seats),
        offers=offered,
        lifts=state.lifts,
        turn=state.turn,
        roller=state.roller,
        real_die=has_real_die(state),
        gap=state.gap,
        pips=state.pips,
        route=tuple(state.place_after(steps) for steps in range(1, state.steps + 1)),
        supply=settled.supply,
        arrows_used=_arrows_used(position),
        may_spend=any(isinstance(offer.intent, Arrow) for offer in offered),
        may_cancel=any(isinstance(offer.intent, Cancel) for offer in offered),
        fresh_arrow=step.fresh_arrow if isinstance(step, Laying) else 0,
        choice=step.choice if isinstance(step, Lifting | Naming) else None,
        passenger=result.passenger if result else None,
        doubted=result is not None and state.is_contradicted_by(result.passenger),
        untapped=result is not None and result.untapped,
    )


def _acting(position: Position) -> tuple[int, ...]:
    state = position.state
    match position.step:
        case Rolling() | Lifting():
            return () if state.roller in state.away else (state.roller,)
        case Laying() | Result():
            return tuple(seat for seat in state.present if not state.guesses[seat - 1])
        case Naming(seat=seat):
            return (seat,)


def _seat(position: Position, settled: State, seat: int) -> PaternosterSeat:
    state, step, index = position.state, position.step, seat - 1
    away = seat in state.away
    result = None if away else result_of(step)
    card = cards_laid(state, result)[index] if result else MISS
    return PaternosterSeat(
        seat=position.seat(seat),
        points=settled.points[index],
        away=away,
        switching=isinstance(step, Turned) and seat in step.switching,
        arrows=settled.arrows[index],
        sealed=bool(state.guesses[index]),
        remote=seat in _remote_seats(step),
        had_discards=state.points[index] < state.lifts,
        said=step.said[index] if isinstance(step, Laying) and step.said else None,
        laid=None if card == MISS else card,
        claimed=result is not None and result.claims[index] is not None,
        corrected=result is not None and is_corrected(position, result, seat),
        fate=_fate(state, settled, index, card == result.passenger) if result else None,
    )


def _remote_seats(step: Step) -> tuple[int, ...]:
    if isinstance(step, Laying):
        return step.remote
    return step.bound if isinstance(step, Turned) else ()


def _fate(before: State, after: State, index: int, right: bool) -> Fate:
    if after.points[index] < before.points[index]:
        return Fate.DISCARDED
    if after.points[index] > before.points[index]:
        return Fate.DISCARD_LOST
    if after.arrows[index] > before.arrows[index]:
        return Fate.ARROW_EARNED
    return Fate.NO_ARROW_LEFT if right else Fate.WRONG


def own_cards(position: Position, seat: int) -> OwnCards:
    state = on_the_table(position)
    hand = state.hands[seat - 1]
    discards = frozenset(range(1, state.lifts + 1)) - hand
    return OwnCards(hand, discards, state.guesses[seat - 1] or None)


def _arrows_used(position: Position) -> tuple[ArrowsUsed, ...]:
    state = position.state
    if state.pips is None:
        return ()
    used = Counter[int]()
    for move in reversed(position.moves):
        match move:
            case Roll():
                break
            case Arrow():
                used[state.roller] += 1
            case Cancel(seat):
                used[seat] += 1
    return tuple(ArrowsUsed(seat, count) for seat, count in used.items())
