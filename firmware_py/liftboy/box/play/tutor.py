"""Decides which lessons are due in play, and when each is on the screen.

A lesson takes no input, and so the same inputs make the same moves without it. The lessons of a
step cover the game's screen one after the other, and then do so once more. Any move ends them.
Those that were seen count as taught, and the others wait until they matter again.
"""

from collections.abc import Iterator
from typing import NamedTuple

from liftboy.box.guide import screens
from liftboy.box.guide.learners import learners
from liftboy.box.play.playing import Playing
from liftboy.box.saved_state import Guide
from liftboy.box.scene import Context, Response
from liftboy.engine.lessons import Lesson
from liftboy.engine.match import Match
from liftboy.engine.setup import people
from liftboy.engine.view import View
from liftboy.ui.canvas import Canvas
from liftboy.ui.language import translate
from liftboy.words import join

_ANSWER_SECONDS = 2.0  # for the game's own answer to an input, before a lesson covers it
_REST_SECONDS = 8.0  # of the game's screen, between the two showings
_SEEN_SECONDS = 2.0
_GLANCE_SECONDS, _LETTERS_A_SECOND = 2.0, 16  # slower than the voice, which must keep up


class _Showing(NamedTuple):
    lesson: Lesson
    number: int
    began: float
    seconds: float


class Tutor:
    """It gives the game its public view alone, so no lesson can give a secret away."""

    def __init__(self) -> None:
        self._showings: list[_Showing] = []
        self._staying: Lesson | None = None  # on the pages, after the OLED is done with it
        self._step: str | None = None
        self._faulty: set[str] = set()  # games whose lessons have raised, until the next boot
        self._bug: Exception | None = None

    def forget(self) -> None:
        """The guide was switched, so what has been seen no longer counts."""
        self._showings, self._staying, self._step = [], None, None

    def follow(self, response: Response, before: Match | None, context: Context) -> Guide:
        """After any change of the scene or the game. Gives the guide's progress."""
        guide, now = context.saved.settings.guide, context.now
        seen = {s.lesson.name for s in self._showings if now >= s.began + _SEEN_SECONDS}
        if before and seen:
            guide = guide.with_taught(before.game.name, seen)
        earlier, step, scene = self.lesson(now), self._step, response.scene
        self.forget()
        if not (isinstance(scene, Playing) and guide.is_on(context.match.game.name)):
            return guide
        match, view = context.match, scene.view(context)
        if match.over:
            has_just_ended = before is not None and not before.over
            if has_just_ended and people(match.seats) and not guide.lasting:
                return guide.switched(view.game, on=False)
            return guide
        self._step = view.step
        if scene.running:  # all eyes are on the table
            return guide
        taught = guide.taught.get(view.game, ())
        due = [lesson for lesson in self._lessons(view, context) if lesson.name not in taught]
        if response.same_moment:  # one seat has acted, and the others may still be reading
            self._staying = earlier
        wait = _ANSWER_SECONDS if view.news or view.step == step else 0.0
        if response.notice:
            wait = max(wait, response.notice.seconds)
        self._showings = list(_timetable(due, now + wait, context))
        return guide

    def _lessons(self, view: View, context: Context) -> list[Lesson]:
        match = context.match
        if view.game in self._faulty:
            return []
        try:
            table = learners(match.game, match.setup, match.seats, context)
            by_name = {lesson.name: lesson for lesson in match.game.lessons(view, table)}
            return list(by_name.values())
        except Exception as bug:  # the move must be saved first, so `draw` raises it
            self._faulty.add(view.game)
            self._bug = bug
            return []

    def lesson(self, now: float) -> Lesson | None:
        """For the pages and the voice. A page has room beside the game, so there one stays."""
        begun = [showing for showing in self._showings if showing.began <= now]
        return next((showing.lesson for showing in begun[-1:] or self._showings), self._staying)

    def draw(self, canvas: Canvas) -> bool:
        """Gives whether a lesson covers the screen, or is yet to."""
        if self._bug:
            bug, self._bug = self._bug, None
            raise bug
        for lesson, number, began, seconds in self._showings:
            if canvas.now < began:
                canvas.redraw_by(began)
                return True
            if canvas.now < began + seconds:
                screens.tip(canvas, lesson, f"{number}/{self._showings[-1].number}", began, seconds)
                canvas.redraw_by(began + seconds)
                return True
        return False


def _timetable(lessons: list[Lesson], at: float, context: Context) -> Iterator[_Showing]:
    for _showing in range(2):
        for number, lesson in enumerate(lessons, 1):
            letters = len(translate(join(lesson.title, lesson.words), context.language))
            seconds = _GLANCE_SECONDS + letters // _LETTERS_A_SECOND
            if context.saved.settings.large_print:
                seconds *= 2
            yield _Showing(lesson, number, at, seconds)
            at += seconds
        at += _REST_SECONDS
