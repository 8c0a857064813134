"""One box and its table. Only script lines reach the box, so the log plays it all again."""

import math
import secrets
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar

from liftboy.box.commands.access import TurnPhonesOn
from liftboy.box.commands.command import Command
from liftboy.box.commands.shortcuts import OpenGame, UseReaders
from liftboy.errors import LiftboyError
from liftboy.events import Button, Device, Glow
from liftboy.ui.language import translate
from liftboy.words import Words
from liftboy_sim.browsers import command_line
from liftboy_sim.kits import Kit
from liftboy_sim.observer import ASLEEP, Observer, interlude
from liftboy_sim.radio import StandInRadio
from liftboy_sim.simulator import Parts, Simulator, Start
from liftboy_sim.table.page_table import PageTable
from liftboy_sim.web.log import Log, wait_line
from liftboy_sim.web.table_file import TableFile
from liftboy_sim.web_task_queue import WebTaskQueue
from liftboy_sim.words import _

_LOOK_SECONDS = 0.1  # how often the table looks at the box
_CONTACT_SECONDS = 0.02  # no finger is quicker, however close together its two messages arrive
_HURRY = 3
_BOUNCES = (0.0006, 0.0009, 0.0005, 0.0012)  # seconds between a worn contact's extra edges
_NOT_UNDERSTOOD = _("The box did not understand that. Reload the page.")
_NOT_SAVING = _(
    "The box cannot save just now, so this would lose the game. Use the box’s own menu."
)

T = TypeVar("T")


def _mark(members: set[T], member: T, present: bool) -> None:
    if present:
        members.add(member)
    else:
        members.discard(member)


class Declined(Exception):
    """A command from the page was not carried out."""

    def __init__(self, why: Words = _NOT_UNDERSTOOD) -> None:
        super().__init__(translate(why))
        self.why = why


class Session:
    def __init__(self, start: Start, parts: Parts | None = None) -> None:
        self.web_tasks = WebTaskQueue()
        self.radio = StandInRadio()
        self._parts = replace(
            parts or Parts(), hand_over=self.web_tasks.hand_over, radio=self.radio
        )
        self.phones = self._parts.phones  # where the box's own server listens, when it is on
        self.ticket = secrets.token_urlsafe()  # for opening that server's pages from this one
        self.windows: dict[str, str] = {}  # the device in each phone's window, by its name
        self.now = 0.0  # simulated seconds, which go on across restarts
        self.speed = 1
        self.hurried = False  # whoever watches a demo wants it faster
        self.bouncing = False
        self.kit = start.tags
        self.down: set[Button] = set()
        self.fingers: set[Button] = set()  # those of them that a person holds down
        self.unplugged: set[Device] = set()
        self.on_tone: Callable[[float, int], None] = lambda _at, _hertz: None
        self._on_traffic: Callable[[str, str], None] | None = None
        self._observer = Observer()
        with ExitStack() as stack:
            if start.data is None:
                folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="liftboy-"))
                start = replace(start, data=Path(folder))
            assert start.data
            self.table_file = TableFile(start.data)
            saved = self.table_file.read() or {}
            self.table = PageTable(self.do, saved)
            self.keypads: set[int] = set(saved.get("keypads", ()))  # those that lie on the page
            self._boot(start)
            self._scratch = stack.pop_all()
        self._look()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        # The table's last gesture may have moved the game on since it looked.
        self.table.let_go()
        self._look(may_act=False)
        self._save_table()
        self.simulator.close()
        self._scratch.close()

    def _boot(self, start: Start) -> None:
        simulator = self.simulator = Simulator(start, self._parts)
        try:
            self.log = Log(simulator.snapshot())
        except LiftboyError:  # the box has said so, and plays on in memory
            self.log = Log(None)
        booted = self.now
        self.wait(0)
        simulator.bench.on_tone = lambda hertz: self.on_tone(booted + simulator.clock.now(), hertz)
        simulator.bench.on_traffic = self._on_traffic
        self._after_a_boot()

    def _after_a_boot(self) -> None:
        if self.table.is_away:
            self.run(UseReaders(on=False))

    def listen(self, on_traffic: Callable[[str, str], None] | None) -> None:
        self._on_traffic = self.simulator.bench.on_traffic = on_traffic

    def do(self, line: str) -> None:
        self.simulator.do(line)
        self.log.add(line)
        self.table.hand.saw(line, self.now)
        match line.split():
            case ["down" | "up" as how, button]:
                _mark(self.down, Button(button), how == "down")
            case ["unplug" | "plug" as how, device]:
                _mark(self.unplugged, Device(device), how == "unplug")
            case ["powercut"]:
                self._after_a_boot()

    def wait(self, seconds: float) -> None:
        """Time passes for the box alone."""
        microseconds = math.ceil(seconds * 1e6)
        self.simulator.do(wait_line(microseconds))
        self.log.wait(microseconds)
        self.now += microseconds / 1e6

    def advance(self, seconds: float) -> None:
        """Time passes for the box and the table."""
        until = self.now + seconds
        self._look()
        while self.now < until:
            due = self.table.hand.due
            self.wait(max(0, min(until, self.now + _LOOK_SECONDS, due or until) - self.now))
            self._look()
        self._save_table()
        if self.log.nearly_full and self._at_rest:
            self.restart()

    def _save_table(self) -> None:
        self.table_file.write(self.table.saved() | {"keypads": sorted(self.keypads)})

    def answer_browsers(self) -> None:
        for line in self.web_tasks.answer(self.simulator):
            if line:
                self.log.add(line)
            else:
                self.log.end()
            self._look()

    def switch_phones_on(self) -> None:
        if not self.simulator.saved.access.on:
            self.run(TurnPhonesOn())

    def set_box_only(self, on: bool) -> None:
        """A laptop has no reader, so the box must not ask for the simulated pieces' tags."""
        if on != self.table.is_away:
            self.settle()
            self.table.put_away(on)
            self.speed = 1
            self.run(UseReaders(on=not on))

    def _look(self, *, may_act: bool = True) -> None:
        runtime, bench = self.simulator.runtime, self.simulator.bench
        keypads = [bench.keypads[number - 1].path for number in self.keypads]
        seen = self._observer.observe(runtime.box, self.simulator.clock.now(), keypads)
        if runtime.frame.glow is Glow.OFF:
            self.table.interlude = ASLEEP
        else:
            self.table.interlude = interlude(runtime.box)
        self.table.step(seen, self.now, may_act=may_act and not self.fingers)

    def settle(self) -> None:
        """Lets go of every button and piece, so that no press ends on another screen."""
        for button in sorted(self.fingers):
            self.finger(button, down=False)
        while (due := self.table.hand.due) is not None:
            self.wait(max(0, due - self.now))
            self.table.hand.step(self.now)
        self.table.let_go()
        self.wait(_CONTACT_SECONDS)
        self._look(may_act=False)

    def run(self, command: Command) -> None:
        """Raises Declined if the box refuses."""
        line = command_line(command)
        assert line, f"no script can hold {command}"
        if refusal := self.simulator.run(command):
            raise Declined(refusal.why or self.simulator.prompt)
        self.log.add(line)
        self._look()

    @property
    def tempo(self) -> int:
        """Simulated seconds to a real one."""
        seen = self.table.seen
        demo = seen is not None and seen.playing and not seen.people
        return max(self.speed, _HURRY) if self.hurried and demo else self.speed

    @property
    def pace(self) -> int:
        """The tempo, but 1 under a finger, or each press would be a hold."""
        return 1 if self.fingers else self.tempo

    @property
    def quiet_seconds(self) -> float:
        """How long nothing is due to happen, in simulated time."""
        deadline, due = self.simulator.deadline, self.table.hand.due
        box = math.inf if deadline is None else deadline - self.simulator.clock.now()
        return min(box, _LOOK_SECONDS, math.inf if due is None else due - self.now)

    def finger(self, button: Button, down: bool) -> None:
        if down == (button in self.fingers):
            return
        _mark(self.fingers, button, down)
        edges = ("down", "up") if down else ("up", "down")
        self.do(f"{edges[0]} {button}")
        for count, seconds in enumerate(_BOUNCES if self.bouncing else (), 1):
            self.wait(seconds)
            self.do(f"{edges[count % 2]} {button}")
        self.wait(_CONTACT_SECONDS)

    @property
    def _at_rest(self) -> bool:
        seen = self.table.seen
        settled = seen is None or (seen.playing and not seen.timed)
        busy = self.down or self.unplugged or self.table.hand.gesture
        return settled and self.simulator.is_saving and not busy

    def restart(self, *, kit: Kit | None = None) -> None:
        """A new box on the same store, with a new log, inside the game in play."""
        if not self.simulator.is_saving:
            raise Declined(_NOT_SAVING)
        old, seen = self.simulator, self.table.seen
        in_play = seen and seen.in_game and not seen.view.over
        old.close()
        self.on_tone(self.now, 0)
        self.kit = kit or self.kit
        self.table.let_go()
        for gone in (self.down, self.fingers, self.unplugged):
            gone.clear()
        self._boot(Start(tags=self.kit, seed=old.seed, data=old.folder))
        if in_play:
            self.run(OpenGame())
        self._look()
