"""The offer to go on with an unfinished game, which says where the table should stand."""

from dataclasses import dataclass, replace

from liftboy.box.play import game_screens, playing
from liftboy.box.scene import Context, Response, Scene, SceneInput, go_home
from liftboy.engine.intents import Refusal
from liftboy.events import DIRECTIONS, Button, Hold, Press
from liftboy.ui.canvas import Canvas
from liftboy.words import Words, _, join


@dataclass(frozen=True)
class ResumeOffer(Scene):
    index: int = 0

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        games = context.saved.unfinished
        match event:
            case Press(Button.OK):
                return self.resume(context)
            case Press(button) if button in DIRECTIONS and len(games) > 1:
                return Response(replace(self, index=(self.index + DIRECTIONS[button]) % len(games)))
            case Press(Button.BACK) | Hold(Button.BACK):
                return go_home(context)
        return Refusal()

    def resume(self, context: Context) -> Response:
        saved = context.saved.with_match(context.saved.unfinished[self.index])
        return Response(playing.Playing(last_ok=context.now), saved=saved)

    def draw(self, canvas: Canvas, context: Context) -> None:
        games = context.saved.unfinished
        match, several = games[self.index], len(games) > 1
        side = f"{self.index + 1}/{len(games)}" if several else None
        if canvas.large_print:  # there are no hints to say which button
            canvas.banner(join("🆗", f"{match.game.title}?"))
        else:
            canvas.banner(_("Resume?"), match.game.title, side)
        game = match.game
        game_screens.standing(canvas, match.view(), game.draw_table, game.points_mark)
        canvas.hints(_("↩ menu"), "◀ ▶" if several else None, _("🆗 resume"))

    def waiting(self, context: Context) -> Words:
        return _("Press 🆗 to resume the game, or ↩ for the menu.")
