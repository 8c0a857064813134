"""What a study's games show: their length, and who won them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from liftboy.engine.setup import Level
from liftboy.study.estimates import Estimate, mean, share
from liftboy.study.plan import Played


@dataclass(frozen=True)
class Findings:
    """A win that is shared counts as a win for each of its winners."""

    length: Estimate
    shared: Estimate  # the games with more than one winner
    seats: tuple[Estimate, ...]  # how often each seat wins
    levels: dict[Level, Estimate]  # how often one player of each level wins
    margins: dict[tuple[Level, Level], Estimate]  # a level's wins less those of the next below
    first_seat: Estimate | None  # seat 1's wins less the mean of the others'


def findings(games: Sequence[Played]) -> Findings:
    seats = range(1, len(games[0].levels) + 1)
    by_seat = [[seat in game.winners for game in games] for seat in seats]
    by_level = {
        level: [_win_share(game, level) for game in games]
        for level in Level
        if level in games[0].levels
    }
    # Differences are taken within each game, since one player's win is another's loss.
    margins = {
        (upper, lower): mean([a - b for a, b in zip(by_level[upper], by_level[lower], strict=True)])
        for lower, upper in pairwise(by_level)
    }
    first_seat_margins = [
        first - fmean(others) for first, *others in zip(*by_seat, strict=True) if others
    ]
    return Findings(
        length=mean([game.length for game in games]),
        shared=share([len(game.winners) > 1 for game in games]),
        seats=tuple(map(share, by_seat)),
        levels={level: share(wins) for level, wins in by_level.items()},
        margins=margins,
        first_seat=mean(first_seat_margins) if first_seat_margins else None,
    )


def _win_share(game: Played, level: Level) -> float:
    return fmean(
        [
            seat in game.winners
            for seat, seat_level in enumerate(game.levels, 1)
            if seat_level is level
        ]
    )
