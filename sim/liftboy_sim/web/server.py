"""Serves the page on loopback, to this machine's own browser and no other site."""

import asyncio
import os
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from liftboy.engine.installed import GAMES
from liftboy.errors import DeviceError
from liftboy.web.files import add_headers, as_files, page_files
from liftboy.words import Words
from liftboy_sim.simulator import Parts, Start
from liftboy_sim.web import printing, windows
from liftboy_sim.web.lexicon import stylesheet
from liftboy_sim.web.live import Live
from liftboy_sim.web.session import Session

LOOPBACK, USUAL_PORT = windows.LOOPBACK, 8123
_OWN_NAMES = (LOOPBACK, "localhost")
_MOST_PAGES = 32
_LONGEST_COMMAND = 8192


def serve(
    start: Start,
    port: int | None,
    browser: bool,
    *,
    lan: bool = False,
    voice: bool = False,
    box_only: bool = False,
) -> int:
    """Runs until Ctrl-C or SIGTERM. `lan` opens the box's own server to the network, never this."""
    session: Session | None = None
    early: list[Words] = []  # said while the box boots

    def say(sentence: Words) -> None:
        if session is None:
            early.append(sentence)
        else:
            print(session.simulator.runtime.box.aloud(sentence), flush=True)

    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(listen(port))
        phones = stack.enter_context(windows.listening(lan))
        parts = Parts(recovers=True, phones=phones, on_speech=say if voice else None)
        session = stack.enter_context(Session(start, parts))
        for sentence in early:
            say(sentence)
        if box_only:
            session.set_box_only(True)
        if lan:
            session.switch_phones_on()
        asyncio.run(_until_stopped(session, listener, port, browser))
    return 0


def listen(port: int | None) -> socket.socket:
    """On that port, or on any that is free."""
    try:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
        return socket.create_server((LOOPBACK, 0))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise DeviceError(f"no port opens on {LOOPBACK}: {cause}; --script needs none") from None


async def _until_stopped(
    session: Session, listener: socket.socket, wanted: int | None, browser: bool
) -> None:
    port = listener.getsockname()[1]
    url = f"http://{LOOPBACK}:{port}/"
    async with serving(session, listener) as clock:
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # on Windows, Ctrl-C raises instead
                asyncio.get_running_loop().add_signal_handler(number, clock.cancel)
        moved = f"Port {wanted} is not free. " if wanted and wanted != port else ""
        print(f"{moved}Ctrl-C stops the box, which is at {url}", flush=True)
        if session.phones and session.phones.address != LOOPBACK:
            print("Phones on this network can join: the page shows the code to scan.", flush=True)
        if browser:  # in a thread, since some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(asyncio.CancelledError):
            await clock


@asynccontextmanager
async def serving(session: Session, listener: socket.socket) -> AsyncIterator[asyncio.Task[None]]:
    """Gives the task that runs the clock, which ends only by a fault or by being cancelled."""
    live = Live(session)
    runner = web.AppRunner(_application(live), access_log=None, shutdown_timeout=1)
    await runner.setup()
    clock = asyncio.create_task(live.run())
    try:
        await web.SockSite(runner, listener).start()
        yield clock
    finally:
        clock.cancel()
        await runner.cleanup()


@web.middleware
async def _own_site_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site could reach loopback from the user's browser: by script, or by its own DNS."""
    host = request.headers.get("Host", "").lower()
    name, _colon, port = host.partition(":")
    # Browsers keep *.localhost on their own machine. Each window has such a name.
    is_a_window = request.path == windows.PATH and name.endswith(".localhost")
    if not (name in _OWN_NAMES or is_a_window) or (port and not port.isdecimal()):
        raise web.HTTPForbidden(text=f"This box answers at {LOOPBACK} and localhost only.\n")
    if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
        raise web.HTTPForbidden(text="This box answers its own page only.\n")
    return await handler(request)


def _application(live: Live) -> web.Application:
    async def table(request: web.Request) -> web.WebSocketResponse:
        if len(live.pages) >= _MOST_PAGES:
            raise web.HTTPServiceUnavailable(text="Too many tabs show this box. Close one.\n")
        connection = web.WebSocketResponse(
            timeout=1,
            heartbeat=20,
            max_msg_size=_LONGEST_COMMAND + 1,  # aiohttp refuses this size itself
            compress=False,
        )
        await connection.prepare(request)
        await live.serve(connection)
        return connection

    async def record(_request: web.Request) -> web.Response:
        if found := live.session.simulator.record:
            return _download(found.text, f"{found.game.name}.txt")
        raise web.HTTPNotFound(text="No game is on the table. Start or resume one.\n")

    async def script(_request: web.Request) -> web.Response:
        if live.session.log.replayable:
            return _download(live.session.log.script, "liftboy-script.txt")
        raise web.HTTPNotFound(text="The store cannot be read. Give --data another folder.\n")

    async def close_pages(_application: web.Application) -> None:
        pages = list(live.pages)
        await asyncio.gather(*(page.socket.close(code=WSCloseCode.GOING_AWAY) for page in pages))

    application = web.Application(middlewares=[_own_site_only])
    files = page_files("liftboy_sim.web") | as_files({"/css/games.css": stylesheet(GAMES.values())})
    # The phones' own scripts draw a view's zones.
    files |= {
        f"/box{path}": file for path, file in page_files().items() if file.type != "text/html"
    }
    application.add_routes(web.get(path, file.answer) for path, file in files.items())
    application.add_routes(
        [web.get("/live", table), web.get("/record", record), web.get("/script", script)]
    )
    application.add_routes([*windows.routes(live), printing.route(live)])
    application.on_response_prepare.append(add_headers)
    application.on_shutdown.append(close_pages)
    return application


def _download(text: str, name: str) -> web.Response:
    disposition = f'attachment; filename="{name}"'
    return web.Response(text=text, headers={"Content-Disposition": disposition})
