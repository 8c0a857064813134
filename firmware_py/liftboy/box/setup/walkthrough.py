"""After seating: a screen for each thing to do before the first move."""

from dataclasses import dataclass, replace
from functools import partial

from liftboy.box.guide import screens
from liftboy.box.guide.learners import learners
from liftboy.box.scene import Action, Context, Response, SceneInput
from liftboy.box.setup.starting import Layout, Plan
from liftboy.engine.intents import Refusal
from liftboy.engine.lessons import Lesson, beside
from liftboy.engine.match import setup_for
from liftboy.engine.picture import Token
from liftboy.events import SECOND_OK_SECONDS, Button, Hold, Press
from liftboy.ui import pictures
from liftboy.ui.canvas import Canvas
from liftboy.words import Words, _, join

_SLIPS = Lesson(
    "slips",
    _("If you slip"),
    _("In play, ↩ twice undoes a slip. Hold ↩ for the menu and help."),
    (Token(shape="piece", icon="back"),),
    draw=partial(beside, pictures.named("undo")),
)
_TIPS = Lesson(
    "tips",
    _("Tips as you play"),
    _("Tips come and go by themselves. Read them all, and then act."),
    (Token(shape="piece", icon="speak"),),
    draw=partial(beside, pictures.named("tip")),
)
_RACE = Lesson(
    "race",
    _("Who starts?"),
    _("A beep comes next. The first to press their colour after it starts."),
    (Token(shape="piece", icon="sound"),),
    draw=partial(beside, pictures.named("beep")),
)


def begin(plan: Plan, back: Action, context: Context) -> Response | None:
    """None if the guide is off, or the game has no lessons for its set-up."""
    game, guide = plan.game, context.saved.settings.guide
    if not guide.is_on(game.name):
        return None
    setup = setup_for(game, plan.seats, plan.options, 1)

    def is_settled(lesson: Lesson) -> bool:
        if lesson.question is None:
            return False
        option = game.option(lesson.question.option)
        is_chosen = setup.options[option.name] != option.default
        return is_chosen or option.name in guide.asked.get(game.name, ())

    lessons = game.set_up_lessons(learners(game, setup, plan.seats, context))
    own = [lesson for lesson in lessons if not is_settled(lesson)]
    if not own:
        return None
    race = [_RACE] if game.opening and len(plan.people) > 1 else []
    return Response(Walkthrough(plan, back, (*own, _SLIPS, _TIPS, *race), context.now))


@dataclass(frozen=True)
class Walkthrough(Layout):
    """It takes the place of the one screen that shows the layout."""

    lessons: tuple[Lesson, ...]
    shown_at: float
    index: int = 0

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.index]

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        match event:
            case Press(Button.OK):
                return self.go_on(context)
            case Press(Button.RIGHT):
                return self.go_on(context, other=True)
            case Press(Button.BACK | Button.LEFT) if self.index:
                return self.turned(-1, context)
            case Press(Button.BACK) | Hold(Button.BACK):
                return self.back(context)
        return Refusal()

    def turned(self, by: int, context: Context) -> Response:
        return Response(replace(self, index=self.index + by, shown_at=context.now))

    def go_on(self, context: Context, *, other: bool = False) -> Response | None:
        """`other` answers a question with the value that is not the default."""
        if context.now - self.shown_at < SECOND_OK_SECONDS:
            return None  # a double press, or two phones at once
        plan, question = self.plan, self.lesson.question
        if question:
            game, option = plan.game.name, question.option
            value = question.other if other else plan.game.option(option).default
            guide = context.saved.settings.guide.with_asked(game, option)
            saved = context.saved.with_house_rule(game, option, value).with_settings(guide=guide)
            answered = replace(self, plan=replace(plan, options={**plan.options, option: value}))
            return replace(answered.turned(1, context), saved=saved)
        if self.index < len(self.lessons) - 1:
            return self.turned(1, context)
        return self.done(context) if plan.game.opening else plan.begin(1, context)

    def draw(self, canvas: Canvas, context: Context) -> None:
        hints: list[Words] = [_("↩ back"), _("🆗 next")]
        if question := self.lesson.question:
            hints = [join("▶", question.other_label), join("🆗", question.default_label)]
        elif self.index == len(self.lessons) - 1:
            hints[1] = _("🆗 start")
        screens.set_up(canvas, self.lesson, f"{self.index + 1}/{len(self.lessons)}", *hints)

    def waiting(self, context: Context) -> Words:
        return _("Press 🆗 to go on, or ↩ to go back.")
