"""Blackout step by step: which intents are legal at each, and what they do."""

from dataclasses import replace
from functools import partial

from liftboy.engine import flow, presence
from liftboy.engine.flow import NumberCorrection, Timer
from liftboy.engine.intents import Intent, Refusal, TimeUp
from liftboy.engine.position import Sight
from liftboy.events import COLOURS, Colour, Sound
from liftboy.games.blackout import bot
from liftboy.games.blackout.intents import (
    CallColour,
    ConfirmSwap,
    DrawCall,
    EndSwaps,
    GiveDisc,
    GivePlace,
    SayFound,
    SayMissed,
    ShowDisc,
    StartTimer,
)
from liftboy.games.blackout.rules import PLACES, Call, FixScore, Flip, Move, Row, State, Swap
from liftboy.games.blackout.steps import STEPS as STEPS
from liftboy.games.blackout.steps import (
    Calling,
    LayOut,
    Position,
    Seeking,
    Step,
    Swapping,
    box_calls,
    is_tracked,
    wants_row,
)
from liftboy.games.blackout.view import Found, Missed, StepName
from liftboy.names import colour_label
from liftboy.words import _

FlowResponse = flow.FlowResponse[State, Move, Step]


def step_at(state: State) -> Step:
    if state.called:
        return Seeking()
    if state.seeking:
        return Calling()
    if state.swaps:
        return Swapping() if is_tracked(state) and state.swaps_left else Calling()
    return LayOut()


def begin(position: Position, leftover: Colour | None = None) -> Position:
    """Opens a round. `leftover` is the last round's sixth disc."""
    confuser = position.state.confuser
    if position.is_computer(confuser) and not position.state.over:
        position = position.after(Row(bot.row(_sight(position, confuser))))
    if leftover and wants_row(position.state):
        return position.at(LayOut(leftover=leftover.number))
    return position.at(LayOut())


def legal(position: Position) -> list[Intent]:
    state = position.state
    match position.step:
        case LayOut() if wants_row(state):
            # Leaving out the discs that were given would show the row.
            return [GiveDisc(colour) for colour in COLOURS]
        case LayOut():
            return [StartTimer()]
        case Swapping(one, None):
            places = [GivePlace(place) for place in range(1, PLACES + 1) if place != one]
            return [*places, EndSwaps()]
        case Swapping():
            return [ConfirmSwap()]
        case Calling() if box_calls(position):
            return [DrawCall()]
        case Calling():
            return [*map(CallColour, state.table), DrawCall()]
        case Seeking():
            return [SayFound(), SayMissed(), *map(ShowDisc, state.table)]


def may_send(position: Position, seat: int, intent: Intent) -> bool:
    """Anyone may stand in for a computer player, or for a Confuser who has left."""
    state = position.state
    match intent:
        case ShowDisc() | GiveDisc(tapped=True):
            return False
        case SayFound() | SayMissed():
            responsible = {state.seeker, state.confuser} - state.away
        case _:
            responsible = {state.confuser} - state.away
    if seat in state.away:
        return False
    return seat in responsible or all(map(position.is_computer, responsible))


def respond(position: Position, intent: Intent) -> FlowResponse | Refusal | None:
    state = position.state
    match position.step, intent:
        case LayOut() as step, GiveDisc() as disc:
            return _give_disc(position, step, disc)
        case LayOut(), TimeUp():
            return FlowResponse(_next_swap(position), Sound.TIME_UP)
        case _ if intent not in legal(position):
            return _refusal(position, intent)

        case _, StartTimer():
            prompt = _("Memorise the discs. Hold 🆗 to end early.")
            seconds = state.setup.number("seconds")
            timer = Timer(StepName.MEMORISE, prompt, seconds, 5, Sound.TICK, skippable=True)
            return FlowResponse(position, timer=timer)

        case Swapping(None), GivePlace(place):
            return FlowResponse(position.at(Swapping(place)))
        case Swapping(int(one)), GivePlace(place):
            return FlowResponse(_next_swap(position.after(Swap(one, place))))
        case _, EndSwaps():
            return FlowResponse(position.at(Calling()))
        case Swapping(int(one), int(other)), ConfirmSwap():
            position = _next_swap(position.after(Swap(one, other)))
            # This says that the table is ready, so the first call need not wait for another ok.
            return FlowResponse(_draw_call(position) if position.step == Calling() else position)

        case _, CallColour(colour):
            return FlowResponse(_next_seek(position.after(Call(colour))))
        case _, DrawCall():
            return FlowResponse(_draw_call(position))

        case _, ShowDisc(colour):
            return _flip(position, colour)
        case _, SayFound():
            return _flip(position, state.called)
        case Seeking(place), SayMissed():
            return _flip(position, _missed_disc(state, place))
    return Refusal()


def _refusal(position: Position, intent: Intent) -> Refusal:
    """Says why an intent is not legal, where the prompt would not."""
    match position.step, intent:
        case Swapping(one, None), GivePlace(place) if place == one:
            return Refusal(_("A swap needs two places. Press the other one."))
        case Calling(), CallColour(colour) if not box_calls(position):
            return Refusal(_("{colour} is gone. Call another colour.", colour=colour_label(colour)))
        case Seeking(), ShowDisc():
            return Refusal(_("That disc is won already. Tap the one just turned."))
    return Refusal()


def _give_disc(position: Position, step: LayOut, disc: GiveDisc) -> FlowResponse | Refusal | None:
    """The last finder often taps the sixth disc, which then seems to open the next row.

    If that disc is given a second time, the first was the stray one.
    """
    told, leftover, number = step.told, step.leftover, disc.colour.number
    if not (wants_row(position.state) or number == leftover):
        return None if disc.tapped else Refusal()
    if not (told or disc.tapped):
        leftover = None
    if told and number == leftover:
        told, leftover = told[1:], None
    if number in told:
        return Refusal(_("That disc is in the row already. Give the next one."))
    told = (*told, number)
    leftover = leftover if told[0] == leftover else None
    if len(told) < PLACES:
        return FlowResponse(position.at(LayOut(told, leftover)))
    redone = position.state.row is not None
    if redone:  # the stray tap had filled the row one disc early
        state = replace(position.state, row=None)
        position = replace(position, moves=position.moves[:-1], state=state)
    row = Row(tuple(COLOURS[number - 1] for number in told))
    step = LayOut(told, leftover) if leftover else LayOut()
    return FlowResponse(position.after(row).at(step), amends=redone)


def _next_swap(position: Position) -> Position:
    state = position.state
    if not (is_tracked(state) and state.swaps_left):
        return position.at(Calling())
    if position.is_computer(state.confuser):
        return position.at(Swapping(*bot.swap(_sight(position, state.confuser))))
    return position.at(Swapping())


def _draw_call(position: Position) -> Position:
    state = position.state
    if position.is_computer(state.confuser):
        colour = bot.call(_sight(position, state.confuser))
    else:
        left = len(state.table)
        colour = state.table[position.luck.below(left, "call", state.round, left)]
    return _next_seek(position.after(Call(colour)))


def _next_seek(position: Position) -> Position:
    seeker = position.state.seeker
    asked = bot.place(_sight(position, seeker)) if position.is_computer(seeker) else None
    return position.at(Seeking(asked))


def _missed_disc(state: State, asked_place: int | None) -> Colour | None:
    """The box knows what lies where its own player pointed, unless the table disagrees."""
    if not (state.row and asked_place):
        return None
    turned = state.row[asked_place - 1]
    return turned if turned in state.table and turned != state.called else None


def _flip(position: Position, colour: Colour | None) -> FlowResponse:
    seeker = position.state.seeker
    won = position.state.discs_won_by(colour)
    position = position.after(Flip(colour))
    match won:
        case ():
            return FlowResponse(_next_seek(position), Sound.MISSED, Missed(seeker, colour))
        case (_fifth, sixth):
            return FlowResponse(begin(position, sixth), Sound.FOUND, Found(seeker))
    position = _draw_call(position) if box_calls(position) else position.at(Calling())
    return FlowResponse(position, Sound.FOUND, Found(seeker))


def _sight(position: Position, seat: int) -> Sight[Move]:
    """Every move of Blackout is made in plain view."""
    return position.sight(seat, position.moves)


def _with_row_settled(position: Position) -> Position:
    """Once another move follows the row, no stray tap can be taken out of it."""
    if isinstance(position.step, LayOut) and position.state.row:
        return position.at(LayOut())
    return position


def switch_seat(position: Position, seat: int) -> Position:
    before = position.state
    position = _with_row_settled(position).after(presence.switch(seat, before.away))
    if position.state.over or position.state.round != before.round:
        return begin(position)
    return _next_seek(position) if isinstance(position.step, Seeking) else position


def turn_of(state: State) -> object:
    """Laying out and swapping are one turn, and so is the search for each disc."""
    return state.round, state.seeking, len(state.table)


def mends(position: Position) -> list[NumberCorrection[State, Move, Step]]:
    def score(seat: int, discs: int) -> Position:
        return _with_row_settled(position).after(FixScore(seat, discs))

    state = position.state
    return [
        NumberCorrection(
            _("{name}: discs", name=seat.figure_label),
            state.scores[number - 1],
            range(state.rounds * PLACES + seat.head_start + 1),
            partial(score, number),
        )
        for number, seat in enumerate(position.seats, 1)
    ]
