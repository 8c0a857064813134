"""Opens the box's own pages in windows of this browser, each as a device that was granted."""

import asyncio
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

from liftboy.box.commands.access import Grant, Right
from liftboy.devices.config import EVERY_ADDRESS, Listening
from liftboy.errors import DeviceError
from liftboy.web import access_guard
from liftboy.web.address import qr_svg
from liftboy_sim.web.live import Live

LOOPBACK, USUAL_PORT = "127.0.0.1", 8124
PATH = "/window"
_START_SECONDS = 15
_PAGES = {"tv": "/tv", "owner": "/owner"}


@contextmanager
def listening(lan: bool) -> Iterator[Listening]:
    """The port is chosen once, so that phones find the box again after it restarts.

    It is closed while *Phones and TV* is off. So a simulator holds the UDP port of that number
    meanwhile, which tells any other simulator to choose another.
    """
    address = EVERY_ADDRESS if lan else LOOPBACK
    with socket.socket(type=socket.SOCK_DGRAM) as claim:
        for wanted in (USUAL_PORT, 0, 0):
            with suppress(OSError), socket.create_server((address, wanted)) as probe:
                claim.bind((LOOPBACK, probe.getsockname()[1]))
                break
        else:
            raise DeviceError(f"no port opens on {address}; --script needs none")
        yield Listening(address, claim.getsockname()[1])


def routes(live: Live) -> list[web.RouteDef]:
    session = live.session

    def require_ticket(request: web.Request) -> None:
        """Any site can link here, but only the simulator's page knows the ticket."""
        given = request.query.get("ticket", "").encode(errors="replace")
        if not (session.phones and secrets.compare_digest(given, session.ticket.encode())):
            raise web.HTTPForbidden(text="Open this window from the simulator's page.\n")

    async def window(request: web.Request) -> web.Response:
        require_ticket(request)
        assert session.phones
        name, seat = request.query.get("name", ""), request.query.get("seat", "")
        await _start_server(live)
        address = f"http://{request.url.host}:{session.phones.port}{_PAGES.get(name, '/')}"
        response = web.Response(status=303, headers={"Location": address})
        # A cookie belongs to a host's name whatever the port, so the box's server gets this one.
        device = access_guard.give_token(
            request, response, session.simulator.saved.access.generation
        )
        if name not in _PAGES:
            session.windows[name] = device
        if seat in list("123456"):
            session.run(Grant(device, Right.SEAT, int(seat)))
        else:
            session.run(Grant(device, Right.OWNER if name == "owner" else Right.IN))
        live.wake()
        return response

    async def qr_code(request: web.Request) -> web.Response:
        require_ticket(request)
        if address := session.simulator.address:
            return web.Response(text=qr_svg(address), content_type="image/svg+xml")
        raise web.HTTPNotFound(text="Phones and TV is off, or this computer has no network.\n")

    return [web.get(PATH, window, allow_head=False), web.get("/qr.svg", qr_code)]


async def _start_server(live: Live) -> None:
    session = live.session
    session.switch_phones_on()
    live.wake()
    try:
        async with asyncio.timeout(_START_SECONDS):
            while not session.simulator.is_serving:
                await asyncio.sleep(0.02)
    except TimeoutError:
        raise web.HTTPServiceUnavailable(
            text="The server for phones did not start. Start the simulator again.\n"
        ) from None
