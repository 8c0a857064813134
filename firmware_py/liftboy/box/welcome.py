"""What a new box asks before its main menu: the language, and whether to explain the games."""

from dataclasses import dataclass, replace

from liftboy.box.home import Home
from liftboy.box.saved_state import Guide, SavedState
from liftboy.box.scene import Context, Response, Scene, SceneInput, go_home
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import Refusal
from liftboy.events import DIRECTIONS, Button, Press
from liftboy.ui import widgets
from liftboy.ui.canvas import Canvas
from liftboy.ui.language import LANGUAGES
from liftboy.words import Words, _


def first_scene(saved: SavedState) -> Scene:
    if kept := saved.seating:
        from liftboy.box.setup.seating import Seating  # most boots do not need it

        return Seating(GAMES[kept.game], kept.options, go_home, kept.seats, shows_code=True)
    if saved.unfinished:
        return ResumeOffer()
    return Welcome() if saved.settings.guide.welcome and not saved.recent else Home()


@dataclass(frozen=True)
class Welcome(Scene):
    """The box speaks each language as soon as ◀ or ▶ comes to it."""

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal:
        codes = list(LANGUAGES)
        match event:
            case Press(button) if button in DIRECTIONS:
                code = codes[(codes.index(context.language) + DIRECTIONS[button]) % len(codes)]
                return Response(self, saved=context.saved.with_settings(language=code))
            case Press(Button.OK):
                saved = context.saved.with_settings(language=context.language)
                return Response(GuideOffer(), saved=saved)
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(_("Welcome!"), "liftboy")
        rows: list[widgets.Row] = [(name, None) for name in LANGUAGES.values()]
        widgets.rows(canvas, rows, list(LANGUAGES).index(context.language))
        canvas.hints("◀ ▶", _("🆗 choose"))

    def waiting(self, context: Context) -> Words:
        return _("Choose a language with ◀ ▶, then press 🆗.")


@dataclass(frozen=True)
class GuideOffer(Scene):
    def respond(self, event: SceneInput, context: Context) -> Response | Refusal:
        match event:
            case Press(Button.OK):
                guide = replace(context.saved.settings.guide, welcome=False)
            case Press(Button.RIGHT):
                guide = Guide()
            case Press(Button.BACK):
                return Response(Welcome())
            case _:
                return Refusal()
        return Response(Home(), saved=context.saved.with_settings(guide=guide))

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(_("Welcome!"), "liftboy")
        widgets.paragraph(canvas, _("First game? The box explains as you go."))
        canvas.hints("↩", _("▶ no need"), _("🆗 yes"))

    def waiting(self, context: Context) -> Words:
        return _("Press 🆗 to have the games explained, or ▶ if you know them.")
