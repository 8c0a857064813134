"""The scripts that all pages share, in a real browser."""

import threading
import time

import pytest

from tests.web.hosted import PATIENCE, eventually

pytestmark = pytest.mark.long

SENDING = "import('/common/connection.js').then(({state}) => state.sending.map((sent) => sent.do))"


@pytest.fixture
def party(gather):
    return gather()


@pytest.fixture
def tab(party):
    tab = party.device("/owner")
    tab.shows(".door")
    return tab


@pytest.fixture
def answer(party, tab):
    """The box is busy until this is called."""
    busy, free = threading.Event(), threading.Event()
    work = threading.Thread(
        target=party.box.run, args=[lambda _simulator: (busy.set(), free.wait(PATIENCE))]
    )
    work.start()
    assert busy.wait(PATIENCE)
    yield free.set
    free.set()
    work.join()


def test_a_command_is_sending_until_the_box_has_answered_it(tab, answer):
    tab.touch(".door .big")
    assert tab.run(SENDING) == ["ask"] and tab.has("body[data-sending]") and not tab.has(".code")
    answer()
    tab.shows("body:not([data-sending])")
    assert tab.run(SENDING) == [] and tab.has(".code")


def test_after_a_lost_connection_nothing_is_sending_and_commands_work_again(party, tab, answer):
    tab.touch(".door .big")
    assert tab.run(SENDING) == ["ask"]
    party.box.drop_sockets()
    eventually(lambda: tab.run(SENDING) == [])
    answer()
    tab.shows("body:not([data-lost])")
    tab.run("import('/common/connection.js').then(({send}) => send({do: 'withdraw'}))")
    tab.shows("body:not([data-sending]) .door .big")


def test_a_page_can_take_any_language_and_a_name_is_never_read_as_a_pattern(tab):
    script = """import('/common/words.js').then(async ({useLanguage, _, n_}) => {
      const said = [];
      for (const code of ["fr", "de", "en"]) {
        await useLanguage(code);
        said.push([0, 1, 2].map((n) => n_("{n} game", "{n} games", n)).join(", "));
        said.push(document.getElementById("lost").textContent);
      }
      return [...said, _("Remove {name}?", {name: "$& {name}"})];
    })"""
    assert tab.run(script) == [
        *("0 partie, 1 partie, 2 parties", "Recherche du boîtier…"),
        *("0 Partien, 1 Partie, 2 Partien", "Suche die Box…"),
        *("0 games, 1 game, 2 games", "Looking for the box…"),
        "Remove $& {name}?",
    ]


def test_a_touch_soon_after_the_last_at_about_the_same_place_does_nothing(tab):
    """The events carry their own times, so a busy machine widens no gap."""
    screen, start = tab.page.context.new_cdp_session(tab.page), time.time()
    tab.run("void addEventListener('click', () => window.clicks++)")

    def actions(pointer, *touches):
        nonlocal start
        start += 5
        tab.run("window.clicks = 0")
        for seconds, pixels in touches:
            event = {"x": 100 + pixels, "y": 20, "button": "left", "clickCount": 1}
            event |= {"pointerType": pointer, "timestamp": start + seconds}
            for edge in ("mousePressed", "mouseReleased"):
                screen.send("Input.dispatchMouseEvent", event | {"type": edge})
        return tab.run("window.clicks")

    assert actions("pen", (0, 0), (0.4, 20)) == 1
    assert actions("pen", (0, 0), (0.3, 0), (0.6, 0)) == 1
    assert actions("pen", (0, 0), (0.5, 0)) == 2
    assert actions("pen", (0, 0), (0.1, 50)) == 2
    assert actions("mouse", (0, 0), (0.1, 3)) == 1
    assert actions("mouse", (0, 0), (0.1, 20)) == 2
