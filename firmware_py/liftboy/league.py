"""A league for one game, worked out from its results.

Only named people are listed. Guests and computer players are opponents of a fixed strength,
because a guest's colour is a different person each evening, and a computer level never improves.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from liftboy.engine.installed import GAMES
from liftboy.engine.setup import Level, Seat
from liftboy.engine.summary import GameSummary

START_RATING = 1000
COMPUTER_RATINGS = {Level.EASY: 850, Level.MEDIUM: 1000, Level.HARD: 1150}
_POINTS_PER_MU = 20  # rating points for one unit of OpenSkill's mu
_NEWCOMER_SIGMA = 5.0  # below OpenSkill's own, or one lucky game among six would top the league
_COMPUTER_SIGMA = 1.0
_TAU = 0.25  # above OpenSkill's own: children get better, and old games must not hold them back


@dataclass(frozen=True)
class Standing:
    name: str
    plays: int
    wins: int
    rating: int


@dataclass(frozen=True)
class SoloBest:
    """One player's shortest solo game."""

    name: str
    turns: int
    size: int  # the value of its game's `solo_size` option, or 0


@dataclass(frozen=True)
class League:
    standings: tuple[Standing, ...] = ()  # best first
    solo: tuple[SoloBest, ...] = ()  # the largest size first, then the fewest turns


def player_key(seat: Seat) -> str | None:
    """A named person's name without its letter case. None for a guest or a computer player."""
    return None if seat.person_name is None else seat.person_name.casefold()


def league(
    results: Sequence[GameSummary], known_ratings: Iterable[Sequence[int | None]] | None = None
) -> League:
    """`results` are those of one game, in the order that they ended."""
    names: dict[str, str] = {}
    latest: dict[str, int] = {}
    plays, wins = Counter[str](), Counter[str]()
    shortest: dict[tuple[str, int], int] = {}
    for result, rated in zip(results, known_ratings or ratings(results), strict=True):
        if result.left_out:
            continue
        for seat, place, rating in zip(result.seats, result.places, rated, strict=True):
            if (who := player_key(seat)) is None:
                continue
            names[who] = str(seat.name)
            if len(result.seats) > 1:
                latest[who] = latest.get(who, START_RATING) if rating is None else rating
                plays[who] += 1
                if place == 1:
                    wins[who] += 1
            elif result.even:
                solo_key = who, _solo_size(result)
                shortest[solo_key] = min(result.length, shortest.get(solo_key, result.length))
    order = sorted(latest, key=lambda who: (-latest[who], -wins[who], who))
    bests = [SoloBest(names[who], turns, size) for (who, size), turns in shortest.items()]
    return League(
        tuple(Standing(names[who], plays[who], wins[who], latest[who]) for who in order),
        tuple(sorted(bests, key=lambda best: (-best.size, best.turns, best.name.casefold()))),
    )


def _solo_size(result: GameSummary) -> int:
    game = GAMES.get(result.game)
    return int(result.options.get(game.solo_size.option, 0)) if game and game.solo_size else 0


def ratings(results: Sequence[GameSummary]) -> Iterator[tuple[int | None, ...]]:
    """For each result, by seat: a named person's rating after it.

    A solo game rates no one, nor does one with a head start, a seat that left, or one left out.
    """
    # Imported here so that it does not slow the box's start-up.
    from openskill.models import BradleyTerryFull, BradleyTerryFullRating

    # This model compares each pair. Plackett-Luce can pay a shared win no more than third place.
    model = BradleyTerryFull(sigma=_NEWCOMER_SIGMA, tau=_TAU)
    skills: dict[str, BradleyTerryFullRating] = {}

    def skill(seat: Seat) -> BradleyTerryFullRating:
        if seat.level:
            mu = model.mu + (COMPUTER_RATINGS[seat.level] - START_RATING) / _POINTS_PER_MU
            return model.rating(mu, _COMPUTER_SIGMA)
        return skills.get(player_key(seat) or "") or model.rating()

    for result in results:
        keys = [player_key(seat) for seat in result.seats]
        if len(keys) == 1 or not any(keys) or not result.even or result.left_out:
            yield (None,) * len(keys)
            continue
        teams = [[skill(seat)] for seat in result.seats]
        rated = model.rate(teams, ranks=[float(place) for place in result.places])
        skills.update({who: new for who, (new,) in zip(keys, rated, strict=True) if who})
        # The mean alone: OpenSkill's cautious ordinal would climb with every game, won or not.
        yield tuple(
            round(START_RATING + _POINTS_PER_MU * (skills[who].mu - model.mu)) if who else None
            for who in keys
        )
