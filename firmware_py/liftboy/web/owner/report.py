"""One text file for the box's maker, in English. It has no password, and no secret of a game."""

from aiohttp import web

from liftboy.box import updating
from liftboy.box.settings.codes import about_failure
from liftboy.box.status import missing_parts
from liftboy.runtime import Runtime
from liftboy.ui.language import translate
from liftboy.web.link import LINK
from liftboy.web.owner import faults, health
from liftboy.web.owner.answers import download


async def save(request: web.Request) -> web.Response:
    status = await request.app[LINK].ask(_status)
    found, log = await health.examine(request, "en"), await faults.read(request)
    sections = {
        f"liftboy {found['version']}": status,
        "Health": [
            f"{one['verdict']}: {one['part']}: {one['fact']} {one['detail']}".strip()
            for one in found["findings"]
        ],
        "The last self-test": [
            f"{part}: {cure or 'fine'}"
            for part, cure in (found["self_test"]["findings"] if found["self_test"] else ())
        ],
        "The fault log, latest first": [
            f"{fault['when']}: {fault['text'] or 'withheld until its game is over'}"
            for fault in log["faults"]
        ],
    }
    parts = ("\n".join([f"== {title}", *(lines or ["none"])]) for title, lines in sections.items())
    text = "\n\n".join(parts) + "\n"
    return download("liftboy-report.txt", text.encode(errors="replace"), "text/plain")


def _status(runtime: Runtime) -> list[str]:
    context = runtime.box.context(runtime.now)
    wifi, update = context.network.wifi, context.lacks.last_update
    lines = [f"Wi-Fi: {wifi.stage.name.lower().replace('_', ' ')}", *missing_parts(context)]
    if wifi.failed:
        lines.append(about_failure(wifi.failed))
    if update:
        lines.append(updating.about(update))
    return [translate(line) for line in lines]
