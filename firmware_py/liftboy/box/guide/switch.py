"""The ways to switch the guide on and off."""

from liftboy.box.menus import Item, Menu
from liftboy.box.scene import Context, Notice, Response
from liftboy.engine.game import AnyGame, Game
from liftboy.engine.intents import Refusal
from liftboy.words import _


def in_game_menu(game: AnyGame, context: Context) -> list[Item]:
    if not _has_lessons(game):
        return []
    guide = context.saved.settings.guide
    is_on = guide.is_on(game.name)
    saved = context.saved.with_settings(guide=guide.switched(game.name, on=not is_on))
    value = _("on") if is_on else _("off")
    return [Item(_("Guide"), lambda _context, menu: Response(menu, saved=saved), value)]


def in_pause_menu(context: Context) -> list[Item]:
    game, guide = context.match.game, context.saved.settings.guide

    def stop(context: Context, menu: Menu) -> Response | Refusal:
        response = menu.back(context)
        assert isinstance(response, Response)
        saved = context.saved.with_settings(guide=guide.switched(game.name, on=False))
        notice = Notice("✓", _("The guide is off. The game’s menu brings it back."), 4.0)
        return Response(response.scene, saved=saved, notice=notice)

    return (
        [Item(_("Stop the guide"), stop)] if _has_lessons(game) and guide.is_on(game.name) else []
    )


def _has_lessons(game: AnyGame) -> bool:
    kind = type(game)
    return (kind.lessons, kind.set_up_lessons) != (Game.lessons, Game.set_up_lessons)
