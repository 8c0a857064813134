"""The self-test: the panel, every button, the buzzer and each reader, then a summary.

Each stage has a way on that needs no single button, since any of them may be the dead one.
"""

import re
from dataclasses import dataclass, replace
from functools import partial

from liftboy.box.menus import Page, Pages
from liftboy.box.scene import Action, Context, KeepSelfTest, Response, Scene, SceneInput, TestedPart
from liftboy.engine.intents import Refusal
from liftboy.events import HEIGHT, WIDTH, Button, Cause, Hold, Press, ReaderFault, Sound, Tap
from liftboy.ui import pictures, widgets
from liftboy.ui.canvas import LINES, Align, Canvas
from liftboy.ui.fonts import PLAIN
from liftboy.words import Words, _

_PATIENCE = 15.0  # seconds without a new button, after which the rest count as dead


def _yes_or_no(event: SceneInput) -> bool | None:
    """◀ or 2 is no; 🆗 or 1 is yes."""
    match event:
        case Press(Button.OK | Button.ONE):
            return True
        case Press(Button.LEFT | Button.TWO):
            return False
    return None


@dataclass(frozen=True)
class _Stage(Scene):
    back: Action
    findings: tuple[TestedPart, ...] = ()

    def _with_finding(self, part: Words, works: bool, cure: Words) -> tuple[TestedPart, ...]:
        return (*self.findings, TestedPart(part, None if works else cure))

    def _otherwise(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        return self.back(context) if event in (Press(Button.BACK), Hold(Button.BACK)) else Refusal()

    def waiting(self, context: Context) -> Words:
        return _("Press 🆗 or 1 for yes, ◀ or 2 for no.")


@dataclass(frozen=True)
class PanelTest(_Stage):
    """An SH1106 taken for an SSD1306, or the reverse, loses a side of the border."""

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        if (whole := _yes_or_no(event)) is None:
            response = self._otherwise(event, context)
            # The usual message would break the border.
            return Response(self, Sound.REFUSED) if isinstance(response, Refusal) else response
        cure = _("A cut border means another controller. Try sh1106 or ssd1306 in liftboy.toml.")
        findings = self._with_finding(_("Screen"), whole, cure)
        return Response(ButtonTest(self.back, findings, until=context.now + _PATIENCE))

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.fill(0, 0, WIDTH, HEIGHT)
        canvas.fill(1, 1, WIDTH - 2, HEIGHT - 2, dark=True)
        question = _("Is there one thin line along all four edges?")
        canvas.text(question, 4, LINES[0], WIDTH - 8, align=Align.CENTRE, lines=3)
        canvas.text(_("◀ no"), 4, 50)
        canvas.text(_("🆗 yes"), 0, 50, WIDTH - 4, align=Align.RIGHT)


@dataclass(frozen=True)
class ButtonTest(_Stage):
    until: float = 0.0
    pressed: frozenset[Button] = frozenset()

    @property
    def deadline(self) -> float:
        return self.until

    def expire(self, context: Context) -> Response:
        dead = " ".join(button.cap for button in Button if button not in self.pressed)
        cure = _("No press from: {buttons}. Check each one’s pin and ground wire.", buttons=dead)
        return Response(
            BuzzerTest(self.back, self._with_finding(_("Buttons"), not dead, cure)), Sound.WIN
        )

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        if not isinstance(event, Press):
            return self._otherwise(event, context)
        scene = replace(self, pressed=self.pressed | {event.button}, until=context.now + _PATIENCE)
        return scene.expire(context) if len(scene.pressed) == len(Button) else Response(scene)

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(_("Press every button"), f"{len(self.pressed)}/{len(Button)}")
        for index, button in enumerate(Button):
            x, y = (2 + 21 * index, 15) if index < 6 else (23 + 21 * (index - 6), 34)
            lit = button in self.pressed
            canvas.box(x, y, 19, 15, lit=lit)
            canvas.text(button.cap, x, y + 2, 19, align=Align.CENTRE, dark=lit)
        canvas.hints(_("One is dead? Wait {n} s.", n=round(_PATIENCE)))

    def waiting(self, context: Context) -> Words:
        return _("Press each button briefly.")


@dataclass(frozen=True)
class BuzzerTest(_Stage):
    sounds_when_muted = True

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        if event == Press(Button.RIGHT):
            return Response(self, Sound.WIN)
        if (heard := _yes_or_no(event)) is None:
            return self._otherwise(event, context)
        cure = _("Check the buzzer’s pin and resistor. It must be a passive piezo.")
        return _next_reader(self.back, self._with_finding(_("Buzzer"), heard, cure), 0, context)

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(_("Buzzer"))
        canvas.centred(_("♪ Did you hear a tune? ▶ plays it again."), LINES[0], lines=4)
        canvas.hints(_("◀ no"), _("🆗 yes"))


@dataclass(frozen=True)
class ReaderTest(_Stage):
    index: int = 0
    stray: ReaderFault | None = None  # the last bytes that were not understood, during this stage

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        if isinstance(event, Tap) and event.reader != self.index:
            return Refusal(_("That was reader {n}.", n=event.reader + 1))
        if not isinstance(event, Tap) and _yes_or_no(event) is not False:
            return self._otherwise(event, context)
        if self.stray:
            cure = reader_cure(self.stray.cause, self.stray.kind)
        elif context.readers[self.index]:
            cure = _("The reader saw no tag. Try another tag, away from metal.")
        else:
            cure = reader_cure(context.reader_losses.get(self.index, Cause.UNPLUGGED))
        findings = self._with_finding(
            _("Reader {n}", n=self.index + 1), isinstance(event, Tap), cure
        )
        return _next_reader(self.back, findings, self.index + 1, context)

    def with_stray_bytes(self, fault: ReaderFault) -> Scene | None:
        return replace(self, stray=fault) if fault.reader == self.index else None

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(_("Reader {n}", n=self.index + 1))
        if self.stray:
            canvas.text(_("Not understood:"), 0, LINES[0])
            for y, part in zip(LINES[1:3], _two_lines(self.stray.sent), strict=False):
                canvas.text(part, 0, y)
            canvas.hints(_("◀ what to do"), "⬚")
            return
        canvas.picture(pictures.named("reader"), 2, 20)
        words = _("Tap any tag") if context.readers[self.index] else _("It does not answer.")
        canvas.text(words, 30, LINES[0], align=Align.CENTRE, lines=4)
        canvas.hints(_("◀ nothing happens"), "⬚")

    def waiting(self, context: Context) -> Words:
        return _("Tap any tag, or press ◀ if nothing happens.")


def _two_lines(sent: str) -> list[str]:
    """The end of what a reader sent, in the characters that the font has."""
    text = re.sub(r"[^0-9A-Za-z:,.?-]+", " ", sent).strip()
    lines = ["", ""]
    for letter in reversed(text):
        if not lines[0] and PLAIN.width(letter + lines[1]) <= WIDTH:
            lines[1] = letter + lines[1]
        elif PLAIN.width(letter + lines[0]) <= WIDTH:
            lines[0] = letter + lines[0]
        else:
            break
    return [line.strip() for line in lines if line.strip()]


def reader_cure(cause: Cause, kind: str = "") -> Words:
    match cause:
        case Cause.SERIAL_WIRES:
            return _("The reader does not answer. Cross TX and RX, and set its switches to HSU.")
        case Cause.SPI_WIRES:
            return _("Check the reader’s seven wires and its soldering. SPI must be on.")
        case Cause.UNPLUGGED:
            return _("The reader is not found. Plug it in, and check its port in liftboy.toml.")
        case Cause.LOOSE:
            return _("The reader has worked, and is silent now. Check its plug.")
        case Cause.SPEED:
            return _("The reader talks at another speed. Set baud in liftboy.toml.")
        case Cause.CONSOLE:
            return _("A console has the reader’s port. Install liftboy again to free it.")
        case Cause.DECIMAL | Cause.HEX:
            value = "decimal" if cause is Cause.DECIMAL else "hex"
            return _(
                "In liftboy.toml, set the reader’s {key} to {value}.", key="numbers", value=value
            )
        case Cause.OTHER_KIND:
            return _("In liftboy.toml, set the reader’s {key} to {value}.", key="kind", value=kind)
        case Cause.FORMAT:
            return _("Make the reader send the UID alone, as in 04A1B2C3.")


def _next_reader(
    back: Action, findings: tuple[TestedPart, ...], index: int, context: Context
) -> Response:
    if index < len(context.readers):
        return Response(ReaderTest(back, findings, index))
    rows: list[widgets.Row] = [(found.part, "✗" if found.cure else "✓") for found in findings]
    cures = [found.cure for found in findings if found.cure]
    pages: list[Page] = [
        partial(widgets.rows, items=rows[top : top + 4], chosen=None)
        for top in range(0, len(rows), 4)
    ]
    title = _("Needs a fix") if cures else _("All good!")
    sound = Sound.WARNING if cures else Sound.FOUND
    return Response(Pages(title, back, [*pages, *cures]), sound, request=KeepSelfTest(findings))
