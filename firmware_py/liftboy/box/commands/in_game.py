"""What a seat's phone asks of the whole table during a game, and how another answers."""

from dataclasses import dataclass

from liftboy.box.commands.command import Outcome
from liftboy.box.commands.lobby import seat_of
from liftboy.box.commands.phone import PhoneCommand
from liftboy.box.play import proposals, remotes
from liftboy.box.play.playing import Playing
from liftboy.box.play.proposals import Proposal, Proposed
from liftboy.box.scene import Context, Scene
from liftboy.engine.intents import Refusal


@dataclass(frozen=True)
class Propose(PhoneCommand):
    proposal: Proposal

    def in_scene(self, scene: Scene, context: Context) -> Outcome:
        seat = seat_of(self.device, context.match.seats) if scene.in_game else None
        if seat is None:
            return Refusal(remotes.NO_GAME)
        if not isinstance(scene, Playing):
            return Refusal(remotes.PAUSED)
        if self.proposal not in proposals.possible(context.match, scene.view(context), seat):
            return Refusal(remotes.TOO_LATE)
        return proposals.ask(self.proposal, seat, scene, context)


@dataclass(frozen=True)
class Answer(PhoneCommand):
    """Any seat may say no, and so the one that asked may withdraw."""

    proposal: Proposal
    yes: bool

    def in_scene(self, scene: Scene, context: Context) -> Outcome:
        if not (isinstance(scene, Proposed) and scene.asked.proposal is self.proposal):
            return Refusal(remotes.TOO_LATE)
        seat = seat_of(self.device, context.match.seats)
        if seat is None:
            return Refusal(remotes.NOT_SEATED)
        if not self.yes:
            return scene.back(context)
        if scene.asked.is_alone:
            return scene.yes(context)
        if seat == scene.asked.seat:
            return Refusal(remotes.OWN_QUESTION)
        return Refusal(remotes.TOO_SOON) if scene.is_too_soon(context.now) else scene.yes(context)
