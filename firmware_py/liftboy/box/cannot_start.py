"""The one screen of a box that cannot start, for a maker who has no other screen at hand."""

from dataclasses import dataclass

from liftboy.box.scene import Context, Scene, SceneInput
from liftboy.ui import widgets
from liftboy.ui.canvas import Canvas
from liftboy.words import Words, _


@dataclass(frozen=True)
class CannotStart(Scene):
    why: Words

    def respond(self, event: SceneInput, context: Context) -> None:
        """The buttons are not watched."""

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.large_print = False  # the picture is sent once, so its pages could not take turns
        canvas.header(_("Cannot start"))
        widgets.notice(canvas, "⚠", self.why, seconds=0)
        canvas.hints(_("Tell the box’s maker"))

    def waiting(self, context: Context) -> Words:
        return self.why


def mistake_in_line(line: int) -> CannotStart:
    return CannotStart(_("The configuration has a mistake in line {n}.", n=line))


UNREADABLE_FILE = CannotStart(_("The configuration cannot be read."))
NO_PINS = CannotStart(_("The Pi's pins cannot be used."))
