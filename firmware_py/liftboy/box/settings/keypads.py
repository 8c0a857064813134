"""Pairing a keypad: a key on it, then a colour on the box."""

from collections.abc import Callable
from dataclasses import dataclass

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
        if event != Hold(Button.OK) or not context.saved.settings.keypads:
            return Refusal()
        return Response(self, Sound.UNDO, context.saved.with_settings(keypads={}))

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
        return pair(self.keypad, colour, self.then(colour), context)

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(self.title)
        widgets.paragraph(canvas, self.waiting(context))
        canvas.hints(_("↩ back"), _("1-6 your colour"))

    def waiting(self, context: Context) -> Words:
        return _("Whose keypad is this? Press your colour on the box.")


def pairing(keypad: str, back: Action, then: Callable[[Colour], Scene]) -> Pairing:
    return Pairing(TITLE, back, keypad, then)


def pair(keypad: str, colour: Colour, then: Scene, context: Context) -> Response:
    # A colour has one keypad, so one that was moved to another socket leaves nothing behind.
    kept = {path: old for path, old in context.saved.settings.keypads.items() if old != colour}
    saved = context.saved.with_settings(keypads=kept | {keypad: colour})
    notice = Notice("✓", _("This keypad goes with button {n}.", n=colour.number), 1.5)
    return Response(then, saved=saved, notice=notice)
