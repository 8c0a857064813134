"""The real firmware on the emulated bench, on a clock that jumps."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from liftboy.box.access import Address, Offline
from liftboy.box.box import Box
from liftboy.box.commands.command import Command
from liftboy.box.commands.shortcuts import OpenGame, OpenRecord
from liftboy.box.saved_state import SavedState, Trouble
from liftboy.devices.clock import earliest
from liftboy.devices.config import Listening
from liftboy.devices.hardware import Hardware
from liftboy.devices.wiring import Wiring
from liftboy.engine.intents import GoOn, Intent, Refusal, RemoteIntent
from liftboy.engine.luck import Luck
from liftboy.engine.offers import Offer
from liftboy.engine.view import View
from liftboy.errors import BadInput, FirmwareBug
from liftboy.records import Record
from liftboy.runtime import Runtime
from liftboy.status_watch import StatusWatch
from liftboy.store.database import Connect
from liftboy.web.hand_over import HandOver
from liftboy.web.switch import Switch
from liftboy.words import Words
from liftboy_sim import kits, snapshot
from liftboy_sim.actions import (
    KEYPADS,
    Action,
    Finger,
    Given,
    Key,
    KeypadWire,
    Next,
    Pick,
    Screenshot,
    Seal,
    ShowView,
    Tag,
    Wait,
    Wire,
    read_action,
)
from liftboy_sim.bench import Bench
from liftboy_sim.clock import VirtualClock
from liftboy_sim.kits import Kit
from liftboy_sim.lending_store import LendingStore
from liftboy_sim.picture import as_image
from liftboy_sim.radio import StandInRadio

# For each action that takes time: seconds of contact, and seconds in all.
_TIMES = {"press": (0.1, 1.0), "hold": (1.5, 2.0), "tap": (0.3, 1.0)}


@dataclass(frozen=True)
class Start:
    """How the first boot finds the box."""

    record: Record | None = None
    tags: Kit = Kit.ALL
    seed: int | None = 0  # None for a fresh one
    language: str | None = None
    data: Path | None = None  # None for a store that is gone after `close`
    given: str | None = None  # a snapshot, in place of all the above
    new_box: bool = False  # an empty store brings the welcome and the guide, as on a Pi


@dataclass(frozen=True)
class Parts:
    """What a test or a tool may swap."""

    wiring: Wiring = field(default_factory=Wiring)
    connect: Connect = sqlite3.connect
    game_luck: Callable[[int], Luck] = Luck  # from a game's seed
    on_speech: Callable[[Words], None] | None = None  # gets each sentence, as if the voice were on
    recovers: bool = False  # from a bug in the firmware, as a real box does, instead of raising
    # Where *Phones and TV* listens. With None, as in every script, the box has no network.
    phones: Listening | None = None
    radio: StandInRadio | None = None
    # Called from any thread when a task was posted. Whoever drives the simulator then calls `wait`.
    on_wake: Callable[[], None] | None = None
    hand_over: HandOver | None = None


class Simulator:
    """Set `on_frame` and `bench.on_tone` before the first action, to see the boot too."""

    def __init__(self, start: Start = Start(), parts: Parts = Parts()) -> None:
        self.clock = VirtualClock(parts.on_wake)
        self.bench = Bench(parts.wiring, self.clock, KEYPADS)
        self.on_frame: Callable[[], None] | None = None  # the controller's memory has changed
        self.on_refusal: Callable[[int, Words], None] | None = None  # what a seat's remote is told
        self._parts = parts
        self._microseconds = 0  # whole, so that any split of a wait ends at the same time
        self._bus_bytes = 0
        self._shown: bytes | None = None
        self._scratch = None
        self._switch: Switch | None = None
        self._boots = 0
        self._bugs: list[Exception] = []  # caught by the firmware, and not yet raised here
        self.seed = int.from_bytes(os.urandom(6)) if start.seed is None else start.seed
        self._resumed = start.record is not None
        if start.data is None:
            self._scratch = tempfile.TemporaryDirectory(prefix="liftboy-")
        self.folder = Path(self._scratch.name if self._scratch else start.data or "")
        try:
            if start.given is not None:
                self.seed, self._resumed = snapshot.restore(start.given, self.folder)
            self._boot(start)
        except BaseException:
            if self._scratch:
                self._scratch.cleanup()
            raise

    def _boot(self, start: Start | None = None, lent_tags: Mapping[str, str] | None = None) -> None:
        owns_store = kits.is_simulators(self.folder)
        if start and start.given is None and not owns_store:
            lent_tags = kits.kit_tags(start.tags)
        store = self._store = LendingStore(self.folder, self._parts.connect, lent_tags or {})
        try:
            saved = store.load()
        except BaseException:
            store.close()
            raise
        # Without the count of earlier games, this seed would repeat one of theirs.
        luck = Luck(int.from_bytes(os.urandom(6)) if store.load_failed else self.seed)
        wiring, now = self._parts.wiring, self.clock.now()
        self._boots += 1
        readers, game_luck = len(wiring.readers), self._parts.game_luck
        if start and start.given is None:
            saved = self._prepared(saved, start, owns_store)
        box = Box(saved, luck, "en", readers, now, boot=self._boots, game_luck=game_luck)
        if start and self._resumed:
            box.run(OpenRecord(start.record) if start.record else OpenGame(), now)
        if start and start.given is None:
            store.save(box.saved)
        hardware = Hardware(wiring, self.bench.wires, self.clock)
        self.runtime = Runtime(box, hardware, store, self.clock, on_bug=self._bugs.append)
        StatusWatch(self.runtime)
        if self._parts.on_speech:
            self.runtime.speech_listeners.append(self._parts.on_speech)
        if self._parts.phones:
            self._switch = Switch(
                self.runtime, self._parts.phones, self._parts.hand_over, lambda: self._parts.radio
            )

    def _stop_serving(self) -> None:
        if self._switch:
            self._switch.close()

    def _prepared(self, saved: SavedState, start: Start, owns_store: bool) -> SavedState:
        if start.new_box and saved.tags == self._store.lent_tags:  # it has no tags of its own
            saved = replace(replace(saved, tags={}).as_installed(), tags=saved.tags)
        saved = saved.with_settings(language=start.language or saved.settings.language)
        tags = kits.with_kit(saved.tags, start.tags, self.folder) if owns_store else saved.tags
        return replace(saved, tags=tags)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self.on_frame = self.bench.on_tone = None
        self._stop_serving()
        self.runtime.close()
        if self._scratch:
            self._scratch.cleanup()

    @property
    def record(self) -> Record | None:
        """The game as the referee has it, or None outside a game."""
        return self.runtime.record

    @property
    def text(self) -> tuple[str, ...]:
        """The strings on the OLED; none while it is dark or unplugged."""
        if not self._microseconds and not self.runtime.frame.text:
            self._step()  # the first frame waits, so that listeners can be set before it
        frame = self.runtime.frame
        return frame.text if self.bench.panel.picture() == frame.pixels else ()

    @property
    def language(self) -> str:
        return self.runtime.box.language

    @property
    def saved(self) -> SavedState:
        return self.runtime.box.saved

    @property
    def prompt(self) -> Words:
        """What the box waits for, in a game or outside one."""
        box = self.runtime.box
        return box.scene.waiting(box.context(self.clock.now()))

    @property
    def is_saving(self) -> bool:
        return self._store.trouble in (None, Trouble.REBUILT, Trouble.REPLACED)

    @property
    def address(self) -> Address | None:
        """What the QR code holds. None while the server is off, or the laptop has no network."""
        found = self.runtime.box.network.address
        return found if isinstance(found, Address) else None

    @property
    def is_serving(self) -> bool:
        """With no network it still answers on loopback."""
        return bool(self.address) or self.runtime.box.network.address is Offline.NO_NETWORK

    def view(self, seat: int | None = None) -> View | None:
        """The public view, or that seat's own. None outside a game."""
        public = self.runtime.box.view(self.clock.now())
        if public is None or seat is None:
            return public
        if seat not in public.setup.seats:
            seats = len(public.seats)
            raise BadInput(f"this game has no seat {seat}; use a number from 1 to {seats}")
        return self.runtime.box.view(self.clock.now(), seat)

    def send(self, seat: int, intent: Intent, moment: str | None = None) -> Refusal | None:
        """That seat's remote answers the view of that moment, or else the current one."""
        self.wait(0)
        if moment is None:
            view = self.view()
            moment = view.moment if view else ""
        refusal = self.runtime.send(RemoteIntent(seat, intent, moment))
        self._step()
        return refusal

    def run(self, command: Command) -> Refusal | None:
        self.wait(0)
        refusal = self.runtime.run(command)
        self._step()
        return refusal

    @property
    def deadline(self) -> float | None:
        return earliest(self.bench.deadline, self.runtime.deadline)

    def snapshot(self) -> str:
        """Before the first action: what a script's `given` line needs to start the same way."""
        return snapshot.take(self.folder, self.seed, self._resumed, self._store.lent_tags)

    def do(self, lines: str) -> None:
        """Plays lines of a script."""
        for line in lines.splitlines():
            if action := read_action(line):
                self.perform(action)

    def perform(self, action: Action) -> None:
        bench = self.bench
        self.wait(0)
        match action:
            case Finger("down", button):
                bench.press_down(button)
            case Finger("up", button):
                bench.release(button)
            case Tag("put", uid):
                bench.put(uid)
            case Tag("take", uid):
                bench.take(uid)
            case Key("down" | "up" as how, keypad, key):
                bench.keypads[keypad - 1].move(key, down=how == "down")
            case KeypadWire(True, keypad):
                bench.keypads[keypad - 1].plug()
            case KeypadWire(False, keypad):
                bench.keypads[keypad - 1].unplug()
            case Finger(how) | Tag(how) | Key(how):
                begin, end = ("put", "take") if isinstance(action, Tag) else ("down", "up")
                contact, whole = _TIMES[how]
                self.perform(replace(action, how=begin))
                self.wait(contact)
                self.perform(replace(action, how=end))
                self.wait(whole - contact)
            case Wait(seconds):
                self.wait(seconds)
            case Wire(plugged, device):
                (bench.plug if plugged else bench.unplug)(device)
                self._shown = self._shown if bench.panel.plugged else None
            case "powercut":
                self._stop_serving()
                self._store.close()
                bench.cut_power()
                self._shown = None
                self._boot(lent_tags=self._store.lent_tags)
            case Screenshot(path):
                self._screenshot(path)
            case Seal(seat, number):
                self._send_as_script(seat, self._sealed_choice(seat, number))
            case Next(seat):
                intents = (offer.intent for offer in self._shown_offers(seat))
                self._send_as_script(seat, next((i for i in intents if isinstance(i, GoOn)), None))
            case Pick(seat, number):
                offer = self._shown_offers(seat)[number - 1 : number]
                self._send_as_script(seat, offer[0].intent if offer else None)
            case Command():
                self.run(action)
            case ShowView(seat):
                self.view(seat)  # only a script prints it, but a wrong seat is an error here too
            case Given():
                raise BadInput("'given' must be the first action of a script")
        if isinstance(action, Finger | Tag | Wire | Key | KeypadWire) or action == "powercut":
            self._step()  # what a real edge or byte would wake

    def _shown_offers(self, seat: int) -> Sequence[Offer]:
        view = self.view()
        own = self.view(seat) if view and seat in view.setup.seats else None
        return own.offers if own else ()

    def _sealed_choice(self, seat: int, key: int) -> Intent:
        view = self.view()
        if view is None or seat not in view.choosing:
            return None
        return next((o.intent for o in self._shown_offers(seat) if str(o.key) == str(key)), None)

    def _send_as_script(self, seat: int, intent: Intent) -> None:
        """With None, for which there is no offer, the box says why the seat can do nothing."""
        refusal = self.send(seat, intent)
        if refusal and refusal.why and self.on_refusal:
            self.on_refusal(seat, refusal.why)

    def wait(self, seconds: float) -> None:
        self._microseconds += round(seconds * 1e6)
        until = self._microseconds / 1e6
        while (due := self.deadline) is not None and due <= until:
            self.clock.advance_to(due)
            self._step()
        self.clock.advance_to(until)

    def _step(self) -> None:
        now, panel = self.clock.now(), self.bench.panel
        self.bench.step(now)
        self.runtime.step(now)
        if self.on_frame and panel.bus_bytes != self._bus_bytes:
            self._bus_bytes = panel.bus_bytes
            if panel.plugged and (pixels := panel.memory) != self._shown:
                self._shown = pixels
                self.on_frame()
        self._raise_bug()

    def _raise_bug(self) -> None:
        """The box has recovered by now, so whoever catches this can play on."""
        bugs = self._bugs.copy()
        self._bugs.clear()
        if bugs and not self._parts.recovers:
            raise FirmwareBug(f"the firmware hit a bug: {bugs[0]!r}") from bugs[0]

    def _screenshot(self, path: str) -> None:
        try:
            as_image(self.bench.panel.picture()).save(path, "PNG")
        except OSError as error:
            raise BadInput(f"{path} cannot be written: {error.strerror}") from None
