"""Pairing a keypad: a key on it, then a colour on the box."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from liftboy.box.menus import Chooser, back_to
from liftboy.box.scene import Action, Context, Notice, Response, Scene, SceneInput
from liftboy.engine.intents import Refusal
from liftboy.events import Button, Colour, Hold, KeyPress, Press, Sound
from liftboy.ui import widgets
from liftboy.ui.canvas import LINES, Canvas
from liftboy.words import Words, _

TITLE = _("Keypads")


@dataclass(frozen=True)
class KeypadList(Chooser):
    @property
    def pairs_keypads(self) -> bool:
        return True

    def key_pressed(self, event: KeyPress, context: Context) -> Response:
        return Response(pairing(event.keypad, back_to(self), lambda _colour: self))

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal:
        settings = context.saved.settings
        if event != Hold(Button.OK) or not settings.keypads:
            return Refusal()
        saved = replace(context.saved, settings=replace(settings, keypads={}))
        return Response(self, Sound.UNDO, saved)

    def draw(self, canvas: Canvas, context: Context) -> None:
        numbers = sorted(colour.number for colour in context.saved.settings.keypads.values())
        canvas.header(self.title)
        canvas.centred(self.waiting(context), LINES[0], lines=3)
        if numbers:
            canvas.centred(_("Paired: {buttons}", buttons=" ".join(map(str, numbers))), LINES[3])
        canvas.hints("↩", _("hold 🆗 to forget all") if numbers else _("no keypad yet"))

    def waiting(self, context: Context) -> Words:
        return _("Plug in a USB number pad, and press one of its keys.")


@dataclass(frozen=True)
class Pairing(Chooser):
    keypad: str
    then: Callable[[Colour], Scene]

    @property
    def pairs_keypads(self) -> bool:
        return True

    def key_pressed(self, event: KeyPress, context: Context) -> Refusal:
        """Another player's key must not take this keypad's place."""
        return Refusal()

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal:
        if not (isinstance(event, Press) and (colour := event.button.colour)):
            return Refusal()
        settings = context.saved.settings
        # A colour has one keypad, so one that was moved to another socket leaves nothing behind.
        keypads = {path: other for path, other in settings.keypads.items() if other != colour}
        settings = replace(settings, keypads=keypads | {self.keypad: colour})
        notice = Notice("✓", _("This keypad goes with button {n}.", n=colour.number), 1.5)
        return Response(
            self.then(colour), saved=replace(context.saved, settings=settings), notice=notice
        )

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(self.title)
        widgets.paragraph(canvas, self.waiting(context))
        canvas.hints(_("↩ back"), _("1-6 your colour"))

    def waiting(self, context: Context) -> Words:
        return _("Whose keypad is this? Press your colour on the box.")


def pairing(keypad: str, back: Action, then: Callable[[Colour], Scene]) -> Pairing:
    return Pairing(TITLE, back, keypad, then)
