"""The server's thread: opens the port, tells the box its address, and serves until stopped."""

import asyncio
import logging
import socket
from contextlib import suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from liftboy.box.access import Address, Offline
from liftboy.box.commands.screen import SetAddress
from liftboy.devices.config import Listening
from liftboy.errors import complain
from liftboy.web import access_guard, limits
from liftboy.web.address import KEY_PATTERN, address_of, host_for, new_key, qr_svg
from liftboy.web.connections import Connections
from liftboy.web.files import POLICY, add_headers, page_files
from liftboy.web.link import LINK, Link
from liftboy.web.live import Live
from liftboy.web.owner.routes import add_owners_routes
from liftboy.web.wifi_watch import WIFI, WifiWatch
from liftboy.wifi.radio import Radio

ROUND_SECONDS = 4.0  # between looks at the network, at idle connections and at lapsed rights


def serve(link: Link, listening: Listening, radio: Radio | None) -> None:
    with asyncio.Runner(loop_factory=lambda: link.loop) as runner:
        runner.run(_until_stopped(link, listening, radio))


async def _until_stopped(link: Link, listening: Listening, radio: Radio | None) -> None:
    serving = asyncio.create_task(_serve(link, listening, radio))
    serving.add_done_callback(lambda _task: link.stopping.set())
    await link.stopping.wait()
    serving.cancel()
    await asyncio.wait([serving])
    if not serving.cancelled():
        serving.result()


async def _serve(link: Link, listening: Listening, radio: Radio | None) -> None:
    folder = await link.ask(lambda runtime: runtime.store.folder)  # it brings the first snapshot
    key, live, connections = new_key(), Live(link), Connections()
    application = _application(link, key, live, connections)
    watch = WifiWatch(link, radio, listening.hotspot, folder, live.has_pages) if radio else None
    if watch:
        application[WIFI] = watch
    runner = web.AppRunner(
        application,
        access_log=None,
        logger=_logger(),
        shutdown_timeout=0.1,
        handler_cancellation=True,
        auto_decompress=False,
        lingering_time=0,
    )
    await runner.setup()
    assert runner.server
    with await _open_port(link, listening) as listener:
        port = listener.getsockname()[1]
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(connections.accept(listener, runner.server))
                if watch:
                    tasks.create_task(watch.keep())
                    tasks.create_task(watch.tell_the_box())
                changed = watch.changed if watch else asyncio.Event()
                while True:
                    changed.clear()
                    host = (watch and watch.hotspot_host) or host_for(listening.address)
                    await link.run(SetAddress(_address(link, host, port, key)))
                    with suppress(TimeoutError):
                        async with asyncio.timeout(ROUND_SECONDS):
                            await changed.wait()
                    connections.drop_idle()
                    live.beat()
        finally:
            connections.drop_all()
            await runner.cleanup()


async def _open_port(link: Link, listening: Listening) -> socket.socket:
    """Keeps trying, since the address may come later, or the other program may end."""
    told = False
    while True:
        try:
            listener = socket.create_server((listening.address, listening.port))
        except OSError as error:
            if not told:
                complain(
                    f"port {listening.port} does not open for phones ({error.strerror}); "
                    "set 'port' or 'address' under [phones] in the configuration"
                )
            told = True
            await link.run(SetAddress(Offline.NO_PORT))
            await asyncio.sleep(ROUND_SECONDS)
        else:
            listener.setblocking(False)
            return listener


def _address(link: Link, host: str | None, port: int, key: str) -> Address | Offline:
    known = link.snapshot.address
    if host is None:
        return Offline.NO_NETWORK
    if known and (known.host, known.key) == (host, key):
        return known
    return address_of(host, port, key)


def _logger() -> logging.Logger:
    """Anyone on the network can send nonsense, which must not fill the journal."""
    logger = logging.Logger(__name__, logging.ERROR)
    logger.addFilter(
        lambda record: (
            not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | OSError))
        )
    )
    return logger


async def _lead_to_a_page(request: web.Request) -> web.Response:
    """For a mistyped address. A script that asks for a missing file must not get a page instead."""
    path = request.path.lower().lstrip("/")
    page = next((f"/{name}" for name in ("tv", "owner") if path.startswith(name)), "/")
    if request.method == "POST" or path.endswith((".js", ".css", ".json", ".svg", ".png", ".ico")):
        link = f'<a href="{page}">liftboy</a>'
        return web.Response(status=404, text=link, content_type="text/html")
    return web.Response(status=303, headers={"Location": page})


def _application(link: Link, key: str, live: Live, connections: Connections) -> web.Application:
    files, entrance = page_files(), access_guard.AccessGuard(link, key)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        with connections.in_use(request.transport):
            is_unknown = isinstance(request.match_info.http_exception, web.HTTPNotFound)
            return await entrance.guard(request, _lead_to_a_page if is_unknown else handler)

    async def file(request: web.Request) -> web.Response:
        found = files[request.path]
        response = await found.answer(request)
        if found.type == "text/html":
            access_guard.give_token(request, response, link.generation)
            # Older Safaris do not count a WebSocket as 'self', so the page's own is added.
            response.headers["Content-Security-Policy"] = f"{POLICY} ws://{request.host}"
        return response

    async def page_socket(request: web.Request) -> web.WebSocketResponse:
        await live.renew_old_grants()
        await entrance.let_in_if_it_had_the_key(request)
        return await live.serve(request)

    async def qr_code(request: web.Request) -> web.Response:
        """Whoever was let in may show the way to the others."""
        if not (access_guard.is_let_in(request) and link.snapshot.address):
            raise web.HTTPForbidden(text="Scan the code on the box.\n")
        # Or an old browser would fetch it at each redraw. A new code has a new query.
        headers = {"Cache-Control": "private, max-age=3600"}
        code = qr_svg(link.snapshot.address)
        return web.Response(text=code, content_type="image/svg+xml", headers=headers)

    application = web.Application(middlewares=[guard], client_max_size=limits.BODY_BYTES)
    application[LINK] = link
    application.add_routes(web.get(path, file) for path in files)
    # A route whose path starts with access_guard.OWNERS_ONLY needs no check of its own.
    application.add_routes(
        [
            web.get("/live", page_socket),
            web.get("/qr.svg", qr_code),
            web.post("/language", access_guard.choose_language),
            web.get(f"/{{key:{KEY_PATTERN}}}", entrance.by_key),
        ]
    )
    add_owners_routes(application)
    application.on_response_prepare.append(add_headers)
    return application
