"""The table as a whole: it follows the box's game, takes the players' moves and does the chores."""

import math
from collections import deque
from collections.abc import Callable

from liftboy.engine.table.advice import Advice, Choice
from liftboy.engine.table.gestures import UNDO, Gesture, press, tap
from liftboy.engine.table.mat import chips
from liftboy.engine.table.model import Action, AnyTableModel, Chore, Saved, Use
from liftboy.engine.table.observation import AnyObservation, Stage
from liftboy.engine.table.pieces import Spot, TablePiece
from liftboy.words import Words
from liftboy_sim.table.hand import Hand
from liftboy_sim.table.plain import PlainTable
from liftboy_sim.words import _

_MAX_GAMES = 16
_MAX_REQUESTS = 12
_TRIES = 3  # of one chore that the box does not take, before the table leaves it to the players
_SLIP_SECONDS = 1.2  # to read why the table undoes something


class PageTable:
    """`do` takes the script lines that are its only way to the box."""

    def __init__(self, do: Callable[[str], None], saved: Saved) -> None:
        self.hand = Hand(do)
        self.does_chores: bool = saved.get("chores", True)
        self.is_away: bool = saved.get("away", False)  # *Box only*: the real pieces are in use
        self.seen: AnyObservation | None = None
        self.model: AnyTableModel | None = None
        self.interlude: Advice | None = None  # the box is at something that is no game
        # By key, the oldest first: the games that are not on the table, as they lay.
        self._shelf: dict[str, Saved] = dict(saved.get("games", {}))
        self._is_guessed = False  # the box offers a game of which the table had no trace
        self._is_outdated = False  # the game was played on while the table was away
        self._requests: deque[Gesture | Choice] = deque(maxlen=_MAX_REQUESTS)  # the players' own
        self._request: Gesture | Choice | None = None  # the one that the hand is at
        self._now = self._quiet_since = 0.0
        self._tries = 0
        self._stalled = False  # after an undo, a chore would only do the move again

    def saved(self) -> Saved:
        games = dict(self._shelf)
        if self.seen and self.model and not (self._is_guessed or self._is_outdated):
            games[self.seen.key] = self.model.saved() | {"moves": self.seen.moves}
        latest = dict(list(games.items())[-_MAX_GAMES:])
        return {"chores": self.does_chores, "away": self.is_away, "games": latest}

    def put_away(self, away: bool) -> None:
        """What was played meanwhile is the truth: the pieces are laid out afresh to fit it."""
        self.is_away = away
        if self._is_outdated and not away:
            self._change_game(self.seen)
            self._stalled = True

    def step(self, seen: AnyObservation | None, now: float, *, may_act: bool = True) -> None:
        self._now = now
        if seen != self.seen:
            self._notice(seen)
        if self.model:
            self.model.follow()
            if self.is_by_hand:
                self.model.overlook_slip()
            else:
                self.model.tidy(now)
        if self.hand.due is not None:
            self.hand.step(now)
            self._quiet_since = now
        elif may_act and self._requests:
            self._begin_request()
        elif may_act and not self._stalled:
            chore = self._chore
            if chore and now >= self._quiet_since + chore.after:
                self._perform(chore.action)

    def _begin_request(self) -> None:
        """A choice lapses if the game has moved on while it waited."""
        request = self._requests[0]
        current = self._offered(request.id) if isinstance(request, Choice) else request
        gesture = current.gesture if isinstance(current, Choice) else current
        if gesture is None:
            self._requests.popleft()
        elif not self.hand.is_too_soon(gesture, self._now):
            self._request = self._requests.popleft()
            if isinstance(request, Choice) and self.model:
                self.model.note(request)
            self.hand.begin(gesture, self._now)

    def _notice(self, seen: AnyObservation | None) -> None:
        before = self.seen
        self._quiet_since, self._tries = self._now, 0
        if not (before and seen and self.model and before.key == seen.key):
            self._change_game(seen)
            return
        self.seen = self.model.seen = seen
        self._is_guessed &= seen.stage is Stage.OFFERED
        self._is_outdated |= self.is_away and seen.view != before.view
        if self._is_taking_back:
            return
        grown = seen.inputs - before.inputs
        stopped = before.timed and not seen.timed and seen.playing and not grown
        if grown < 0:
            self.model.forget()
        if grown or stopped or seen.timed:
            self._stalled = grown < 0 or stopped

    def _change_game(self, seen: AnyObservation | None) -> None:
        self._shelf = self.saved()["games"]
        self.seen, self.model = seen, None
        self._stalled = self._is_guessed = self._is_outdated = False
        if seen is None:
            return
        self.model = (seen.model or PlainTable)(seen)
        saved = self._shelf.pop(seen.key, None)
        # With another count of moves, the game was played on elsewhere.
        if saved and saved["moves"] == seen.moves:
            self.model.restore(saved)
        else:
            # It may be a real board's game, which must get no invented piece unasked.
            self._stalled = self._is_guessed = seen.stage is Stage.OFFERED
            self._is_outdated = self.is_away
            self.tidy()

    @property
    def is_by_hand(self) -> bool:
        """A plain table has no pieces to move, so it ignores the switch for the chores."""
        return self.is_away or not (self.does_chores or isinstance(self.model, PlainTable))

    @property
    def _is_taking_back(self) -> bool:
        """The table's own undo, or its stop of a countdown, is no reason for it to wait."""
        return self._request is None and self.hand.gesture in (UNDO, press("back"))

    @property
    def _slip(self) -> Advice | None:
        """Even on the podium, since a slip can end the game."""
        if self.model and not self.is_by_hand:
            return self.model.slip()
        return None

    @property
    def _helping(self) -> bool:
        return bool(self.seen and self.seen.playing and not (self.is_by_hand or self._slip))

    @property
    def _chore(self) -> Chore | None:
        if self.model is None:
            return None
        seen = self.model.seen
        if self._slip and seen.stage is Stage.PLAYING:
            return Chore(0, press("back")) if seen.timed else Chore(_SLIP_SECONDS, UNDO)
        return self.model.chore() if self._helping else None

    def _perform(self, action: Action) -> None:
        if isinstance(action, Gesture) and self.hand.is_too_soon(action, self._now):
            return
        self._quiet_since, self._request = self._now, None
        if isinstance(action, Gesture):
            self._tries += 1
            if self._tries <= _TRIES:
                self.hand.begin(action, self._now)
        else:
            action()

    def _wake(self) -> None:
        self._stalled, self._tries, self._quiet_since = False, 0, self._now

    @property
    def pieces(self) -> list[TablePiece]:
        return self.model.shown() if self.model else []

    def find(self, id: str) -> TablePiece | None:
        return next((piece for piece in self.pieces if piece.id == id and not piece.pictured), None)

    def use(self, piece: TablePiece) -> Use | None:
        if self._helping and self.model and not piece.pictured:
            return self.model.use(piece)
        return None

    def spots_for(self, piece: TablePiece) -> list[Spot]:
        return self.model.spots_for(piece) if self.model else []

    def click(self, piece: TablePiece, spot: Spot | None = None) -> None:
        """With chores, the piece's move in the game. Without, it is turned or put on the spot."""
        if self.model is None:
            return
        gesture = None
        if self.is_by_hand and spot:
            self.model.move(piece, spot)
        elif self.is_by_hand:
            gesture = self.model.turn(piece)
        elif self.use(piece):
            self._wake()
            gesture = self.model.play(piece, spot)
        if gesture:
            self.ask(gesture)

    def tap(self, piece: TablePiece) -> None:
        """Brings a piece to the reader. If that is its move, the chores see to the rest."""
        is_move = self.use(piece) in (Use.PLAY, Use.SPARE)
        if is_move and self.model and self.model.is_played_by_tap(piece):
            self.click(piece)
        elif piece.tagged:
            if self.model and self.is_by_hand:
                self.model.hide_for_tap(piece)
            self.ask(tap(piece))

    def ask(self, request: Gesture | Choice) -> None:
        """A double click asks once."""
        under_way = self.hand.due is not None and request == self._request
        if not under_way and request not in self._requests:
            self._requests.append(request)

    def choose(self, id: str) -> None:
        """A choice that is no longer offered does nothing, so a late click makes no other move."""
        choice = self._offered(id)
        if choice and choice.gesture:
            self.ask(choice)
        elif choice:
            self._go_on()

    def _offered(self, id: str) -> Choice | None:
        advice = self.advice
        return next((c for c in advice.choices if c.id == id), None) if advice else None

    def give_remote(self, seat: int, on: bool) -> None:
        model = self.model
        if not (model and model.has_remotes and seat in model.view.people):
            return
        if on:
            model.remotes.add(seat)
        else:
            model.remotes.discard(seat)

    def _go_on(self) -> None:
        """Does the next chore now, even one that waits for the players."""
        self._wake()
        chore = self._chore
        if chore and not isinstance(chore.action, Gesture):
            chore.action()
        elif chore and self.hand.due is None:
            self._perform(chore.action)

    def tidy(self) -> None:
        """Puts the pieces where the box has them, once."""
        if self.model:
            for now in (self._now, math.inf):  # with no pause for anyone to watch
                self.model.tidy(now)

    def let_go(self) -> None:
        """The box was swapped for another, or is wanted, so nothing under way applies."""
        self.hand.let_go()
        self._requests.clear()

    @property
    def advice(self) -> Advice | None:
        """None where the box's own words say it best."""
        if self.interlude or self.model is None:
            return self.interlude
        seen = self.model.seen
        if seen.stage is Stage.PAUSED:
            return self._slip if self._is_taking_back else None
        if seen.stage is Stage.OFFERED:
            return _offer_to_resume(self._is_guessed)
        if seen.stage is Stage.LAYING_OUT:
            words = self.model.laid_out
            return Advice("ring-ready", words, _ok("ready", _("Ready"))) if words else None
        if (self._stalled or self._tries > _TRIES) and self._chore:
            return _offer_to_go_on(self._stalled)
        if self._slip:
            return self._slip
        if seen.view.over:
            return _offer_of_a_rematch(seen.view.winners)
        advice = self.model.advice() if self._helping else None
        return advice if seen.people or advice is None else Advice(advice.name, advice.words)

    @property
    def news(self) -> list[Advice]:
        if self.seen and self.model and self.seen.playing and not self._slip:
            return self.model.news()
        return []


def _ok(name: str, words: Words) -> Choice:
    return Choice(name, words, press("ok"))


def _offer_to_resume(is_guessed: bool) -> Advice:
    resume = _ok("resume", _("Resume"))
    if is_guessed:
        words = _(
            "The box has kept this game, but the table has no trace of it. The pieces are laid out "
            "afresh, to fit the moves so far."
        )
        return Advice("offered-afresh", words, resume)
    words = _("The box has kept this game, and the pieces lie as they did.")
    return Advice("offered", words, resume)


def _offer_to_go_on(is_stalled: bool) -> Advice:
    go_on = Choice("go-on", _("Go on"))
    if is_stalled:
        words = _("The table is waiting for you. Press ↩︎ twice to undo more, or go on from here.")
        return Advice("stalled", words, go_on)
    words = _("The box does not take the table’s move. Use its buttons, or go on to try again.")
    return Advice("not-taken", words, go_on)


def _offer_of_a_rematch(winners: tuple[int, ...]) -> Advice:
    rematch = _ok("rematch", _("Rematch"))
    if not winners:
        return Advice("no-winner", _("Nobody wins."), rematch)
    if len(winners) == 1:
        return Advice("won", _("{seats} wins!", seats=chips(winners)), rematch)
    return Advice("shared-win", _("{seats} share the win!", seats=chips(winners)), rematch)
