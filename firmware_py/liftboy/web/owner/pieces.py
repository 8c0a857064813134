"""*Our pieces*: the names that a family gives to the pieces that it owns."""

from collections.abc import Mapping

from aiohttp import web

from liftboy.box.commands.pieces import RenamePieces, SetNumbersOnly
from liftboy.engine.installed import GAMES, renamable_groups
from liftboy.engine.new_names import tidy
from liftboy.engine.new_piece_names import Flaw, flaws
from liftboy.events import Colour
from liftboy.piece_names import Renamable
from liftboy.ui.language import translate
from liftboy.web.link import LINK
from liftboy.web.owner import work
from liftboy.web.owner.answers import Fields, done, refusal
from liftboy.web.owner.messages import NamedPiece, NameFlaws, PieceGroup, PieceGroups
from liftboy.web.words import _

_SENTENCES = {
    Flaw.TOO_LONG: _("That is too long for the box’s screen. About twelve letters fit."),
    Flaw.CANNOT_BE_DRAWN: _(
        "The box’s screen cannot show that. Use Latin, Greek or Cyrillic letters, and no symbols."
    ),
    Flaw.NO_LETTER: _("A name needs at least one letter."),
    Flaw.TAKEN: _("Another piece has this name, here or in another language. Rename one of them."),
}


async def listing(request: web.Request) -> web.Response:
    language, own = work.language_of(request), request.app[LINK].snapshot.piece_names
    groups = [
        PieceGroup(
            key=group.key,
            title=f"{game.title} · {translate(group.title, language)}",
            numbers_only=group.key in own.numbers_only if group.has_numbers else None,
            pieces=[
                NamedPiece(
                    key=name.key,
                    number=None if isinstance(name.face, Colour) else name.face,
                    colour=name.face if isinstance(name.face, Colour) else None,
                    usual=translate(name, language),
                    typed=own.typed_for(name) or "",
                )
                for name in group.names
            ],
        )
        for game in GAMES.values()
        if (group := game.renamable)
    ]
    return web.json_response(PieceGroups(groups=groups))


async def check(request: web.Request) -> web.Response:
    """While the owner types. It changes nothing."""
    found = flaws(*_typed(await Fields.of(request)))
    sentences = {key: _SENTENCES[flaw].message for key, flaw in found.items()}
    return web.json_response(NameFlaws(flaws=sentences))


async def rename(request: web.Request) -> web.Response:
    group, typed = _typed(await Fields.of(request))
    for flaw in flaws(group, typed).values():
        raise refusal(_SENTENCES[flaw])
    await work.change(request, lambda _runtime: RenamePieces(group, typed))
    return done()


async def numbers_only(request: web.Request) -> web.Response:
    fields = await Fields.of(request)
    group, on = _group(fields), fields.get("on", bool)
    if not group.has_numbers:
        raise web.HTTPBadRequest(text="Those pieces have no numbers.\n")
    await work.change(request, lambda _runtime: SetNumbersOnly(group.key, on))
    return done()


def _group(fields: Fields) -> Renamable:
    if group := renamable_groups().get(fields.get("group", str)):
        return group
    raise refusal(_("This list has changed meanwhile. Reload the page."))


def _typed(fields: Fields) -> tuple[Renamable, Mapping[str, str]]:
    """There is a field for each piece of the group. An empty one keeps the usual name."""
    group = _group(fields)
    typed = {name.key: tidy(fields.get(name.key, str)) for name in group.names}
    return group, {key: name for key, name in typed.items() if name}
