from itertools import combinations

import pytest

from liftboy.engine.installed import GAMES
from liftboy.events import Colour
from liftboy.games.paternoster import art
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.ui import pictures


def differing_pixels(one, other):
    return sum((a ^ b).bit_count() for a, b in zip(one.columns, other.columns, strict=True))


@pytest.mark.parametrize(
    ("family", "side", "least_difference"),
    [
        ([art.portrait(number) for number in PASSENGER_NAMES], 32, 200),
        ([pictures.shape(colour) for colour in Colour], 21, 40),
        ([pictures.tumbling_die(frame) for frame in range(4)], 21, 40),
        ([GAMES[game].icon() for game in ("blackout", "paternoster")], 24, 200),
    ],
)
def test_pictures_of_a_kind_are_one_size_and_easy_to_tell_apart(family, side, least_difference):
    assert {(picture.width, picture.height) for picture in family} == {(side, side)}
    for one, other in combinations(family, 2):
        assert differing_pixels(one, other) >= least_difference


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_its_number_of_pips(face):
    columns = pictures.die(face).columns
    dark = sum(not columns[x] >> y & 1 for x in range(2, 19) for y in range(2, 19))
    assert dark == face * 3 * 3


def test_the_single_pictures_have_the_sizes_that_screens_leave_room_for():
    sizes = {
        "trophy": (20, 20),
        "gear": (21, 21),
        "power": (21, 21),
        "reader": (24, 24),
        "logo": (89, 27),
    }
    drawn = {name: pictures.named(name) for name in sizes}
    assert {name: (picture.width, picture.height) for name, picture in drawn.items()} == sizes
    assert (art.bitmap("pawn").width, art.bitmap("pawn").height) == (5, 7)
