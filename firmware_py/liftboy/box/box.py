"""The box as a whole: an input and the time go in; a sound, a picture and what to save come out."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from liftboy.box import warnings
from liftboy.box.access import Network
from liftboy.box.commands import owner
from liftboy.box.holds import Filling
from liftboy.box.home import Home
from liftboy.box.play import remotes
from liftboy.box.play.playing import Playing, UndoOffer
from liftboy.box.saved_state import Loss, SavedState, Trouble
from liftboy.box.scene import Context, Notice, Response, Scene, SceneInput
from liftboy.box.settings.selftest import BuzzerTest, ReaderTest
from liftboy.box.setup import starting
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.standings import Counting, LeagueReady, pages
from liftboy.engine.installed import pieces_by_label
from liftboy.engine.intents import Refusal, RemoteIntent
from liftboy.engine.luck import Luck
from liftboy.engine.match import AnyMatch
from liftboy.engine.pieces import Piece
from liftboy.engine.view import View
from liftboy.events import (
    Button,
    Cause,
    Device,
    DeviceChanged,
    Frame,
    Glow,
    Hold,
    Input,
    KeyPress,
    LongHold,
    Press,
    ReaderFault,
    SlowPress,
    Sound,
    StillDown,
    Tap,
    Touch,
)
from liftboy.ui import tunes, widgets
from liftboy.ui.canvas import Canvas, Status
from liftboy.words import _

DIM_AFTER, BLANK_AFTER = 120.0, 600.0  # idle seconds; a still picture burns in
LARGE_NOTICE_FACTOR = 2  # in large print a notice has several pages, so it stays longer
_MARK_SECONDS, _FLASH_SECONDS = 0.6, 0.15
_DARK = Frame(bytes(1024), (), Glow.OFF)


@dataclass(frozen=True)
class SaveChanged:
    """The store began to fail, or works again."""

    trouble: Trouble | None
    loss: Loss = field(default_factory=Loss)


@dataclass(frozen=True)
class StepLost:
    """An unfinished game has a stored step that could not be read."""


@dataclass(frozen=True)
class NoSpeaker:
    """The voice is on, and cannot be heard."""


@dataclass(frozen=True)
class StillOn:
    """The Pi refused to shut down."""


Event = Input | SaveChanged | StepLost | LeagueReady | StillOn | NoSpeaker | owner.OwnersDoing


class Box:
    def __init__(
        self,
        saved: SavedState,
        luck: Luck,
        language: str,
        readers: int,
        now: float,
        *,
        boot: int = 0,  # differs from one boot to the next, so that no moment comes twice
        game_luck: Callable[[int], Luck] = Luck,  # a test may load the die
    ) -> None:
        self.saved = saved
        self.network = Network()
        self.scene: Scene = ResumeOffer() if saved.unfinished else Home()
        self._luck, self._game_luck = luck, game_luck
        self._default_language = language
        self._readers = [True] * readers
        self._reader_losses: dict[int, Cause] = {}
        self._pieces = pieces_by_label()
        self._trouble: Trouble | None = None
        self._loss = Loss()
        self._notice: Notice | None = None
        self._notice_at = self._animated_at = -math.inf
        self._muted_sound: tuple[Sound, float] | None = None  # the last one, and when
        self._active_at = self._touched_at = now
        self._filling: Filling | None = None
        self._waiting_holds: dict[Button, Refusal | None] = {}  # None if it may yet count
        self._boot, self._moments, self._moment_began = boot, 0, -math.inf

    @property
    def language(self) -> str:
        return self.saved.settings.language or self._default_language

    @property
    def match(self) -> AnyMatch | None:
        """The game on the table."""
        return self.saved.recent[0] if self.scene.in_game else None

    @property
    def deadline(self) -> float | None:
        return self.scene.deadline

    def open(self, match: AnyMatch) -> None:
        """Starts inside a game."""
        self.saved, self.scene = self.saved.with_new_match(match), Playing()

    def view(self, now: float, seat: int | None = None) -> View | None:
        """The public view, or that seat's own. None outside a game."""
        context = self.context(now)
        if isinstance(self.scene, Playing):
            return self.scene.view(context, seat)
        if self.match is None:
            return None
        return replace(Playing().view(context, seat), paused=True, prompt=remotes.PAUSED, offers=())

    def receive(self, event: Event, now: float) -> Response | None:
        """None if nothing has changed, on the screen either."""
        match event:
            case SaveChanged(trouble, loss):
                self._trouble, self._loss = trouble, loss
                sound = Sound.WARNING if trouble else Sound.ACCEPTED
                return self._tell(warnings.about_store(trouble, loss), now, sound)
            case DeviceChanged(device, working, index):
                if device is Device.READER:
                    self._readers[index] = working
                sound = Sound.ACCEPTED if working else Sound.WARNING
                return self._tell(warnings.about_device(event, len(self._readers)), now, sound)
            case ReaderFault(index, cause, sent):
                if not sent:
                    self._reader_losses[index] = cause
                elif isinstance(self.scene, ReaderTest) and self.scene.index == index:
                    return self._apply(Response(replace(self.scene, stray=event), None), now)
                return None
            case StepLost():
                return self._tell(warnings.STEP_LOST, now)
            case NoSpeaker():
                return self._tell(warnings.NO_SPEAKER, now)
            case owner.StoreChanged() | owner.Renamed() | owner.BackupTaken() | owner.Restored():
                return self._follow_owner(event, now)
            case StillOn():
                return self._tell(warnings.STILL_ON, now, scene=Home())
            case LeagueReady(game):
                if not (isinstance(self.scene, Counting) and self.scene.title == game.title):
                    return None  # whoever asked has gone elsewhere
                return self._apply(Response(pages(event, self.scene.back), None), now)
            case Touch(button):
                self._touched_at = now
                self._waiting_holds.pop(button, None)
                if self._glow(now) is Glow.OFF:
                    return None
                response = self.scene.touched(button, self.context(now))
                return self._apply(response, now) if response else None
            case KeyPress(keypad) if (
                keypad not in self.saved.settings.keypads and not self.scene.pairs_keypads
            ):
                return None  # pairing has just ended
            case StillDown() | Hold() | SlowPress() | LongHold():
                return self._receive_slow(event, now)
        return self._receive_input(event, now)

    def _follow_owner(self, event: owner.OwnersDoing, now: float) -> Response:
        response = owner.follow(event, self.scene, self.context(now))
        if isinstance(event, owner.Restored):
            # The count of games goes back, and would bring a seed that the table has seen.
            self._luck = self._luck.fork("restored")
        if response.notice:
            self._active_at = now
        return self._apply(response, now)

    def _receive_slow(
        self, event: StillDown | Hold | SlowPress | LongHold, now: float
    ) -> Response | None:
        """`holds.py` has the rule."""
        button, small_hands = event.button, self.saved.settings.small_hands
        match event:
            case StillDown() if isinstance(self._try_hold(button, now), Response):
                self._filling = Filling.start(now, small_hands)
                return Response(self.scene, None)
            case Hold():
                outcome = self._try_hold(button, now)
                if isinstance(outcome, Refusal):
                    self._waiting_holds[button] = outcome
                elif small_hands:
                    self._waiting_holds[button] = None
                else:
                    return self._receive_input(event, now)
            case SlowPress() if button in self._waiting_holds:
                return self._receive_input(Press(button), now)
            case LongHold() if button in self._waiting_holds:
                # A hold that meant nothing stays refused, even if a timer has ended meanwhile.
                if refusal := self._waiting_holds[button]:
                    self._active_at = now
                    return self._apply(self._refused(refusal, Hold(button), now), now)
                return self._receive_input(Hold(button), now)
        return None

    def _try_hold(self, button: Button, now: float) -> Response | Refusal | None:
        """Scenes are frozen, so asking one changes nothing."""
        if self._glow(now) is Glow.OFF:
            return None
        return self.scene.respond(Hold(button), self.context(now))

    def _receive_input(self, event: SceneInput | KeyPress, now: float) -> Response | None:
        was_filling, self._filling = self._filling, None
        glow, self._active_at = self._glow(now), now
        if glow is Glow.OFF:  # nobody could see what this input would have done
            return self._apply(Response(self.scene, Sound.TICK), now)
        if isinstance(event, KeyPress):
            response = self.scene.key_pressed(event, self.context(now))
        else:
            response = self.scene.respond(event, self.context(now))
        if response is None:
            needs_redraw = was_filling or glow is not Glow.FULL
            return Response(self.scene, None) if needs_redraw else None
        if isinstance(response, Refusal):
            response = self._refused(response, event, now)
        return self._apply(response, now)

    def _refused(self, refusal: Refusal, event: SceneInput | KeyPress, now: float) -> Response:
        why = refusal.why or self.scene.waiting(self.context(now))
        if isinstance(event, Tap) and not (refusal.why or self._piece(event.uid)):
            why = _("Unknown tag. {waiting}", waiting=why)
        return Response(self.scene, Sound.REFUSED, notice=Notice("✗", why))

    def receive_remote(self, sent: RemoteIntent, now: float) -> Response | Refusal | None:
        """A refusal is for the sender alone: the box neither shows nor sounds it."""
        view = self.view(now)
        if view is None:
            return Refusal(remotes.NO_GAME)
        if refusal := remotes.refusal(sent, view):
            return refusal
        assert isinstance(self.scene, Playing)
        response = self.scene.act_for(sent.seat, sent.intent, self.context(now))
        if isinstance(response, Refusal):
            return Refusal(response.why or view.prompt)
        if response is None:
            return None
        self._active_at = now
        return self._apply(response, now)

    def receive_action(
        self, action: Callable[[Scene, Context], Response | Refusal | None], now: float
    ) -> Response | Refusal | None:
        """From a phone, outside play. As with an intent, a refusal is for the sender alone."""
        response = action(self.scene, self.context(now))
        if not isinstance(response, Response):
            return response
        self._active_at = now
        return self._apply(response, now)

    def with_network(self, network: Network) -> Response | None:
        """Never interrupts: no sound, no notice, and a dark screen stays dark."""
        if network == self.network:
            return None
        self.network = network
        return Response(self.scene, None)

    def expire(self, now: float) -> Response:
        """The deadline has come."""
        self._active_at = now
        return self._apply(self.scene.expire(self.context(now)), now)

    def recover(self, attempt: int, now: float) -> Response:
        """After a bug: back to the saved game, or to a plainer screen if that one fails too."""
        fallbacks: list[Scene] = []
        if self.match:
            fallbacks.append(Playing())
            if self.match.can_undo:
                fallbacks.append(UndoOffer())
        scene = fallbacks[attempt] if attempt < len(fallbacks) else Home()
        return self._tell(warnings.FAULT, now, scene=scene)

    def _tell(
        self, notice: Notice, now: float, sound: Sound = Sound.WARNING, scene: Scene | None = None
    ) -> Response:
        self._active_at = now
        return self._apply(Response(scene or self.scene, sound, notice=notice), now)

    def _apply(self, response: Response, now: float) -> Response:
        """Gives the response as the runtime should carry it out."""
        was_match, was_timed = self.match, self.deadline is not None
        self.scene, self.saved = response.scene, response.saved or self.saved
        self.network = response.network or self.network
        match, timed = self.match, self.deadline is not None
        if timed != was_timed or (match is not was_match and not response.same_moment):
            self._moments, self._moment_began = self._moments + 1, now
        if match and match is not was_match and match.entries[-1].step_lost:
            response = replace(response, sound=Sound.WARNING, notice=warnings.STEP_LOST)
        self._animated_at = now if response.animate else -math.inf
        if response.sound or response.notice:  # a silent second of a timer leaves a notice standing
            self._notice = response.notice
            self._notice_at = now
        if response.sound and self.saved.settings.muted and not isinstance(self.scene, BuzzerTest):
            self._muted_sound = response.sound, now
            return replace(response, sound=None)
        return response

    def _piece(self, uid: str) -> Piece | None:
        return self._pieces.get(self.saved.tags.get(uid, ""))

    def context(self, now: float) -> Context:
        return Context(
            now=now,
            touched_at=self._touched_at,
            moment=f"{self._boot}.{self._moments}",
            moment_began=self._moment_began,
            saved=self.saved,
            luck=self._luck,
            game_luck=self._game_luck,
            pieces=self._piece,
            language=self.language,
            readers=tuple(self._readers),
            reader_losses=self._reader_losses,
            trouble=self._trouble,
            loss=self._loss,
            network=self.network,
            home=Home(),
            rematch=starting.rematch,
        )

    def _glow(self, now: float) -> Glow:
        if now >= self._active_at + BLANK_AFTER:
            return Glow.OFF
        return Glow.DIM if now >= self._active_at + DIM_AFTER else Glow.FULL

    def draw(self, canvas: Canvas) -> Frame:
        """Afterwards, `canvas.redraw_at` is when the picture will next change by itself."""
        now, glow = canvas.now, self._glow(canvas.now)
        if glow is Glow.OFF:
            return _DARK
        canvas.cued_at = self._animated_at
        canvas.large_print = self.saved.settings.large_print
        if self._trouble:
            canvas.status = Status("⚠", warnings.label(self._trouble))
        sound, sounded = self._muted_sound or (Sound.TICK, -math.inf)
        if now < sounded + _MARK_SECONDS:
            canvas.status = Status(tunes.MARKS[sound])
            canvas.redraw_by(sounded + _MARK_SECONDS)
        self._draw_scene(canvas)
        if self._filling:
            self._filling.draw(canvas)
        if sound in tunes.FLASHES and now < sounded + _FLASH_SECONDS:
            canvas.invert()
            canvas.redraw_by(sounded + _FLASH_SECONDS)
        if glow is Glow.DIM:  # lines that take turns stand still, so that the loop can sleep
            canvas.redraw_at = None
        canvas.redraw_by(self._active_at + (BLANK_AFTER if glow is Glow.DIM else DIM_AFTER))
        return canvas.frame(glow)

    def _draw_scene(self, canvas: Canvas) -> None:
        notice, seconds = self._notice, 0.0
        if notice:
            seconds = notice.seconds * (LARGE_NOTICE_FACTOR if canvas.large_print else 1)
        until = self._notice_at + seconds
        is_covered = canvas.now < until
        canvas.shown_at = self._active_at if is_covered else max(self._active_at, until)
        self.scene.draw(canvas, self.context(canvas.now))
        if notice and is_covered:
            canvas.shown_at = self._notice_at
            widgets.notice(canvas, notice.mark, notice.words, seconds)
            canvas.redraw_by(until)
