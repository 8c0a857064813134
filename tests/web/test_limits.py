"""What the server refuses, and how soon."""

import socket
from contextlib import ExitStack

import pytest
from aiohttp import web
from websockets.exceptions import ConnectionClosed, InvalidStatus

from liftboy.box.access import MOST_DEVICES, MOST_REQUESTS, OWNER_IDLE_SECONDS, Access
from liftboy.box.play import remotes
from liftboy.box.web_snapshot import SnapshotBuilder
from liftboy.errors import FirmwareBug
from liftboy.web import limits, server
from liftboy.web.limits import Allowance, Rate
from liftboy.web.live import REPLACED
from tests.web.hosted import LOOPBACK, PATIENCE, eventually


def test_foreign_hosts_and_origins_are_refused(host):
    box = host()
    phone = box.guest()
    for name in ("evil.example", "127.0.0.1.evil.example", "localhost;x", "192.0.2.1", ""):
        assert phone.get("/", Host=name).status == 403
    for origin in ("http://evil.example", "null", f"http://{LOOPBACK}:1"):
        assert phone.get("/qr.svg", Origin=origin).status == 403
        with pytest.raises(InvalidStatus, match="403"):
            phone.open(origin=origin)
    assert phone.get("/", "POST", Origin=None).status == 403
    page = phone.get("/", Host=f"localhost:{box.port}")
    assert page.status == 200 and "default-src 'none'" in page.getheader("Content-Security-Policy")
    assert "HttpOnly" in page.getheader("Set-Cookie")


def test_a_route_under_owner_needs_the_owners_rights_and_each_use_renews_them(host, monkeypatch):
    async def echo(request):
        return web.Response(body=await request.read())

    def with_a_route(*args, real=server._application):
        application = real(*args)
        application.add_routes([web.post("/owner/echo", echo)])
        return application

    monkeypatch.setattr(server, "_application", with_a_route)
    box = host()
    owner = box.owner()
    for other in (box.stranger(), box.guest()):
        assert other.get("/owner/echo", "POST", b"x").status == 403
    assert owner.get("/owner/echo", "POST", b"x" * (limits.BODY_BYTES + 1)).status == 413
    for idle, status in ((0.9, 200), (0.9, 200), (1, 403)):
        box.do(f"wait {idle * OWNER_IDLE_SECONDS}")
        assert owner.get("/owner/echo", "POST", b"x").status == status


def test_nonsense_is_answered_and_a_long_message_ends_the_socket(host):
    phone = host().guest()
    wrong_types = '{"do": "sit", "colour": [], "name": {}}', '{"do": "computer", "level": {}}'
    for text in (
        "",
        "{",
        "[" * limits.MESSAGE_BYTES,
        "null",
        '{"do": "game", "game": 1}',
        *wrong_types,
    ):
        phone.socket.send(text)
        while "refused" not in (message := phone.receive()):
            pass
        assert message["refused"] == remotes.NOT_UNDERSTOOD.message
    phone.socket.send("x" * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        phone.until(lambda: False)


def test_too_many_messages_end_the_socket_and_a_new_one_brings_no_more(host, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", Rate(3, 0))
    box = host()
    phone = box.guest().catch_up().catch_up().catch_up()
    for _ in range(2):
        with pytest.raises(ConnectionClosed, match="1008"):
            phone.open().catch_up()
    assert box.guest().catch_up()


def test_too_many_requests_are_refused(host, monkeypatch):
    monkeypatch.setattr(limits, "HTTP_REQUESTS", Rate(2, 0))
    browser = host().stranger()
    assert [browser.get("/").status for _ in range(3)] == [200, 200, 429]


def test_strangers_cannot_take_all_the_pages_or_all_the_requests(host):
    box = host()
    strangers = [box.stranger().open() for _ in range(limits.STRANGERS_PAGES)]
    with pytest.raises(InvalidStatus, match="503"):
        box.stranger().open()
    answers = [stranger.send(do="ask", **{"for": "in"}) for stranger in strangers]
    assert answers.count(None) == MOST_REQUESTS // 2
    assert answers[-1] == remotes.TOO_MANY_REQUESTS.message
    assert box.guest().send(do="ask", **{"for": "owner"}) is None


def test_a_devices_oldest_page_gives_way_to_its_newest(host):
    box = host()
    first = box.guest()
    for _ in range(limits.PAGES_PER_DEVICE):
        newest = box.stranger()
        newest.cookie = first.cookie
        newest.open()
    with pytest.raises(ConnectionClosed) as closed:
        first.until(lambda: False)
    assert closed.value.rcvd.code == REPLACED
    assert newest.catch_up().me["in"]


def test_connections_past_the_limit_are_closed_at_once_and_silent_ones_in_time(host, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 3)
    monkeypatch.setattr(server, "ROUND_SECONDS", 0.02)
    box = host()
    phone = box.guest()
    with ExitStack() as stack:
        *silent, extra = (
            stack.enter_context(socket.create_connection((LOOPBACK, box.port), PATIENCE))
            for _ in range(3)
        )
        assert extra.recv(1) == b""
        monkeypatch.setattr(limits, "IDLE_CONNECTION_SECONDS", 0)
        assert silent[0].recv(1) == b""
    assert phone.catch_up().me["in"]


def test_a_port_that_is_taken_is_told_on_the_oled_and_tried_again(host, monkeypatch, capsys):
    monkeypatch.setattr(server, "ROUND_SECONDS", 0.02)
    box = host(on=False)
    with socket.create_server((LOOPBACK, box.port)):
        box.choose("Phones and TV", "Turn on")
        eventually(lambda: "The port for phones does not open" in box.text)
    assert box.address and capsys.readouterr().err.count("[phones]") == 1


def test_the_oled_follows_the_network_as_it_comes_and_goes(host, monkeypatch):
    monkeypatch.setattr(server, "ROUND_SECONDS", 0.02)
    box = host()
    box.choose("Phones and TV", "Show the QR code")
    for found, words in ((None, "No network"), ("192.168.100.200", "192.168. | 100.200")):
        monkeypatch.setattr(server, "host_for", lambda _address, found=found: found)
        eventually(lambda words=words: words in box.text)


def test_an_allowance_comes_back_with_time():
    now = 0.0
    allowance = Allowance(Rate(2, 0.5), lambda: now)
    assert [allowance.spend("a") for _ in range(3)] == [True, True, False] and allowance.spend("b")
    now = 2.0
    assert [allowance.spend("a") for _ in range(2)] == [True, False]


def test_a_full_list_of_devices_forgets_the_oldest_without_a_seat():
    access = Access(devices=tuple(map(str, range(MOST_DEVICES)))).with_device("new", {"0"})
    assert (access.devices[:2], access.devices[-1]) == (("0", "2"), "new")


def test_a_bug_in_the_server_is_logged_once_and_the_game_goes_on(host, monkeypatch):
    box = host("paternoster")
    with monkeypatch.context() as patch:
        patch.setattr(SnapshotBuilder, "build", lambda *_: 1 / 0)
        with pytest.raises(FirmwareBug):
            box.do("press ok")
        box.do("wait 5; tap card 1 4; hold back")
    assert box.view().seats[0].sealed
    box.choose("Phones and TV", "Show the QR code")
    assert "hit a bug" in box.text
    box.do("press back")
    box.choose("Turn off", "Turn on")
    assert box.guest().view["paused"]


def test_a_server_that_met_a_bug_in_a_game_is_back_once_that_game_is_left(host, monkeypatch):
    box = host("paternoster")
    with monkeypatch.context() as patch:
        patch.setattr(SnapshotBuilder, "build", lambda *_: 1 / 0)
        with pytest.raises(FirmwareBug):
            box.do("press ok")
        box.do("hold back")
    box.choose("Main menu")
    assert box.guest().lobby["stage"] == "seating"
