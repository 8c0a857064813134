"""*Rename a player*: mends a name, in past games too."""

from functools import partial

from liftboy.box.menus import Item, Menu
from liftboy.box.scene import Context, RenamePlayer, Response, to
from liftboy.box.speller import Speller, can_spell
from liftboy.engine.intents import Refusal
from liftboy.words import Name, _

TITLE = _("Rename a player")


def open_menu(context: Context, settings: Menu) -> Response | Refusal:
    if not context.saved.players:
        return Refusal(_("Nobody has a name yet. Give one when you take your seats."))
    return Response(Menu(TITLE, to(settings), _items))


def _items(context: Context) -> list[Item]:
    items = [Item(Name(name), partial(_spell, name)) for name in context.saved.players]
    # The owner's page may remove the last player while this is open.
    return items or [Item("↩", lambda context, menu: menu.back(context))]


def _spell(old: str, _context: Context, menu: Menu) -> Response:
    def spelt(context: Context, new: str) -> Response | Refusal:
        if new == old:
            return Response(menu)
        if new in context.saved.players:
            return Refusal(_("{name} is another player’s name.", name=Name(new)))
        return Response(menu, None, request=RenamePlayer(old, new))

    return Response(Speller(to(menu), spelt, old if can_spell(old) else "", corrects=old))
