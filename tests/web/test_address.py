"""Which address the box gives out, and its QR code."""

import ifaddr
import pytest
import zxingcpp
from PIL import Image, ImageFilter

from liftboy.devices.config import EVERY_ADDRESS
from liftboy.web import address

HEADING = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT"


@pytest.fixture
def chosen(monkeypatch, tmp_path):
    """Takes each adapter's address, and the metric of those that have a default route."""

    def chosen(addresses, routes=None):
        adapters = [
            ifaddr.Adapter(
                name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("::1", 0, 0), 64, name)]
            )
            for name, ip in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(address, "ROUTES", tmp_path / "route")
        if routes is not None:
            rows = [(name, "0038A8C0", 0, "00FFFFFF") for name in addresses]
            rows += [(name, "00000000", metric, "00000000") for name, metric in routes.items()]
            lines = ["{}\t{}\t01B2A8C0\t0003\t0\t0\t{}\t{}\t0\t0\t0".format(*row) for row in rows]
            address.ROUTES.write_text("".join(f"{line:127}\n" for line in (HEADING, *lines)))
        return address.host_for(EVERY_ADDRESS)

    return chosen


def test_the_address_with_the_default_route_is_given_out(chosen):
    own = {"vboxnet0": "192.168.56.1", "wlan0": "192.168.178.23", "eth0": "172.20.0.7"}
    assert chosen(own, {"wlan0": 600}) == "192.168.178.23"
    assert chosen(own, {"wlan0": 600, "eth0": 100}) == "172.20.0.7"
    assert chosen(own, {"vboxnet0": 0}) == "192.168.56.1"


@pytest.mark.parametrize("routes", [None, {}], ids=["no table of routes", "no default route"])
def test_without_a_route_it_is_the_likeliest_to_be_from_a_home_router(chosen, routes):
    assert chosen({"a": "192.168.56.1", "b": "192.168.178.23"}, routes) == "192.168.178.23"
    assert chosen({"a": "172.17.0.2", "b": "10.0.0.5"}, routes) == "10.0.0.5"
    assert chosen({"a": "10.8.0.2", "b": "192.168.1.20"}, routes) == "192.168.1.20"
    assert chosen({"lo": "127.0.0.1", "hotspot": "10.42.0.1"}, routes) == "10.42.0.1"
    assert chosen({"lo": "127.0.0.1", "a": "169.254.3.4"}, routes) is None


def test_the_longest_address_fits_the_oleds_code_with_its_scheme_in_small_letters():
    key = address.new_key()
    columns = address.address_of("192.168.178.123", 65535, key).qr.columns
    pixels = bytes(255 * (column >> y & 1) for y in range(64) for column in columns)
    photo = Image.frombytes("L", (64, 64), pixels).resize((384, 384), 0).rotate(8, expand=True)
    (code,) = zxingcpp.read_barcodes(photo.filter(ImageFilter.BoxBlur(2)))
    assert code.text == f"http://192.168.178.123:65535/{key}"
