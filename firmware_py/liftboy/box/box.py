"""The box as a whole: an input and the time go in; a sound, a picture and what to save come out."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from liftboy.box import warnings
from liftboy.box.access import Network
from liftboy.box.commands.command import Command, Outcome
from liftboy.box.display import Display
from liftboy.box.holds import Filling
from liftboy.box.home import Home
from liftboy.box.play import remotes
from liftboy.box.play.playing import Playing, UndoOffer
from liftboy.box.play.tutor import Tutor
from liftboy.box.saved_state import Loss, SavedState, Trouble
from liftboy.box.scene import Context, Lacks, Notice, Response, Scene, SceneInput
from liftboy.box.setup import starting
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.setup.walkthrough import Walkthrough
from liftboy.box.standings import Counting, LeagueReady, pages
from liftboy.box.welcome import first_scene
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import pieces_by_label
from liftboy.engine.intents import Refusal, RemoteIntent
from liftboy.engine.lessons import Lesson
from liftboy.engine.luck import Luck
from liftboy.engine.match import Match
from liftboy.engine.pieces import Piece
from liftboy.engine.spoken import without_signs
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
from liftboy.piece_names import OwnNames
from liftboy.ui.canvas import Canvas
from liftboy.ui.language import translate
from liftboy.ui.tunes import signal
from liftboy.words import Words, _


@dataclass(frozen=True)
class SaveChanged:
    """The store began to fail, or works again."""

    trouble: Trouble | None
    loss: Loss = field(default_factory=Loss)


Event = Input | SaveChanged | LeagueReady


class Box:
    """Only an input, an intent, a command or the time changes it."""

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
        self._saved = saved
        self._network, self._lacks = Network(), Lacks()
        self._scene: Scene = first_scene(saved)
        self._luck, self._game_luck = luck, game_luck
        self._default_language = language
        self._readers = [True] * readers
        self._uses_readers = True
        self._reader_losses: dict[int, Cause] = {}
        self._pieces = pieces_by_label()
        self._trouble: Trouble | None = None
        self._loss = Loss()
        self._tutor = Tutor()
        self._display = Display(now, self._tutor)
        self._touched_at = now
        self._waiting_holds: dict[Button, Refusal | None] = {}  # None if it may yet count
        self._boot, self._moments, self._moment_began = boot, 0, -math.inf

    @property
    def saved(self) -> SavedState:
        return self._saved

    @property
    def scene(self) -> Scene:
        return self._scene

    @property
    def network(self) -> Network:
        return self._network

    @property
    def language(self) -> str:
        return self.saved.settings.language or self._default_language

    @property
    def piece_names(self) -> OwnNames:
        return self.saved.settings.piece_names

    def translate(self, words: Words) -> str:
        """As the box says it now."""
        return translate(words, self.language, self.piece_names)

    def aloud(self, words: Words) -> str:
        return without_signs(self.translate(words), self.language)

    @property
    def match(self) -> Match | None:
        """The game on the table."""
        return self.saved.recent[0] if self.scene.in_game else None

    @property
    def deadline(self) -> float | None:
        return self.scene.deadline

    def view(self, now: float, seat: int | None = None) -> View | None:
        """The public view, or that seat's own. None outside a game."""
        context = self.context(now)
        if isinstance(self.scene, Playing):
            return self.scene.view(context, seat)
        if self.match is None:
            return None
        return replace(Playing().view(context, seat), paused=True, prompt=remotes.PAUSED, offers=())

    def notice(self, now: float) -> Notice | None:
        """What covers the scene now."""
        return self._display.notice_shown(now, self.saved.settings.large_print)

    def lesson(self, now: float) -> Lesson | None:
        """What the guide teaches now, before a game or in it."""
        return self.scene.lesson if isinstance(self.scene, Walkthrough) else self._tutor.lesson(now)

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
                cause = self._reader_losses.get(index)
                return self._tell(
                    warnings.about_device(event, len(self._readers), cause), now, sound
                )
            case ReaderFault(index, cause, sent):
                if not sent:
                    self._reader_losses[index] = cause
                elif shown := self.scene.with_stray_bytes(event):
                    return self._apply(Response(shown, None), now)
                return None
            case LeagueReady(game):
                if not (isinstance(self.scene, Counting) and self.scene.title == game.title):
                    return None  # whoever asked has gone elsewhere
                return self._apply(Response(pages(event, self.scene.back), None), now)
            case Touch(button):
                self._touched_at = now
                self._waiting_holds.pop(button, None)
                if self._display.glow(now) is Glow.OFF:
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

    def _receive_slow(
        self, event: StillDown | Hold | SlowPress | LongHold, now: float
    ) -> Response | None:
        """`holds.py` has the rule."""
        button, small_hands = event.button, self.saved.settings.small_hands
        match event:
            case StillDown() if isinstance(self._try_hold(button, now), Response):
                self._display.filling = Filling.start(now, small_hands)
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
                    self._display.active_at = now
                    return self._apply(self._refused(refusal, Hold(button), now), now)
                return self._receive_input(Hold(button), now)
        return None

    def _try_hold(self, button: Button, now: float) -> Response | Refusal | None:
        """Scenes are frozen, so asking one changes nothing."""
        if self._display.glow(now) is Glow.OFF:
            return None
        return self.scene.respond(Hold(button), self.context(now))

    def _receive_input(self, event: SceneInput | KeyPress, now: float) -> Response | None:
        was_filling, self._display.filling = self._display.filling, None
        glow, self._display.active_at = self._display.glow(now), now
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
        self._display.active_at = now
        return self._apply(response, now)

    def run(self, command: Command, now: float) -> Outcome:
        """Takes any request from outside play. A refusal is for the sender alone."""
        outcome = command.outcome(self.scene, self.context(now))
        if not isinstance(outcome, Response):
            return outcome
        if outcome.sound:  # a silent command leaves a dark screen dark
            self._display.active_at = now
        return self._apply(outcome, now)

    def expire(self, now: float) -> Response:
        """The deadline has come."""
        self._display.active_at = now
        return self._apply(self.scene.expire(self.context(now)), now)

    def recover(self, attempt: int, now: float) -> Response:
        """After a bug: back to the saved game, or to a plainer screen if that one fails too."""
        if isinstance(self.scene, ResumeOffer):
            return self._set_aside(self.saved.unfinished[self.scene.index].game, now)
        fallbacks: list[Scene] = []
        # A bug under the offer to undo leads out of the game, or nothing would.
        if self.match and not isinstance(self.scene, UndoOffer):
            fallbacks.append(Playing())
            if self.match.can_undo:
                fallbacks.append(UndoOffer())
        scene = fallbacks[attempt] if attempt < len(fallbacks) else Home()
        return self._tell(warnings.FAULT, now, scene=scene)

    def _set_aside(self, game: AnyGame, now: float) -> Response:
        """Until the next boot, so that other games can be resumed. The store keeps its games."""
        others = tuple(match for match in self.saved.recent if match.game is not game)
        self._saved = replace(self.saved, recent=others)
        scene = ResumeOffer() if self.saved.unfinished else Home()
        return self._tell(warnings.about_set_aside(game.title), now, scene=scene)

    def _tell(
        self, notice: Notice, now: float, sound: Sound = Sound.WARNING, scene: Scene | None = None
    ) -> Response:
        self._display.active_at = now
        return self._apply(Response(scene or self.scene, sound, notice=notice), now)

    def _apply(self, response: Response, now: float) -> Response:
        """Gives the response as the runtime should carry it out."""
        was_match, was_timed = self.match, self.deadline is not None
        was_guide, scene_changed = self.saved.settings.guide, response.scene is not self.scene
        if response.animate:
            self._display.animated_at = now
        elif response.sound or scene_changed:
            self._display.animated_at = -math.inf
        self._scene, self._saved = response.scene, response.saved or self.saved
        self._network, self._luck = response.network or self.network, response.luck or self._luck
        self._lacks = response.lacks or self._lacks
        if response.uses_readers is not None:
            self._uses_readers = response.uses_readers
        if scene_changed:
            self._save_seating(now)
        match, timed = self.match, self.deadline is not None
        if timed != was_timed or (match is not was_match and not response.same_moment):
            self._moments, self._moment_began = self._moments + 1, now
        if match and match is not was_match and match.entries[-1].step_lost:
            response = replace(response, sound=Sound.WARNING, notice=warnings.STEP_LOST)
        was_switched = self.saved.settings.guide is not was_guide
        if was_switched:
            self._tutor.forget()
        if was_switched or scene_changed or match is not was_match:
            self._follow_with_guide(response, was_match, now)
        if response.sound or response.notice:  # a silent second of a timer leaves a notice standing
            self._display.notice, self._display.notice_at = response.notice, now
        if response.sound and self.saved.settings.muted and not self.scene.sounds_when_muted:
            self._display.muted_sound = signal(response.sound), now
            return replace(response, sound=None)
        return response

    def _follow_with_guide(self, response: Response, before: Match | None, now: float) -> None:
        guide = self._tutor.follow(response, before, self.context(now))
        if guide != self.saved.settings.guide:
            self._saved = self.saved.with_settings(guide=guide)

    def _save_seating(self, now: float) -> None:
        seating = None
        if self.saved.access.on and not self.scene.in_game:
            from liftboy.box.commands.lobby import seating_to_save  # not needed to boot

            seating = seating_to_save(self.scene, self.context(now))
        if seating or self.saved.seating:
            self._saved = replace(self.saved, seating=seating)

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
            readers=tuple(self._readers) if self._uses_readers else (),
            reader_losses=self._reader_losses,
            trouble=self._trouble,
            loss=self._loss,
            network=self.network,
            lacks=self._lacks,
            home=Home(),
            rematch=starting.rematch,
        )

    def draw(self, canvas: Canvas) -> Frame:
        """Afterwards, `canvas.redraw_at` is when the picture will next change by itself."""
        return self._display.draw(canvas, self.scene, self.context(canvas.now))
