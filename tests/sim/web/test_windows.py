"""The box's own server beside the simulator's page. All traffic stays on loopback."""

import http.client
import json
import socket
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from websockets.sync.client import connect

from liftboy.box.commands.access import Grant
from liftboy.box.commands.owner import StoreChanged
from liftboy.cli import main
from liftboy.devices.config import Listening
from liftboy.web.commands import run_command
from liftboy_sim.simulator import Parts, Start
from liftboy_sim.web import server, windows
from liftboy_sim.web.session import Session
from tests.sim.table.player import COMPUTER, PERSON, Player, replayed
from tests.sim.web.served import Served
from tests.web.hosted import LOOPBACK, PATIENCE, Browser, eventually, free_port


class Laptop:
    """The simulator's page, without the browser."""

    def __init__(self, stack):
        self.port = free_port()  # of the box's own server
        self.served = Served(Start(), parts=Parts(phones=Listening(LOOPBACK, self.port)))
        stack.callback(self.served.stop)
        self._stack, self.state = stack, {}
        address = f"ws://{LOOPBACK}:{self.served.port}/live"
        self.socket = stack.enter_context(connect(address, proxy=None, max_queue=None))
        self.until(lambda: self.state)

    def until(self, condition):
        while not condition():
            self.state |= json.loads(self.socket.recv(PATIENCE))

    def send(self, **command):
        self.socket.send(json.dumps(command))

    def get(self, path, host=LOOPBACK):
        connection = http.client.HTTPConnection(LOOPBACK, self.served.port, timeout=PATIENCE)
        connection.request("GET", path, headers={"Host": f"{host}:{self.served.port}"})
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def window(self, name, **more):
        query = urlencode(
            {"ticket": self.state["remotes"]["windows"]["ticket"], "name": name} | more
        )
        response = self.get(f"/window?{query}", f"{name}.localhost")
        browser = Browser(SimpleNamespace(port=self.port))
        self._stack.callback(browser.close)
        browser.cookie = response.getheader("Set-Cookie").partition(";")[0]
        browser.location = response.getheader("Location")
        return browser.open().catch_up()


@pytest.fixture
def laptop():
    with ExitStack() as stack:
        yield Laptop(stack)


def test_each_window_is_a_device_with_its_own_rights(laptop):
    laptop.send(do="start", game="paternoster", seats=[PERSON, PERSON, COMPUTER], options={})
    laptop.until(lambda: laptop.state["table"])
    links = laptop.state["remotes"]["windows"]["phones"]
    assert links == [{"name": "phone1", "seat": 1}, {"name": "phone2", "seat": 2}]
    windows = [laptop.window(**link) for link in (*links, {"name": "tv"}, {"name": "owner"})]
    rights = [(w.me["in"], w.me["seat"], w.me["owner"]) for w in windows]
    assert rights == [(True, 1, False), (True, 2, False), (True, None, False), (True, None, True)]
    assert windows[2].location == f"http://tv.localhost:{laptop.port}/tv"


def test_a_window_needs_the_ticket_and_a_windows_host_gets_nothing_else(laptop):
    for query in ("name=owner", "name=owner&ticket=wrong", "name=owner&ticket=%C3%A9"):
        assert laptop.get(f"/window?{query}", "owner.localhost").status == 403
    assert laptop.get("/qr.svg").status == 403
    for path in ("/", "/live", "/script", "/record"):
        assert laptop.get(path, "phone1.localhost").status == 403


def test_the_saved_script_plays_again_what_phones_did(laptop):
    ana = laptop.window("phone1")
    laptop.send(do="speed", times=10)
    assert ana.send(do="game", game="paternoster", options={}) is None
    assert ana.send(do="sit", colour="blue", name="Anaïs") is None
    for command in ("start", "ready"):
        assert ana.send(do=command) is None
    ana.until(lambda: ana.state["play"])

    def intend(kind):
        def offered():
            return [o["id"] for o in ana.state["remote"]["offers"] if o["id"].startswith(kind)]

        ana.until(offered)
        moment = ana.state["play"]["moment"]
        assert ana.send(do="offer", offer=offered()[-1], moment=moment) is None

    for kind in ("RollDie", "Guess", "CloseTurn"):
        intend(kind)
    record = laptop.get("/record").text
    with replayed(laptop.get("/script").text) as again:
        assert again.record.text == record
    assert "Anaïs" in record
    assert "reveal" in record


def test_a_phone_finds_its_seat_again_after_the_box_restarts(laptop):
    laptop.send(do="start", game="paternoster", seats=[COMPUTER, PERSON], options={})
    laptop.until(lambda: laptop.state["table"])
    phone = laptop.window("phone1", seat=2)
    laptop.send(do="kit", kit="none")
    laptop.until(lambda: laptop.state["bench"]["kit"] == "none")

    def reconnected():
        try:
            return phone.open()
        except OSError:
            return None

    assert eventually(reconnected).me["seat"] == 2


def answer(session, command):
    task = partial(run_command, command)
    session.web_tasks.hand_over(task, lambda: task(session.simulator.runtime))
    session.answer_browsers()


def test_a_scanned_code_is_logged_but_the_script_ends_at_a_change_that_has_no_line():
    with Session(Start()) as session:
        answer(session, Grant("abc"))
        assert not session.log.ended
        answer(session, StoreChanged(session.simulator.saved.with_player("Ana")))
        session.do("press ok")
        assert session.log.ended
        assert "press ok" not in session.log.script
        with replayed(session.log.script) as again:
            assert again.saved.access.devices == ("abc",)
        Player(session).start("paternoster", PERSON)
        assert not session.log.ended


@pytest.mark.parametrize(("flags", "for_phones"), [([], LOOPBACK), (["--lan"], "0.0.0.0")])
def test_only_the_boxs_own_server_ever_leaves_loopback(monkeypatch, tmp_path, flags, for_phones):
    """Notes each address that is asked for, and opens loopback in its place."""
    asked, create_server = {}, socket.create_server

    def on_loopback(address):
        listener = create_server((LOOPBACK, 0 if address[1] in (8123, 8124) else address[1]))
        asked[listener.getsockname()[1]] = address[0]
        return listener

    async def look(session, listener, *_rest):
        assert session.simulator.saved.access.on == bool(flags)
        session.switch_phones_on()
        del asked[session.phones.port]  # that was only a probe
        eventually(lambda: session.answer_browsers() or session.simulator.is_serving)
        assert asked == {listener.getsockname()[1]: LOOPBACK, session.phones.port: for_phones}
        asked.clear()

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(server, "_until_stopped", look)
    assert main(["sim", "--data", str(tmp_path), *flags]) == 0
    assert not asked


@pytest.mark.parametrize("flag", ["--lan", "--box-only"])
def test_the_pages_flags_are_refused_with_a_script(flag, capsys):
    assert main(["sim", "--script", "-", flag]) == 2
    assert "are for the page" in capsys.readouterr().err


def test_the_voice_is_printed_in_the_terminal(tmp_path):
    (tmp_path / "game").write_text("game paternoster\nplayers Ana")
    command = [sys.executable, "-m", "liftboy", "sim", "--no-browser", "--port", "0", "--voice"]
    command += ["--lang", "fr", "--from", tmp_path / "game", "--data", tmp_path / "store"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as box:
        try:
            assert box.stdout.readline() == "Ana, lance le dé.\n"
        finally:
            box.kill()


@pytest.mark.long
def test_in_a_browser_one_click_gives_a_phone_that_plays_and_then_the_box_stands_alone(visit):
    with ExitStack() as stack:
        served = Served(Start(), parts=Parts(phones=Listening(LOOPBACK, free_port())))
        stack.callback(served.stop)
        tab = visit(served)
        stack.callback(tab.page.close)
        tab.click("[data-game=paternoster] [data-start=play]")
        with tab.page.context.expect_page() as opened:
            tab.click("[data-window=phone1]:has(.chip)")
        stack.callback(opened.value.close)
        opened.value.click("[data-offer^=RollDie]")
        tab.advice("lay-on-phone")
        tab.click("#add-keypad")
        tab.click("[data-pair='1']")
        tab.wait(".keypad .about p")
        tab.click("#open-menu")
        tab.click("#box-only")
        tab.until("one('#oled').offsetWidth > 1000 && !one('#mat').offsetWidth")


def test_two_simulators_get_a_port_each_though_neither_serves_phones_yet(monkeypatch):
    monkeypatch.setattr(windows, "USUAL_PORT", free_port())
    with windows.listening(lan=False) as first, windows.listening(lan=False) as second:
        assert first.port == windows.USUAL_PORT != second.port
    with windows.listening(lan=False) as later:
        assert later.port == windows.USUAL_PORT
