"""What a seat's phone may ask of the whole table. The box or another seat agrees."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from liftboy.box.menus import BackToGame, Question
from liftboy.box.play import pause, playing, sitting_out
from liftboy.box.scene import Action, Context, Notice, Response, SceneInput, go_home
from liftboy.engine.intents import Refusal
from liftboy.engine.match import Match
from liftboy.engine.view import View
from liftboy.events import Sound
from liftboy.words import Words, _, join

# A finger that was on its way when the question came must not agree to it.
READING_SECONDS = 1.0


class Proposal(StrEnum):
    UNDO = "undo"
    SIT_OUT = "sit-out"
    COME_BACK = "come-back"
    STOP = "stop"
    GIVE_UP = "give-up"


def possible(match: Match, view: View, seat: int) -> list[Proposal]:
    if view.paused:
        return []
    # A timer is stopped first, as with ↩ on the box.
    found = [Proposal.UNDO] if match.can_undo and not view.seconds_left else []
    if match.over:
        return found
    if sitting_out.is_possible(match):
        is_away = view.seats[seat - 1].away_next_turn
        found.append(Proposal.COME_BACK if is_away else Proposal.SIT_OUT)
    return [*found, Proposal.STOP, Proposal.GIVE_UP]


@dataclass(frozen=True)
class Asked:
    """The question, as the pages show it too."""

    seat: int
    proposal: Proposal
    title: Words
    words: tuple[Words, ...]  # the question, and any detail
    is_alone: bool  # no other person plays, so the seat that asks may agree itself


@dataclass(frozen=True)
class Proposed(Question):
    """The game is paused meanwhile, so that the answer is about the table as it stands."""

    asked: Asked
    asked_at: float

    def is_too_soon(self, touched_at: float) -> bool:
        return touched_at < self.asked_at + READING_SECONDS

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        return Refusal() if self.is_too_soon(context.touched_at) else super().chosen(event, context)


def ask(
    proposal: Proposal, seat: int, scene: playing.Playing, context: Context
) -> Response | Refusal:
    view, go_on = context.match.view(), partial(playing.resume, scene.running)
    words, yes = _meaning(proposal, seat, go_on, context)
    if isinstance(refusal := yes(context), Refusal):  # nobody is asked for what cannot be done
        return refusal
    title = _("{name} asks", name=view.label(seat))
    asked = Asked(seat, proposal, title, words, is_alone=view.people == [seat])
    no = BackToGame(partial(_declined, go_on))
    return Response(Proposed(title, no, join(*words), yes, asked, context.now), Sound.TURN)


def _meaning(
    proposal: Proposal, seat: int, go_on: Action, context: Context
) -> tuple[tuple[Words, ...], Action]:
    """The question, and what a yes does."""
    name = context.match.view().label(seat)
    switch = partial(sitting_out.switch, seat, go_on, partial(playing.resume, None))
    match proposal:
        case Proposal.UNDO:
            return (_("Take this back?"), playing.undoing(context.match).what), _undo
        case Proposal.SIT_OUT:
            return (_("May {name} sit out?", name=name),), switch
        case Proposal.COME_BACK:
            return (_("May {name} come back?", name=name),), switch
        case Proposal.STOP:
            return (_("Stop for now? The game is kept."),), go_home
        case Proposal.GIVE_UP:
            return (_("Give up?"), pause.GIVING_UP), pause.give_up


def _undo(context: Context) -> Response:
    """A second press of 🆗 must not play the move again."""
    return replace(playing.undo(context), scene=playing.Playing(last_ok=context.now))


def _declined(go_on: Action, context: Context) -> Response:
    response = go_on(context)
    assert isinstance(response, Response)
    return replace(response, notice=Notice("↩", _("Nothing changes."), 1.5))
