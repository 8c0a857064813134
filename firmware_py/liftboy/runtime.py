"""The one loop that joins box, devices and store: the same on the Pi, the page and in scripts."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from liftboy.background import Launch, at_once
from liftboy.box import warnings
from liftboy.box.box import Box, Event, SaveChanged
from liftboy.box.commands.command import Command, Outcome
from liftboy.box.commands.screen import Warn
from liftboy.box.play.narrator import GREETING, Narrator
from liftboy.box.saved_state import Loss
from liftboy.box.scene import (
    AskLeague,
    ConfirmUpdate,
    KeepSelfTest,
    PowerOff,
    PrepareGift,
    RenamePlayer,
    Request,
    Response,
)
from liftboy.box.settings.settings import Goodbye
from liftboy.box.standings import LeagueReady
from liftboy.devices import last_selftest
from liftboy.devices.clock import Clock, earliest
from liftboy.devices.hardware import Hardware
from liftboy.devices.voice import Voice
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import LEFT_OUT
from liftboy.engine.intents import Refusal, RemoteIntent
from liftboy.errors import DeviceError, LiftboyError, complain
from liftboy.events import Frame, Glow
from liftboy.records import Record
from liftboy.store import database, players
from liftboy.store.saving import Store
from liftboy.ui.canvas import Canvas
from liftboy.ui.tunes import tune
from liftboy.words import Words

if TYPE_CHECKING:
    from liftboy.devices.updates import Updates

RETRY_SECONDS = 5.0  # between attempts on a disk that fails
FAULT_SEED = "# seed "
_FALLBACK_SCREENS = 3  # the game, the offer to undo, the main menu

T = TypeVar("T")


class Runtime:
    """Never waits: its owner calls `step` at `deadline`, or when the clock is woken."""

    def __init__(
        self,
        box: Box,
        hardware: Hardware,
        store: Store,
        clock: Clock,
        power_off: Callable[[], None] = lambda: None,
        on_bug: Callable[[Exception], None] = lambda _bug: None,  # the box recovers either way
        launch: Launch = at_once,
        voice: Voice | None = None,
    ) -> None:
        self.box = box
        self.updates: Updates | None = None  # only an installed box takes any
        self.frame = Frame(bytes(1024))
        self._hardware, self._store, self._clock = hardware, store, clock
        self._power_off, self._on_bug = power_off, on_bug
        self._launch = launch
        self._posted: deque[Callable[[], Outcome]] = deque()
        # Each is called after the frame, in any step that drew one.
        self.listeners: list[Callable[[], None]] = [self._speak, self._watch_keypads]
        # Each gets every sentence, whether the box's own voice is on or not.
        self.speech_listeners: list[Callable[[Words], None]] = []
        self._narrator, self._voice = Narrator(), voice
        self._voice_was_on = box.saved.settings.voice
        if voice:
            voice.on_missing = partial(self._post_command, Warn(warnings.NO_SPEAKER))
        self._told = SaveChanged(None)  # what the box last heard of the store
        if LEFT_OUT:
            self._post_command(Warn(warnings.about_left_out(LEFT_OUT)))
        if any(match.has_lost_step for match in box.saved.unfinished):
            self._post_command(Warn(warnings.STEP_LOST))
        self._redraw_at: float | None = clock.now()
        self._retry_at: float | None = None

    @property
    def deadline(self) -> float | None:
        if self._posted:
            return self._clock.now()
        return earliest(self._hardware.deadline, self.box.deadline, self._redraw_at, self._retry_at)

    @property
    def store(self) -> Store:
        return self._store

    @property
    def hardware(self) -> Hardware:
        return self._hardware

    @property
    def now(self) -> float:
        return self._clock.now()

    @property
    def record(self) -> Record | None:
        match = self.box.match
        return Record.of(match) if match else None

    def step(self, now: float) -> None:
        while (due := self.box.deadline) is not None and due <= now:
            self._act(partial(self.box.expire, now), "the timer")
        for event in self._hardware.step(now):
            self._receive(event)
        while self._posted:
            self._act(self._posted.popleft(), "a posted task")
        if self._retry_at is not None and self._retry_at <= now:
            self._retry_at = None
            self._store.catch_up()
        if self._store.write_pending and self._retry_at is None:
            self._retry_at = now + RETRY_SECONDS
        self._tell_about_store()
        if self._redraw_at is not None and self._redraw_at <= self._clock.now():
            self._show()
            for listener in self.listeners:
                try:
                    listener()
                except Exception as bug:  # the box itself is sound, so it has nothing to recover
                    self._report_bug(bug, "a listener")
        self._tend_store(now)

    def post(self, task: Callable[[], Outcome]) -> None:
        """From any thread: runs the task in the loop's next step, and saves what it changed."""
        self._posted.append(task)
        self._clock.wake()

    def in_background(self, job: Callable[[], T], then: Callable[[T], Response | None]) -> None:
        """The job may not touch the box. `then` gets its result, back in the loop.

        A job that raises is only logged: it has not touched the box, so the scene can stay.
        """

        def run() -> None:
            try:
                self.post(partial(then, job()))
            except Exception as bug:
                self.post(partial(self._report_bug, bug, "a background job"))

        self._launch(run)

    def send(self, sent: RemoteIntent) -> Refusal | None:
        """Acts on a remote's intent, or says why not. The frame follows in the next step."""
        return self._act(partial(self.box.receive_remote, sent, self._clock.now()), sent)

    def run(self, command: Command) -> Refusal | None:
        """Carries out a command, or says why not. The frame follows in the next step."""
        # A fault's log gets the name alone, since some commands hold the games' secrets.
        return self._act(partial(self.box.run, command, self.now), type(command).__name__)

    def close(self) -> None:
        # People pull the plug when the screen goes dark, so the goodbye outlives this process.
        self._hardware.close(keep_picture=isinstance(self.box.scene, Goodbye))
        self._store.finish()
        self._store.close()

    def _post_command(self, command: Command) -> None:
        self.post(lambda: self.box.run(command, self.now))

    def _tend_store(self, now: float) -> None:
        """After the frame, so that no input's answer waits for it."""
        while job := self._store.next_job(now):
            self.in_background(job, lambda _nothing: None)
        if self.box.deadline is None and not self._hardware.is_sounding:
            self._store.checkpoint_if_due(now)

    def _tell_about_store(self) -> None:
        trouble, loss = self._store.trouble, self._store.loss
        if trouble is not self._told.trouble or (loss and loss != self._told.loss):
            self._told = SaveChanged(trouble, loss or Loss())
            self._receive(self._told)

    def _receive(self, event: Event) -> None:
        self._act(partial(self.box.receive, event, self._clock.now()), event)

    def _act(self, action: Callable[[], Outcome], cause: object) -> Refusal | None:
        """Saves, then starts the tone; the frame follows at the end of the step."""
        before = self.box.saved
        try:
            response = action()
            if isinstance(response, Refusal):
                return response
            if self.box.saved is not before:
                self._store.save(self.box.saved)
            if response:
                self._carry_out(response)
        except Exception as bug:
            self._report_bug(bug, cause)
            recovery = self.box.recover(0, self._clock.now())
            self._carry_out(recovery)
            return Refusal(recovery.notice.words if recovery.notice else None)
        return None

    def _carry_out(self, response: Response) -> None:
        self._redraw_at = now = self._clock.now()
        if response.sound:
            self._hardware.play(tune(response.sound, response.turn_of), now)
        if response.request:
            self._serve(response.request)

    def _serve(self, request: Request) -> None:
        match request:
            case AskLeague(game):
                self.in_background(partial(self._league, game), self._receive)
            case RenamePlayer(old, new):
                self.run(self._rename(old, new))
            case PrepareGift():
                self.run(self._prepare_gift())
            case KeepSelfTest(findings):
                keep = partial(last_selftest.write, self._store.folder, findings)
                self.in_background(keep, lambda _nothing: None)
            case ConfirmUpdate(ticket) if self.updates:
                self.in_background(partial(self.updates.confirm, ticket), lambda _nothing: None)
            case PowerOff():
                self._show()
                self.in_background(self._try_power_off, lambda _nothing: None)

    def _league(self, game: AnyGame) -> LeagueReady:
        from liftboy import all_games  # these two are too slow to load at boot
        from liftboy.league import League

        try:
            league = all_games.run(self._store.folder, partial(all_games.league_of, game.name))
        except LiftboyError:  # the box warns of a store that cannot be read
            league = League()
        return LeagueReady(game, league)

    def _rename(self, old: str, new: str) -> Command:
        from liftboy.box.commands.owner import Renamed

        try:
            return Renamed(self._store.change(lambda db: players.rename(db, old, new)))
        except LiftboyError as error:
            complain(error)
            return Renamed(None)

    def _prepare_gift(self) -> Command:
        from liftboy.box.commands.owner import GiftPrepared

        try:
            return GiftPrepared(self._store.prepare_gift())
        except (LiftboyError, *database.ERRORS) as error:
            complain(error)
            return GiftPrepared(None)

    def _try_power_off(self) -> None:
        try:
            self._power_off()
        except DeviceError as error:
            complain(error)
            self._post_command(Warn(warnings.STILL_ON, go_home=True))

    def _show(self) -> None:
        self._redraw_at = None
        for attempt in range(_FALLBACK_SCREENS + 1):
            now = self._clock.now()
            canvas = Canvas(self.box.language, now)
            try:
                self.frame = self.box.draw(canvas)
            except Exception as bug:
                self._report_bug(bug, "drawing the screen")
                self._carry_out(self.box.recover(attempt, now))
            else:
                self._hardware.show(self.frame, now)
                self._redraw_at = canvas.redraw_at
                return
        self._redraw_at = None  # no screen can be drawn: wait for an input rather than spin

    def _watch_keypads(self) -> None:
        pairing = self.box.scene.pairs_keypads and self.frame.glow is not Glow.OFF
        self._hardware.keypads.watch(self.box.saved.settings.keypads, pairing)

    def _speak(self) -> None:
        is_on, was_on = self.box.saved.settings.voice, self._voice_was_on
        self._voice_was_on = is_on
        if not (is_on or self.speech_listeners):
            return
        now = self._clock.now()
        sentences = self._narrator.sentences(self.box.view(now), self.box.lesson(now))
        if is_on and not was_on:
            sentences.insert(0, GREETING)
            if self._voice:
                self._voice.switched_on()
        for listener in self.speech_listeners:
            for sentence in sentences:
                listener(sentence)
        if sentences and is_on and self._voice:
            self._voice.say(list(map(self.box.aloud, sentences)), self.box.language)

    def _report_bug(self, bug: Exception, cause: object) -> None:
        import traceback

        match = self.box.match
        try:
            game = f"{Record.of(match).text}# at {match.position.step}" if match else "no game"
        except Exception:  # a game that cannot write its own moves must not stop the loop
            game = "a game whose record cannot be written"
        # The owner's page withholds a fault until the game that this seed names is over.
        latest = self.box.saved.recent[:1]
        if latest and (match or latest[0].is_open):
            game += f"\n{FAULT_SEED}{latest[0].seed}"
        trace = "".join(traceback.format_exception(bug))
        self._store.log_fault(f"A bug, on {cause}:\n{trace}{game}")
        self._on_bug(bug)
