"""What the buttons do on the podium: a rematch, the memory report, or the main menu."""

from functools import partial

from liftboy.box.menus import Pages, back_to
from liftboy.box.play import game_screens
from liftboy.box.scene import Context, Response, Scene, SceneInput, go_home
from liftboy.engine.intents import Refusal
from liftboy.events import Button, Press, Tap
from liftboy.words import _


def respond(event: SceneInput, context: Context, podium: Scene) -> Response | Refusal | None:
    match = context.match
    match event:
        case Tap(uid) if context.pieces(uid):
            return None  # the winner's last piece must not cut the fanfare short
        case Press(Button.OK):
            return context.rematch(context)
        case Press(Button.LEFT):
            return go_home(context)
        # Even with nothing in it, when no hint offers it, since released scripts page through it.
        case Press(Button.RIGHT) if recalls := match.recalls:
            pages = [
                partial(game_screens.report_page, seat.label, recall)
                for seat, recall in zip(match.view().seats, recalls, strict=True)
            ]
            return Response(Pages(_("Memory report"), back_to(podium), pages))
    return Refusal()
