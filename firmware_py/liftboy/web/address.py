"""The address that phones should use, and its QR code."""

import csv
import math
import secrets
from pathlib import Path
from typing import Any

import ifaddr
import segno

from liftboy.box.access import Address, join_url
from liftboy.devices.config import EVERY_ADDRESS
from liftboy.events import HEIGHT
from liftboy.ui.bitmap import Bitmap

ROUTES = Path("/proc/net/route")
KEY_PATTERN = "[A-Za-z2-9]{10}"  # some apps pass a link on in small letters
_KEY_SIGNS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"


def new_key() -> str:
    return "".join(secrets.choice(_KEY_SIGNS) for _ in range(10))


def host_for(listening_on: str) -> str | None:
    """None with no network."""
    if listening_on != EVERY_ADDRESS:
        return listening_on
    routed = _default_routes()
    usable = [
        (adapter.name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]

    def doubts(found: tuple[str, str]) -> tuple[float, bool, bool, bool]:
        """Where no route decides, the number does.

        A computer is number 1 only in a network that it made itself, as for a virtual machine. And
        home routers give out 192.168 or 10, where a VPN usually has another range.
        """
        adapter, address = found
        return (
            routed.get(adapter, math.inf),
            address.endswith(".1"),
            not address.startswith("192.168."),
            not address.startswith("10."),
        )

    return min(usable, key=doubts)[1] if usable else None


def _default_routes() -> dict[str, int]:
    """The metric of each adapter that has a default route. Only Linux has this table."""
    if not ROUTES.exists():
        return {}
    routes = csv.DictReader(ROUTES.read_text().replace(" ", "").splitlines(), delimiter="\t")
    return {route["Iface"]: int(route["Metric"]) for route in routes if route["Mask"] == "00000000"}


def address_of(host: str, port: int, key: str) -> Address:
    # Some cameras refuse a scheme in capitals, but only digits and capitals pack tightly enough for
    # the OLED. So the scheme gets a segment of its own, which segno's types do not know of.
    url = join_url(host, port, key)
    segments: Any = ["http", url.removeprefix("http")]
    return Address(host, port, key, on_the_oled(segno.make_qr(segments, version=2)))


def on_the_oled(code: segno.QRCode) -> Bitmap:
    """Dark modules on a lit square, as cameras expect."""
    scale = HEIGHT // (len(code.matrix) + 2)  # which leaves a margin of a module at least
    rows = [list(row) for row in code.matrix_iter(scale=scale, border=0)]
    margin = (HEIGHT - len(rows)) // 2
    columns = [(1 << HEIGHT) - 1] * HEIGHT
    for y, row in enumerate(rows, margin):
        for x, dark in enumerate(row, margin):
            if dark:
                columns[x] &= ~(1 << y)
    return Bitmap(tuple(columns), HEIGHT)


def qr_svg(address: Address) -> str:
    return (
        segno.make_qr(address.url)
        .svg_inline(border=3, light="#fff", omitsize=True)
        .replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
    )
