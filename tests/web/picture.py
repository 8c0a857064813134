"""`python -m tests.web.picture FILE [GAME]` lays real screens on a table, for the docs."""

import base64
import io
import shutil
import sys
from contextlib import closing

from playwright.sync_api import sync_playwright

from liftboy.games.paternoster.rules import Arrow, Guess
from liftboy.printing.art import COLOUR_HEX
from liftboy_sim.picture import as_image
from tests.web.browsers import Chromium
from tests.web.hosted import Hosted
from tests.web.party import Party

MOVES = """fix hand 1 1 2 4 5 8 9; fix hand 2 1 3 5 6 7; fix hand 3 2 3 4 5 6 7 9
fix arrows 1 1; fix arrows 2 1; fix arrows 3 1; roll 4"""
STYLE = """
body { margin: 0; height: 900px; overflow: hidden; background: linear-gradient(#d9cbb4, #bba98d 44%,
  #3d281b 44%, #7a5236 45%, #5c3c27); }
body > * { position: absolute; box-shadow: 0 14px 30px #0008; }
.tv { left: 415px; top: 22px; width: 650px; border: 10px solid #111; border-radius: 10px; }
.phone { width: 232px; border: solid #111; border-width: 18px 8px; border-radius: 26px; }
.box { left: 615px; top: 520px; width: 226px; padding: 22px; border-radius: 22px;
  background: #25565a; }
.box img { width: 210px; padding: 8px; border-radius: 6px; background: #000; }
.box i { display: inline-block; width: 30px; height: 30px; margin: 18px 3.8px 0; border-radius: 50%;
  box-shadow: 0 3px 3px #0008; }
"""
PLACES = ((44, 380, 6), (340, 428, -3), (912, 428, 3), (1208, 380, -6))  # left, top and degrees


def image(kind, png, style=""):
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return f'<img class="{kind}" style="{style}" src="{source}">'


def paternoster(party):
    party.take(1, Arrow(1))
    for seat in (2, 4):
        party.take(seat, Guess(seat, 5))


def goofspiel(party):
    party.box.do("pick 2 5; pick 4 5")


# For each game: its players, its moves so far, and what the phones then do.
SCENES = {
    "paternoster": (5, MOVES, paternoster),
    "goofspiel": (4, "prize 9; bid 1 10; bid 2 3; bid 3 12; bid 4 7; reveal; prize 11", goofspiel),
}


def scene(party, act):
    party.switch_tv_on()
    for seat in range(1, 5):
        party.take_over(seat)
    act(party)
    party.box.do("wait 3")
    party.phones[4].shows(".sealed")
    oled = io.BytesIO()
    as_image(party.box.run(lambda simulator: simulator.bench.panel.picture())).save(oled, "PNG")
    buttons = "".join(f'<i style="background: {code}"></i>' for code in COLOUR_HEX.values())
    parts = [image("tv", party.tv.screenshot())]
    parts.append(f'<div class="box">{image("", oled.getvalue())}{buttons}</div>')
    for phone, (left, top, degrees) in zip(party.phones.values(), PLACES, strict=True):
        style = f"left: {left}px; top: {top}px; rotate: {degrees}deg"
        parts.append(image("phone", phone.screenshot(), style))
    return f"<style>{STYLE}</style>{''.join(parts)}"


if __name__ == "__main__":
    game = sys.argv[2] if sys.argv[2:] else "paternoster"
    players, moves, act = SCENES[game]
    with (
        sync_playwright() as driver,
        closing(Chromium(driver, shutil.which("chromium"))) as browser,
        closing(Hosted(game, players, moves)) as box,
    ):
        page = browser.tab((1500, 900)).page
        page.set_content(scene(Party(box.switch_on(), browser), act))
        page.screenshot(path=sys.argv[1], quality=85)
