from pytest import approx

from liftboy.engine.setup import Level
from liftboy.study.findings import findings
from liftboy.study.plan import Played

EASY, MEDIUM, HARD = Level


def test_ten_games_counted_by_seat_and_by_level():
    found = findings(
        [Played((HARD, EASY, EASY), (1,), 30)] * 6
        + [Played((EASY, HARD, EASY), (1, 2), 40)] * 3
        + [Played((EASY, EASY, HARD), (2,), 50)]
    )
    assert found.length.value == 35
    assert found.shared.value == 0.3
    assert [seat.value for seat in found.seats] == [0.9, 0.4, 0]
    assert found.first_seat.value == approx(0.9 - 0.2)
    assert {level: wins.value for level, wins in found.levels.items()} == {EASY: 0.2, HARD: 0.9}
    assert list(found.margins) == [(HARD, EASY)]
    assert found.margins[HARD, EASY].value == approx(0.7)
