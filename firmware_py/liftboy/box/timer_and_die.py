"""*Timer and die only*, for a table that keeps its own score: each tool is one press."""

from dataclasses import dataclass, replace

from liftboy.box.scene import Action, Context, Response, Scene, SceneInput
from liftboy.box.timer import RunningTimer
from liftboy.engine.flow import Timer
from liftboy.engine.intents import Refusal
from liftboy.engine.picture import Picture, Token, Zone
from liftboy.events import SECOND_OK_SECONDS, WIDTH, Button, Hold, Press, Sound
from liftboy.ui import pictures, widgets
from liftboy.ui.canvas import Align, Canvas
from liftboy.ui.fonts import LARGE
from liftboy.words import Words, _

TITLE = _("Timer and die")
_WAIT = _("Wait for the end, or press ↩ to stop.")
_MEMORISE = Timer("memorise", _WAIT, 20, 5, Sound.TICK)
_COUNTDOWN = Timer("countdown", _WAIT, 3, 3, Sound.COUNT)
_TUMBLES, _TUMBLE_SECONDS = 4, 0.07


@dataclass(frozen=True)
class TimerAndDie(Scene):
    back: Action
    running: RunningTimer | None = None
    pips: int | None = None  # the last roll stays, since the pawn may not have moved yet
    rolled_at: float | None = None

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        now = context.now
        match event:
            case Press(Button.BACK) if self.running:
                return Response(replace(self, running=None), Sound.UNDO)
            case Press(Button.BACK) | Hold(Button.BACK):
                return self.back(context)
            case _ if self.running:
                return Refusal()
            case Press(Button.LEFT):
                return Response(replace(self, running=RunningTimer.start(_MEMORISE, now)))
            case Press(Button.RIGHT):
                running = RunningTimer.start(_COUNTDOWN, now)
                return Response(replace(self, running=running), Sound.COUNT)
            case Press() if self.rolled_at is not None and now < self.rolled_at + SECOND_OK_SECONDS:
                return None  # a slip of the finger must not roll again
            case Press():
                pips = 1 + context.luck.below(6, "free roll", round(now * 1000))
                return Response(replace(self, pips=pips, rolled_at=now), Sound.ROLL, animate=True)
        return Refusal()

    @property
    def deadline(self) -> float | None:
        return self.running.deadline if self.running else None

    def expire(self, context: Context) -> Response:
        assert self.running
        running = self.running.a_second_later()
        if running.seconds_left:
            return Response(replace(self, running=running), running.sound)
        sound = Sound.TIME_UP if running.timer is _MEMORISE else Sound.TURN
        return Response(replace(self, running=None), sound)

    def draw(self, canvas: Canvas, context: Context) -> None:
        if self.running and self.running.timer is _MEMORISE:
            widgets.memorise(canvas, self.running.seconds_left, _MEMORISE.seconds)
            canvas.hints(_("↩ stop"))
            return
        if self.running:
            widgets.countdown(canvas, self.running.seconds_left)
            return
        canvas.header(TITLE)
        tumble = canvas.animation(_TUMBLES, _TUMBLE_SECONDS)
        if self.pips and tumble is None:
            canvas.picture(pictures.die(self.pips), 32, 21)
            widgets.big_number(canvas, self.pips, 16, x=40)
        elif self.pips:
            canvas.picture(pictures.tumbling_die(tumble or 0), 32, 21)
        else:
            canvas.text(str(_MEMORISE.seconds), 2, 21, font=LARGE)
            canvas.picture(pictures.tumbling_die(1), 42, 21)
            canvas.text("3-2-1", 0, 21, WIDTH, font=LARGE, align=Align.RIGHT)
        canvas.hints(_("◀ {n} s", n=_MEMORISE.seconds), _("🆗 roll"), "3-2-1 ▶")

    def picture(self) -> Picture:
        """For the TV."""
        if self.running:
            left, seconds = self.running.seconds_left, self.running.timer.seconds
            return Picture(TITLE, seconds_left=left, seconds_in_all=seconds)
        return Picture(TITLE, [Zone("", [Token(shape="die", number=self.pips)])])

    def waiting(self, context: Context) -> Words:
        return _WAIT if self.running else _("◀ starts the timer, 🆗 rolls, and ▶ counts down.")
