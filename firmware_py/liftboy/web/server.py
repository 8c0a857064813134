"""The server's thread: opens the port, tells the box its address, and serves until stopped."""

import asyncio
import logging
import socket

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from liftboy.box.access import Address, Offline
from liftboy.box.commands.access import SetAddress
from liftboy.devices.config import Listening
from liftboy.errors import complain
from liftboy.web import access_guard, limits
from liftboy.web.address import KEY_PATTERN, address_of, host_for, new_key, qr_svg
from liftboy.web.connections import Connections
from liftboy.web.files import POLICY, add_headers, page_files
from liftboy.web.link import LINK, Link
from liftboy.web.live import Live
from liftboy.web.owner.routes import add_owners_routes

ROUND_SECONDS = 4.0  # between looks at the network, at idle connections and at lapsed rights


def serve(link: Link, listening: Listening) -> None:
    with asyncio.Runner(loop_factory=lambda: link.loop) as runner:
        runner.run(_until_stopped(link, listening))


async def _until_stopped(link: Link, listening: Listening) -> None:
    serving = asyncio.create_task(_serve(link, listening))
    serving.add_done_callback(lambda _task: link.stopping.set())
    await link.stopping.wait()
    serving.cancel()
    await asyncio.wait([serving])
    if not serving.cancelled():
        serving.result()


async def _serve(link: Link, listening: Listening) -> None:
    await link.ask(lambda _runtime: None)  # for the first snapshot
    key, live, connections = new_key(), Live(link), Connections()
    runner = web.AppRunner(
        _application(link, key, live, connections),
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
        accepting = asyncio.create_task(connections.accept(listener, runner.server))
        try:
            while True:
                await link.run(SetAddress(_address(link, listening, listener, key)))
                await asyncio.sleep(ROUND_SECONDS)
                connections.drop_idle()
                live.beat()
        finally:
            accepting.cancel()
            await asyncio.wait([accepting])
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


def _address(
    link: Link, listening: Listening, listener: socket.socket, key: str
) -> Address | Offline:
    host, known = host_for(listening.address), link.snapshot.address
    if host is None:
        return Offline.NO_NETWORK
    if known and (known.host, known.key) == (host, key):
        return known
    return address_of(host, listener.getsockname()[1], key)


def _logger() -> logging.Logger:
    """Anyone on the network can send nonsense, which must not fill the journal."""
    logger = logging.Logger(__name__, logging.ERROR)
    logger.addFilter(
        lambda record: (
            not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | OSError))
        )
    )
    return logger


def _application(link: Link, key: str, live: Live, connections: Connections) -> web.Application:
    files, entrance = page_files(), access_guard.AccessGuard(link, key)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        with connections.in_use(request.transport):
            return await entrance.guard(request, handler)

    async def file(request: web.Request) -> web.Response:
        found = files[request.path]
        response = await found.answer(request)
        if found.type == "text/html":
            access_guard.give_token(request, response, link.generation)
            # Older Safaris do not count a WebSocket as 'self', so the page's own is added.
            response.headers["Content-Security-Policy"] = f"{POLICY} ws://{request.host}"
        return response

    async def qr_code(request: web.Request) -> web.Response:
        """Whoever was let in may show the way to the others."""
        if not (access_guard.is_let_in(request) and link.snapshot.address):
            raise web.HTTPForbidden(text="Scan the code on the box.\n")
        return web.Response(text=qr_svg(link.snapshot.address), content_type="image/svg+xml")

    application = web.Application(middlewares=[guard], client_max_size=limits.BODY_BYTES)
    application[LINK] = link
    application.add_routes(web.get(path, file) for path in files)
    # A route whose path starts with access_guard.OWNERS_ONLY needs no check of its own.
    application.add_routes(
        [
            web.get("/live", live.serve),
            web.get("/qr.svg", qr_code),
            web.get(f"/{{key:{KEY_PATTERN}}}", entrance.by_key),
        ]
    )
    add_owners_routes(application)
    application.on_response_prepare.append(add_headers)
    return application
