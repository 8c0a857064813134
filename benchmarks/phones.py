"""The server, in `liftboy run` on loopback: a touch's way to eight screens, a flood, and memory."""

import asyncio
import hashlib
import json
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from os import environ
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import aiohttp

from benchmarks.row import Row
from liftboy.box.access import Access
from liftboy.engine.match import Match
from liftboy.engine.offers import Offer
from liftboy.games.blackout.intents import StartTimer
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess
from liftboy.records import read_record
from liftboy.store.saving import Store
from liftboy_sim.testing import record_text

LOOPBACK = "127.0.0.1"
TOUCHES, SECONDS, MOST_MEGABYTES = 700, 20, 80
TOKENS = [str(number) * 43 for number in range(8)]  # six phones and two TVs
_PAUSE = 0.04  # seconds between touches, in which the OLED gets its frame

# It answers each line of its input with what it has noted since the last. After "again" it goes
# back to the game as it was stored, so that a turn never has more moves than a real one.
_BOX = """
import json, sys, threading, time
from functools import partial
from benchmarks.wires import I2C_BYTE, Commits
from liftboy.box.scene import Response
from liftboy.cli import main, run
from liftboy.devices import hardware, pi

class Bus:  # like the real one, it lets other threads run meanwhile
    def write_i2c_block_data(self, address, register, data):
        time.sleep((2 + len(data)) * I2C_BYTE)
    def __getattr__(self, name):
        return lambda *args: 0

def open_i2c(wires):
    import serial, smbus2  # as on a Pi
    return Bus()

def play(self, tune, now, real=hardware.Hardware.play):
    real(self, tune, now)
    tones.append(time.monotonic())

def report():
    for line in open(0):
        peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
        loaded = sum(name.split(".")[0] == "aiohttp" for name in list(sys.modules))
        facts = {"commits": commits.seconds, "tones": tones, "bytes": int(peak) * 1024}
        print(json.dumps(facts | {"aiohttp": loaded}), flush=True)
        commits.seconds.clear()
        tones.clear()
        if line.strip() == "again":
            runtime.post(again)

def again():
    from liftboy.box.commands.owner import StoreChanged
    return runtime.box.run(StoreChanged(stored), runtime.now)

def switch(made, listening, real=run.Switch, **more):
    global runtime, stored
    runtime, stored = made, made.box.saved
    return real(made, listening, **more)

def ready(watchdog):
    threading.Thread(target=report, daemon=True).start()

commits, tones = Commits(), []
pi.MockWires.open_i2c, hardware.Hardware.play, run.Watchdog.ready = open_i2c, play, ready
run.Store, run.Switch = partial(run.Store, connect=commits.connect), switch
main(["run", "--data", sys.argv[1], "--config", sys.argv[1] + "/liftboy.toml"])
"""
_BARE = """
import sys
from aiohttp import web

async def live(request):
    page = web.WebSocketResponse(compress=False)
    await page.prepare(request)
    pages.append(page)
    async for _message in page:
        for other in pages:
            await other.send_str(text)
    return page

pages, text = [], '{"play":"' + "x" * int(sys.argv[2]) + '"}'
application = web.Application()
application.add_routes([web.get("/live", live)])
web.run_app(application, host="127.0.0.1", port=int(sys.argv[1]), print=None, shutdown_timeout=0)
"""
_FLOOD = """
import asyncio, sys
import aiohttp

async def one(number, session, url):
    global sent
    while True:
        try:
            if number % 2:
                sent += 1
                async with session.get(url + ("/", "/AAAAAAAAAA", "/qr.svg")[number % 3]) as answer:
                    await answer.read()
            else:
                sent += 1
                async with session.ws_connect(url + "/live") as page:
                    for _ in range(100):
                        await page.send_json({"do": "ask", "for": "owner"})
                        sent += 1
                    async for _message in page:
                        pass
        except (aiohttp.ClientError, OSError):
            pass

async def flood(url, token):
    headers = {"Cookie": "liftboy=" + token}
    async with aiohttp.ClientSession(headers=headers) as session:
        tasks = [asyncio.create_task(one(number, session, url)) for number in range(32)]
        await asyncio.wait(tasks, timeout=float(sys.argv[3]))
        print(sent, flush=True)
        for task in tasks:
            task.cancel()

sent = 0
asyncio.run(flood(*sys.argv[1:3]))
"""


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def _process(code: str, *args: object) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        [sys.executable, "-c", code, *map(str, args)],
        env=environ | {"GPIOZERO_PIN_FACTORY": "mock"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def _report(box: "subprocess.Popen[str]", then: str = "") -> Any:
    assert box.stdin and box.stdout
    print(then, file=box.stdin, flush=True)
    return json.loads(box.stdout.readline())


@contextmanager
def _box(game: str, moves: str, *, on: bool) -> Iterator[tuple["subprocess.Popen[str]", int]]:
    """A box that offers to resume this game, with a phone at each of its six seats."""
    devices = tuple(hashlib.sha256(f"0 {token}".encode()).hexdigest() for token in TOKENS)
    record = read_record(record_text(game, 6, moves))
    match = Match.from_moves(record.game, record.setup, record.moves, 0)
    seats = tuple(replace(s, phone=d) for s, d in zip(match.seats, devices, strict=False))
    with tempfile.TemporaryDirectory() as folder:
        store, port = Store(Path(folder)), _free_port()
        saved = store.load().with_new_match(replace(match, seats=seats))
        store.save(replace(saved, access=Access(on, devices)))
        store.close()
        Path(folder, "liftboy.toml").write_text(f'[phones]\naddress = "{LOOPBACK}"\nport = {port}')
        with _process(_BOX, folder) as process:
            yield process, port


@asynccontextmanager
async def _screens(port: int) -> AsyncIterator[list[Any]]:
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        pages: list[Any] = []
        async with asyncio.timeout(60):
            while len(pages) < len(TOKENS):
                headers = {"Cookie": f"liftboy={TOKENS[len(pages)]}"}
                try:
                    url = f"http://{LOOPBACK}:{port}/live"
                    pages.append(await session.ws_connect(url, headers=headers))
                except aiohttp.ClientConnectorError:  # it is still starting
                    await asyncio.sleep(0.1)
        yield pages


async def _next_play(page: Any) -> str:
    while '"play":' not in (text := await page.receive_str(timeout=10)):
        pass
    return str(text)


async def _to_all(pages: list[Any]) -> str:
    """Waits until each has been told of a change, and gives the first one's message."""
    texts = [await _next_play(page) for page in pages]
    return texts[0]


async def _resume(pages: list[Any]) -> str:
    await _to_all(pages)
    await pages[0].send_json({"do": "resume"})
    return await _to_all(pages)


def _touch(intent: object, last_message: str) -> str:
    moment = json.loads(last_message)["play"]["moment"]
    return json.dumps({"do": "offer", "offer": Offer(intent).id, "moment": moment})


# The roller spends an arrow, another seat cancels it, and five seats seal.
_TURN = [(1, Arrow(1)), (2, Cancel(2)), *((seat, Guess(seat, seat)) for seat in range(1, 6))]


async def _timed(pages: list[Any], seat: int, command: str) -> tuple[float, str]:
    await asyncio.sleep(_PAUSE)
    before = time.perf_counter()
    await pages[seat - 1].send_str(command)
    text = await _to_all(pages)
    return time.perf_counter() - before, text


async def _broadcasts() -> list[Row]:
    ours, bare, bare_port = [], [], _free_port()
    async with AsyncExitStack() as stack:
        moves = "fix arrows 1 1; fix arrows 2 1; roll 3"
        box, port = stack.enter_context(_box("paternoster", moves, on=True))
        pages = await stack.enter_async_context(_screens(port))
        text = await _resume(pages)
        size = len(json.dumps(json.loads(text)["play"]))  # the part that every touch sends
        stack.enter_context(_process(_BARE, bare_port, size))
        bare_pages = await stack.enter_async_context(_screens(bare_port))
        while len(ours) < TOUCHES:
            wholes = []
            await asyncio.sleep(_PAUSE)
            _report(box)
            for seat, intent in _TURN:
                command = _touch(intent, text)
                whole, text = await _timed(pages, seat, command)
                wholes.append(whole)
                bare.append((await _timed(bare_pages, seat, command))[0])
            facts = _report(box, then="again")
            commits = facts["commits"]
            ours += [whole - commit for whole, commit in zip(wholes, commits, strict=True)]
            text = await _to_all(pages)
    slowest, bare_slowest = (quantiles(times, n=100)[-1] for times in (ours, bare))
    ratio = median(ours) / median(bare)  # the bare server's 99th percentile is mostly noise
    megabytes = facts["bytes"] / 1e6
    return [
        Row(
            f"A touch → all eight screens, commit apart (median, 99th percentile of {TOUCHES})",
            f"{median(ours) * 1e3:.2f} ms, {slowest * 1e3:.2f} ms",
            f"a bare aiohttp broadcast: {median(bare) * 1e3:.2f} ms, {bare_slowest * 1e3:.2f} ms",
            ratio,
            "at most 3×, by the median",
            ratio <= 3,
        ),
        Row(
            "Peak memory with the server on and eight screens",
            f"{megabytes:.1f} MB",
            f"{MOST_MEGABYTES} MB",
            megabytes / MOST_MEGABYTES,
            "under 1×",
            megabytes < MOST_MEGABYTES,
        ),
    ]


async def _timer_under_a_flood() -> Row:
    with _box("blackout", "", on=True) as (box, port):
        async with _screens(port) as pages:
            text = await _resume(pages)
            await asyncio.sleep(1)
            _report(box)
            await pages[0].send_str(_touch(StartTimer(), text))
            with _process(_FLOOD, f"http://{LOOPBACK}:{port}", TOKENS[-1], SECONDS) as flood:
                while '"step":"call"' not in await _next_play(pages[0]):
                    pass
                assert flood.stdout
                sent = int(flood.stdout.readline())
            started, *_ticks, ended = _report(box)["tones"]
    took = ended - started
    what = f"The 20-second timer, beep to beep, under {sent:,} requests and messages"
    holds = abs(took / SECONDS - 1) <= 0.001
    return Row(what, f"{took:.4f} s", "20 s", took / SECONDS, "within 0.1%", holds)


def _imports() -> Row:
    counts = []
    for on in (False, True):
        with _box("blackout", "", on=on) as (box, port):
            _report(box)
            for _ in range(100 if on else 10):
                with suppress(ConnectionError), socket.create_connection((LOOPBACK, port)):
                    break
                time.sleep(0.3)
            counts.append(_report(box)["aiohttp"])
    when_off, when_on = counts
    what = "Modules of aiohttp that are loaded with the server off"
    return Row(what, str(when_off), f"on: {when_on}", when_off / when_on, "0", when_off == 0)


def measure() -> list[Row]:
    return [*asyncio.run(_broadcasts()), asyncio.run(_timer_under_a_flood()), _imports()]
