"""The players: listing, adding, renaming, merging and removing them."""

from collections.abc import Collection
from functools import partial

from aiohttp import web

from liftboy.box.commands.owner import StoreChanged
from liftboy.engine.new_names import ColourAsName, name_key, new_name, spelt_out
from liftboy.engine.setup import LONGEST_NAME
from liftboy.errors import BadInput
from liftboy.runtime import Runtime
from liftboy.store import players
from liftboy.store.players import games_by_player
from liftboy.ui.fonts import can_draw
from liftboy.web.owner import work
from liftboy.web.owner.answers import Fields, done, refusal
from liftboy.web.owner.messages import Player, Players
from liftboy.web.words import _


async def listing(request: web.Request) -> web.Response:
    games = await work.read(request, games_by_player)
    listed = [
        Player(name=name, shown=spelt_out(name), is_drawn=can_draw(name), games=count)
        for name, count in games.items()
    ]
    return web.json_response(Players(players=listed))


async def add(request: web.Request) -> web.Response:
    typed = (await Fields.of(request)).get("name", str)
    name = _free_name(typed, await work.read(request, games_by_player))
    await work.change(
        request, lambda runtime: StoreChanged(runtime.store.change(partial(players.add, name=name)))
    )
    return done()


async def rename(request: web.Request) -> web.Response:
    fields, known = await Fields.of(request), await work.read(request, games_by_player)
    old = _player(fields.get("name", str), known)
    new = _free_name(fields.get("to", str), known.keys() - {old})
    renaming = partial(players.rename, old=old, new=new)
    await work.change(
        request, lambda runtime: StoreChanged(runtime.store.change(renaming), (old, new))
    )
    return done()


async def merge(request: web.Request) -> web.Response:
    fields, known = await Fields.of(request), await work.read(request, games_by_player)
    extra = _player(fields.get("name", str), known)
    kept = _player(fields.get("into", str), known.keys() - {extra})
    merging = partial(players.merge, extra=extra, kept=kept)

    def merged(runtime: Runtime) -> StoreChanged:
        try:
            return StoreChanged(runtime.store.change(merging), (extra, kept))
        except BadInput:
            raise refusal(
                _(
                    "{name} and {other} sat in one game, so they cannot be one person.",
                    name=spelt_out(extra),
                    other=spelt_out(kept),
                )
            ) from None

    await work.change(request, merged)
    return done()


async def remove(request: web.Request) -> web.Response:
    fields, known = await Fields.of(request), await work.read(request, games_by_player)
    name = _player(fields.get("name", str), known)
    removing = partial(players.remove, name=name)
    await work.change(
        request, lambda runtime: StoreChanged(runtime.store.change(removing), (name, None))
    )
    return done()


def _player(name: str, known: Collection[str]) -> str:
    if name not in known:
        raise refusal(_("This list has changed meanwhile. Reload the page."))
    return name


def _free_name(typed: str, others: Collection[str]) -> str:
    """The store checks this too, but says why in English, and names commands as the cure."""
    try:
        name = new_name(typed)
    except ColourAsName:
        raise refusal(_("Guests are called by their colour. Add a letter to this name.")) from None
    except BadInput:
        raise refusal(
            _(
                "A name has 1 to {most} characters, and not digits alone. "
                "It cannot hold , ; or #, or start with a colon.",
                most=LONGEST_NAME,
            )
        ) from None
    for other in others:
        if name_key(other) == name_key(name):
            raise refusal(
                _(
                    "There is a player called {name} already. "
                    "Choose another name, or merge the two.",
                    name=spelt_out(other),
                )
            )
    return name
