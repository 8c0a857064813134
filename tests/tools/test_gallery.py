import gettext
import re

import pytest

from liftboy.ui import language, typeset
from liftboy.ui.fonts import PLAIN
from liftboy.words import Name, _, join, n_
from tools import words
from tools.gallery import shots, tour
from tools.gallery.proof import Proof

GAMES_FOLDER = words.ROOT / "firmware_py/liftboy/games"


def only_pages_show(file):
    for_pages = ("remotes.py", "picture.py", "illustrator.py", "notation.py", "presence.py")
    return file.name in for_pages or "table" in file.parts[-2:]


def messages_of_the_box():
    """Those of the box's own catalogue and of each game's, with their packages' names."""
    return {
        (".".join(package.relative_to(GAMES_FOLDER.parent.parent).parts), forms): files
        for package, used in words.messages().items()
        if package in (GAMES_FOLDER.parent, *GAMES_FOLDER.iterdir())
        for forms, files in used.items()
    }


@pytest.mark.long
def test_the_tour_shows_every_message_and_no_text_is_cut_or_overlaps(monkeypatch):
    asked = set()

    class English(gettext.NullTranslations):
        def __init__(self, package):
            super().__init__()
            self.package = package

        def gettext(self, message):
            asked.add((self.package, (message,)))
            return message

        def ngettext(self, singular, plural, n):
            asked.add((self.package, (singular, plural)))
            return super().ngettext(singular, plural, n)

    def catalogue(code, package, translated=language._catalogue):
        return English(package) if code == "en" else translated(code, package)

    typeset.fit.cache_clear()
    monkeypatch.setattr(language, "_catalogue", catalogue)
    assert set().union(*(stop.flaws for stop in shots.take(tour.LONGEST))) == set()
    messages = messages_of_the_box()
    joins = {(package, forms) for package, forms in asked if "{_0}" in forms[0]}
    assert asked - joins - set(messages) == set(), "these are in no catalogue"
    wanted = {key for key, files in messages.items() if not all(map(only_pages_show, files))}
    asked.add(("liftboy", ("The update to {version} is installed.",)))  # on the owner's page alone
    assert wanted - asked == set(), "make tour.txt reach these"


@pytest.mark.long
def test_no_text_is_cut_or_overlaps_with_the_widest_names_that_pieces_may_have():
    stops = list(shots.take(tour.LONGEST, tour.WIDEST_PIECES))
    assert set().union(*(stop.flaws for stop in stops)) == set()
    frames = [screen["en"] for stop in stops for screen in stop.screens + stop.large_screens]
    said = " ".join(line for frame in frames for line in frame.text)
    said += " ".join(line for stop in stops for line in (*stop.spoken, *stop.offered))
    assert not re.search("Chef|Pirate|Queen|Astronaut|Cat|Witch|Clown|Ghost|Granny", said)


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
