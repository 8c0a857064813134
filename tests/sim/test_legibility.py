"""At each step, who acts and the one thing that matters are at least 14 pixels high."""

import pytest

from liftboy.games.blackout import words as blackout
from liftboy.games.blackout.view import StepName as BlackoutStep
from liftboy.games.paternoster import words as paternoster
from liftboy.games.paternoster.view import StepName as PaternosterStep
from liftboy.records import read_record
from liftboy.ui.fonts import BOLD, TALL
from liftboy.ui.language import LANGUAGES, translate
from liftboy.words import _
from liftboy_sim.kits import Kit
from liftboy_sim.simulator import Simulator, Start
from tools.gallery import shots, visitor
from tools.gallery.proof import Proof

LEAST = 14
LONG = "Maximiliane-Bartholomea"
BLACKOUT = f"game blackout; players {LONG}, Ben, Green, Dan, Élise, Finn"
PATERNOSTER = f"game paternoster; players {LONG}, Ben, Chloé, Dan, Élise, Finn"
ROLLED = f"{PATERNOSTER}; fix arrows 1 1; roll 3"
COUNTED = "press ok; wait 3"
COMPUTERS = "choose Blackout; choose Rulebook; " + "; ".join(
    f"press {n}; press right; choose easy" for n in (1, 2, 3)
)
RACE = "choose Paternoster; choose Rulebook; press 1; press 2; press ok"
ROUND = "press ok, wait 3, press ok, press right" + ", press ok, press right" * 4
WON = "fix hand 2 1; roll 1; " + "; ".join(f"guess {seat} 1" for seat in range(1, 7)) + "; reveal 1"

# The step, a record, what is done, and the words that must be large: who, then what.
SCREENS = [
    ("lay-out", BLACKOUT, "", ["☺1 Max", blackout._("6 discs, face up")]),
    ("lay-out", f"{BLACKOUT}; option track yes", "press 1", ["☺1 Max", *"123456"]),
    ("lay-out", "", f"{COMPUTERS}; press ok", ["☺1 ⚙Bip", *"♥▲★■●◆"]),
    ("memorise", BLACKOUT, "press ok", [_("Memorise!"), "19"]),
    ("swap", "", f"{COMPUTERS}; press ok; press ok; hold ok", ["☺1 ⚙Bip", *"123456"]),
    ("call", BLACKOUT, "press ok; hold ok", ["☺1 Max", blackout._("Discs face down!")]),
    ("call", f"{BLACKOUT}; call red; flip red", "", ["☺1 Max", *"▲★■●◆"]),
    ("call", f"{BLACKOUT}; call red; flip red; leave 1", "", [_("Anyone"), *"▲★■●◆"]),
    ("seek", f"{BLACKOUT}; call red", "", ["☺2 Ben", _("Red")]),
    ("seek", f"{BLACKOUT}; call green", "press left", [_("Player {n}", n=3), _("Green")]),
    (
        "over",
        "game blackout; players A, B, C; option seconds 3; fix score 2 9",
        f"3 times {ROUND}",
        ["☺2 B"],
    ),
    ("roll", PATERNOSTER, "", ["♥ Max", paternoster._("Roll!")]),
    ("lay", ROLLED, "", ["♥ Max", "3", paternoster._("All lay a card")]),
    ("lay", ROLLED, "press right; tap card 2 1", ["♥ Max", "3+1", *"★■●◆"]),
    ("countdown", ROLLED, "press ok", [_("Turn over in…"), "2"]),
    ("lift", ROLLED, COUNTED, ["♥", paternoster._("Tap the lift")]),
    ("lift", ROLLED, f"unplug reader; wait 20; {COUNTED}", ["♥", "1", paternoster._("Chef")]),
    ("result", ROLLED, f"{COUNTED}; tap lift 4", [*"♥▲★■●◆", "4", _("Astronaut")]),
    ("name-card", ROLLED, f"{COUNTED}; tap lift 4; hold 2", ["▲ Ben", "1", paternoster._("Chef")]),
    ("over", f"{PATERNOSTER}; {WON}", "", ["▲ Ben"]),
    ("over", f"{PATERNOSTER}; fix hand 3 1; {WON}", "", [_("Shared win!")]),
    (None, f"{BLACKOUT}; call red", "powercut", ["☺2 Ben", "?"]),
    (None, ROLLED, "powercut", ["♥ Max", "?"]),
    (None, "", RACE, [paternoster._("Lay out the ring")]),
    (None, "", f"{RACE}; press ok", [paternoster._("Grab the die!"), _("Wait for the beep")]),
    (None, "", f"{RACE}; press ok; wait 4", [paternoster._("Grab the die!"), _("Now!")]),
    (None, "", "choose Timer and die", ["20", "3-2-1"]),
    (None, "", "choose Timer and die; press left", [_("Memorise!"), "19"]),
    (None, "", "choose Timer and die; press right", [_("Turn over in…"), "2"]),
]


def large_words(proof):
    return [text for text, rows in proof.heights() if rows >= LEAST]


@pytest.mark.parametrize(("step", "record", "actions", "expected"), SCREENS)
def test_who_acts_and_what_matters_are_large(step, record, actions, expected):
    start = Start(read_record(record.replace(";", "\n")) if record else None, Kit.ALL)
    with Simulator(start) as box:
        for action in filter(None, actions.split(";")):
            visitor.act(box, action)
        box.wait(0.4)
        view = box.view()
        assert (view and view.step) == step
        for language in LANGUAGES:
            for large_print in (False, True):
                proof = Proof(language, box.clock.now())
                shots.draw(box.runtime.box, proof, large_print=large_print)
                large = large_words(proof)
                for words in expected:
                    assert any(translate(words, language) in text for text in large), (words, large)
                if large_print and step:  # all else is dropped; these two are low in any font
                    assert {text for text, _rows in proof.heights()} <= {*large, "·", "✓"}


def test_every_step_is_measured():
    assert {step for step, *_rest in SCREENS} == {*BlackoutStep, *PaternosterStep, "over", None}


def test_the_measure_counts_only_ink_that_is_still_there():
    proof = Proof("en", 0)
    proof.text("Åg", 0, 0, font=BOLD)
    proof.text("H", 0, 20, font=TALL)
    proof.text("E", 0, 40, font=TALL)
    proof.clear(50, 64)
    assert large_words(proof) == ["H"] and dict(proof.heights())["H"] == LEAST
