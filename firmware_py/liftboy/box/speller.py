"""Spelling a name with ten buttons."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from liftboy.box.scene import Action, Context, Response, Scene, SceneInput
from liftboy.engine.intents import Refusal
from liftboy.engine.new_names import ColourAsName, new_name
from liftboy.engine.setup import LONGEST_NAME
from liftboy.events import DIRECTIONS, WIDTH, Button, Hold, Press, Sound
from liftboy.ui.canvas import LINES, Align, Canvas
from liftboy.ui.fonts import BOLD, PLAIN
from liftboy.words import Words, _

_DONE, _SPACE = "✓", "_"
_KEYS = f"ABCDEFGHIJKLMNOPQRSTUVWXYZ{_SPACE}-ÀÂÄÇÉÈÊËÎÏÔÖÜß{_DONE}"
_JUMPS = dict(zip("123456", "AFKPUÀ", strict=True))  # each colour button is a short cut


def can_spell(name: str) -> bool:
    """Whether these keys could have typed it, whatever its case."""
    keys = _KEYS.lower().replace(_SPACE, " ").replace(_DONE, "")
    return name[:1].isalpha() and all(letter in keys for letter in name.lower())


@dataclass(frozen=True)
class Speller(Scene):
    back: Action
    done: Callable[[Context, str], Response | Refusal]
    typed: str = ""
    index: int = 0
    corrects: str | None = None  # a player's name, which may then change in its capitals alone

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        key = _KEYS[self.index]
        match event:
            case Press(button) if button in DIRECTIONS:
                return Response(replace(self, index=(self.index + DIRECTIONS[button]) % len(_KEYS)))
            case Press(button) if button in _JUMPS:
                return Response(replace(self, index=_KEYS.index(_JUMPS[button])))
            case Press(Button.OK) if key != _DONE:
                return self._type(" " if key == _SPACE else key)
            case Press(Button.OK) | Hold(Button.OK) if self.typed:
                known = [other for other in context.saved.players if other != self.corrects]
                try:
                    name = new_name(self.typed, known)
                except ColourAsName:  # these keys can spell no other name that is refused
                    return Refusal(_("Colours are for guests. Spell another name."))
                return self.done(context, name)
            case Press(Button.BACK) if self.typed:
                return Response(replace(self, typed=self.typed[:-1]), Sound.UNDO)
            case Press(Button.BACK) | Hold(Button.BACK):
                return self.back(context)
        return Refusal()

    def _type(self, letter: str) -> Response | Refusal | None:
        opens_word = self.typed[-1:] in ("", " ", "-")
        if opens_word and not letter.isalpha():
            return Refusal()
        if len(self.typed) == LONGEST_NAME:
            return Refusal(_("The name is full. Hold 🆗 to finish."))
        return Response(
            replace(self, typed=self.typed + (letter if opens_word else letter.lower()))
        )

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(_("Spell the name"))
        shown = f"{self.typed}_"
        while BOLD.width(shown) > WIDTH:
            shown = f"…{shown[2:]}"
        canvas.centred(shown, LINES[0] + 1, font=BOLD)
        canvas.rounded_fill(57, 25, 14, 14)
        for offset in range(-4, 5):
            key, x = _KEYS[(self.index + offset) % len(_KEYS)], 57 + 14 * offset
            font = PLAIN if offset else BOLD
            canvas.text(key, x, 27, 14, font=font, align=Align.CENTRE, dark=not offset)
        canvas.centred("♥A  ▲F  ★K  ■P  ●U  ◆À", LINES[3])
        canvas.hints("↩", _("🆗 add"), _("hold 🆗 done") if self.typed else None)

    def waiting(self, context: Context) -> Words:
        return _("Choose a letter with ◀ ▶ and 🆗. Hold 🆗 to finish.")
