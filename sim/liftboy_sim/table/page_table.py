"""The table as a whole: it follows the box's game, takes the players' moves and does the chores."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from liftboy_sim.table.discs import Discs
from liftboy_sim.table.game_table import Action, Advice, Choice, Chore, GameTable, Saved, Use
from liftboy_sim.table.hand import UNDO, Gesture, Hand, press, tap
from liftboy_sim.table.observation import AnyObservation, Stage
from liftboy_sim.table.pieces import Spot, TablePiece
from liftboy_sim.table.plain import PlainTable
from liftboy_sim.table.ring import Ring

AnyGameTable = GameTable[Any, Any]

_GAME_TABLES: dict[str, type[AnyGameTable]] = {"blackout": Discs, "paternoster": Ring}
_MAX_GAMES = 16
_MAX_REQUESTS = 12
_TRIES = 3  # of one chore that the box does not take, before the table leaves it to the players
_SLIP_SECONDS = 1.2  # to read why the table undoes something


def kind_of_table(game: str) -> type[AnyGameTable]:
    return _GAME_TABLES.get(game, PlainTable)


class Table:
    """`do` takes the script lines that are its only way to the box."""

    def __init__(self, do: Callable[[str], None], saved: Saved | None = None) -> None:
        self.hand = Hand(do)
        self.does_chores: bool = saved["chores"] if saved else True
        self.seen: AnyObservation | None = None
        self.game_table: AnyGameTable | None = None
        self.interlude: Advice | None = None  # the box is at something that is no game
        # By key, the oldest first: the games that are not on the table, as they lay.
        self._shelf: dict[str, Saved] = dict(saved["games"]) if saved else {}
        self._is_guessed = False  # the box offers a game of which the table had no trace
        self._requests: deque[Gesture | Choice] = deque(maxlen=_MAX_REQUESTS)  # the players' own
        self._request: Gesture | Choice | None = None  # the one that the hand is at
        self._now = self._quiet_since = 0.0
        self._tries = 0
        self._stalled = False  # after an undo, a chore would only do the move again

    def saved(self) -> Saved:
        games = dict(self._shelf)
        if self.seen and self.game_table and not self._is_guessed:
            games[self.seen.key] = self.game_table.saved() | {"moves": self.seen.moves}
        return {"chores": self.does_chores, "games": dict(list(games.items())[-_MAX_GAMES:])}

    def step(self, seen: AnyObservation | None, now: float, *, may_act: bool = True) -> None:
        self._now = now
        if seen != self.seen:
            self._notice(seen)
        if seen and self.game_table:
            self.game_table.follow(seen)
            if self.does_chores:
                self.game_table.tidy(seen, now)
            else:
                self.game_table.overlook_slip()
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
        gesture = request.gesture if isinstance(request, Choice) else request
        if gesture is None or (isinstance(request, Choice) and not self._offered(request.id)):
            self._requests.popleft()
        elif not self.hand.is_too_soon(gesture, self._now):
            self._request = self._requests.popleft()
            if isinstance(request, Choice) and self.game_table and self.seen:
                self.game_table.note(request, self.seen)
            self.hand.begin(gesture, self._now)

    def _notice(self, seen: AnyObservation | None) -> None:
        before = self.seen
        self._quiet_since, self._tries = self._now, 0
        if not (before and seen and self.game_table and before.key == seen.key):
            self._change_game(seen)
            return
        self.seen = seen
        self._is_guessed &= seen.stage is Stage.OFFERED
        if self._is_taking_back:
            return
        grown = seen.inputs - before.inputs
        stopped = before.timed and not seen.timed and seen.playing and not grown
        if grown < 0:
            self.game_table.forget(seen)
        if grown or stopped or seen.timed:
            self._stalled = grown < 0 or stopped

    def _change_game(self, seen: AnyObservation | None) -> None:
        self._shelf = self.saved()["games"]
        self.seen, self.game_table = seen, None
        self._stalled = self._is_guessed = False
        if seen is None:
            return
        self.game_table = kind_of_table(seen.view.game)(seen)
        saved = self._shelf.pop(seen.key, None)
        # With another count of moves, the game was played on elsewhere.
        if saved and saved["moves"] == seen.moves:
            self.game_table.restore(saved)
        else:
            self._is_guessed = seen.stage is Stage.OFFERED
            self.tidy()

    @property
    def _is_taking_back(self) -> bool:
        """The table's own undo, or its stop of a countdown, is no reason for it to wait."""
        return self._request is None and self.hand.gesture in (UNDO, press("back"))

    @property
    def _slip(self) -> Advice | None:
        """Even on the podium, since a slip can end the game."""
        if self.does_chores and self.game_table and self.seen:
            return self.game_table.slip(self.seen)
        return None

    @property
    def _helping(self) -> bool:
        return self.does_chores and self.seen is not None and self.seen.playing and not self._slip

    @property
    def _chore(self) -> Chore | None:
        if not (self.game_table and self.seen):
            return None
        if self._slip and self.seen.stage is Stage.PLAYING:
            return Chore(0, press("back")) if self.seen.timed else Chore(_SLIP_SECONDS, UNDO)
        return self.game_table.chore(self.seen) if self._helping else None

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
        return self.game_table.shown(self.seen) if self.game_table and self.seen else []

    def find(self, id: str) -> TablePiece | None:
        return next((piece for piece in self.pieces if piece.id == id and not piece.pictured), None)

    def use(self, piece: TablePiece) -> Use | None:
        if self._helping and self.game_table and self.seen and not piece.pictured:
            return self.game_table.use(piece, self.seen)
        return None

    def spots_for(self, piece: TablePiece) -> list[Spot]:
        return self.game_table.spots_for(piece, self.seen) if self.game_table and self.seen else []

    def click(self, piece: TablePiece, spot: Spot | None = None) -> None:
        """With chores, the piece's move in the game. Without, it is turned or put on the spot."""
        if not (self.game_table and self.seen):
            return
        gesture = None
        if not self.does_chores and spot:
            self.game_table.move(piece, spot)
        elif not self.does_chores:
            gesture = self.game_table.turn(piece, self.seen)
        elif self.use(piece):
            self._wake()
            gesture = self.game_table.play(piece, self.seen, spot)
        if gesture:
            self.ask(gesture)

    def tap(self, piece: TablePiece) -> None:
        """Brings a piece to the reader. If that is its move, the chores see to the rest."""
        if self.use(piece) in (Use.PLAY, Use.SPARE) and (piece.up or piece.kind == "disc"):
            self.click(piece)
        elif piece.tagged:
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
        game_table, seen = self.game_table, self.seen
        if not (game_table and game_table.has_remotes and seen and seat in seen.view.people):
            return
        if on:
            game_table.remotes.add(seat)
        else:
            game_table.remotes.discard(seat)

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
        if self.game_table and self.seen:
            for now in (self._now, math.inf):  # with no pause for anyone to watch
                self.game_table.tidy(self.seen, now)

    def let_go(self) -> None:
        """The box was swapped for another, or is wanted, so nothing under way applies."""
        self.hand.let_go()
        self._requests.clear()

    @property
    def advice(self) -> Advice | None:
        """None where the box's own words say it best."""
        seen, game_table = self.seen, self.game_table
        if self.interlude:
            return self.interlude
        if seen is None or game_table is None:
            return None
        if seen.stage is Stage.PAUSED:
            return self._slip if self._is_taking_back else None
        if seen.stage is Stage.OFFERED:
            say = "offered-afresh" if self._is_guessed else "offered"
            return Advice(say, (Choice("resume", "ok"),))
        if seen.stage is Stage.LAYING_OUT:
            return Advice("ring-ready", (Choice("ready", "ok"),))
        if (self._stalled or self._tries > _TRIES) and self._chore:
            return Advice("stalled" if self._stalled else "not-taken", (Choice("go-on"),))
        if self._slip:
            return self._slip
        if winners := seen.view.winners:
            say = "won" if len(winners) == 1 else "shared-win"
            return Advice(say, (Choice("rematch", "ok"),), seats=winners)
        if not self._helping:
            return None
        advice = game_table.advice(seen)
        return advice if seen.people or advice is None else replace(advice, choices=())

    @property
    def news(self) -> list[Advice]:
        if self.seen and self.game_table and self.seen.playing and not self._slip:
            return self.game_table.news(self.seen)
        return []
