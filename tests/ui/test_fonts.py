import string
import unicodedata

import pytest

from liftboy.ui.fonts import BOLD, LARGE, PLAIN, TALL, can_draw, numerals

FONTS = pytest.mark.parametrize(
    "font", [PLAIN, BOLD, LARGE, TALL], ids=["plain", "bold", "large", "tall"]
)
ICONS = "♥▲★■●◆◀▶↩🆗✓✗➜⚠♪☺⚙♛▮⬚⇄⏸"
LATIN = [chr(code) for code in range(0x180) if chr(code).isprintable() and chr(code) != " "]
GREEK = [chr(code) for code in range(0x386, 0x3CF) if chr(code).isalpha()]
CYRILLIC = [chr(code) for code in (*range(0x400, 0x460), 0x490, 0x491)]


def lit_rows(bitmap):
    return {y for column in bitmap.columns for y in range(column.bit_length()) if column >> y & 1}


@FONTS
def test_every_latin_letter_and_icon_is_drawn_inside_the_cell(font):
    box = font.render("李")
    for character in [*LATIN, *ICONS, *"«»’…−×·„“”ẞ€"]:
        glyph = font.render(character)
        assert glyph != box, character
        assert max(lit_rows(glyph)) < glyph.height == font.height, character


@FONTS
@pytest.mark.parametrize("alphabet", [GREEK, CYRILLIC], ids=["greek", "cyrillic"])
def test_each_greek_and_cyrillic_letter_is_drawn_and_unlike_the_others(font, alphabet):
    drawn = {letter: font.render(letter) for letter in alphabet}
    assert can_draw("".join(alphabet)) and font.render("李") not in drawn.values()
    assert all(max(lit_rows(glyph)) < font.height for glyph in drawn.values())
    # Of two accents on one letter, there is room for the first.
    with_two_accents = [letter for letter in drawn if len(unicodedata.normalize("NFD", letter)) > 2]
    assert len(set(drawn.values())) == len(drawn) - len(with_two_accents)


@FONTS
def test_no_two_letters_or_icons_look_alike(font):
    characters = string.ascii_letters + "123456789àâäçéèêëîïôöùûüßœÀÂÄÇÉÈÊÖÜŒ" + ICONS
    assert len({font.render(character) for character in characters}) == len(characters)


@pytest.mark.parametrize(
    ("font", "rows"),
    [(PLAIN, range(2, 9)), (BOLD, range(2, 9)), (LARGE, range(4, 18)), (TALL, range(4, 18))],
)
def test_capitals_and_digits_share_their_top_and_their_baseline(font, rows):
    for character in string.ascii_uppercase + string.digits + "🆗":
        assert lit_rows(font.render(character)) == set(rows), character


def test_accents_go_above_capitals_and_cedillas_below_the_baseline():
    assert min(lit_rows(PLAIN.render("É"))) == 1
    assert lit_rows(PLAIN.render("é")) == {1, 2, 4, 5, 6, 7, 8}
    assert max(lit_rows(PLAIN.render("ç"))) == 10


def test_the_alphabet_fits_on_one_line():
    assert PLAIN.width(string.ascii_lowercase) <= 128


def test_icons_are_the_same_in_bold_and_twice_as_wide_in_large():
    for icon in ICONS:
        assert BOLD.render(icon) == PLAIN.render(icon)
        assert LARGE.width(icon) == 2 * PLAIN.width(icon) <= (22 if icon == "🆗" else 14)


@FONTS
def test_what_cannot_be_drawn_degrades_to_its_base_letter_or_a_box(font):
    assert font.render("Ａ") == font.render("A")
    assert font.render("ả") == font.render("a")
    assert font.render("李") == font.render("ש") == font.render("\x00") == font.render("\ud800")
    assert font.render("♥\N{VARIATION SELECTOR-16}") == font.render("♥")
    assert font.render("a\N{NO-BREAK SPACE}b") == font.render("a b")
    assert font.render(unicodedata.normalize("NFD", "Chloé")) == font.render("Chloé")
    assert font.width("") == 0


def test_any_character_in_a_name_stays_inside_the_cell():
    for code in [*range(0x180, 0x3400), *range(0xFB00, 0x10000)]:
        assert all(0 <= column < 1 << 11 for column in BOLD.render(chr(code)).columns), hex(code)


def test_a_countdown_keeps_its_size():
    digits = [numerals(digit) for digit in string.digits]
    assert len(set(digits)) == 10
    assert all(lit_rows(digit) == set(range(32)) for digit in digits)
    assert numerals("11").width == numerals("20").width
    assert numerals("120").width <= 128
