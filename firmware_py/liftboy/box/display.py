"""What the box lays over any scene: notices, lessons, muted sounds, reminders and dimming."""

import math

from liftboy.box import warnings
from liftboy.box.holds import Filling
from liftboy.box.play.tutor import Tutor
from liftboy.box.scene import Context, Notice, Scene
from liftboy.events import Frame, Glow, Sound
from liftboy.ui import tunes, widgets
from liftboy.ui.canvas import Canvas, Status
from liftboy.words import Words, _, join

DIM_AFTER, BLANK_AFTER = 120.0, 600.0  # idle seconds; a still picture burns in
_REMIND_EVERY, _REMINDER_SECONDS = 30.0, 8.0  # of idleness, until the screen dims
LARGE_NOTICE_FACTOR = 2  # in large print a notice has several pages, so it stays longer
_MARK_SECONDS, _FLASH_SECONDS = 0.6, 0.15
_DARK = Frame(bytes(1024), (), Glow.OFF)


class Display:
    def __init__(self, now: float, tutor: Tutor) -> None:
        self._tutor = tutor
        self.active_at = now  # the last thing that kept the screen lit
        self.notice: Notice | None = None
        self.notice_at = self.animated_at = -math.inf
        self.muted_sound = tunes.signal(Sound.TICK), -math.inf  # the last one, and when
        self.filling: Filling | None = None

    def glow(self, now: float) -> Glow:
        if now >= self.active_at + BLANK_AFTER:
            return Glow.OFF
        return Glow.DIM if now >= self.active_at + DIM_AFTER else Glow.FULL

    def _notice_seconds(self, large_print: bool) -> float:
        seconds = self.notice.seconds if self.notice else 0.0
        return seconds * LARGE_NOTICE_FACTOR if large_print else seconds

    def notice_shown(self, now: float, large_print: bool) -> Notice | None:
        return self.notice if now < self.notice_at + self._notice_seconds(large_print) else None

    def draw(self, canvas: Canvas, scene: Scene, context: Context) -> Frame:
        now, glow = canvas.now, self.glow(canvas.now)
        if glow is Glow.OFF:
            return _DARK
        canvas.cued_at = self.animated_at
        canvas.large_print = context.saved.settings.large_print
        canvas.piece_names = context.saved.settings.piece_names
        if context.trouble:
            canvas.status = Status("⚠", warnings.label(context.trouble))
        sound, sounded = self.muted_sound
        if now < sounded + _MARK_SECONDS:
            canvas.status = Status(sound.mark)
            canvas.redraw_by(sounded + _MARK_SECONDS)
        self._draw_scene(canvas, scene, context)
        if self.filling:
            self.filling.draw(canvas)
        if sound.flashes and now < sounded + _FLASH_SECONDS:
            canvas.invert()
            canvas.redraw_by(sounded + _FLASH_SECONDS)
        if glow is Glow.DIM:  # lines that take turns stand still, so that the loop can sleep
            canvas.redraw_at = None
        canvas.redraw_by(self.active_at + (BLANK_AFTER if glow is Glow.DIM else DIM_AFTER))
        return canvas.frame(glow)

    def _draw_scene(self, canvas: Canvas, scene: Scene, context: Context) -> None:
        notice, seconds = self.notice, self._notice_seconds(canvas.large_print)
        until = self.notice_at + seconds
        is_covered = canvas.now < until
        canvas.shown_at = self.active_at if is_covered else max(self.active_at, until)
        scene.draw(canvas, context)
        if notice and is_covered:
            canvas.shown_at = self.notice_at
            widgets.notice(canvas, notice.mark, notice.words, seconds)
            canvas.redraw_by(until)
        elif self.glow(canvas.now) is Glow.FULL:
            is_teaching = self._tutor.draw(canvas)
            if not is_teaching and (words := scene.reminder(context)):
                self._draw_reminder(canvas, words)

    def _draw_reminder(self, canvas: Canvas, words: Words) -> None:
        """It swallows no input, and the scene comes back between two of them."""
        count = int((canvas.now - self.active_at + 1e-6) / _REMIND_EVERY)  # a margin for rounding
        began = self.active_at + count * _REMIND_EVERY
        seconds = _REMINDER_SECONDS * (LARGE_NOTICE_FACTOR if canvas.large_print else 1)
        canvas.redraw_by(began + _REMIND_EVERY)
        if count == 0 or canvas.now >= began + seconds:
            return
        canvas.shown_at, to_menu = began, _("Hold ↩ for the menu.")
        if canvas.large_print:
            widgets.notice(canvas, "?", join(words, to_menu), seconds)
        else:
            widgets.notice(canvas, "?", words, seconds)
            canvas.clear_hints()
            canvas.hints(to_menu)
        canvas.redraw_by(began + seconds)
