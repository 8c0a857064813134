"""A game on the table: finds the offer that each input takes, and adds the timer and undo."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from liftboy.box.play import ending, game_screens, pause, remotes
from liftboy.box.scene import Context, Notice, Response, Scene, SceneInput
from liftboy.box.timer import RunningTimer
from liftboy.engine import offers, referee
from liftboy.engine.flow import Accepted, TakeBack, Undoing
from liftboy.engine.intents import Intent, Refusal, SkipTimer, StopTimer, TimeUp
from liftboy.engine.match import Match
from liftboy.engine.offers import Offer
from liftboy.engine.view import News, View
from liftboy.events import (
    DIRECTIONS,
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
_STOP = Offer(
    StopTimer(), _("Stop"), button=Button.BACK, key=PadKey.CANCEL, look="quiet", icon="stop"
)
_SKIP = Offer(SkipTimer(), button=Button.OK, held=True)


@dataclass(frozen=True)
class Playing(Scene):
    """The game itself is the latest one in the saved state."""

    running: RunningTimer | None = None
    news: News | None = None
    news_at: float = -math.inf
    last_ok: float = -math.inf
    timer_ended_at: float = -math.inf
    last_key: tuple[int, float] | None = None  # the seat whose keypad acted last, and when
    last_remote: remotes.Taken | None = None
    cursor: int = 0  # in the offers that have no button
    racing_until: float = -math.inf  # the losers of the race for the die are still pressing

    @property
    def in_game(self) -> bool:
        return True

    def view(self, context: Context, seat: int | None = None) -> View:
        view = context.match.view(seat)
        view = replace(
            view,
            moment=context.moment,
            news=self._fresh_news(context),
            tappable=context.tappable(view.game),
            listed=self._listed(context),
        )
        if self.running is None:
            return view
        timer = self.running.timer
        return replace(
            view,
            step=timer.step,
            prompt=timer.prompt,
            offers=self.offers(context, seat),
            choosing=(),
            listed=None,
            seconds_left=self.running.seconds_left,
        )

    def offers(self, context: Context, seat: int | None = None) -> Sequence[Offer]:
        """All that the box's buttons and readers can take, or that seat's remote."""
        if self.running is None:
            return context.match.offers(seat)
        # Ending a timer early affects everyone, so it takes a hold on the box.
        return (_STOP, _SKIP) if self.running.timer.skippable and seat is None else (_STOP,)

    def _fresh_news(self, context: Context) -> News | None:
        return self.news if self.news and context.now < self.news_at + self.news.seconds else None

    def _listed(self, context: Context) -> Offer | None:
        found = offers.listed(context.match.view().offers)
        return found[self.cursor % len(found)] if found else None

    def draw(self, canvas: Canvas, context: Context) -> None:
        game, view = context.match.game, self.view(context)
        if view.over:
            game_screens.podium(
                canvas, view, game.points_mark, has_report=any(context.match.recalls)
            )
        else:
            game.draw(canvas, view)

    def waiting(self, context: Context) -> Words:
        return self.view(context).prompt

    def reminder(self, context: Context) -> Words | None:
        return None if self.running or context.match.over else context.match.view().prompt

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
            case _ if self._is_second_answer(event, context):
                return None
            case _ if self.running:
                pass  # the timer's own offers have ↩
            case Press(Button.BACK) if context.match.can_undo:
                return Response(UndoOffer())
            case Press(Button.BACK):
                return Refusal(_("Nothing to undo. Hold ↩ for the menu."))
            case _ if context.match.over:
                return ending.respond(event, context, podium=Playing())
            case Press(button) if button in DIRECTIONS and self._listed(context):
                return Response(replace(self, cursor=self.cursor + DIRECTIONS[button]))
            case Press(Button.OK) if offer := self._listed(context):
                return self._take(offer.intent, context)
        if isinstance(event, Tap):
            return self._take(self._tapped(event, context), context)
        return self._take(offers.by_button(self.offers(context), event), context)

    def _is_second_answer(self, event: SceneInput, context: Context) -> bool:
        """Whoever stands at the box cannot see that a phone has just said the same."""
        taken = self.last_remote
        began = context.now if isinstance(event, Tap) else context.touched_at
        if taken is None or began >= taken.at + SECOND_OK_SECONDS or event == Press(Button.BACK):
            return False
        if taken.offer.look in ("yes", "no") and remotes.asks_yes_or_no(self.offers(context)):
            return True  # the next question looks just like the last
        # A script's `pick` takes no time, so the press that follows it is meant.
        is_same = isinstance(event, Press) and event.button == str(taken.offer.button)
        return is_same and taken.by_phone

    def _tapped(self, tap: Tap, context: Context) -> Intent | Refusal:
        piece = context.pieces(tap.uid)
        if piece is None or piece.game != context.match.game.name:
            return Refusal()
        intent = offers.by_tag(self.offers(context), piece)
        if piece.owner is None or isinstance(intent, Refusal):
            return intent
        for other in map(context.pieces, tap.beside):
            if other and other != piece and (other.game, other.owner) == (piece.game, piece.owner):
                return Refusal(_("Two cards at once. Take both away, and tap one."))
        return intent

    def key_pressed(self, event: KeyPress, context: Context) -> Response | Refusal | None:
        seat = context.match.view().seat_of(context.saved.settings.keypads.get(event.keypad))
        if seat is None:
            return Refusal()
        if context.now < self.racing_until:
            return None
        intent = offers.by_key(self.offers(context, seat), event.key)
        if self.running:
            return self._take(intent, context)
        if self._is_late(seat, event.key, context):
            return Refusal()
        return replace(self, last_key=(seat, context.now))._take(intent, context, by_remote=True)

    def _is_late(self, seat: int, key: PadKey, context: Context) -> bool:
        """A keypad shows no view, so a key that comes just after a change answers the one before.

        Whoever made that change knows of it, and may go on with any key but a second Enter.
        """
        if context.now - context.moment_began >= SECOND_OK_SECONDS:
            return False
        return self.last_key != (seat, context.moment_began) or key is PadKey.ENTER

    def act_for(self, seat: int, intent: Intent, context: Context) -> Response | Refusal | None:
        """An intent from that seat's remote."""
        offer = next((o for o in self.offers(context, seat) if o.intent == intent), None)
        if offer is None:
            return Refusal()
        taken = remotes.Taken(offer, context.now, bool(context.match.seats[seat - 1].phone))
        return replace(self, last_remote=taken)._take(intent, context, by_remote=True)

    def _take(
        self, intent: Intent | Refusal, context: Context, by_remote: bool = False
    ) -> Response | Refusal | None:
        match intent:
            case Refusal():
                return intent
            case StopTimer():
                return Response(Playing(), Sound.UNDO)
            case SkipTimer():
                return self._time_up(context)
        return self._ask_game(intent, context, by_remote)

    def _ask_game(
        self, intent: Intent, context: Context, by_remote: bool = False
    ) -> Response | Refusal | None:
        match = context.match
        position = replace(
            match.position,
            luck=context.game_luck(match.seed),
            news=self._fresh_news(context),
            small_hands=context.saved.settings.small_hands,
            tappable=context.tappable(match.game.name),
        )
        response = referee.respond(match.game, position, intent, by_remote)
        if isinstance(response, TakeBack):
            return Response(
                Playing(last_key=self.last_key),
                Sound.UNDO,
                context.saved.with_match(match.undone()),
            )
        if not isinstance(response, Accepted):
            return response
        before, match = match.view(), match.advanced(response.position, amends=response.amends)
        running = RunningTimer.start(response.timer, context.now) if response.timer else None
        return Response(
            replace(self, running=running, cursor=0, news=response.news, news_at=context.now),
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
        response = replace(self, timer_ended_at=context.now)._ask_game(TimeUp(), context)
        assert isinstance(response, Response)
        return response

    def pause_menu(self, context: Context) -> Scene:
        go_on, start_afresh = partial(resume, self.running), partial(resume, None)
        return pause.menu(go_on, start_afresh, self.waiting(context))


def resume(paused: RunningTimer | None, context: Context) -> Response:
    running = paused.resumed(context.now) if paused else None
    return Response(Playing(running, last_ok=context.now))


def _new_turn(before: View, after: View) -> Colour | None:
    seat = after.whose_turn
    if seat is None or seat == before.whose_turn:
        return None
    return after.seats[seat - 1].colour


def undoing(match: Match) -> Undoing:
    return match.game.undoing(match.undone().position, match.position)


def undo(context: Context) -> Response:
    pieces, saved = undoing(context.match).pieces, context.saved.with_match(context.match.undone())
    notice = Notice("↩", pieces) if pieces else None
    return Response(Playing(), Sound.UNDO, saved, notice)


@dataclass(frozen=True)
class UndoOffer(Scene):
    @property
    def in_game(self) -> bool:
        return True

    def respond(self, event: SceneInput, context: Context) -> Response:
        match event:
            case Press(Button.BACK):
                return undo(context)
            case Hold(Button.BACK):
                return Response(Playing().pause_menu(context))
            case Press(Button.OK):
                return Response(Playing(last_ok=context.now))
        return Response(Playing())

    def draw(self, canvas: Canvas, context: Context) -> None:
        last = undoing(context.match)
        game_screens.undo_offer(canvas, last.what, last.pieces)

    def waiting(self, context: Context) -> Words:
        return _("Take this back?")
