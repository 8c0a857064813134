"""Blackout's six discs, and the chores around them."""

import math
from functools import partial
from typing import NamedTuple

from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.intents import CallColour, ConfirmSwap, GiveDisc
from liftboy.games.blackout.view import PLACES, BlackoutView, Missed, StepName
from liftboy_sim.table.game_table import Advice, Choice, Chore, GameTable, Saved, Use
from liftboy_sim.table.hand import Gesture, hold, press, tap
from liftboy_sim.table.observation import DiscPlacement, Observation
from liftboy_sim.table.pieces import Spot, TablePiece

_MISS_SECONDS = 1.4  # a wrong disc stays up for all to see
_CLEARING_SECONDS = 2.2  # the last two discs stay with their finder before the next round
_SWAP_SECONDS = 1.9  # "slowly and in plain view"


Seen = Observation[BlackoutView, DiscPlacement]


class _Search(NamedTuple):
    """A disc that was turned or asked for, and that the box has yet to score."""

    flips: int  # before it
    round: int
    called: str
    is_right: bool


class Discs(GameTable[BlackoutView, DiscPlacement]):
    def __init__(self, seen: Seen) -> None:
        super().__init__(seen)
        order = self.luck.random("discs").sample(COLOURS, len(COLOURS))
        self.pieces = [
            TablePiece(f"disc{n}", "disc", None, colour) for n, colour in enumerate(order)
        ]
        self._discs = dict(zip(order, self.pieces, strict=True))
        self._rows: dict[int, list[Colour]] = {}  # by round, for undo to come back to
        self._round = seen.view.round
        self._clearing_until: float | None = None
        self._moves: int | None = None
        self._untold_swaps = 0  # made this round, in a game whose box does not track them
        self._swap: tuple[int, int] | None = None  # made, and not yet told to the box
        self._turned: Colour | None = None  # the same for a disc
        self._last_miss: Colour | None = None
        self._miss_shown_until = 0.0
        self._tells_row = False  # for a Confuser who could have entered it on a remote
        self._search: _Search | None = None

    def saved(self) -> Saved:
        return super().saved() | {
            "rows": [[number, *row] for number, row in self._rows.items()],
            "round": self._round,
            "tidied_at": self._moves,
            "untold_swaps": self._untold_swaps,
            "swap": self._swap,
            "turned": self._turned,
            "search": self._search,
        }

    def restore(self, saved: Saved) -> None:
        super().restore(saved)
        self._rows = {number: list(map(Colour, row)) for number, *row in saved["rows"]}
        self._round, self._moves = saved["round"], saved["tidied_at"]
        self._untold_swaps = saved["untold_swaps"]
        self._swap = saved["swap"] and tuple(saved["swap"])
        self._turned = saved["turned"] and Colour(saved["turned"])
        self._search = saved["search"] and _Search(*saved["search"])

    @property
    def _row(self) -> list[Colour]:
        if self._round not in self._rows:
            self._rows[self._round] = self.luck.random("row", self._round).sample(
                COLOURS, len(COLOURS)
            )
        return self._rows[self._round]

    def _exchange(self, one: int, other: int) -> None:
        row = self._row
        row[one - 1], row[other - 1] = row[other - 1], row[one - 1]

    def spots_for(self, piece: TablePiece, seen: Seen) -> list[Spot]:
        places = [Spot("place", place) for place in PLACES]
        return places + [Spot("won", seat) for seat in seen.view.setup.seats]

    def move(self, piece: TablePiece, spot: Spot) -> None:
        if spot.area == "place":
            self._exchange(self._row.index(Colour(str(piece.face))) + 1, spot.number)
        super().move(piece, spot)

    def tidy(self, seen: Seen, now: float) -> None:
        if self.slip(seen):
            return
        if seen.moves != self._moves:
            self._moves = seen.moves
            self._last_miss, self._miss_shown_until = self._turned, now + _MISS_SECONDS
            self._turned = self._swap = None
            self._tells_row = False
        self._change_round(seen, now)
        if self._clearing_until is None:
            self._agree(seen)
        shown = {self._turned, self._last_miss if now < self._miss_shown_until else None}
        for place, colour in enumerate(self._row, 1):
            disc, finder = self._discs[colour], seen.placement.finders.get((self._round, colour))
            disc.spot = Spot("won", finder) if finder else Spot("place", place)
            if (self._round, colour) in seen.placement.set_aside:
                disc.spot = Spot("aside")
            disc.up = bool(finder) or seen.view.step == StepName.LAY_OUT or colour in shown
        self._search = self._search_under_way(seen)

    def _search_under_way(self, seen: Seen) -> _Search | None:
        view = seen.view
        disc = self._row[view.asked_place - 1] if view.asked_place else self._turned
        if disc is None or view.called is None or view.round != self._round:
            return None
        return _Search(seen.placement.flips, view.round, view.called, disc == view.called)

    def slip(self, seen: Seen) -> Advice | None:
        search, placement = self._search, seen.placement
        if search is None or placement.flips <= search.flips:
            return None
        found = (search.round, search.called) in placement.finders
        if found == search.is_right and placement.flips == search.flips + 1:
            return None
        return Advice("wrong-disc")

    def overlook_slip(self) -> None:
        self._search = None

    def _change_round(self, seen: Seen, now: float) -> None:
        view = seen.view
        # A round also ends with its discs still in the row, if its Confuser leaves.
        all_found = all((self._round, colour) in seen.placement.finders for colour in COLOURS)
        ended = all_found and view.round > self._round and view.step == StepName.LAY_OUT
        if ended and not seen.timed:
            self._clearing_until = self._clearing_until or now + _CLEARING_SECONDS
            if now < self._clearing_until:
                return
        self._round, self._clearing_until = view.round, None

    def _agree(self, seen: Seen) -> None:
        """Where the box has been told the row, the discs lie that way."""
        if seen.view.step != StepName.SWAP:
            self._swap = None
        if seen.placement.row:
            self._row[:] = seen.placement.row
            if self._swap:
                self._exchange(*self._swap)
        if seen.view.step == StepName.LAY_OUT:
            self._untold_swaps = 0
            told = seen.placement.row_so_far
            self._row[:] = [*told, *(colour for colour in self._row if colour not in told)]

    def forget(self, seen: Seen) -> None:
        self._turned = self._swap = None
        self._tells_row = False

    def _leaves_row_to_remote(self, seen: Seen) -> bool:
        return seen.view.confuser in seen.own_remotes and not self._tells_row

    def _tell_row(self) -> None:
        self._tells_row = True

    def chore(self, seen: Seen) -> Chore | None:
        view = seen.view
        if self._clearing_until is not None:
            return None
        if seen.timed:
            return None if seen.people else Chore(3.0, hold("ok"))
        match view.step:
            case StepName.LAY_OUT if view.allows_any(GiveDisc) and self._leaves_row_to_remote(seen):
                return Chore(math.inf, self._tell_row)
            case StepName.LAY_OUT if view.allows_any(GiveDisc):
                colour = self._row[view.discs_given]
                disc = self._discs[colour]
                tell = tap(disc) if disc.label in seen.tappable else None
                # The Confuser says when the row is ready.
                begun = view.discs_given or self._tells_row
                return Chore(0.1 if begun else math.inf, tell or press(colour.number))
            case StepName.LAY_OUT if not seen.people:
                return Chore(3.5, press("ok"))
            case StepName.SWAP if view.allows(ConfirmSwap()) and not self._swap:
                return Chore(1.2, partial(self._make_swap, *view.swapping))
            case StepName.SWAP if view.allows(ConfirmSwap()):
                return Chore(_SWAP_SECONDS, press("ok"))
            case StepName.SWAP if self._swap:
                first, second = self._swap
                return Chore(0.3, press(second if first in view.swapping else first))
            case StepName.CALL if view.is_computer(view.confuser) or not seen.people:
                return Chore(1.2, press("ok"))
            case StepName.SEEK if self._turned and view.seeker in seen.own_remotes:
                return Chore(math.inf, press("right" if self._turned == view.called else "left"))
            case StepName.SEEK if self._turned and self._discs[self._turned].label in seen.tappable:
                # With *Small hands*, the box does not count the same miss again while it shows.
                again = seen.small_hands and self._turned == self._last_miss
                return Chore(Missed.seconds if again else 0.55, tap(self._discs[self._turned]))
            case StepName.SEEK if self._turned:
                return Chore(0.8, press("right" if self._turned == view.called else "left"))
            case StepName.SEEK if view.asked_place:
                asked = self._row[view.asked_place - 1]
                if asked in view.discs:
                    return Chore(2.0, partial(self._turn_up, asked))
                return Chore(2.0, press("left"))
        return None

    def _make_swap(self, one: int, other: int) -> None:
        self._swap = one, other

    def _turn_up(self, colour: Colour) -> None:
        self._turned, self._miss_shown_until = colour, 0.0

    def _may_swap(self, seen: Seen) -> bool:
        view = seen.view
        match view.step:
            case StepName.LAY_OUT:
                return not view.discs_given
            case StepName.SWAP:
                return not (view.swapping or self._swap)
            case StepName.CALL if not (view.seeking or view.discs_given or view.tracked):
                return self._untold_swaps < view.swaps_left
        return False

    def use(self, piece: TablePiece, seen: Seen) -> Use | None:
        if seen.timed or self._clearing_until or not piece.spot or piece.spot.area != "place":
            return None
        if seen.view.step == StepName.SEEK and not (seen.view.asked_place or self._turned):
            return Use.PLAY
        return Use.SWAP if self._may_swap(seen) else None

    def play(self, piece: TablePiece, seen: Seen, spot: Spot | None) -> Gesture | None:
        if seen.view.step == StepName.SEEK:
            if spot is None:
                self._turn_up(Colour(str(piece.face)))
        elif piece.spot and spot and spot.area == "place" and spot != piece.spot:
            if seen.view.step == StepName.SWAP:
                self._make_swap(piece.spot.number, spot.number)
            else:
                self._exchange(piece.spot.number, spot.number)
                self._untold_swaps += 1
        return None

    def advice(self, seen: Seen) -> Advice | None:
        view, confuser = seen.view, seen.view.confuser
        if self._clearing_until is not None:
            finders = seen.placement.finders.items()
            last = [seat for (round_, _colour), seat in finders if round_ == self._round]
            return Advice("last-two", seat=last[-1] if last else confuser)
        if seen.timed and set(seen.people) <= {confuser}:
            return Advice("computers-memorise", (Choice("skip", "ok", held=True),))
        if seen.timed:
            return Advice("memorise", (Choice("got-it", "ok", held=True),))
        match view.step:
            case StepName.LAY_OUT if view.allows_any(GiveDisc) and self._leaves_row_to_remote(seen):
                return Advice("row-on-remote", (Choice("tell-for-me", main=False),), confuser)
            case StepName.SEEK if self._turned and view.seeker in seen.own_remotes:
                tell = Choice("tell-for-me", main=False)
                return Advice("found-on-remote", (tell,), view.seeker, view.called)
            case StepName.LAY_OUT if view.allows_any(GiveDisc) and not view.discs_given:
                return Advice("arrange", (Choice("row-ready"),), confuser)
            case StepName.LAY_OUT if view.allows_any(GiveDisc):
                return Advice("telling-row")
            case StepName.LAY_OUT:
                start = Choice("start-timer", "ok")
                return Advice("laid-out" if view.discs_given else "arrange", (start,), confuser)
            case StepName.SWAP if not (view.swapping or self._swap):
                return Advice("swap", (Choice("no-swap", "ok", main=False),), confuser)
            case StepName.SWAP if len(view.swapping) == 1 and not self._swap:
                return None
            case StepName.CALL if not view.acting:
                return Advice("anyone-calls", _calls(view), confuser)
            case StepName.SWAP | StepName.CALL if view.is_computer(confuser) or self._swap:
                return Advice("watch-swap", seat=confuser)
            case StepName.CALL:
                say = "swap-or-call" if self._may_swap(seen) else "call"
                return Advice(say, _calls(view), confuser)
        say = "computer-seeks" if view.asked_place else "seek"
        return Advice(say, seat=view.seeker, colour=view.called)

    def facts(self, seen: Seen) -> dict[str, object]:
        view = seen.view
        roles = {view.confuser: "confuser"} if view.confuser in view.present else {}
        if view.step in (StepName.CALL, StepName.SEEK):
            roles[view.seeker] = "seeker"
        return {
            "round": view.round,
            "rounds": view.rounds,
            "called": view.called,
            "roles": {} if view.over else roles,
            "acting": view.acting[0] if view.acting else None,
            "marked": view.asked_place,
        }


def _calls(view: BlackoutView) -> tuple[Choice, ...]:
    colours = [colour for colour in view.discs if view.allows(CallColour(colour))]
    if not colours:
        return (Choice("draw-colour", "ok"),)
    return tuple(Choice("colour", str(colour.number), colour=colour) for colour in colours)
