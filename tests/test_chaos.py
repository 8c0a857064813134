"""Random hands, loose wires and power cuts, thrown at a box that starts anywhere."""

from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from liftboy.box.home import Home
from liftboy.box.play.playing import Playing
from liftboy.engine.installed import pieces_by_label
from liftboy.errors import BadInput
from liftboy.events import Button
from liftboy.records import read_record
from liftboy.ui.language import translate
from liftboy.words import _
from tests.evening import Table

PRESSES = [f"press {button}" for button in (*Button, *["ok"] * 8, *["right"] * 3)]
HOLDS = [f"hold {button}" for button in Button]
TAPS = [f"tap {label}" for label in pieces_by_label() if label[:6] not in ("card 4", "card 5")]
WAITS = ["wait 0.2", "wait 3", "wait 3", "wait 21"]
WIRES = [f"{verb} {wire}" for verb in ("plug", "plug", "unplug") for wire in ("reader", "oled")]
ODD = ["tap uid 08010203", "down 2", "up 2", "put lift 3", "take lift 3", "wait 601"]
REMOTES = [f"seal {seat} {card}" for seat in (1, 2, 3) for card in (1, 4, 9)]
REMOTES += [f"next {seat}" for seat in (1, 2, 3)]
SLOW = [f"down {button}; wait 1; up {button}" for button in Button]
STARTS = [
    {},
    {"game": "blackout", "seconds": 3},
    {"game": "blackout", "players": 6, "track": "yes", "swaps": 2, "calls": "box"},
    {"game": "paternoster", "moves": "fix arrows 1 3;fix arrows 2 3;fix hand 3 1 2;roll 2"},
    {"game": "paternoster", "players": 1, "moves": "fix hand 1 1", "die": "table"},
    {"game": "blackout", "players": 4, "moves": "headstart 2 8;leave 3", "seconds": 3},
    {"game": "paternoster", "moves": "headstart 1 7;headstart 2 8;leave 3"},
]


class Evening(RuleBasedStateMachine):
    """The table raises on any bug in the firmware."""

    table = None

    @initialize(start=st.sampled_from(STARTS))
    def sit_down(self, start):
        self.table = Table(**start)

    @rule(
        line=st.one_of(
            *map(st.sampled_from, (PRESSES, HOLDS, TAPS, WAITS, WIRES, ODD, REMOTES, SLOW))
        )
    )
    def one_thing(self, line):
        self.table.do(line)

    @rule(random=st.randoms(use_true_random=True))
    def a_flurry(self, random):
        for kind in random.choices((PRESSES, HOLDS, TAPS, WAITS, REMOTES), (14, 1, 4, 2, 5), k=25):
            self.table.do(random.choice(kind))

    @rule(seat=st.integers(0, 5))
    def someone_leaves_or_comes_back(self, seat):
        table = self.table
        table.do("up 2; plug oled; wait 2; hold back")
        entry = translate(_("Sit out, come back"), table.simulator.language)
        with suppress(BadInput):  # this menu has no such entry
            table.choose(entry)
            table.press(*["right"] * seat, "ok")

    @rule()
    def a_power_cut(self):
        self.table.do("up 2; take lift 3; wait 1")
        before = self.table.saved
        self.table.do("powercut")
        after = self.table.saved
        assert (after.settings, after.tags, after.players) == (
            before.settings,
            before.tags,
            before.players,
        )
        assert after.games == before.games
        assert {m.seed: m for m in after.unfinished} == {m.seed: m for m in before.unfinished}
        if after.unfinished:
            self.table.do("press ok")

    @invariant()
    def the_record_replays_to_the_state(self):
        if self.table and (record := self.table.record):
            assert read_record(record.text).state == record.state

    def teardown(self):
        if self.table:
            with self.table:
                self.find_the_way_out()

    def find_the_way_out(self):
        """Holding back leads out of everything; a game is left through its pause menu."""
        table = self.table
        table.do("up 2; take lift 3; wait 1")
        for _try in range(8):
            scene = table.runtime.box.scene
            if isinstance(scene, Home):
                return
            table.do("hold back")
            if isinstance(scene, Playing) and table.runtime.box.scene is not scene:
                table.do("plug oled; wait 2")
                table.choose(translate(_("Main menu"), table.simulator.language))
        raise AssertionError(f"no way out of {table.runtime.box.scene}")


TestAnyEvening = Evening.TestCase
TestAnyEvening.settings = settings(max_examples=8, stateful_step_count=20)


@pytest.mark.long
def test_many_more_evenings():
    run_state_machine_as_test(Evening, settings=settings(max_examples=200, stateful_step_count=40))
