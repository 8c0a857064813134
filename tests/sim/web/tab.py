"""One browser tab on the page, worked as a player would."""

import time
from pathlib import Path

from playwright.sync_api import expect

expect.set_options(timeout=30_000)

# Notes each oscillator's pitches, to hear the buzzer.
_LISTEN = """
window.heard = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, at) {
  if (value > 1) heard.push(value);
  return set.call(this, value, at);
};
"""


class Tab:
    def __init__(self, page, served):
        self.page, self.served, self.errors = page, served, []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.gaps = None  # an endless iterator of seconds: each click is then made twice
        page.add_init_script(_LISTEN)
        page.goto(served.url)
        self.wait("body[data-ready]")

    def __call__(self, selector):
        return self.page.locator(selector)

    def until(self, condition):
        """Waits for a JavaScript expression to be true, and gives its value."""
        script = f"""async () => {{
            const one = (selector) => document.querySelector(selector);
            for (const end = Date.now() + 30000; Date.now() < end; ) {{
                const value = {condition};
                if (value) return value;
                await new Promise((tick) => setTimeout(tick, 10));
            }}
            throw Error(`not so, at: ${{one("#advice").textContent}}`);
        }}"""
        return self.page.evaluate(script)

    def wait(self, selector):
        self.until(f"Boolean(one({selector!r}))")

    def advice(self, *names):
        return self.until(f"{list(names)}.find((name) => name === one('#coach').dataset.advice)")

    def centre(self, selector):
        return self.until(f"""(() => {{
            const element = one({selector!r});
            element?.scrollIntoView({{block: "nearest"}});
            const box = element?.getBoundingClientRect();
            return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
        }})()""")

    def click(self, selector):
        """With the mouse, on whatever is uppermost there."""
        x, y = self.centre(selector)
        if self.gaps:
            self._click_twice(x, y, next(self.gaps))
        else:
            self.page.mouse.click(x, y)

    def _click_twice(self, x, y, gap):
        """The events carry their own times, as a mouse's do, so a busy machine widens no gap."""
        mouse, start = self.page.context.new_cdp_session(self.page), time.time()
        for at in (start, start + gap):
            time.sleep(max(0, at - time.time()))
            for edge in ("mousePressed", "mouseReleased"):
                event = {"type": edge, "x": x, "y": y, "button": "left", "clickCount": 1}
                mouse.send("Input.dispatchMouseEvent", event | {"timestamp": at})
        mouse.detach()

    def drag(self, selector, onto):
        self.page.mouse.move(*self.centre(selector))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(onto), steps=3)
        self.page.mouse.up()

    def choose(self, choice):
        self.click(f"[data-choice={choice}]")
        self.until(f"!one('[data-choice={choice}]')")

    def open_workbench(self, speed=1):
        self("#workbench summary").click()  # which waits, as the table above it may still grow
        self("#speed").select_option(str(speed))

    def seat(self, game, names, head_start=0, **options):
        self.click(f"[data-game={game}] [data-start=with-friends]")
        self.wait("#seating[open]")
        for index in range(self(".who-sits").count()):
            self(".who-sits").nth(index).select_option("person" if names[index:] else "nobody")
        for index, name in enumerate(names):
            self("#seats input").nth(index).fill(name)
        if head_start:
            self(".head-start").first.select_option(str(head_start))
        if options:
            self.click("#seating summary")
        for name, value in options.items():
            self(f"#options [name={name}]").select_option(str(value))
        self.click("#seating-start")

    def download(self, link):
        with self.page.expect_download() as download:
            self.click(link)
        return Path(download.value.path())

    def pieces(self):
        return self("#game-table").evaluate("""(mat) => [...mat.querySelectorAll("[data-piece]")]
            .map((piece) => [piece.parentElement.dataset.spot, piece.ariaLabel])""")
