"""In the guest: does what a phone's browser does. `phone.py URL [STEP…]`.

It opens the page at that address, and keeps its cookie for the next time. A step is a command for
the page's WebSocket in JSON, a path to get, or a path and, after a space, JSON or a file to post.
It prints the answer to the last path, or else all that the page has been told.
"""

import asyncio
import json
import sys
from pathlib import Path

import aiohttp

COOKIES = Path("/run/phone-cookies")


async def visit(url: str, steps: list[str]) -> object:
    cookies = aiohttp.CookieJar(unsafe=True)  # like a browser's, it keeps those of a bare address
    if COOKIES.exists():
        cookies.load(COOKIES)
    async with aiohttp.ClientSession(cookie_jar=cookies, raise_for_status=True) as browser:
        async with browser.get(url) as page:
            if "<script" not in await page.text():
                sys.exit("this is not the page")
        cookies.save(COOKIES)
        origin = page.url.origin()
        async with browser.ws_connect(origin / "live", origin=str(origin)) as socket:
            answer = told = await socket.receive_json()
            for step in steps:
                if step.startswith("/"):
                    answer = await request(browser, str(origin), *step.split(" ", 1))
                    continue
                await socket.send_str(step)
                told.pop("answered", None)
                while "answered" not in told:
                    told |= await socket.receive_json()
            return answer


async def request(browser: aiohttp.ClientSession, origin: str, path: str, body: str = "") -> object:
    content = Path(body).read_bytes() if body.startswith("/") else body.encode()
    method, headers = "POST" if body else "GET", {"Origin": origin}
    async with browser.request(
        method, origin + path, data=content or None, headers=headers, raise_for_status=False
    ) as response:
        return {"status": response.status, "text": await response.text()}


print(json.dumps(asyncio.run(visit(sys.argv[1], sys.argv[2:]))))
