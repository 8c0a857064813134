"""Picks out of a Blackout position what may be shown. No seat knows more than the others."""

from liftboy.games.blackout import prompts
from liftboy.games.blackout.offers import offers
from liftboy.games.blackout.steps import (
    Calling,
    LayOut,
    Position,
    Seeking,
    Swapping,
    is_tracked,
    wants_row,
)
from liftboy.games.blackout.view import PLACES, BlackoutSeat, BlackoutView, StepName

_NAMES = {
    LayOut: StepName.LAY_OUT,
    Swapping: StepName.SWAP,
    Calling: StepName.CALL,
    Seeking: StepName.SEEK,
}


def make_view(position: Position) -> BlackoutView:
    state, step = position.state, position.step
    discs_given = len(PLACES) if state.row else 0
    row_to_lay = asked_place = None
    swapping: tuple[int, ...] = ()
    match step:
        case LayOut() if position.is_computer(state.confuser):
            row_to_lay = state.row
        case LayOut(told) if wants_row(state):
            discs_given = len(told)
        case Swapping(one, other):
            swapping = tuple(place for place in (one, other) if place)
        case Seeking(place):
            asked_place = place
    acting = state.seeker if isinstance(step, Seeking) else state.confuser
    anyone_calls = acting in state.away
    seats = tuple(
        BlackoutSeat(position.seat(seat), state.scores[seat - 1], away=seat in state.away)
        for seat in position.setup.seats
    )
    return BlackoutView(
        step=_NAMES[type(step)],
        acting=() if anyone_calls else (acting,),
        whose_turn=None if anyone_calls else acting,
        prompt=prompts.waiting(position),
        standing=prompts.standing(position),
        seats=seats,
        offers=offers(position),
        round=state.round,
        rounds=state.rounds,
        confuser=state.confuser,
        seeker=state.seeker,
        discs=state.table,
        called=state.called,
        seeking=state.seeking,
        tracked=is_tracked(state),
        discs_given=discs_given,
        row_to_lay=row_to_lay,
        swaps=state.swaps,
        swaps_left=state.swaps_left,
        swapping=swapping,
        asked_place=asked_place,
    )
