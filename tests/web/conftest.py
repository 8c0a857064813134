"""LIFTBOY_SHOTS=folder keeps a picture of each screen that a browser test looks at."""

import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from liftboy.web import limits
from tests.web.browsers import Chromium, Firefox
from tests.web.engines import OldChromium, WebKit
from tests.web.hosted import Hosted
from tests.web.party import Party


@pytest.fixture
def host():
    """Makes a box with its server on. Takes the arguments of `table.start`."""
    with ExitStack() as stack:

        def host(*args, on=True, **options):
            box = Hosted(*args, **options)
            stack.callback(box.close)
            return box.switch_on() if on else box

        yield host


@pytest.fixture(scope="module")
def browser(request, tmp_path_factory):
    name = getattr(request, "param", "chromium")
    if name == "webkit":
        if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
            pytest.skip("needs Debian's webkit2gtk-driver and xvfb")
        with closing(WebKit(tmp_path_factory.mktemp(name))) as webkit:
            yield webkit
        return
    if name[-1].isdigit():
        old = OldChromium(name.removeprefix("chromium"), tmp_path_factory.mktemp(name))
        if not old.python.exists():
            pytest.skip("needs .ci/old_chromium.sh to be run")
        yield old
        return
    path = next(filter(None, map(shutil.which, (name, f"{name}-browser", f"{name}-esr"))), None)
    if path is None:
        pytest.skip(f"needs {name} on PATH")
    if name == "firefox":
        with closing(Firefox(path, tmp_path_factory.mktemp("firefox"))) as firefox:
            yield firefox
        return
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver, closing(Chromium(driver, path)) as chromium:
        yield chromium


@pytest.fixture
def gather(host, browser, request, monkeypatch):
    """A console's errors fail the test, an outage's aside. So do flaws on screen in a long test."""
    flaws, parties = [], []
    # Here all browsers have one address, and reload faster than any person.
    monkeypatch.setattr(limits, "HTTP_REQUESTS", limits.Rate(10_000, 10_000))

    def look(title, tab):
        if request.node.get_closest_marker("long") and isinstance(browser, Chromium):
            flaws.extend(f"{title}: {flaw}" for flaw in tab.flaws())
        if folder := os.environ.get("LIFTBOY_SHOTS"):
            Path(folder, f"{request.node.name} {title}.png").write_bytes(tab.screenshot())

    with ExitStack() as stack:

        def gather(*args, **options):
            party = Party(host(*args, **options), browser, look)
            parties.append(stack.enter_context(closing(party)))
            return party

        yield gather
        assert [error for party in parties for tab in party.tabs for error in tab.errors] == []
        assert flaws == []
