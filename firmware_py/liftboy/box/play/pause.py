"""The pause menu: go on, ask what to do, mend a slip, or leave."""

from dataclasses import replace
from functools import partial

from liftboy.box import warnings
from liftboy.box.menus import BackToGame, Item, Menu, Pages, Question, back_to
from liftboy.box.play import correcting, hands, sitting_out
from liftboy.box.scene import Action, Context, Notice, Response, go_home
from liftboy.box.settings import phones, settings
from liftboy.events import Sound
from liftboy.words import Words, _, join

MAIN_MENU = _("Main menu")
START_OF_TURN = _("Back to start of turn")
SITTING_OUT = _("Sit out, come back")


def menu(resume: Action, start_afresh: Action, prompt: Words) -> Menu:
    """`start_afresh` resumes without any timer that ran. `prompt` is what the game waited for."""
    return Menu(_("⏸ Paused"), BackToGame(resume), partial(_items, start_afresh, prompt))


def _items(start_afresh: Action, prompt: Words, context: Context) -> list[Item]:
    match = context.match
    items = [Item(_("Go on"), lambda context, menu: menu.back(context)), *warnings.items(context)]
    if not match.over:
        items.append(Item(_("What now?"), partial(_what_now, prompt)))
    if match.game.corrections(match.position):
        items.append(Item(_("Mend a slip"), correcting.open_menu))
    items += [Item(_("How to play"), _how_to_play), *settings.quick_items(context)]
    items.append(Item(MAIN_MENU, lambda context, _menu: go_home(context)))
    if match.over:
        return [*items, phones.item(context)]
    # Released scripts count their presses through this menu, so newer entries come after these.
    if match.can_undo:
        items.append(Item(START_OF_TURN, partial(_ask_to_go_back, start_afresh)))
    if match.game.may_sit_out and len(match.seats) > 1:
        items.append(Item(SITTING_OUT, partial(sitting_out.open_menu, start_afresh)))
    items += settings.comfort_items(context)
    return [
        *items,
        phones.item(context),
        *hands.items(context),
        Item(_("Give up this game"), _ask_to_give_up),
    ]


def _ask_to_go_back(start_afresh: Action, context: Context, menu: Menu) -> Response:
    earlier = context.match.at_start_of_turn()
    standing = join(*earlier.view().standing, by=". ")

    def go_back(context: Context) -> Response:
        response = start_afresh(context)
        assert isinstance(response, Response)
        # Not `earlier`, since the owner may have changed a name meanwhile.
        saved = context.saved.with_match(context.match.at_start_of_turn())
        notice = Notice("↩", standing, 4.0)
        return replace(response, sound=Sound.UNDO, saved=saved, notice=notice)

    return Response(Question(_("Go back to here?"), back_to(menu), standing, go_back))


def _what_now(prompt: Words, context: Context, menu: Menu) -> Response:
    standing = join(*context.match.view().standing, by=". ")
    undo = _("A slip? Press ↩ twice to undo it. Mend an older one from this menu.")
    return Response(Pages(_("What now?"), menu.back, (prompt, standing, undo)))


def _how_to_play(context: Context, menu: Menu) -> Response:
    game = context.match.game
    return Response(Pages(game.title, back_to(menu), game.help))


def _ask_to_give_up(context: Context, menu: Menu) -> Response:
    def give_up(context: Context) -> Response:
        saved = context.saved.with_match(replace(context.match, given_up=True))
        return Response(context.home, saved=saved)

    words = _("Nobody wins, and the box stops offering this game.")
    return Response(Question(_("Give up?"), back_to(menu), words, give_up))
