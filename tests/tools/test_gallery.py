import gettext
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir

import liftboy
from liftboy.box.play import remotes
from liftboy.ui import language, typeset
from liftboy.ui.fonts import PLAIN
from liftboy.words import Name, Text, _, join, n_
from tools.gallery import shots, tour
from tools.gallery.proof import Proof

FOUND = extract_from_dir(
    Path(liftboy.__file__).parent,
    keywords={"_": None, "n_": (1, 2)},
    directory_filter=lambda folder: Path(folder).name not in ("printing", "stats", "web"),
)
MESSAGES = {message for _file, _line, message, *_rest in FOUND}


@pytest.mark.long
def test_the_tour_shows_every_message_and_no_text_is_cut_or_overlaps(monkeypatch):
    asked = set()

    class English(gettext.NullTranslations):
        def gettext(self, message):
            asked.add(message)
            return message

        def ngettext(self, singular, plural, n):
            asked.add((singular, plural))
            return super().ngettext(singular, plural, n)

    catalogue = language._catalogue
    typeset.fit.cache_clear()
    monkeypatch.setattr(
        language, "_catalogue", lambda code, at: English() if code == "en" else catalogue(code, at)
    )
    assert set().union(*(stop.flaws for stop in shots.take(tour.LONGEST))) == set()
    joins = {message for message in asked if "{_0}" in message}
    never_on_the_oled = {words.message for words in vars(remotes).values() if type(words) is Text}
    assert asked - joins == MESSAGES - never_on_the_oled


def test_plurals_follow_each_language():
    none = n_("{n} turn", "{n} turns", 0)
    assert [language.translate(none, code) for code in ("en", "fr", "de")] == [
        "0 turns",
        "0 tour",
        "0 Züge",
    ]


@pytest.mark.parametrize(
    ("draw", "flaw"),
    [
        (lambda proof: proof.text("far too many words for one short line of it", 0, 20), "cut off"),
        (lambda proof: proof.text("gyp", 0, 56), "off the panel"),
        (lambda proof: [proof.text("one", 0, 20), proof.text("two", 4, 21)], "overlaps"),
        (lambda proof: [proof.text("H", 0, 20), proof.text("H", PLAIN.width("H"), 20)], "touches"),
        (lambda proof: proof.text("名", 0, 20), "no glyph"),
    ],
)
def test_the_proof_catches_each_kind_of_flaw(draw, flaw):
    proof = Proof("en", 0)
    draw(proof)
    assert any(found.startswith(flaw) for found in proof.flaws)


def test_only_the_name_gives_way_when_a_line_is_too_long():
    fitted = typeset.fit(
        _("{name} wins!", name=join("♥", Name("Bartholomew-Maximilian"))), "en", PLAIN, 80
    )
    assert (
        fitted.whole
        and fitted.lines[0].startswith("♥ Barth")
        and fitted.lines[0].endswith("… wins!")
    )
