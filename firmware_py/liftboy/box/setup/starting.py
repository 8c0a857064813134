"""From full seats to the first move: laying out the table, and the race to be first."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from liftboy.box.play import playing
from liftboy.box.scene import Action, Context, Notice, Response, Scene, SceneInput, go_home
from liftboy.engine.game import AnyGame, Opening
from liftboy.engine.intents import Refusal
from liftboy.engine.match import Match, setup_for
from liftboy.engine.setup import Seat, Value, people
from liftboy.events import WIDTH, Button, Hold, KeyPress, Press, Sound
from liftboy.ui import foot
from liftboy.ui.canvas import BANNER, Align, Canvas
from liftboy.ui.fonts import LARGE
from liftboy.words import Words, _

_SETTLE_SECONDS = 1.0  # seconds for the slower hands to leave their buttons


@dataclass(frozen=True)
class Plan:
    game: AnyGame
    seats: tuple[Seat, ...]
    options: Mapping[str, Value]

    @property
    def people(self) -> list[int]:
        return people(self.seats)

    @property
    def opening(self) -> Opening:
        assert self.game.opening
        return self.game.opening

    def begin(self, first: int, context: Context) -> Response:
        setup = setup_for(self.game, self.seats, self.options, first)
        match = Match.begin(self.game, setup, self.seats, context.next_seed)
        return Response(
            playing.Playing(last_ok=context.now), saved=context.saved.with_new_match(match)
        )


def prepare(
    game: AnyGame,
    seats: tuple[Seat, ...],
    options: Mapping[str, Value],
    context: Context,
    first: int = 1,
    back: Action = go_home,
) -> Response:
    plan = Plan(game, seats, options)
    return Response(Layout(plan, back)) if game.opening else plan.begin(first, context)


def rematch(context: Context) -> Response:
    """The same seats, head starts and options. Unless they race for it, the next seat starts."""
    match, options = context.match, context.match.setup.options
    response = prepare(
        match.game, match.seats, options, context, match.setup.left_of(match.setup.first)
    )
    if not match.setup.head_starts:
        return response
    return replace(response, notice=Notice("✓", _("The same head starts count again."), 4.0))


@dataclass(frozen=True)
class Layout(Scene):
    plan: Plan
    back: Action

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        match event:
            case Press(Button.OK):
                return self.done(context)
            case Press(Button.BACK) | Hold(Button.BACK):
                return self.back(context)
        return Refusal()

    def done(self, context: Context) -> Response:
        racers = self.plan.people
        if len(racers) < 2:
            return self.plan.begin(racers[0] if racers else 1, context)
        return Response(Race.start(self, context))

    def draw(self, canvas: Canvas, context: Context) -> None:
        plan = self.plan
        plan.opening.draw_layout(canvas, setup_for(plan.game, plan.seats, plan.options, 1))

    def waiting(self, context: Context) -> Words:
        return _("Lay out the table as shown, then press 🆗.")


@dataclass(frozen=True)
class Race(Scene):
    """The first button down after the signal starts the game. A false start is out of this race."""

    layout: Layout
    signal: float | None  # None once it has sounded
    out: frozenset[int] = frozenset()

    @classmethod
    def start(cls, layout: Layout, context: Context) -> "Race":
        wait = 1.5 + context.luck.below(200, "race", round(context.now * 1000)) / 100
        return cls(layout, context.now + wait)

    @property
    def deadline(self) -> float | None:
        return self.signal

    def expire(self, context: Context) -> Response:
        return Response(replace(self, signal=None), Sound.TURN)

    def _racer(self, button: Button) -> int | None:
        plan = self.layout.plan
        return next((n for n in plan.people if plan.seats[n - 1].colour == button.colour), None)

    def touched(self, button: Button, context: Context) -> Response | None:
        seat = self._racer(button)
        return self.grab(seat, context) if seat else None

    def grab(self, seat: int, context: Context) -> Response:
        plan = self.layout.plan
        name = plan.seats[seat - 1].label
        if self.signal is None and seat not in self.out:
            scene = playing.Playing(racing_until=context.now + _SETTLE_SECONDS)
            notice = Notice("♛", plan.opening.race_won(name), 1.5)
            return replace(plan.begin(seat, context), scene=scene, sound=Sound.FOUND, notice=notice)
        out = self.out | {seat}
        if len(out) == len(plan.people):
            notice = Notice("✗", _("All too early! Wait for the beep."), 1.2)
            return Response(Race.start(self.layout, context), Sound.REFUSED, notice=notice)
        notice = Notice("✗", _("{name} was too early.", name=name), 1.0)
        return Response(replace(self, out=out), Sound.REFUSED, notice=notice)

    def key_pressed(self, event: KeyPress, context: Context) -> Response | Refusal:
        colour = context.saved.settings.keypads[event.keypad]
        return self.touched(Button(str(colour.number)), context) or Refusal()

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        match event:
            case Press(Button.BACK) | Hold(Button.BACK):
                return Response(self.layout)
            case Press(button) | Hold(button) if self._racer(button):
                return None  # answered when it went down
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.banner(self.layout.plan.opening.race_title)
        if self.signal is None:
            canvas.rounded_fill(0, BANNER, WIDTH, 31)
            canvas.text(_("Now!"), 0, BANNER + 5, font=LARGE, align=Align.CENTRE, dark=True)
        else:
            canvas.headline(_("Wait for the beep"), 0, BANNER)
            foot.draw(canvas, _("Then press your colour"))
        canvas.hints(_("↩ back"), _("1-6 your colour"))

    def waiting(self, context: Context) -> Words:
        return _("After the beep, be the first to press your colour.")
