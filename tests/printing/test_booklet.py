"""Everything here is measured on the PDF itself."""

from collections import Counter
from itertools import combinations

import pytest

from liftboy.events import Colour
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.ui.language import translate
from tests.printing.reading import read

# Each game on each paper, and in each language.
EDITIONS = [
    pytest.param((game, paper, language), marks=[] if language == "en" else pytest.mark.long)
    for game in ("blackout", "paternoster")
    for paper, language in (("a4", "en"), ("letter", "fr"), ("a4", "de"))
]
SIZES = {"disc": (54, 54), "lift": (58, 76), "card": (58, 76), "arrow": (30, 30)}


@pytest.fixture(params=EDITIONS, ids="-".join)
def pages(request):
    return read(*request.param)


def faces_on(page, kinds=tuple(SIZES)):
    return [face for kind in kinds for face in page.named(f"{kind}.face")]


def counted(pages):
    return Counter(stamp.name for page in pages for stamp in faces_on(page, [*SIZES, "pawn"]))


def near(one, other):
    return one == pytest.approx(other, abs=0.02)


def test_blackout_has_six_discs_of_each_colour():
    assert counted(read("blackout")) == {f"disc.face.{colour}": 6 for colour in Colour}


def test_paternoster_has_nine_lifts_six_sets_fifteen_arrows_and_a_pawn():
    assert counted(read("paternoster")) == {
        **{f"lift.face.{n}": 1 for n in range(1, 10)},
        **{f"card.face.{colour}.{n}": 1 for colour in Colour for n in range(1, 10)},
        "arrow.face": 15,
        "pawn.face": 1,
    }


def test_each_face_bears_the_number_and_the_name_that_the_box_shows():
    for page in read("paternoster")[2:16:2]:
        for face in faces_on(page):
            number = int(face.name[-1])
            assert page.words_of(face)[-2:] == [str(number), translate(PASSENGER_NAMES[number])]


@pytest.mark.long
@pytest.mark.parametrize(
    ("edition", "size"), [(("a4", "en"), (210, 297)), (("letter", "fr"), (215.9, 279.4))]
)
def test_the_paper_is_what_was_asked_for(edition, size):
    assert {page.paper.size for page in read("paternoster", *edition)} == {size}


def test_pieces_and_the_ruler_are_true_to_size(pages):
    assert faces_on(pages[2])
    for page in pages:
        for face in faces_on(page):
            assert face.size == SIZES[face.name.split(".")[0]]
            assert any(path.size == (50, 0) for path in page.paths)
        assert not any(one.overlaps(other) for one, other in combinations(faces_on(page), 2))


def test_every_edge_has_its_cut_mark(pages):
    for page in pages:
        marks = [path for path in page.paths if not path.name]
        for disc in faces_on(page, ["disc"]):
            assert any((m.centre, m.size) == (disc.centre, disc.size) for m in marks)
        for card in faces_on(page, ["lift", "card", "arrow"]):
            for x in (card.left, card.right):
                assert sum(m.size == (0, 3.5) and abs(m.left - x) < 0.02 for m in marks) == 2
            for y in (card.top, card.foot):
                assert sum(m.size == (3.5, 0) and abs(m.top - y) < 0.02 for m in marks) == 2


def test_each_face_has_its_own_kind_of_back_right_behind_it(pages):
    for front, reverse in zip(pages[::2], pages[1::2], strict=True):
        assert not faces_on(reverse)
        backs = [stamp for stamp in reverse.stamps if ".back" in stamp.name]
        assert len(backs) == len(faces_on(front))
        for face in faces_on(front):
            x, y = face.centre
            (back,) = [back for back in backs if near(back.centre, (front.paper.right - x, y))]
            kind, _face, *rest = face.name.split(".")
            # A name is one object in the PDF, so all the backs of that name are identical.
            assert back.name == (f"card.back.{rest[0]}" if kind == "card" else f"{kind}.back")
            assert back.size == face.size
            assert any(not path.name and path.holds(back, margin=1.9) for path in reverse.paths)


def test_a_back_looks_the_same_upside_down(pages):
    for page in pages[3:17:2]:
        back = page.stamps[0]
        x, y = back.centre
        drawn = [a for a in page.paths + page.texts if back.holds(a, margin=-0.02)]
        assert len(drawn) > 5
        for area in drawn:
            opposite = (2 * x - area.centre[0], 2 * y - area.centre[1])
            assert any(near((*a.centre, *a.size), (*opposite, *area.size)) for a in drawn), area


def test_stickers_go_in_one_place_on_every_face_and_on_no_back(pages):
    places = set()
    for page in pages:
        faces = faces_on(page, ["disc", "lift", "card"])
        rings = [path for path in page.paths if path.name == "sticker"]
        assert len(rings) == len(faces)
        for face in faces:
            (ring,) = [ring for ring in rings if face.holds(ring, margin=3)]
            places.add((round(ring.left - face.left, 1), round(ring.top - face.top, 1), ring.size))
    assert [size for _x, _y, size in places] == [(25, 25)]


def test_no_face_prints_up_to_the_cut_where_it_would_show_on_the_edge(pages):
    for page in pages:
        for face in faces_on(page, ["disc", "lift", "card"]):
            inked = [p for p in page.paths if p.name == face.name and p.overlaps(face)]
            assert inked
            assert all(face.holds(path, margin=1.9) for path in inked)


def test_the_mat_runs_clockwise_from_the_middle_of_the_right_column():
    upper, lower = read("paternoster")[18::2]
    left, right = [], []
    for page in (upper, lower):
        for place in sorted(page.named("place"), key=lambda place: place.top):
            assert place.size == SIZES["lift"]
            column = left if place.centre[0] < page.paper.centre[0] else right
            column.append(int(page.words_of(place)[0]))
    assert (left, right) == ([7, 6, 5, 4, 3], [8, 9, 0, 1, 2])


def test_nothing_is_within_a_centimetre_of_the_edge(pages):
    for page in pages:
        assert all(page.paper.holds(area, margin=10) for area in page.paths + page.texts)


def test_no_words_overlap(pages):
    for page in pages:
        assert page.texts
        for one, other in combinations(page.texts, 2):
            assert not one.overlaps(other)


@pytest.mark.parametrize(
    ("edition", "unofficial"),
    [
        (("a4", "en"), "unofficial"),
        (("letter", "fr"), "pas officiel"),
        (("a4", "de"), "inoffiziell"),
    ],
)
def test_the_guide_credits_the_designer_and_says_that_it_is_unofficial(edition, unofficial):
    guide = read("paternoster", *edition)[0].source.extract_text()
    assert "Uli Geißler" in guide
    assert unofficial in guide
    assert "[" not in guide
    assert unofficial in read("blackout", *edition)[0].source.extract_text()
