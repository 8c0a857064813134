"""Blackout step by step: what each offer's intent does."""

from dataclasses import replace
from functools import partial

from liftboy.engine import presence
from liftboy.engine.flow import Accepted, Answer, NumberCorrection, TakeBack, Timer
from liftboy.engine.intents import Intent, Refusal, TimeUp
from liftboy.engine.position import Sight
from liftboy.events import COLOURS, Colour, Sound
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
    TakeEntryBack,
)
from liftboy.games.blackout.rules import PLACES, Call, FixScore, Flip, Move, Row, State, Swap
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
from liftboy.games.blackout.words import _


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
        from liftboy.games.blackout import bot

        position = position.after(Row(bot.row(_sight(position, confuser))))
    if leftover and wants_row(position.state):
        return position.at(LayOut(leftover=leftover.number))
    return position.at(LayOut())


def respond(position: Position, intent: Intent) -> Answer:
    state = position.state
    match position.step, intent:
        case LayOut() as step, GiveDisc() as disc:
            return _give_disc(position, step, disc)
        case LayOut() as step, TakeEntryBack() if wants_row(state):
            # Not an undo, since a mend may have come after that disc.
            return Accepted(position.at(replace(step, told=step.told[:-1])), Sound.UNDO)
        case LayOut(), TakeEntryBack():
            return TakeBack()
        case LayOut(), TimeUp():
            return Accepted(_next_swap(position), Sound.TIME_UP)

        case _, StartTimer():
            prompt = _("Memorise the discs. Hold 🆗 to end early.")
            seconds = state.setup.number("seconds")
            timer = Timer(StepName.MEMORISE, prompt, seconds, skippable=True)
            return Accepted(position, timer=timer)

        case Swapping(None), GivePlace(place):
            return Accepted(position.at(Swapping(place)))
        case Swapping(int(one)), GivePlace(place):
            return Accepted(_next_swap(position.after(Swap(one, place))))
        case Swapping(), TakeEntryBack():
            return Accepted(position.at(Swapping()), Sound.UNDO)
        case _, EndSwaps():
            return Accepted(position.at(Calling()))
        case Swapping(int(one), int(other)), ConfirmSwap():
            position = _next_swap(position.after(Swap(one, other)))
            # This says that the table is ready, so the first call need not wait for another ok.
            return Accepted(_draw_call(position) if position.step == Calling() else position)

        case _, CallColour(colour):
            return Accepted(_next_seek(position.after(Call(colour))))
        case _, DrawCall():
            return Accepted(_draw_call(position))

        case _, ShowDisc(colour):
            news = position.news
            if position.small_hands and isinstance(news, Missed) and news.colour == colour:
                return Refusal(_("That miss is counted. Turn the disc back."))
            return _flip(position, colour)
        case _, SayFound():
            return _flip(position, state.called)
        case Seeking(place), SayMissed():
            return _flip(position, _missed_disc(state, place))
    return Refusal()


def _give_disc(position: Position, step: LayOut, disc: GiveDisc) -> Accepted | Refusal | None:
    """The last finder often taps the sixth disc, which then seems to open the next row.

    If that disc is given a second time, the first was the stray one.
    """
    told, leftover, number = step.told, step.leftover, disc.colour.number
    if not (wants_row(position.state) or number == leftover):
        return None
    if not (told or disc.tapped):
        leftover = None
    if told and number == leftover:
        told, leftover = told[1:], None
    if number in told:
        return Refusal(_("That disc is in the row already. Give the next one."), for_a_secret=True)
    told = (*told, number)
    leftover = leftover if told[0] == leftover else None
    if len(told) < PLACES:
        return Accepted(position.at(LayOut(told, leftover)))
    redone = position.state.row is not None
    if redone:  # the stray tap had filled the row one disc early
        state = replace(position.state, row=None)
        position = replace(position, moves=position.moves[:-1], state=state)
    row = Row(tuple(COLOURS[number - 1] for number in told))
    step = LayOut(told, leftover) if leftover else LayOut()
    return Accepted(position.after(row).at(step), amends=redone)


def _next_swap(position: Position) -> Position:
    state = position.state
    if not (is_tracked(state) and state.swaps_left):
        return position.at(Calling())
    if position.is_computer(state.confuser):
        from liftboy.games.blackout import bot

        return position.at(Swapping(*bot.swap(_sight(position, state.confuser))))
    return position.at(Swapping())


def _draw_call(position: Position) -> Position:
    state = position.state
    if position.is_computer(state.confuser):
        from liftboy.games.blackout import bot

        colour = bot.call(_sight(position, state.confuser))
    else:
        left = len(state.table)
        colour = state.table[position.luck.below(left, "call", state.round, left)]
    return _next_seek(position.after(Call(colour)))


def _next_seek(position: Position) -> Position:
    seeker = position.state.seeker
    if position.is_computer(seeker):
        from liftboy.games.blackout import bot

        return position.at(Seeking(bot.place(_sight(position, seeker))))
    return position.at(Seeking(None))


def _missed_disc(state: State, asked_place: int | None) -> Colour | None:
    """The box knows what lies where its own player pointed, unless the table disagrees."""
    if not (state.row and asked_place):
        return None
    turned = state.row[asked_place - 1]
    return turned if turned in state.table and turned != state.called else None


def _flip(position: Position, colour: Colour | None) -> Accepted:
    seeker = position.state.seeker
    won = position.state.discs_won_by(colour)
    position = position.after(Flip(colour))
    match won:
        case ():
            return Accepted(_next_seek(position), Sound.MISSED, Missed(seeker, colour))
        case (_fifth, sixth):
            return Accepted(begin(position, sixth), Sound.FOUND, Found(seeker, won))
    position = _draw_call(position) if box_calls(position) else position.at(Calling())
    return Accepted(position, Sound.FOUND, Found(seeker, won))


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


def corrections(position: Position) -> list[NumberCorrection]:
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
