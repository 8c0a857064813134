"""The enrolled tags, as `liftboy tags` has them. Nothing here tells which was tapped, or when."""

from collections import Counter
from collections.abc import Mapping

from aiohttp import web

from liftboy import taglist, textfile
from liftboy.box.commands.owner import StoreChanged
from liftboy.engine.installed import GAMES
from liftboy.errors import BadInput, BadLine
from liftboy.runtime import Runtime
from liftboy.ui.language import translate
from liftboy.web.link import LINK
from liftboy.web.owner import work
from liftboy.web.owner.answers import Fields, body, done, download, refusal
from liftboy.web.owner.messages import PieceSet, Tags, TagsPreview
from liftboy.web.words import _

MOST_TAGS = 1000  # in one import, which is written on the box's loop
_MOST_DOUBTS = 10


async def _tags(request: web.Request) -> Mapping[str, str]:
    return await request.app[LINK].ask(lambda runtime: runtime.box.saved.tags)


async def listing(request: web.Request) -> web.Response:
    language, own = work.language_of(request), request.app[LINK].snapshot.piece_names
    uids: dict[str, list[str]] = {}
    for uid, label in taglist.in_order(await _tags(request)):
        uids.setdefault(label, []).append(taglist.with_colons(uid))
    sets: list[PieceSet] = [
        {
            "game": game.title,
            "name": translate(pieces.name, language),
            "pieces": [
                {"name": translate(piece.name, language, own), "uids": uids.get(piece.label, [])}
                for piece in pieces.pieces
            ],
        }
        for game in GAMES.values()
        for pieces in game.pieces
    ]
    return web.json_response(Tags(sets=sets, most_bytes=textfile.MAX_BYTES))


async def export(request: web.Request) -> web.Response:
    text = taglist.write_tags(await _tags(request))
    return download("liftboy-tags.csv", text.encode(), "text/csv")


async def forget(request: web.Request) -> web.Response:
    gone = (await Fields.of(request)).get("uid", str).replace(":", "")

    def forgotten(runtime: Runtime) -> StoreChanged:
        tags = {uid: label for uid, label in runtime.box.saved.tags.items() if uid != gone}
        return StoreChanged(runtime.store.set_tags(tags))

    await work.change(request, forgotten)
    return done()


async def preview(request: web.Request) -> web.Response:
    """What importing this list would do. It changes nothing."""
    new, doubts = await _uploaded_list(request)
    old, language = await _tags(request), work.language_of(request)
    unlisted = Counter(label for uid, label in old.items() if uid not in new)
    others = []
    for game in GAMES.values():
        for pieces in game.pieces:
            if count := sum(unlisted.pop(piece.label, 0) for piece in pieces.pieces):
                others.append((f"{game.title}, {translate(pieces.name, language)}", count))
    others += unlisted.items()  # the pieces of a game that is no longer installed
    added = len(new.keys() - old.keys())
    changed = sum(old.get(uid, label) != label for uid, label in new.items())
    return web.json_response(
        TagsPreview(added=added, changed=changed, others=others, doubts=doubts)
    )


async def import_list(request: web.Request) -> web.Response:
    """With `?replace`, it forgets the tags that the list lacks."""
    new, _doubts = await _uploaded_list(request)

    def imported(runtime: Runtime) -> StoreChanged:
        tags = new if "replace" in request.query else {**runtime.box.saved.tags, **new}
        return StoreChanged(runtime.store.set_tags(tags))

    await work.change(request, imported)
    return done()


async def _uploaded_list(request: web.Request) -> tuple[dict[str, str], list[str]]:
    data = await body(request, textfile.MAX_BYTES)
    return await work.on_a_thread(request, lambda: _read_list(data))


def _read_list(data: bytes) -> tuple[dict[str, str], list[str]]:
    try:
        text = textfile.decode(data)
        tags = taglist.read_tags(text)
    except BadLine as error:
        raise refusal(
            _("Line {line} of the file is wrong, so nothing was changed.", line=error.line),
            error.cause,
        ) from None
    except BadInput:
        raise refusal(
            _("That file lists no tags. Choose a CSV file with the columns uid and piece.")
        ) from None
    if not tags:
        raise refusal(
            _("That file lists no tags. Choose a CSV file with the columns uid and piece.")
        )
    if len(tags) > MOST_TAGS:
        raise refusal(
            _(
                "That file lists more than {most} tags. Check that it is the right one.",
                most=MOST_TAGS,
            )
        )
    doubts = [f"line {line}: {doubt}" for line, doubt in taglist.doubts(text)]
    return tags, doubts[:_MOST_DOUBTS]
