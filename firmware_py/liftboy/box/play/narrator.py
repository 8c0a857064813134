"""Decides what to say aloud. It gets public views alone, so it cannot give a secret away."""

from liftboy.engine.installed import GAMES
from liftboy.engine.lessons import Lesson
from liftboy.engine.spoken import listed
from liftboy.engine.view import News, View
from liftboy.words import Words, _, n_

GREETING = _("The voice is on.")


class Narrator:
    """Says what has just happened, and then whatever is new in how the game stands."""

    def __init__(self) -> None:
        self._news: News | None = None
        self._situation: list[Words] = []
        self._lessons: list[Lesson] = []

    def sentences(self, view: View | None, lesson: Lesson | None = None) -> list[Words]:
        return [*self._about_game(view), *self._about_lesson(view, lesson)]

    def _about_lesson(self, view: View | None, lesson: Lesson | None) -> list[Words]:
        """In play each is said once, though the OLED shows it twice."""
        if lesson is None:
            self._lessons = []
        if lesson is None or lesson in self._lessons:
            return []
        self._lessons = [*self._lessons, lesson] if view else [lesson]
        return [lesson.title, lesson.words]

    def _about_game(self, view: View | None) -> list[Words]:
        if view is None:
            self._situation = []
            return []
        speech = GAMES[view.game].speech()
        if view.paused or speech is None:
            return []
        is_fresh = view.news is not None and view.news is not self._news
        said = speech.news(view) if is_fresh else []
        if view.over and not view.winners:
            situation: list[Words] = [_("Nobody wins!")]
        elif view.over:
            names = listed([speech.name(view, seat) for seat in view.winners])
            situation = [n_("{names} wins!", "{names} win!", len(view.winners), names=names)]
        else:
            situation = speech.situation(view)
        said += [sentence for sentence in situation if sentence not in self._situation]
        self._news, self._situation = view.news, situation
        return said
