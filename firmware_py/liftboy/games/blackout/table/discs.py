"""Blackout's six discs, and the chores around them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from liftboy.engine.table.advice import Advice
from liftboy.engine.table.gestures import Gesture, hold, press, tap
from liftboy.engine.table.mat import Part, part
from liftboy.engine.table.model import Chore, Saved, TableModel, Use
from liftboy.engine.table.observation import Observation
from liftboy.engine.table.pieces import Spot, TablePiece
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.intents import ConfirmSwap, GiveDisc
from liftboy.games.blackout.names import DISC_NAMES
from liftboy.games.blackout.view import PLACES, BlackoutView, Missed, StepName
from liftboy.games.blackout.words import _
from liftboy.words import Words

_MISS_SECONDS = 1.4  # a wrong disc stays up for all to see
_CLEARING_SECONDS = 2.2  # the last two discs stay with their finder before the next round
_SWAP_SECONDS = 1.9  # "slowly and in plain view"


@dataclass(frozen=True)
class DiscPlacement:
    """A real table keeps this by itself. The simulated one needs it after a restart or an undo."""

    row: tuple[Colour, ...] | None  # if the box was told, swaps included
    row_so_far: tuple[Colour, ...]  # while the box is being told
    finders: Mapping[tuple[int, Colour], int]  # the seat that took each disc, by round and colour
    set_aside: frozenset[tuple[int, Colour]]  # found, but a mend left their finder no room for them
    flips: int  # in the whole game


class Disc(TablePiece):
    kind, title, motion = "disc", _("Disc"), "arc"

    @property
    def face_name(self) -> Words:
        return DISC_NAMES[self.face]

    def front(self) -> Part:
        name = part("small", self.face_name)
        return part("span.face.up", part("i.shape"), name, colour=self.face, named=self.face_name)


class _Search(NamedTuple):
    """A disc that was turned or asked for, and that the box has yet to score."""

    flips: int  # before it
    round: int
    called: str
    is_right: bool


class Discs(TableModel[BlackoutView, DiscPlacement]):
    def __init__(self, seen: Observation[BlackoutView, DiscPlacement]) -> None:
        super().__init__(seen)
        order = self.seen.luck.random("discs").sample(COLOURS, len(COLOURS))
        self.pieces = [Disc(f"disc{n}", None, colour) for n, colour in enumerate(order)]
        self._discs = dict(zip(order, self.pieces, strict=True))
        self._rows: dict[int, list[Colour]] = {}  # by round, for undo to come back to
        self.round = self.view.round
        self.clearing_until: float | None = None
        self._moves: int | None = None
        self._untold_swaps = 0  # made this round, in a game whose box does not track them
        self.swap: tuple[int, int] | None = None  # made, and not yet told to the box
        self.turned: Colour | None = None  # the same for a disc
        self._last_miss: Colour | None = None
        self._miss_shown_until = 0.0
        self._tells_row = False  # for a Confuser who could have entered it on a remote
        self._search: _Search | None = None

    def saved(self) -> Saved:
        return super().saved() | {
            "rows": [[number, *row] for number, row in self._rows.items()],
            "round": self.round,
            "tidied_at": self._moves,
            "untold_swaps": self._untold_swaps,
            "swap": self.swap,
            "turned": self.turned,
            "search": self._search,
        }

    def restore(self, saved: Saved) -> None:
        super().restore(saved)
        self._rows = {number: list(map(Colour, row)) for number, *row in saved["rows"]}
        self.round, self._moves = saved["round"], saved["tidied_at"]
        self._untold_swaps = saved["untold_swaps"]
        self.swap = saved["swap"] and tuple(saved["swap"])
        self.turned = saved["turned"] and Colour(saved["turned"])
        self._search = saved["search"] and _Search(*saved["search"])

    @property
    def _row(self) -> list[Colour]:
        if self.round not in self._rows:
            self._rows[self.round] = self.seen.luck.random("row", self.round).sample(
                COLOURS, len(COLOURS)
            )
        return self._rows[self.round]

    def _exchange(self, one: int, other: int) -> None:
        row = self._row
        row[one - 1], row[other - 1] = row[other - 1], row[one - 1]

    def spots_for(self, piece: TablePiece) -> list[Spot]:
        places = [Spot("place", place) for place in PLACES]
        return places + [Spot("won", seat) for seat in self.view.setup.seats]

    def targets_for(self, piece: TablePiece) -> list[Spot]:
        return super().targets_for(piece) if self.may_swap() else []

    def is_played_by_tap(self, piece: TablePiece) -> bool:
        return True

    def move(self, piece: TablePiece, spot: Spot) -> None:
        if spot.area == "place":
            self._exchange(self._row.index(piece.face) + 1, spot.number)
        super().move(piece, spot)

    def tidy(self, now: float) -> None:
        seen = self.seen
        if self.slip():
            return
        if seen.moves != self._moves:
            self._moves = seen.moves
            self._last_miss, self._miss_shown_until = self.turned, now + _MISS_SECONDS
            self.turned = self.swap = None
            self._tells_row = False
        self._change_round(now)
        if self.clearing_until is None:
            self._agree()
        shown = {self.turned, self._last_miss if now < self._miss_shown_until else None}
        for place, colour in enumerate(self._row, 1):
            disc, finder = self._discs[colour], seen.placement.finders.get((self.round, colour))
            disc.spot = Spot("won", finder) if finder else Spot("place", place)
            if (self.round, colour) in seen.placement.set_aside:
                disc.spot = Spot("aside")
            disc.up = bool(finder) or self.view.step == StepName.LAY_OUT or colour in shown
        self._search = self._search_under_way()

    def _search_under_way(self) -> _Search | None:
        view = self.view
        disc = self._row[view.asked_place - 1] if view.asked_place else self.turned
        if disc is None or view.called is None or view.round != self.round:
            return None
        return _Search(self.seen.placement.flips, view.round, view.called, disc == view.called)

    def slip(self) -> Advice | None:
        search, placement = self._search, self.seen.placement
        if search is None or placement.flips <= search.flips:
            return None
        found = (search.round, search.called) in placement.finders
        if found == search.is_right and placement.flips == search.flips + 1:
            return None
        return Advice(
            "wrong-disc",
            _("The box was told something else than this disc shows. The table takes that back."),
        )

    def overlook_slip(self) -> None:
        self._search = None

    def _change_round(self, now: float) -> None:
        view = self.view
        # A round also ends with its discs still in the row, if its Confuser leaves.
        all_found = all((self.round, colour) in self.seen.placement.finders for colour in COLOURS)
        ended = all_found and view.round > self.round and view.step == StepName.LAY_OUT
        if ended and not self.seen.timed:
            self.clearing_until = self.clearing_until or now + _CLEARING_SECONDS
            if now < self.clearing_until:
                return
        self.round, self.clearing_until = view.round, None

    def _agree(self) -> None:
        """Where the box has been told the row, the discs lie that way."""
        if self.view.step != StepName.SWAP:
            self.swap = None
        if self.seen.placement.row:
            self._row[:] = self.seen.placement.row
            if self.swap:
                self._exchange(*self.swap)
        if self.view.step == StepName.LAY_OUT:
            self._untold_swaps = 0
            told = self.seen.placement.row_so_far
            self._row[:] = [*told, *(colour for colour in self._row if colour not in told)]

    def forget(self) -> None:
        self.turned = self.swap = None
        self._tells_row = False

    def leaves_row_to_remote(self) -> bool:
        return self.view.confuser in self.seen.own_remotes and not self._tells_row

    def _tell_row(self) -> None:
        self._tells_row = True

    def chore(self) -> Chore | None:
        seen, view = self.seen, self.view
        if self.clearing_until is not None:
            return None
        if seen.timed:
            return None if seen.people else Chore(3.0, hold("ok"))
        match view.step:
            case StepName.LAY_OUT if view.allows_any(GiveDisc) and self.leaves_row_to_remote():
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
            case StepName.SWAP if view.allows(ConfirmSwap()) and not self.swap:
                return Chore(1.2, partial(self._make_swap, *view.swapping))
            case StepName.SWAP if view.allows(ConfirmSwap()):
                return Chore(_SWAP_SECONDS, press("ok"))
            case StepName.SWAP if self.swap:
                first, second = self.swap
                return Chore(0.3, press(second if first in view.swapping else first))
            case StepName.CALL if view.is_computer(view.confuser) or not seen.people:
                return Chore(1.2, press("ok"))
            case StepName.SEEK if self.turned and view.seeker in seen.own_remotes:
                return Chore(math.inf, press("right" if self.turned == view.called else "left"))
            case StepName.SEEK if self.turned and self._discs[self.turned].label in seen.tappable:
                # With *Small hands*, the box does not count the same miss again while it shows.
                again = seen.small_hands and self.turned == self._last_miss
                return Chore(Missed.seconds if again else 0.55, tap(self._discs[self.turned]))
            case StepName.SEEK if self.turned:
                return Chore(0.8, press("right" if self.turned == view.called else "left"))
            case StepName.SEEK if view.asked_place:
                asked = self._row[view.asked_place - 1]
                if asked in view.discs:
                    return Chore(2.0, partial(self._turn_up, asked))
                return Chore(2.0, press("left"))
        return None

    def _make_swap(self, one: int, other: int) -> None:
        self.swap = one, other

    def _turn_up(self, colour: Colour) -> None:
        self.turned, self._miss_shown_until = colour, 0.0

    def may_swap(self) -> bool:
        view = self.view
        match view.step:
            case StepName.LAY_OUT:
                return not view.discs_given
            case StepName.SWAP:
                return not (view.swapping or self.swap)
            case StepName.CALL if not (view.seeking or view.discs_given or view.tracked):
                return self._untold_swaps < view.swaps_left
        return False

    def use(self, piece: TablePiece) -> Use | None:
        if self.seen.timed or self.clearing_until or not piece.spot or piece.spot.area != "place":
            return None
        if self.view.step == StepName.SEEK and not (self.view.asked_place or self.turned):
            return Use.PLAY
        return Use.SWAP if self.may_swap() else None

    def play(self, piece: TablePiece, spot: Spot | None) -> Gesture | None:
        if self.view.step == StepName.SEEK:
            if spot is None:
                self._turn_up(piece.face)
        elif piece.spot and spot and spot.area == "place" and spot != piece.spot:
            if self.view.step == StepName.SWAP:
                self._make_swap(piece.spot.number, spot.number)
            else:
                self._exchange(piece.spot.number, spot.number)
                self._untold_swaps += 1
        return None
