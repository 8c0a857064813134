"""A simulated box that serves its pages on loopback, and a browser without the browser."""

import gc
import http.client
import json
import socket
import threading
import time
from queue import Empty, SimpleQueue

from websockets.sync.client import connect

from liftboy.box.access import Address
from liftboy.devices.config import Listening
from liftboy.engine.offers import Offer
from liftboy.records import read_record
from liftboy.web.connections import Connections
from liftboy_sim import menus
from liftboy_sim.radio import StandInRadio
from liftboy_sim.simulator import Parts, Simulator, Start
from liftboy_sim.testing import record_text

LOOPBACK = "127.0.0.1"
PATIENCE = 20  # real seconds, which only a failing test waits out


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition):
    until = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < until, "it never happened"
        time.sleep(0.005)
    return found


class Hosted:
    """Its own thread is the box's loop. The clock moves only when a test says so."""

    def __init__(self, game=None, players=3, moves="", start=None, place=None, **options):
        record = read_record(record_text(game, players, moves, **options)) if game else None
        self.port = free_port()
        self._jobs = SimpleQueue()
        self.bugs = []
        self.radio = StandInRadio() if place else None
        if place:
            self.radio.move(place)
        listening = Listening(LOOPBACK, self.port)
        parts = Parts(phones=listening, radio=self.radio, on_wake=lambda: self._jobs.put(None))
        self._thread = threading.Thread(target=self._loop, args=(start or Start(record), parts))
        self._thread.start()
        self.browsers = []

    def _loop(self, start, parts):
        with Simulator(start, parts) as self.simulator:
            while (job := self._jobs.get()) != "stop":
                try:
                    self.simulator.wait(0)
                except Exception as bug:
                    self.bugs.append(bug)
                if job:
                    job()

    def run(self, task):
        """Gives the simulator to the task, on the box's loop."""
        answers = SimpleQueue()

        def job():
            try:
                answers.put((task(self.simulator), None))
            except Exception as error:
                answers.put((None, error))

        self._jobs.put(job)
        try:
            result, error = answers.get(timeout=PATIENCE)
        except Empty:
            raise AssertionError("the box's loop is stuck") from None
        if error:
            raise error
        return result

    def close(self):
        for browser in self.browsers:
            browser.close()
        self._jobs.put("stop")
        self._thread.join()
        assert self.bugs == []

    def do(self, lines):
        self.run(lambda simulator: simulator.do(lines.replace(";", "\n")))

    def choose(self, *labels):
        for label in labels:
            self.run(lambda simulator, label=label: menus.choose(simulator, label))

    @property
    def text(self):
        return " | ".join(self.run(lambda simulator: simulator.text))

    def view(self, seat=None):
        return self.run(lambda simulator: simulator.view(seat))

    @property
    def address(self):
        """Waits for the server."""

        def known(simulator):
            address = simulator.runtime.box.network.address
            return isinstance(address, Address) and address

        return eventually(lambda: self.run(known))

    def in_the_menu(self, *labels, then=""):
        """Does that in *Phones and TV*, and goes back to the game or to the main menu."""
        in_game = self.view() is not None
        if in_game:
            self.do("hold back")
        self.choose("Phones and TV", *labels)
        self.do(f"{then}; press back" + ("; press back" if in_game else ""))

    def switch_on(self):
        self.in_the_menu("Turn on", then="press back")
        assert self.address
        return self

    def grant(self):
        """The oldest request."""
        self.in_the_menu(then="press ok; press ok")

    def drop_sockets(self):
        """As when the Wi-Fi goes: each connection to the server ends with no goodbye."""
        dropped = 0
        for found in gc.get_objects():
            if type(found) is Connections and (transports := list(found._open)):
                for transport in transports:
                    loop = transport._loop  # None once the connection has ended by itself
                    if loop and transport.get_extra_info("sockname")[1] == self.port:
                        loop.call_soon_threadsafe(transport.abort)
                        dropped += 1
        assert dropped

    def stranger(self):
        self.browsers.append(Browser(self))
        return self.browsers[-1]

    def guest(self):
        """A browser that has scanned the code."""
        browser = self.stranger()
        browser.get(f"/{self.address.key}")
        return browser.open()

    def player(self, seat):
        """A guest that was granted this seat of the running game."""
        browser = self.guest()
        assert browser.send(do="ask", seat=seat, **{"for": "seat"}) is None
        self.grant()
        browser.until(lambda: browser.me["seat"] == seat and not browser.view["paused"])
        return browser

    def owner(self):
        browser = self.guest()
        browser.send(do="ask", **{"for": "owner"})
        self.grant()
        browser.until(lambda: browser.me["owner"])
        return browser


class Browser:
    """Keeps its cookie, and every message that it was sent."""

    def __init__(self, box):
        self.host = f"{LOOPBACK}:{box.port}"
        self.cookie = None
        self.socket = None
        self.state = {}
        self.heard = []

    def get(self, path, method="GET", body=None, **headers):
        own = {"Origin": f"http://{self.host}"} if method != "GET" else {}
        own |= {"Cookie": self.cookie} if self.cookie else {}
        sent = {name: value for name, value in (own | headers).items() if value is not None}
        connection = http.client.HTTPConnection(self.host, timeout=PATIENCE)
        try:
            connection.request(method, path, body, sent)
            response = connection.getresponse()
            response.body = response.read()
        finally:
            connection.close()
        if cookie := response.getheader("Set-Cookie"):
            self.cookie = cookie.partition(";")[0]
        return response

    def open(self, path="/live", origin=None):
        self.close()
        if self.cookie is None:
            self.get("/")
        self.socket = connect(
            f"ws://{self.host}{path}",
            origin=origin or f"http://{self.host}",
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            close_timeout=0.1,
        ).__enter__()
        self.receive()
        return self

    def close(self):
        if self.socket:
            self.socket.close()

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        message.pop("beat", None)
        if message:
            self.heard.append(message)
        self.state |= message
        return message

    def until(self, condition):
        until = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < until, f"it never happened: {self.state}"
            self.receive()

    def send(self, **command):
        """Gives the refusal, or None."""
        self.socket.send(json.dumps(command))
        while "refused" not in (message := self.receive()):
            pass
        return message["refused"]

    def take(self, intent, moment=None):
        """The offer with this intent. It answers the latest view, unless a moment is given."""
        moment = moment or self.catch_up().view["moment"]
        return self.send(do="offer", offer=Offer(intent).id, moment=moment)

    def catch_up(self):
        """The answer to a command comes after all that happened before it."""
        self.send(do="nothing")
        return self

    @property
    def me(self):
        return self.state["me"]

    @property
    def table(self):
        return self.state["table"]

    @property
    def view(self):
        return self.state["play"]

    @property
    def remote(self):
        return self.state["remote"]

    @property
    def lobby(self):
        return self.table["lobby"]
