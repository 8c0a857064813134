"""Which games a study plays, and the playing of them on every core."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from liftboy.engine.installed import GAMES
from liftboy.engine.luck import Luck
from liftboy.engine.match import Match, setup_for
from liftboy.engine.position import AnyPosition
from liftboy.engine.setup import Level, Seat, Value
from liftboy.engine.table.physical_table import StandIn
from liftboy.events import COLOURS
from liftboy.study.playing import FirstOffer, play

_BATCH = 20  # games handed to a core at a time


@dataclass(frozen=True)
class Played:
    levels: tuple[Level, ...]  # by seat; seat 1 started
    winners: tuple[int, ...]
    length: int


@dataclass(frozen=True)
class Plan:
    game: str
    levels: tuple[Level, ...]
    options: Mapping[str, Value]
    games: int
    seed: int = 1
    head_starts: Mapping[Level, int] = field(default_factory=dict)  # for each player of that level

    def seating(self, number: int) -> tuple[Level, ...]:
        """Players move on one seat each game, and are shuffled after each full circle.

        Moving on alone would leave everyone with the same neighbours.
        """
        circle, shift = divmod(number, len(self.levels))
        draw = Luck(self.seed).random("seating", circle).random
        order = sorted(self.levels, key=lambda _: draw())
        return (*order[shift:], *order[:shift])

    def set_out(self, number: int) -> tuple[AnyPosition, StandIn]:
        """A game's start. It depends on the seed and its number, not on which core plays it."""
        game, luck = GAMES[self.game], Luck(self.seed).fork("game", number)
        places = zip(COLOURS, self.seating(number), strict=False)
        seats = [
            Seat(colour, None, level, self.head_starts.get(level, 0)) for colour, level in places
        ]
        setup = setup_for(game, seats, self.options, first=1)
        table = game.table()
        stand_in = table.stand_in(setup, luck) if table else FirstOffer(game)
        return Match.begin(game, setup, seats, luck.seed).position, stand_in

    def play(self, number: int) -> Played:
        start, stand_in = self.set_out(number)
        *_, end = start, *play(GAMES[self.game], start, stand_in)
        ending = GAMES[self.game].ending(end.state, len(end.moves))
        assert ending
        return Played(self.seating(number), ending.winners, stand_in.length(end))

    def play_all(self) -> Iterator[Played]:
        """In order, as they finish."""
        cores = min(_cores(), self.games // _BATCH)
        if cores < 2:
            yield from map(self.play, range(self.games))
            return
        # Ctrl-C is for this process alone, which ends the others as it leaves the block.
        ignore_sigint = (signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("spawn").Pool(cores, signal.signal, ignore_sigint) as pool:
            yield from pool.imap(self.play, range(self.games), _BATCH)


def _cores() -> int:
    if sys.platform == "linux":  # a container may be given only some of the machine's
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
