"""A game on the table: turns inputs into intents for its flow, and adds the timer and undo."""

import math
from dataclasses import dataclass, replace
from functools import partial

from liftboy.box.play import ending, game_screens, pause
from liftboy.box.scene import Context, Notice, Response, Scene, SceneInput
from liftboy.box.timer import RunningTimer
from liftboy.engine.flow import FlowResponse, TakeBack, Undoing
from liftboy.engine.intents import Intent, PieceTap, Refusal, SkipTimer, StopTimer, TimeUp
from liftboy.engine.match import AnyMatch
from liftboy.engine.view import News, View
from liftboy.events import (
    SECOND_OK_SECONDS,
    Button,
    Colour,
    Hold,
    KeyPress,
    PadKey,
    Press,
    Sound,
    Tap,
)
from liftboy.ui.canvas import Canvas
from liftboy.words import Words, _

_QUIET_SECONDS = 1.0  # with *Small hands*: no ok counts for this long after a timer


@dataclass(frozen=True)
class Playing(Scene):
    """The game itself is the latest one in the saved state."""

    running: RunningTimer | None = None
    news: News | None = None
    news_at: float = -math.inf
    last_ok: float = -math.inf
    timer_ended_at: float = -math.inf
    last_key: tuple[int, float] | None = None  # the seat whose keypad acted last, and when
    racing_until: float = -math.inf  # the losers of the race for the die are still pressing

    @property
    def in_game(self) -> bool:
        return True

    def view(self, context: Context, seat: int | None = None) -> View:
        view = context.match.view(seat)
        news = self.news if self.news and context.now < self.news_at + self.news.seconds else None
        view = replace(
            view,
            moment=context.moment,
            small_hands=context.saved.settings.small_hands,
            news=news,
            tappable=context.tappable(view.game),
        )
        if self.running is None:
            return view
        timer = self.running.timer
        # Ending a timer early affects everyone, so it takes a hold on the box.
        legal = (StopTimer(), SkipTimer()) if timer.skippable and seat is None else (StopTimer(),)
        left = self.running.seconds_left
        return replace(view, step=timer.step, prompt=timer.prompt, legal=legal, seconds_left=left)

    def draw(self, canvas: Canvas, context: Context) -> None:
        game, view = context.match.game, self.view(context)
        if view.over:
            game_screens.podium(canvas, view, game.points_mark, has_report=game.report is not None)
        else:
            game.screens.draw(canvas, view)

    def waiting(self, context: Context) -> Words:
        return self.view(context).prompt

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        if event == Press(Button.OK):
            if context.now - self.last_ok < SECOND_OK_SECONDS:
                return None
            just_ended = context.touched_at < self.timer_ended_at + _QUIET_SECONDS
            if just_ended and context.saved.settings.small_hands:
                return Refusal()
            self = replace(self, last_ok=context.now)
        match event:
            case Press(button) | Hold(button) if button.colour and context.now < self.racing_until:
                return None
            case Hold(Button.BACK):
                return Response(self.pause_menu(context))
            case Press(Button.BACK) if self.running:
                return self.act_on(StopTimer(), context)
            case Hold(Button.OK) if self.running:
                return self.act_on(SkipTimer(), context)
            case _ if self.running:
                return Refusal()
            case Press(Button.BACK) if context.match.can_undo:
                return Response(UndoOffer())
            case Press(Button.BACK):
                return Refusal(_("Nothing to undo. Hold ↩ for the menu."))
            case _ if context.match.over:
                return ending.respond(event, context, podium=Playing())
        intent = self._interpret(event, context)
        return intent if isinstance(intent, Refusal) else self.act_on(intent, context)

    def _interpret(self, event: SceneInput, context: Context) -> Intent | Refusal:
        game, view = context.match.game, self.view(context)
        if not isinstance(event, Tap):
            return game.controls.interpret(view, event)
        piece = context.pieces(event.uid)
        if piece is None or piece.game != game.name:
            return Refusal()
        others = map(context.pieces, sorted(event.beside))
        beside = tuple(other for other in others if other and other.game == game.name)
        return game.controls.interpret(view, PieceTap(piece, beside))

    def key_pressed(self, event: KeyPress, context: Context) -> Response | Refusal | None:
        game = context.match.game
        seat = context.match.view().seat_of(context.saved.settings.keypads.get(event.keypad))
        if seat is None or game.keypad is None:
            return Refusal()
        if context.now < self.racing_until:
            return None
        if self.running:
            return (
                self.act_for(seat, StopTimer(), context)
                if event.key is PadKey.CANCEL
                else Refusal()
            )
        if self._is_late(seat, event.key, context):
            return Refusal()
        intent = game.keypad(self.view(context, seat), seat, event.key)
        if isinstance(intent, Refusal):
            return intent
        return replace(self, last_key=(seat, context.now)).act_for(seat, intent, context)

    def _is_late(self, seat: int, key: PadKey, context: Context) -> bool:
        """A keypad shows no view, so a key that comes just after a change answers the one before.

        Whoever made that change knows of it, and may go on with any key but a second Enter.
        """
        if context.now - context.moment_began >= SECOND_OK_SECONDS:
            return False
        return self.last_key != (seat, context.moment_began) or key is PadKey.ENTER

    def act_for(self, seat: int, intent: Intent, context: Context) -> Response | Refusal | None:
        """An intent from that seat's remote."""
        match = context.match
        if self.running:
            allowed = self.view(context, seat).allows(intent)
        else:
            allowed = not match.over and match.game.may_send(match.position, seat, intent)
        return self.act_on(intent, context) if allowed else Refusal()

    def act_on(self, intent: Intent, context: Context) -> Response | Refusal | None:
        if self.running is None:
            return Refusal() if intent == TimeUp() else self._ask_flow(intent, context)
        if not self.view(context).allows(intent):
            return Refusal()
        return Response(Playing(), Sound.UNDO) if intent == StopTimer() else self._time_up(context)

    def _ask_flow(self, intent: Intent, context: Context) -> Response | Refusal | None:
        match = context.match
        position = replace(match.position, luck=context.game_luck(match.seed))
        response = match.game.flow.respond(position, intent)
        if isinstance(response, TakeBack):
            return Response(
                Playing(last_key=self.last_key),
                Sound.UNDO,
                context.saved.with_match(match.undone()),
            )
        if not isinstance(response, FlowResponse):
            return response
        before, match = match.view(), match.advanced(response.position, amends=response.amends)
        running = RunningTimer.start(response.timer, context.now) if response.timer else None
        return Response(
            replace(self, running=running, news=response.news, news_at=context.now),
            Sound.WIN if match.over else response.sound,
            context.saved.with_match(match),
            animate=True,
            same_moment=response.same_moment,
            turn_of=_new_turn(before, match.view()),
        )

    @property
    def deadline(self) -> float | None:
        return self.running.deadline if self.running else None

    def expire(self, context: Context) -> Response:
        assert self.running
        running = self.running.a_second_later()
        if not running.seconds_left:
            return self._time_up(context)
        return Response(replace(self, running=running), running.sound)

    def _time_up(self, context: Context) -> Response:
        response = replace(self, timer_ended_at=context.now)._ask_flow(TimeUp(), context)
        assert isinstance(response, Response)
        return response

    def pause_menu(self, context: Context) -> Scene:
        resume, start_afresh = partial(_resume, self.running), partial(_resume, None)
        return pause.menu(resume, start_afresh, self.waiting(context))


def _resume(paused: RunningTimer | None, context: Context) -> Response:
    running = paused.resumed(context.now) if paused else None
    return Response(Playing(running, last_ok=context.now))


def _new_turn(before: View, after: View) -> Colour | None:
    seat = after.whose_turn
    if seat is None or seat == before.whose_turn:
        return None
    return after.seats[seat - 1].colour


def _undoing(match: AnyMatch) -> Undoing:
    return match.game.prompts.undoing(match.undone().position, match.position)


@dataclass(frozen=True)
class UndoOffer(Scene):
    @property
    def in_game(self) -> bool:
        return True

    def respond(self, event: SceneInput, context: Context) -> Response:
        match event:
            case Press(Button.BACK):
                pieces = _undoing(context.match).pieces
                saved = context.saved.with_match(context.match.undone())
                return Response(
                    Playing(), Sound.UNDO, saved, Notice("↩", pieces) if pieces else None
                )
            case Hold(Button.BACK):
                return Response(Playing().pause_menu(context))
            case Press(Button.OK):
                return Response(Playing(last_ok=context.now))
        return Response(Playing())

    def draw(self, canvas: Canvas, context: Context) -> None:
        undoing = _undoing(context.match)
        game_screens.undo_offer(canvas, undoing.what, undoing.pieces)

    def waiting(self, context: Context) -> Words:
        return _("Take this back?")
