from collections import Counter

from liftboy.engine.setup import Level
from liftboy.study import plan as planning
from liftboy.study.plan import Plan


def test_every_player_has_every_seat_as_often_and_beside_every_neighbour():
    plan = Plan("blackout", tuple(Level), {}, 60)
    seatings = [plan.seating(number) for number in range(plan.games)]
    assert set(Counter(pair for seating in seatings for pair in enumerate(seating)).values()) == {
        20
    }
    assert len(set(seatings)) == 6


def test_the_games_depend_on_the_seed_and_not_on_the_cores(monkeypatch):
    def games(cores, seed):
        monkeypatch.setattr(planning, "_cores", lambda: cores)
        return list(Plan("blackout", tuple(Level), {}, 40, seed).play_all())

    assert games(cores=1, seed=1) == games(cores=2, seed=1) != games(cores=1, seed=2)
