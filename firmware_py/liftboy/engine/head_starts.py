"""What a game's head start is, and which one a player's earlier games suggest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from liftboy.engine.setup import Value
from liftboy.engine.summary import GameSummary
from liftboy.words import Words

_FEWEST_GAMES, _MOST_GAMES = 2, 5  # one bad evening says nothing, and children improve
_SMALLEST_SUGGESTION = 2


@dataclass(frozen=True)
class HeadStarts:
    most: Callable[[Mapping[str, Value]], int]  # under these options; the least is 1
    amount: Callable[[int], Words]  # as in "3 discs"
    pieces: Callable[[Mapping[str, Value], int], Words]  # what to do on the table


def suggestion(
    player: str, past: Sequence[GameSummary], *, fewest_points_win: bool, most: int
) -> int | None:
    """By how much this player has lately trailed the best of the others, head starts aside.

    `past` holds games of one kind, the latest first.
    """
    sign = -1 if fewest_points_win else 1
    gaps = []
    for game in past:
        own, others = None, []
        for seat, points in zip(game.seats, game.points, strict=True):
            earned = sign * points - seat.head_start
            if seat.person_name and seat.person_name.casefold() == player.casefold():
                own = earned
            else:
                others.append(earned)
        if own is not None and others:
            gaps.append(max(others) - own)
    if len(gaps) < _FEWEST_GAMES:
        return None
    latest = gaps[:_MOST_GAMES]
    gap = round(sum(latest) / len(latest))
    return min(gap, most) if gap >= _SMALLEST_SUGGESTION else None
