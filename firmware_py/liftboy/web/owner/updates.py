"""An update file. The Pi's root side checks it, and someone confirms it on the box."""

import asyncio
import tempfile
from functools import partial

from aiohttp import web

from liftboy.box import updating
from liftboy.box.access import InstallUpdate
from liftboy.box.commands.access import AskToInstall
from liftboy.devices.updates import MAX_BYTES, Updates
from liftboy.engine.intents import Refusal
from liftboy.ui.language import translate
from liftboy.update_report import UpdateReport, UpdateState
from liftboy.web import access_guard
from liftboy.web.commands import request_code
from liftboy.web.link import LINK
from liftboy.web.owner import work
from liftboy.web.owner.answers import done, refusal, upload
from liftboy.web.owner.messages import Updating
from liftboy.web.words import _

CHECK_LOOKS, _LOOK_SECONDS = 480, 0.25  # two minutes, since a Pi Zero hashes slowly


async def _updates(request: web.Request) -> Updates | None:
    updates = await request.app[LINK].ask(lambda runtime: runtime.updates)
    return updates if updates and updates.available else None


async def overview(request: web.Request) -> web.Response:
    updates = await _updates(request)
    last = await work.on_a_thread(request, updates.last_result) if updates else None
    told = translate(updating.about(last), work.language_of(request)) if last else None
    return web.json_response(Updating(available=bool(updates), last=told, most_bytes=MAX_BYTES))


async def check_upload(request: web.Request) -> web.Response:
    updates, folder = await _updates(request), (await work.store_of(request)).folder
    if updates is None:
        raise refusal(_("This box takes no update files."))
    # On the card, since a Pi's temporary folder may be in its memory.
    with tempfile.TemporaryFile(dir=folder) as file:
        async for chunk in upload(request, MAX_BYTES):
            await asyncio.to_thread(file.write, chunk)
        file.seek(0)
        ticket = await work.on_a_thread(request, partial(updates.hand_over, file))
    report, language = await _verdict(updates, ticket), work.language_of(request)
    if report.state is not UpdateState.READY or report.release is None:
        raise refusal(translate(updating.about(report), language))
    device = access_guard.device_of(request) or ""
    asking = AskToInstall(device, InstallUpdate(ticket, report.release), request_code())
    if isinstance(refused := await request.app[LINK].run(asking), Refusal):
        raise refusal(translate(refused.why or "", language))
    return done()


async def _verdict(updates: Updates, ticket: str) -> UpdateReport:
    for _look in range(CHECK_LOOKS):
        if report := await asyncio.to_thread(updates.verdict, ticket):
            return report
        await asyncio.sleep(_LOOK_SECONDS)
    raise refusal(_("The box has not checked the file. Switch it off and on, and try again."))
