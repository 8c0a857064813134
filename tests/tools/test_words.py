"""Every catalogue of the project, and the tool that keeps them."""

import re

import pytest
from reportlab.pdfbase.pdfmetrics import getFont

import liftboy.printing.pen  # noqa: F401  It registers the font.
from tools import words
from tools.words import CODES, ROOT, Catalogue

MESSAGES = words.messages()
CATALOGUES = [Catalogue(package, code) for package in MESSAGES for code in CODES]
PRINTED = [found for found in CATALOGUES if found.package.name in ("printing", "kit")]


def each(catalogues):
    ids = [f"{found.package.relative_to(ROOT)}-{found.code}" for found in catalogues]
    return pytest.mark.parametrize("catalogue", catalogues, ids=ids)


def fields(message):
    return sorted(re.findall(r"\{\w+\}", message))


@each(CATALOGUES)
def test_every_message_is_translated_and_compiled_with_the_same_fields(catalogue):
    written = catalogue.written()
    assert set(written) == set(MESSAGES[catalogue.package]), "run python -m tools.words"
    assert catalogue.compiled() == written, "translate, and run python -m tools.words"
    for english, translated in written.items():
        for source, form in zip(english, translated, strict=True):
            assert form and set(fields(form)) == set(fields(source)), english
            plain = re.sub(r"\{\w+\}", "", form)
            assert form != source or len(plain) <= 14, f"this is still English: {form}"


@each(PRINTED)
def test_what_is_printed_has_the_same_buttons_and_figures_and_is_in_the_font(catalogue):
    def marks(message):
        return sorted(re.findall(r"\[\w+\]|\{\w+\}|\d+", message))

    for (english, *_plural), (translation, *_plural) in catalogue.written().items():
        assert marks(translation) == marks(english)
        assert set(map(ord, translation)) <= set(getFont("Vera").face.charToGlyph)


@pytest.fixture
def project(tmp_path):
    """A package with a catalogue, and a game inside it with one of its own."""
    for package in ("app", "app/game"):
        (tmp_path / package / "locale").mkdir(parents=True)
        (tmp_path / package / "__init__.py").touch()
    return tmp_path


def french(package):
    return Catalogue(package, "fr")


def test_a_sentence_that_moves_keeps_its_translation_and_leaves_its_old_catalogue(project):
    app, game = project / "app", project / "app/game"
    french(app).save({("Roll",): ("Lancez",), ("{n} go", "{n} goes"): ("{n} tour", "{n} tours")})
    (game / "flow.py").write_text(
        'from app.game.words import _, n_\n_("Roll")\nn_("{n} go", "{n} goes", 2)\n_("New")\n'
    )
    missing = words.update(project)
    assert french(app).written() == french(app).compiled() == {}
    assert french(game).written() == {
        ("Roll",): ("Lancez",),
        ("{n} go", "{n} goes"): ("{n} tour", "{n} tours"),
        ("New",): ("",),
    }
    assert french(game).compiled()["Roll",] == ("Lancez",)
    assert [forms for found, forms in missing if found.code == "fr"] == [("New",)]


def test_a_message_belongs_to_the_package_that_its_mark_comes_from(project):
    (project / "app/game/a.py").write_text('from app.words import _\n_("Shared")\n')
    (project / "app/game/b.py").write_text('from .words import _\n_("Own")\n')
    (project / "app/game/c.js").write_text('show(`${_("Script")}`, n_("One", "Many", n));\n')
    (project / "app/page.html").write_text("<p data-say>A\n  page</p><p data-label=Hi>Unmarked</p>")
    found = {package.name: set(used) for package, used in words.messages(project).items()}
    assert found == {
        "app": {("Shared",), ("A page",), ("Hi",)},
        "game": {("Own",), ("Script",), ("One", "Many")},
    }


def test_a_second_run_changes_no_file(project):
    (project / "app/a.py").write_text('_("Roll")\n')
    french(project / "app").save({("Roll",): ("Lancez",)})
    words.update(project)
    files = {file: file.read_bytes() for file in project.rglob("*.?o")}
    words.update(project)
    assert len(files) == 8 and files == {file: file.read_bytes() for file in files}
