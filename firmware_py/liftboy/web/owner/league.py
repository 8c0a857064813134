"""The league and its charts, which `stats` makes. That is slow to load, so the job does it."""

import json
import sqlite3
from functools import partial
from importlib.resources import files

from aiohttp import web

from liftboy.web.owner import work
from liftboy.web.owner.answers import download
from liftboy.web.owner.messages import League
from liftboy.web.owner.outline import outline

_TYPES = {"html": "text/html", "csv": "text/csv", "json": "application/json"}


async def view(request: web.Request) -> web.Response:
    outlined = partial(_outlined, request.match_info["language"])
    return web.json_response(text=await work.read_all_games(request, outlined))


def _outlined(language: str, db: sqlite3.Connection) -> str:
    """The page without its head, whose own style sheet the browser would refuse."""
    page = _written("html", language, db).decode()
    sections = page.partition("<main>")[2].partition("</main>")[0]
    notes = page.partition("<footer>")[2].partition("</footer>")[0]
    return json.dumps(League(nodes=outline(f'{sections}<div class="note">{notes}</div>')))


async def style(request: web.Request) -> web.Response:
    sheet = files("liftboy.stats") / "page.css"
    text = await work.on_a_thread(request, partial(sheet.read_text, "utf-8"))
    return web.Response(text=text, content_type="text/css")


async def export(request: web.Request) -> web.Response:
    kind = request.match_info["kind"]
    written = partial(_written, kind, request.match_info["language"])
    data = await work.read_all_games(request, written)
    return download(f"liftboy-stats.{kind}", data, _TYPES[kind])


def _written(kind: str, language: str, db: sqlite3.Connection) -> bytes:
    from liftboy.stats import exports, reports

    return exports.as_file(kind, reports.read_reports(db), language)
