"""Ways to choose with ◀ ▶ 🆗 and ↩: a list, pages, a question, a dial and a row of ticks."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from liftboy.box.scene import Action, Context, Response, Scene, SceneInput, to
from liftboy.engine.intents import Refusal
from liftboy.events import DIRECTIONS, WIDTH, Button, Hold, Press
from liftboy.ui import foot, widgets
from liftboy.ui.canvas import LINES, Align, Canvas
from liftboy.ui.fonts import BOLD
from liftboy.words import Words, _


@dataclass(frozen=True)
class Item:
    label: Words
    action: Callable[[Context, "Menu"], Response | Refusal]  # gets the menu, to come back to
    value: Words | None = None


@dataclass(frozen=True)
class Chooser(Scene):
    """Something with a title that ↩ leaves. One opened from a game keeps that game on the table."""

    title: Words
    back: Action

    @property
    def in_game(self) -> bool:
        return isinstance(self.back, BackToGame)

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        if event in (Press(Button.BACK), Hold(Button.BACK)):
            return self.back(context)
        return self.chosen(event, context)

    @abstractmethod
    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        """The response to any input but ↩."""

    def waiting(self, context: Context) -> Words:
        return _("Choose with ◀ ▶, then press 🆗. ↩ goes back.")


@dataclass(frozen=True)
class BackToGame:
    """A way back that leads, sooner or later, to the game on the table."""

    action: Action

    def __call__(self, context: Context) -> Response | Refusal:
        return self.action(context)


def back_to(scene: Scene) -> Action:
    return BackToGame(to(scene)) if scene.in_game else to(scene)


@dataclass(frozen=True)
class Menu(Chooser):
    items: Callable[[Context], Sequence[Item]]  # asked each time, so that values are fresh
    index: int = 0

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        items = self.items(context)
        match event:
            case Press(button) if button in DIRECTIONS:
                return Response(replace(self, index=(self.index + DIRECTIONS[button]) % len(items)))
            case Press(Button.OK):
                return items[self.index % len(items)].action(context, self)
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        items = self.items(context)
        index, is_long = self.index % len(items), len(items) > len(LINES)
        canvas.header(self.title, f"{index + 1}/{len(items)}" if is_long else None)
        widgets.rows(canvas, [(item.label, item.value) for item in items], index)
        canvas.hints(_("↩ back"), "◀ ▶", _("🆗 choose"))


Page = Words | Callable[[Canvas], None]


@dataclass(frozen=True)
class Pages(Chooser):
    """Each page is a paragraph, or draws its own body."""

    pages: Sequence[Page]
    index: int = 0

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        match event:
            case Press(Button.OK) if self.index == len(self.pages) - 1:
                return self.back(context)
            case Press(Button.OK | Button.LEFT | Button.RIGHT as button):
                index = (self.index + DIRECTIONS.get(button, 1)) % len(self.pages)
                return Response(replace(self, index=index))
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        page, count = self.pages[self.index], len(self.pages)
        canvas.header(self.title, f"{self.index + 1}/{count}" if count > 1 else None)
        if callable(page):
            page(canvas)
        elif canvas.large_print:
            widgets.paragraph(canvas, page, lines=3)
            return
        else:
            canvas.text(page, 0, LINES[0], lines=4)
        onward = _("🆗 done") if self.index == count - 1 else _("🆗 next")
        canvas.hints(_("↩ back"), "◀ ▶" if count > 1 else None, onward)

    def waiting(self, context: Context) -> Words:
        return _("Press 🆗 to go on, or ↩ to go back.")


@dataclass(frozen=True)
class Question(Chooser):
    words: Words
    yes: Action

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        return self.yes(context) if event == Press(Button.OK) else Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(self.title)
        widgets.paragraph(canvas, self.words)
        canvas.hints(_("↩ no"), _("🆗 yes"))

    def waiting(self, context: Context) -> Words:
        return _("Press 🆗 for yes, or ↩ for no.")


@dataclass(frozen=True)
class Dial(Chooser):
    labels: Sequence[Words]
    index: int
    done: Callable[[Context, int], Response]  # gets the index
    picture: Callable[[Canvas, int], int] | None = None  # draws that index; gives its width
    notes: Sequence[Words | None] = ()  # one for each label

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        count = len(self.labels)
        match event:
            case Press(button) if button in DIRECTIONS:
                return Response(replace(self, index=(self.index + DIRECTIONS[button]) % count))
            case Hold(button) if button in DIRECTIONS:
                index = min(max(self.index + 10 * DIRECTIONS[button], 0), count - 1)
                return Response(replace(self, index=index))
            case Press(Button.OK):
                return self.done(context, self.index)
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(self.title)
        x = self.picture(canvas, self.index) if self.picture else 0
        widgets.dial(canvas, self.labels[self.index], x)
        if self.notes and (note := self.notes[self.index]):
            canvas.centred(note, LINES[3])
        elif len(self.labels) > 20:
            canvas.centred(_("hold ◀ ▶ for 10"), LINES[3])
        canvas.hints(_("↩ back"), _("🆗 set"))


@dataclass(frozen=True)
class Ticks(Chooser):
    """Numbers to tick or clear. The cursor's last stop is the one that saves."""

    numbers: Sequence[int]
    ticked: frozenset[int]
    done: Callable[[Context, frozenset[int]], Response]
    label: Callable[[int], Words] = str  # shown for the cursor's number, if the family has named it
    index: int = 0

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        match event:
            case Press(button) if button in DIRECTIONS:
                index = (self.index + DIRECTIONS[button]) % (len(self.numbers) + 1)
                return Response(replace(self, index=index))
            case Press(Button.OK) if self.index < len(self.numbers):
                return Response(replace(self, ticked=self.ticked ^ {self.numbers[self.index]}))
            case Press(Button.OK) if not self.ticked:
                return Refusal(_("A hand cannot be empty. Keep at least one card."))
            case Press(Button.OK):
                return self.done(context, self.ticked)
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(self.title)
        labels = map(self.label, self.numbers[self.index : self.index + 1])
        lines = [*filter(canvas.piece_names.is_renamed, labels), _("Light the cards in hand")]
        canvas.centred(lines[canvas.cycle(len(lines), foot.PAGE_SECONDS)], LINES[0])
        left = (WIDTH - 12 * len(self.numbers) - 16) // 2
        for index, number in enumerate(self.numbers):
            x, held = left + 12 * index, number in self.ticked
            canvas.box(x, 25, 11, 17, lit=held)
            canvas.text(str(number), x, 28, 11, align=Align.CENTRE, dark=held)
        canvas.text("✓", left + 12 * len(self.numbers) + 4, 28, font=BOLD)
        saving = self.index == len(self.numbers)
        canvas.fill(left + 12 * self.index + (2 if saving else 0), 45, 11, 3)
        canvas.hints(_("↩ back"), "◀ ▶", _("🆗 set") if saving else _("🆗 change"))
