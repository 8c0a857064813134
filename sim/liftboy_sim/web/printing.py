"""The games' PDFs, as `liftboy print` writes them."""

import asyncio

from aiohttp import web

from liftboy.engine.installed import GAMES
from liftboy.errors import LiftboyError
from liftboy.pdfs import PAPERS, game_pdf
from liftboy_sim.web.live import Live


def route(live: Live) -> web.RouteDef:
    async def answer(request: web.Request) -> web.Response:
        name, paper = request.match_info["game"], request.match_info["paper"]
        language = live.session.simulator.language
        if name not in GAMES:
            raise web.HTTPNotFound(text="No game has that name. Use a link on the page.\n")
        try:
            content = await asyncio.to_thread(game_pdf, GAMES[name], paper, language)
        except LiftboyError as error:
            raise web.HTTPNotFound(text=f"{error}\n") from None
        headers = {"Content-Disposition": f'attachment; filename="{name}-{language}-{paper}.pdf"'}
        return web.Response(body=content, content_type="application/pdf", headers=headers)

    return web.get(f"/print/{{paper:{'|'.join(PAPERS)}}}/{{game}}", answer)
