"""Finds each kind of control that a phone can show, by using them all, and double-taps it."""

import re
from dataclasses import dataclass

import pytest

from liftboy.box.commands.command import Command
from liftboy.box.scene import Response
from liftboy.engine.installed import GAMES
from tests.games.snap import SNAP
from tests.web.auction import Auction
from tests.web.hosted import eventually

# Marks each control that can be seen with its kind, and gives the kinds. A link leaves the page,
# and a field or a list is the browser's own.
_KINDS = """[...document.querySelectorAll("button:enabled, summary")]
  .filter((control) => control.checkVisibility())
  .map((control) => {
    const { command = "", offer = "" } = control.dataset;
    const classes = (control.closest("summary") ? control.parentElement : control).className;
    const parts = [control.tagName, classes, command, offer.split("(")[0]];
    return (control.dataset.kind = parts.filter(Boolean).join(" "));
  })"""
# These listeners come after the page's own, so they hear what a control would.
_COUNT = """void (() => {
  window.counted = { presses: 0, clicks: 0, commands: 0 };
  document.addEventListener("pointerdown", () => counted.presses++, true);
  document.addEventListener("click", () => counted.clicks++, true);
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) { counted.commands++; send.call(this, text); };
})()"""


@dataclass(frozen=True)
class PutBack(Command):
    response: Response

    def outcome(self, _scene, _context):
        return self.response


def double_tap_everything(party, phone, done):
    """From this screen and all that its controls lead to, except for the kinds that are `done`."""

    def as_it_stands(simulator):
        box = simulator.runtime.box
        return PutBack(Response(box.scene, saved=box.saved, network=box.network))

    def settle():
        phone.shows("body:not([data-sending]) main:not([data-resting]) > *")
        return phone.run(_KINDS)

    def go(path):
        party.box.run(lambda simulator: simulator.run(start))
        phone.run("localStorage.clear()")
        phone.reload()
        for kind in path:
            eventually(lambda kind=kind: kind in settle())
            phone.run(f"document.querySelector('[data-kind=\"{kind}\"]').click()")
        return settle()

    settle()
    start = party.box.run(as_it_stands)
    paths = [[kind] for kind in go([])]
    while paths:
        *path, kind = paths.pop(0)
        if kind in done:
            continue
        done.add(kind)
        go(path)
        phone.run(_COUNT)
        phone.double_tap(f'[data-kind="{kind}"]')
        counted = phone.run("counted")
        # The race's button acts as the finger lands, and may be gone before there is a click.
        acted = counted["commands"] if "grab" in kind else counted["clicks"]
        assert counted["presses"] == acted == 1 >= counted["commands"], kind
        paths += [[*path, kind, further] for further in settle()]
    go([])


def words_in(kinds):
    return set(re.findall(r"[\w-]+", " ".join(kinds)))


@pytest.mark.long
def test_in_the_lobby(gather):
    party, done = gather("paternoster", 2), set()
    party.box.do("powercut")
    double_tap_everything(party, party.device("/"), done)
    phone = party.scan()
    double_tap_everything(party, phone, done)
    for selector in ("[data-command=seating]", ".guest", "[data-sit=red]"):
        phone.touch(selector)
    phone.shows(".seats")
    for lines in ("press 2; press 3", "press ok; press ok"):
        party.box.do(lines)
        double_tap_everything(party, phone, done)
    assert words_in(done) >= {
        *("ask", "resume", "seating", "sit", "same-players", "game", "free", "move-up", "computer"),
        *("start", "ready", "grab", "name", "guest", "rename", "rules", "help", "invite"),
    }


@pytest.mark.long
def test_in_paternoster(gather):
    party, done = gather("paternoster", 2, "fix arrows 1 3; fix arrows 2 3; fix hand 2 5"), set()
    double_tap_everything(party, party.scan(), done)
    ana, ben = party.take_over(1), party.take_over(2)
    for lines, phone in (
        ("wait 1", ana),
        ("press ok; press right", ben),
        ("wait 1", ana),
        ("press ok", ana),
        ("wait 3; tap lift 5", ben),
        ("press 1; press 2; press ok", ben),
    ):
        party.box.do(lines)
        double_tap_everything(party, phone, done)
    assert words_in(done) >= {
        *("RollDie", "Guess", "Arrow", "TakeArrowBack", "Cancel", "StopTimer", "ClaimRight"),
        *("DropClaim", "NameCard", "change", "open", "scores", "seat", "rematch"),
    }


@pytest.mark.long
def test_in_blackout(gather):
    party, done = gather("blackout", track="yes"), set()
    ana = party.take_over(1)
    for lines in ("wait 1", ";".join(f"press {n}" for n in range(1, 7)), "press ok; wait 20"):
        party.box.do(lines)
        double_tap_everything(party, ana, done)
    assert words_in(done) >= {
        *("GiveDisc", "StartTimer", "GivePlace", "EndSwaps", "CallColour", "DrawCall"),
        *("SayFound", "SayMissed"),
    }


@pytest.mark.long
@pytest.mark.parametrize(("game", "intent"), [(SNAP, "Score"), (Auction(), "Bid")])
def test_in_an_installed_game(gather, monkeypatch, game, intent):
    monkeypatch.setitem(GAMES, game.name, game)
    party, done = gather(game.name, 2), set()
    double_tap_everything(party, party.take_over(1), done)
    assert intent in words_in(done)
