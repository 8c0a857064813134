from itertools import combinations

import pytest

from liftboy.engine.installed import GAMES
from liftboy.events import Colour
from liftboy.games.paternoster import art
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.ui import pictures


@pytest.mark.parametrize(
    "family",
    [
        [art.portrait(number) for number in PASSENGER_NAMES],
        [pictures.shape(colour) for colour in Colour],
        [pictures.die(face) for face in range(1, 7)],
        [pictures.tumbling_die(frame) for frame in range(4)],
        [GAMES[game].icon() for game in ("blackout", "paternoster")],
    ],
)
def test_pictures_of_a_kind_fit_one_place_and_no_two_are_the_same(family):
    for one, other in combinations(family, 2):
        assert (one.width, one.height) == (other.width, other.height)
        assert one.columns != other.columns
