from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from liftboy.engine.new_names import ColourAsName, new_name, spelt_out
from liftboy.errors import BadInput
from liftboy.names import COLOUR_NAMES
from liftboy.records import read_record
from liftboy.ui.language import LANGUAGES, translate


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ana\u200e", "Ana"),
        ("aNA", "Ana"),
        ("A\u200dna", "Ana"),
        ("Ａｎａ", "Ana"),
        ("Zoe\u0308", "Zoë"),
        (" \u202eBen \u2066 B\u00ad", "Ben B"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_is_tidied_and_a_known_player_keeps_their_spelling(typed, name):
    assert new_name(typed, ["Ana"]) == name


@pytest.mark.parametrize(
    "typed", ["red", "Re\u200bd", "Ｒｅｄ", "\u200e", "\u3164", "1\u200e2", "\u0301"]
)
def test_colours_numbers_and_blanks_are_refused(typed):
    with pytest.raises(BadInput):
        new_name(typed)


@given(st.text(st.sampled_from("Aae1 :\u0308\u200e\u200d\u202e\u2028\ufeff") | st.characters()))
@example("e\u200e\u0308")
def test_a_record_reads_any_new_name_as_it_is(typed):
    name = "Ana"
    with suppress(BadInput):
        name = new_name(typed)
    assert read_record(f"game paternoster\nplayers {name}").setup.names == (name,)
    assert new_name(name) == name == spelt_out(name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_new_player_is_called_as_a_guest_is_in_any_language(language):
    names = {translate(words, language) for words in COLOUR_NAMES.values()}
    for name in names - {"Violet", "Lila"}:
        with pytest.raises(ColourAsName):
            new_name(name)


def test_a_first_name_that_is_a_colour_stays_free_and_a_known_player_keeps_theirs():
    assert [new_name(name, ["Rouge"]) for name in ("Violet", "Lila", "rouge")] == [
        "Violet",
        "Lila",
        "Rouge",
    ]
