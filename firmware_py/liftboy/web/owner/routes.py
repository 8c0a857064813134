"""The owner's routes. The guard lets nobody else reach them, and renews the rights at each one."""

from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from liftboy.box.commands.access import EndOwner
from liftboy.errors import LiftboyError
from liftboy.ui.language import LANGUAGES
from liftboy.web import access_guard
from liftboy.web.link import LINK
from liftboy.web.owner import (
    backups,
    faults,
    games,
    health,
    league,
    pieces,
    players,
    report,
    tags,
    updates,
    wifi,
    work,
)
from liftboy.web.owner.answers import disk_refusal, done

_THREADS = 2  # so that a slow chart keeps no list waiting, and a Pi Zero's memory is enough
_NUMBER = "{number:[0-9]{1,9}}"
_LANGUAGE = f"{{language:{'|'.join(LANGUAGES)}}}"


def add_owners_routes(application: web.Application) -> None:
    restoring = backups.Restoring()
    # Another site can make a browser send a GET, so all that changes or announces is a POST.
    routes: list[tuple[str, str, Handler]] = [
        ("GET", "players", players.listing),
        ("POST", "players/add", players.add),
        ("POST", "players/rename", players.rename),
        ("POST", "players/merge", players.merge),
        ("POST", "players/remove", players.remove),
        ("GET", "games", games.listing),
        ("GET", f"games/before/{_NUMBER}", games.listing),
        ("GET", f"games/{_NUMBER}", games.view),
        ("GET", f"games/{_NUMBER}/record", games.record),
        ("POST", f"games/{_NUMBER}/leave-out", games.leave_out),
        ("POST", f"games/{_NUMBER}/delete", games.delete),
        ("GET", "league.css", league.style),
        ("GET", f"league/{_LANGUAGE}", league.view),
        ("GET", f"league/{_LANGUAGE}/{{kind:html|csv|json}}", league.export),
        ("GET", "tags", tags.listing),
        ("GET", "tags/export", tags.export),
        ("POST", "tags/preview", tags.preview),
        ("POST", "tags/import", tags.import_list),
        ("POST", "tags/forget", tags.forget),
        ("GET", "pieces", pieces.listing),
        ("POST", "pieces/check", pieces.check),
        ("POST", "pieces/rename", pieces.rename),
        ("POST", "pieces/numbers-only", pieces.numbers_only),
        ("GET", "wifi", wifi.listing),
        ("POST", "wifi/join", wifi.join),
        ("POST", "wifi/forget", wifi.forget),
        ("GET", "health", health.report),
        ("GET", "faults", faults.listing),
        ("GET", "report", report.save),
        ("GET", "update", updates.overview),
        ("POST", "update/upload", updates.check_upload),
        ("GET", "backups", backups.overview),
        ("POST", "backups/take", backups.take),
        ("POST", "backups/delete", backups.delete_former),
        ("POST", "restore/upload", restoring.check_upload),
        ("POST", "restore/former", restoring.check_former),
        ("POST", "restore/confirm", restoring.confirm),
        ("POST", "restore/cancel", restoring.cancel),
        ("POST", "lock", _lock),
    ]
    for method, path, handler in routes:
        application.router.add_route(
            method, access_guard.OWNERS_ONLY + path, partial(_answer, handler)
        )

    async def lifetime(_application: web.Application) -> AsyncIterator[None]:
        yield
        restoring.discard()
        application[work.THREADS].shutdown(wait=False, cancel_futures=True)

    application[work.THREADS] = ThreadPoolExecutor(_THREADS)
    application.cleanup_ctx.append(lifetime)


async def _answer(handler: Handler, request: web.Request) -> web.StreamResponse:
    try:
        return await handler(request)
    except (LiftboyError, OSError) as error:
        raise disk_refusal(error) from None


async def _lock(request: web.Request) -> web.Response:
    """Ends this browser's rights, before the phone goes to a child."""
    await request.app[LINK].run(EndOwner(access_guard.device_of(request) or ""))
    return done()
