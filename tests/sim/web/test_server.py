import asyncio
import http.client
import re
import signal
import socket
import subprocess
import sys

import aiohttp
import pytest

from liftboy.web.files import page_files
from liftboy_sim.simulator import Start
from tests.sim.web.served import Served


@pytest.fixture
def served():
    served = Served(Start())
    yield served
    served.stop()


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=20)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    connection.close()
    return response


def talk(served, conversation):
    async def run():
        async with aiohttp.ClientSession() as client, asyncio.timeout(30):
            await conversation(lambda **more: client.ws_connect(f"{served.url}live", **more))

    asyncio.run(run())


async def hear(line, part, check=bool):
    while not (part in (changes := await line.receive_json()) and check(changes[part])):
        pass
    return changes[part]


@pytest.mark.parametrize("path", ["/", "/live", "/script", "/record"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test:80"},
        {"Host": "localhost:80@example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(idle, path, headers):
    assert get(idle.port, path, **headers).status == 403


@pytest.fixture(scope="module")
def idle():
    served = Served(Start())
    yield served
    served.stop()


def test_the_page_is_served_under_a_strict_policy_and_names_no_other_site(idle):
    page = get(idle.port, "/", Host=f"localhost:{idle.port}")
    assert (page.status, "liftboy" in page.text) == (200, True)
    policy = page.getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    addresses = {
        a
        for f in page_files("liftboy_sim.web").values()
        for a in re.findall(r"https?://[^\"' ]+", f.text)
    }
    assert addresses == {"http://www.w3.org/2000/svg"}


@pytest.mark.long
@pytest.mark.parametrize("game", ["blackout", "paternoster"])
def test_each_games_pieces_are_offered_as_a_pdf(idle, game):
    answer = get(idle.port, f"/print/a4/{game}")
    assert answer.text.startswith("%PDF")
    assert f'"{game}-en-a4.pdf"' in answer.getheader("Content-Disposition")


def test_a_pdf_of_an_unknown_game_is_refused_in_words(idle):
    answer = get(idle.port, "/print/a4/chess")
    assert answer.status == 404 and "No game has that name" in answer.text


def test_there_is_no_record_outside_a_game(idle):
    assert get(idle.port, "/record").status == 404


def test_nonsense_is_declined_and_the_line_stays_open(served):
    async def conversation(connect):
        line = await connect()
        for text in ("{", "[" * 4000, "7", '{"do": "down", "button": "eject"}', '{"do": []}'):
            await line.send_str(text)
            assert "did not understand" in await hear(line, "declined")
        await line.send_json({"do": "down", "button": "ok"})
        assert await hear(line, "down") == ["ok"]

    talk(served, conversation)


def test_a_tab_that_closes_lets_go_of_its_button(served):
    async def conversation(connect):
        one, other = await connect(), await connect()
        await one.send_json({"do": "down", "button": "3"})
        await hear(other, "down")
        await one.close()
        await hear(other, "down", lambda down: down == [])

    talk(served, conversation)


def test_secrets_and_traffic_go_only_to_the_tab_with_the_workbench_open(served):
    async def conversation(connect):
        maker, guest = await connect(), await connect()
        await maker.send_json({"do": "watch", "on": True})
        start = {"do": "start", "game": "paternoster", "seats": [{"name": ""}], "options": {}}
        await maker.send_json(start)
        hidden = (await hear(maker, "secrets")).values()
        assert sorted(secret["face"] for secret in hidden) == list(range(1, 10))
        await maker.send_json({"do": "press", "button": "ok"})
        await hear(maker, "traffic")
        # The guest has seen all that the maker did, once it sees what was asked for afterwards.
        await maker.send_json({"do": "speed", "times": 2})
        changes = [await guest.receive_json()]
        while changes[-1].get("bench", {}).get("speed") != 2:
            changes.append(await guest.receive_json())
        assert any(change.get("table") for change in changes)
        assert not any(change.get("secrets") or "traffic" in change for change in changes)

    talk(served, conversation)


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_command_takes_a_free_port_and_stops_cleanly(tmp_path, stop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        wanted = taken.getsockname()[1]
        command = [sys.executable, "-m", "liftboy", "sim", "--no-browser", "--port", str(wanted)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, "--data", tmp_path], **pipes) as box:
            try:
                port = int(re.search(r"http://127.0.0.1:(\d+)/", box.stdout.readline())[1])
                assert port != wanted
                assert get(port, "/").status == 200
                box.send_signal(stop)
                assert (box.wait(20), box.stderr.read()) == (0, "")
            finally:
                box.kill()
