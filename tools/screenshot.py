"""Takes the page's picture in mid-game: `python -m tools.screenshot FILE`."""

import argparse
import asyncio
import shutil
import sys
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from PIL import Image

from liftboy.engine.table.model import Use
from liftboy.engine.table.pieces import Spot
from liftboy.errors import BadInput, DeviceError, LiftboyError
from liftboy_sim.simulator import Start
from liftboy_sim.web.commands import run_command
from liftboy_sim.web.server import LOOPBACK, listen, serving
from liftboy_sim.web.session import Session

_SEED, _TURN = 5, 6
_SEATS = [{"name": "Ana"}, {"level": "easy"}, {"level": "medium"}]


def _play(session: Session) -> None:
    """Ana guesses right in every other turn, and stops at a reveal."""
    run_command(session, {"do": "start", "game": "paternoster", "seats": _SEATS, "options": {}})
    table = session.table
    while table.seen and table.model and (advice := table.advice):
        view = table.seen.view
        if view.turn == _TURN and view.passenger and advice.choices:
            break
        if cards := [c for c in table.model.at(Spot("hand", 1)) if table.use(c) is Use.PLAY]:
            (lift,) = table.model.at(Spot("place", view.pawn))
            right = [card for card in cards if card.face == lift.face and view.turn % 2 == 0]
            table.click((right or cards)[0])
        elif advice.choices:
            table.choose(advice.choices[0].id)
        session.advance(1.5)
    session.advance(2)


async def _shoot(chromium: str) -> bytes:
    from playwright.async_api import async_playwright

    with Session(Start(seed=_SEED)) as session, listen(0) as listener:
        _play(session)
        async with serving(session, listener), async_playwright() as driver:
            browser = await driver.chromium.launch(executable_path=chromium)
            page = await browser.new_page(
                viewport={"width": 1440, "height": 900}, reduced_motion="reduce"
            )
            await page.goto(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
            await page.wait_for_selector("body[data-ready]")
            await page.wait_for_load_state("networkidle")
            return await page.screenshot()


def take(path: Path) -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (chromium and find_spec("playwright")):
        raise DeviceError("this needs Chromium on PATH, and 'pip install playwright'")
    picture = Image.open(BytesIO(asyncio.run(_shoot(chromium))))
    try:
        picture.save(path, "PNG", optimize=True)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}") from None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Take a picture of the page.")
    parser.add_argument("file", type=Path, help="the PNG to write")
    try:
        take(parser.parse_args().file)
    except LiftboyError as error:
        print(f"liftboy: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
