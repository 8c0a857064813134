"""Real browsers behind one small interface: Chromium by Playwright, Firefox by WebDriver BiDi."""

import base64
import itertools
import json
import re
import subprocess
import time
from contextlib import contextmanager
from importlib.resources import files

from websockets.sync.client import connect

from tests.web.hosted import LOOPBACK, PATIENCE, eventually

PHONE, TV = (360, 640), (1920, 1080)
# What Chromium logs by itself when the box goes away under a socket, or under a picture on its way.
OUTAGE = re.compile(
    "WebSocket connection|net::ERR_(CONNECTION_|SOCKET_|EMPTY_RESPONSE|CONTENT_LENGTH_)"
)

# Where a finger would land, once the element is there, enabled and not covered.
_SPOT = """(() => {
  const element = document.querySelector(%s);
  if (!element || element.disabled) return null;
  element.scrollIntoView({block: "center"});
  const {x, y, width, height} = element.getBoundingClientRect();
  const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return element.contains(document.elementFromPoint(...spot)) ? spot : null;
})()"""
# A page ignores a touch that comes soon after the last, at about the same place. True if it waited.
_NO_DOUBLE_TAP = """(async ([x, y]) => {
  const {doubleTapDue} = await import("/common/double-tap.js");
  const [lastX, lastY] = window.lastSpot || [x, y];
  window.lastSpot = [x, y];
  if (Math.hypot(x - lastX, y - lastY) > 40) return false;
  await new Promise((done) => setTimeout(done, doubleTapDue() + 10));
  return true;
})(%s)"""
# To preload a style sheet, axe would add an inline copy of it, which the pages refuse.
_SERIOUS = """axe.run({preload: false}).then(({violations}) => violations
  .filter(({impact}) => impact === "serious" || impact === "critical")
  .map(({id, nodes}) => `${id}: ${nodes[0].html}`))"""


class Tab:
    """A device of its own, with its own cookies."""

    def touch(self, selector):
        self.click_at(*self._spot(selector))

    def _spot(self, selector):
        spot = self._find(selector)
        if self.run(_NO_DOUBLE_TAP % json.dumps(spot)):
            return self._find(selector)  # the page may have changed meanwhile
        return spot

    def _find(self, selector):
        try:
            return eventually(lambda: self.run(_SPOT % json.dumps(selector)))
        except AssertionError:
            raise AssertionError(f"cannot touch {selector}: {self.text} {self.errors}") from None

    def has(self, selector):
        return self.run(f"Boolean(document.querySelector({json.dumps(selector)}))")

    def shows(self, selector):
        try:
            return eventually(lambda: self.has(selector))
        except AssertionError:
            raise AssertionError(f"no {selector} in: {self.text} {self.errors}") from None

    def says(self, words):
        try:
            return eventually(lambda: words in self.text)
        except AssertionError:
            raise AssertionError(f"no '{words}' in: {self.text} {self.errors}") from None

    @property
    def text(self):
        return " ".join(self.run("document.body.innerText").split())

    def flaws(self):
        """What axe-core finds serious, and anything that sticks out sideways."""
        self.run("document.getAnimations().forEach((animation) => animation.finish())")
        if not self.run("Boolean(window.axe)"):
            axe = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
            self.run(f"(() => {{ {axe} }}).call(window)")
        too_wide = self.run("document.documentElement.scrollWidth > innerWidth")
        return self.run(_SERIOUS) + (["wider than the screen"] if too_wide else [])


class Chromium:
    def __init__(self, driver, path):
        # With no graphics card, emulating one costs most of the time.
        lightly = ["--disable-gpu", "--disable-software-rasterizer"]
        self._browser = driver.chromium.launch(executable_path=path, args=lightly)

    def tab(self, size):
        viewport = {"width": size[0], "height": size[1]}
        options = {"viewport": viewport, "has_touch": size == PHONE, "reduced_motion": "reduce"}
        return _ChromiumTab(self._browser.new_context(**options))

    def close(self):
        self._browser.close()


class _ChromiumTab(Tab):
    def __init__(self, context):
        self.close = context.close
        page = self.page = context.new_page()
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._on_console)
        self.visit, self.reload, self.click_at = page.goto, page.reload, page.mouse.click
        self.type, self.screenshot = page.keyboard.type, page.screenshot

    def _on_console(self, message):
        if message.type == "error" and not OUTAGE.search(message.text):
            self.errors.append(message.text)

    @contextmanager
    def _finger_at(self, x, y, when):
        """It ends once the page has had the click, or has dropped it."""
        devtools = self.page.context.new_cdp_session(self.page)
        down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": when}
        up = {"type": "touchEnd", "touchPoints": [], "timestamp": when + 0.04}
        devtools.send("Input.dispatchTouchEvent", down)
        yield
        devtools.send("Input.dispatchTouchEvent", up)
        devtools.detach()

    def tap_at(self, x, y, when=None):
        with self._finger_at(x, y, when or time.time()):
            pass

    def finger_on(self, selector):
        """A tap that lasts as long as the `with` block."""
        return self._finger_at(*self._spot(selector), time.time())

    def double_tap(self, selector, gap=0.2):
        """The second tap lands once the page has changed, however long a busy machine takes.

        It carries the time at which a finger would have come, and is a little off the first.
        """
        (x, y), first = self._spot(selector), time.time()
        for when, slip in ((first, 0), (first + gap, 6)):
            self.tap_at(x + slip, y + slip, when)
            eventually(lambda: not self.has("[data-sending], [data-resting]"))

    def run(self, expression):
        return self.page.evaluate(expression)


class Firefox:
    def __init__(self, path, profile):
        # With no DNS it reaches nothing but the box, and one process for all tabs is lighter.
        settings = {
            "ui.prefersReducedMotion": 1,
            "network.dns.disabled": True,
            "fission.autostart": False,
            "dom.ipc.processCount": 1,
        }
        lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in settings.items()]
        (profile / "user.js").write_text("\n".join(lines))
        self._process = subprocess.Popen(
            [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={"HOME": str(profile)},
        )
        self._numbers = itertools.count()
        self.errors = []
        try:
            announced = profile / "WebDriverBiDiServer.json"
            port = json.loads(eventually(lambda: announced.exists() and announced.read_text()))
            address = f"ws://{LOOPBACK}:{port['ws_port']}/session"
            self._socket = connect(address, max_size=None, proxy=None).__enter__()
            self.ask("session.new", capabilities={})
            self.ask("session.subscribe", events=["log.entryAdded"])
        except BaseException:
            self._process.kill()
            raise

    def ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(3 * PATIENCE))).get("id") != number:
            entry = answer["params"]
            if entry["level"] == "error" and "ws://" not in entry["text"]:
                self.errors.append(entry["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def tab(self, size):
        return _FirefoxTab(self, size)

    def close(self):
        self._socket.close()
        self._process.terminate()
        self._process.wait()


class _FirefoxTab(Tab):
    def __init__(self, firefox, size):
        self._ask, self.errors = firefox.ask, firefox.errors
        self._user = self._ask("browser.createUserContext")["userContext"]
        self._id = self._ask("browsingContext.create", type="window", userContext=self._user)[
            "context"
        ]
        viewport = {"width": size[0], "height": size[1]}
        self._ask("browsingContext.setViewport", context=self._id, viewport=viewport)

    def visit(self, url):
        self._ask("browsingContext.navigate", context=self._id, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._id, wait="complete")

    def run(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": self._id},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def _perform(self, kind, *actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self._ask("input.performActions", context=self._id, actions=[source])

    def click_at(self, x, y):
        presses = [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        self._perform("pointer", {"type": "pointerMove", "x": x, "y": y}, *presses)

    def type(self, text):
        text = text.replace("\n", "\ue007")  # WebDriver's code for Enter
        self._perform(
            "key", *({"type": way, "value": key} for key in text for way in ("keyDown", "keyUp"))
        )

    def screenshot(self):
        return base64.b64decode(
            self._ask("browsingContext.captureScreenshot", context=self._id)["data"]
        )

    def close(self):
        self._ask("browser.removeUserContext", userContext=self._user)
