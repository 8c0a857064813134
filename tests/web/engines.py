"""The engines of older TVs and of Safari, behind the interface of `browsers.py`.

Each tab is a process of its own, which gives it its own cookies.
"""

import base64
import http.client
import itertools
import json
import os
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.web.browsers import OUTAGE, Tab
from tests.web.hosted import LOOPBACK, PATIENCE, eventually, free_port

BUILD = Path(__file__).parents[2] / "build"
_QUIETLY = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def in_engines(*names):
    return pytest.mark.parametrize("browser", names, indirect=True, scope="module")


in_all = in_engines("chromium", "firefox", "chromium69", "webkit")


def _request(port, method, path, body=None):
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=3 * PATIENCE)
    try:
        connection.request(method, path, None if body is None else json.dumps(body))
        return json.loads(connection.getresponse().read())
    finally:
        connection.close()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


class _OwnProcess(Tab):
    def _start(self, command, environment, **pipes):
        self._process = subprocess.Popen(
            command, env=environment, start_new_session=True, **_QUIETLY | pipes
        )
        try:
            eventually(lambda: _is_open(self._port))
            self._attach()
        except BaseException:
            self.close()
            raise

    def close(self):
        """With the processes that it has started."""
        os.killpg(self._process.pid, signal.SIGTERM)
        self._process.communicate()


class OldChromium:
    """The one that `.ci/old_chromium.sh` installs."""

    def __init__(self, version, home):
        self.version, self.home = version, home
        self.python = BUILD / f"chromium{version}/bin/python"

    def tab(self, size):
        return _OldChromiumTab(self, size)


class _OldChromiumTab(_OwnProcess):
    def __init__(self, browser, size):
        self._browser, self._port, self._socket = browser, free_port(), None
        self._numbers, self._loads, self.errors = itertools.count(), 0, []
        environment = {
            "HOME": browser.home,
            "QT_QPA_PLATFORM": "offscreen",
            "QT_QUICK_BACKEND": "software",
            "QTWEBENGINE_DISABLE_SANDBOX": "1",  # it is older than the C library's system calls
            "QTWEBENGINE_REMOTE_DEBUGGING": f"{LOOPBACK}:{self._port}",
        }
        command = [browser.python, Path(__file__).with_name("qt_window.py"), *map(str, size)]
        self._start(command, environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def _attach(self):
        (page,) = eventually(lambda: _request(self._port, "GET", "/json"))
        address = page["webSocketDebuggerUrl"]
        self._socket = connect(address, max_size=None, proxy=None, ping_interval=None).__enter__()
        for domain in ("Page", "Runtime", "Log"):
            self._ask(f"{domain}.enable")
        assert f"Chrome/{self._browser.version}." in self.run("navigator.userAgent")

    def _receive(self):
        message = json.loads(self._socket.recv(3 * PATIENCE))
        match message.get("method"), message.get("params"):
            case "Page.loadEventFired", _:
                self._loads += 1
            case "Runtime.exceptionThrown", {"exceptionDetails": details}:
                self.errors.append(str(details))
            case "Runtime.consoleAPICalled", {"type": "error", "args": values}:
                self.errors.append(str(values))
            case "Log.entryAdded", {"entry": {"level": "error", "text": text} as entry}:
                if not OUTAGE.search(text):
                    self.errors.append(f"{text} {entry.get('url', '')}")
        return message

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := self._receive()).get("id") != number:
            pass
        assert "result" in answer, answer
        return answer["result"]

    def _load(self, method, **params):
        before = self._loads
        self._ask(method, **params)
        while self._loads == before:
            self._receive()

    def visit(self, url):
        self._load("Page.navigate", url=url)

    def reload(self):
        self._load("Page.reload")

    def run(self, expression):
        answer = self._ask(
            "Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self._ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        """Qt drops the keys that DevTools sends."""
        assert self.run(f"document.execCommand('insertText', false, {json.dumps(text)})")

    def screenshot(self):
        self.run("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        path = self._browser.home / "screenshot.png"
        print(path, file=self._process.stdin, flush=True)
        assert self._process.stdout.readline() == "True\n"
        return path.read_bytes()

    def close(self):
        if self._socket:
            self._socket.close()
        super().close()


class WebKit:
    """WebKitGTK by WebDriver, on a screen of its own."""

    def __init__(self, home):
        self.home = home
        # Or the toolbar would keep the window wider than a phone.
        style = home / ".config/gtk-3.0/gtk.css"
        style.parent.mkdir(parents=True)
        style.write_text("* { min-width: 0; padding: 0; margin: 0; border-width: 0; }")
        style.with_name("settings.ini").write_text("[Settings]\ngtk-enable-animations = false\n")
        self._screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1200x24"],
            **_QUIETLY | {"stdout": subprocess.PIPE},
        )
        self.display = f":{int(self._screen.stdout.readline())}"

    def tab(self, size):
        return _WebKitTab(self, size)

    def close(self):
        self._screen.terminate()
        self._screen.communicate()


# WebDriver has no console. An error before this runs stops the page, which a test sees anyway.
# A picture's error does not say whether the box was away, so pictures are left to Chromium.
_KEEP_ERRORS = """void (() => {
  const keep = (error) => sessionStorage.errors = `${sessionStorage.errors || ""}${error}\\n`;
  console.error = keep;
  addEventListener("error", ({message, target}) => {
    if (!(target instanceof HTMLImageElement)) keep(message || target.src);
  }, true);
  addEventListener("unhandledrejection", ({reason}) => keep(reason));
  addEventListener("securitypolicyviolation", ({blockedURI}) => keep(blockedURI));
})()"""


class _WebKitTab(_OwnProcess):
    def __init__(self, browser, size):
        self._size, self._port, self._session, self._errors = size, free_port(), "/session", []
        environment = {
            "HOME": browser.home,
            "DISPLAY": browser.display,
            "NO_AT_BRIDGE": "1",
        }
        self._start(["WebKitWebDriver", f"--host={LOOPBACK}", f"--port={self._port}"], environment)

    def _attach(self):
        self._session += f"/{self._ask('', capabilities={})['sessionId']}"
        width, height = self._size
        toolbar = self.run("outerHeight - innerHeight")
        self._ask("/window/rect", x=0, y=0, width=width, height=height + toolbar)
        eventually(lambda: self.run("[innerWidth, innerHeight]") == [width, height])

    def _ask(self, path, method="POST", **body):
        answer = _request(self._port, method, self._session + path, body or None)["value"]
        assert not (isinstance(answer, dict) and "stacktrace" in answer), answer
        return answer

    @property
    def errors(self):
        if self.run("location.protocol") == "http:":
            kept = "[sessionStorage.errors || '', sessionStorage.removeItem('errors')][0]"
            self._errors += self.run(kept).splitlines()
        return self._errors

    def visit(self, url):
        assert self.errors is self._errors  # they are fetched before the page goes
        self._ask("/url", url=url)
        self.run(_KEEP_ERRORS)

    def reload(self):
        self._ask("/refresh", nothing=None)
        self.run(_KEEP_ERRORS)

    def run(self, expression):
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def _perform(self, kind, *actions):
        self._ask("/actions", actions=[{"type": kind, "id": kind, "actions": actions}])

    def click_at(self, x, y):
        presses = [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        self._perform("pointer", {"type": "pointerMove", "x": x, "y": y}, *presses)

    def type(self, text):
        self._perform(
            "key", *({"type": way, "value": key} for key in text for way in ("keyDown", "keyUp"))
        )

    def screenshot(self):
        return base64.b64decode(self._ask("/screenshot", "GET"))
