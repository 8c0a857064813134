"""The pause menu: go on, ask what to do, mend a slip, or leave."""

from dataclasses import replace
from functools import partial

from liftboy.box import warnings
from liftboy.box.guide import switch
from liftboy.box.menus import BackToGame, Item, Menu, Pages, Question, back_to
from liftboy.box.play import correcting, hands, sitting_out
from liftboy.box.scene import Action, Context, Notice, Response, go_home
from liftboy.box.settings import phones, settings
from liftboy.events import Sound
from liftboy.words import Words, _, join

GIVING_UP = _("Nobody wins, and the box stops offering this game.")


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
    items.append(Item(_("Main menu"), lambda context, _menu: go_home(context)))
    if match.over:
        return [*items, phones.item(context)]
    # Released scripts count their presses through this menu, so newer entries come after these.
    if match.can_undo:
        items.append(Item(_("Back to start of turn"), partial(_ask_to_go_back, start_afresh)))
    if sitting_out.is_possible(match):
        items.append(Item(_("Sit out, come back"), partial(sitting_out.open_menu, start_afresh)))
    items += settings.comfort_items(context)
    return [
        *items,
        phones.item(context),
        *hands.items(context),
        *switch.in_pause_menu(context),
        Item(_("Give up this game"), _ask_to_give_up),
    ]


def _ask_to_go_back(start_afresh: Action, context: Context, menu: Menu) -> Response:
    standing = join(*context.match.at_start_of_turn().view().standing, by=". ")
    go_back = partial(go_to_start_of_turn, start_afresh)
    return Response(Question(_("Go back to here?"), back_to(menu), standing, go_back))


def go_to_start_of_turn(start_afresh: Action, context: Context) -> Response:
    earlier, response = context.match.at_start_of_turn(), start_afresh(context)
    assert isinstance(response, Response)
    notice = Notice("↩", join(*earlier.view().standing, by=". "), 4.0)
    return Response(response.scene, Sound.UNDO, context.saved.with_match(earlier), notice)


def _what_now(prompt: Words, context: Context, menu: Menu) -> Response:
    standing = context.match.view().standing
    where = [] if standing == (prompt,) else [join(*standing, by=". ")]
    undo = _("A slip? Press ↩ twice to undo it. Mend an older one from this menu.")
    return Response(Pages(_("What now?"), menu.back, (prompt, *where, undo)))


def _how_to_play(context: Context, menu: Menu) -> Response:
    game = context.match.game
    return Response(Pages(game.title, back_to(menu), game.help))


def _ask_to_give_up(context: Context, menu: Menu) -> Response:
    return Response(Question(_("Give up?"), back_to(menu), GIVING_UP, give_up))


def give_up(context: Context) -> Response:
    saved = context.saved.with_match(replace(context.match, given_up=True))
    return Response(context.home, saved=saved)
