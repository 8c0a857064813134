import sys

import pytest
from pypdf import PdfReader

from liftboy.cli import main
from liftboy.cli.print import pdf
from liftboy.engine.installed import GAMES
from tests.games.snap import SNAP


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_game_is_written_here_and_asks_the_printer_for_the_right_settings(capsys):
    assert main(["print", "Blackout", "--paper", "Letter", "--lang", "fr"]) == 0
    assert "blackout-fr-letter.pdf" in capsys.readouterr().out
    book = PdfReader("blackout-fr-letter.pdf")
    assert "Embrouilleur" in book.pages[0].extract_text()
    assert book.viewer_preferences.print_scaling == "/None"
    assert book.viewer_preferences.duplex == "/DuplexFlipLongEdge"


def test_printing_again_replaces_the_pdf_with_the_same_bytes(tmp_path):
    assert main(["print", "blackout", "-o", "gift.pdf"]) == 0
    first = (tmp_path / "gift.pdf").read_bytes()
    assert main(["print", "blackout", "-o", "gift.pdf"]) == 0
    assert (tmp_path / "gift.pdf").read_bytes() == first


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["paternostre"], "did you mean 'paternoster'?"),
        (["blackout", "--paper", "a3"], "letter"),
        (["blackout", "-o", "nowhere/game.pdf"], "its folder does not exist"),
        (["blackout", "-o", "record.txt"], "is not a PDF"),
        (["blackout", "-o", "record.txt/game.pdf"], "cannot write"),
    ],
)
def test_bad_input_is_explained_and_costs_nothing(arguments, message, tmp_path, capsys):
    record = tmp_path / "record.txt"
    record.write_text("game blackout")
    assert main(["print", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [record]
    assert record.read_text() == "game blackout"


def test_without_reportlab_it_says_how_to_get_it(monkeypatch, capsys):
    for name in list(sys.modules):
        if name.startswith(("reportlab.", "liftboy.printing.booklet")):
            monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "reportlab", None)
    assert main(["print", "blackout"]) == 1
    assert 'pip install -e ".[print]"' in capsys.readouterr().err


def test_keypad_labels_and_shields_are_printed_on_one_side(capsys):
    assert main(["print", "keypad", "--lang", "de"]) == 0
    assert "on one side" in capsys.readouterr().out
    book = PdfReader("keypad-de-a4.pdf")
    assert "Sichtschirm" in book.pages[2].extract_text()
    assert book.viewer_preferences.duplex == "/Simplex"


def test_a_game_with_no_kit_is_told_so_and_leaves_the_keypads_labels_alone(
    monkeypatch, tmp_path, capsys
):
    labels = pdf("keypad", "a4", "en")
    monkeypatch.setitem(GAMES, "snap", SNAP)
    assert main(["print", "snap"]) == 2
    assert "Snap comes with nothing to print" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    assert pdf("keypad", "a4", "en") == labels


@pytest.mark.parametrize(("language", "word"), [("en", "Status"), ("fr", "État"), ("de", "WLAN")])
def test_the_familys_page_is_one_page_in_each_language(language, word):
    assert main(["print", "family", "--lang", language, "--paper", "letter"]) == 0
    (page,) = PdfReader(f"family-{language}-letter.pdf").pages
    assert word in page.extract_text()
