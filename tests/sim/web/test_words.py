import ast
import gettext
import json
import re
from pathlib import Path

import pytest

import liftboy_sim
from liftboy.engine.setup import Level
from liftboy.ui.language import LANGUAGES
from liftboy.web.words import COUNTS
from liftboy_sim.web.files import page_files
from liftboy_sim.web.words import WORDS

FILES = page_files()
SENT = json.loads(FILES["/words.json"].text)
SOURCE = Path(liftboy_sim.__file__).parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def fields(pattern):
    return sorted(re.findall(r"\{\w+\}", pattern))


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_plural_forms_that_are_sent_are_gettexts_for_any_count(code):
    catalogue = gettext.translation("web", SOURCE / "web/locale", [code])
    plurals = {name: text for name, text in WORDS.items() if text.plural}
    assert plurals
    for name, text in plurals.items():
        for count in range(250):
            sent = SENT[code][name][min(count, COUNTS[-1])]
            assert sent == catalogue.ngettext(text.message, text.plural, count)


def test_zero_is_singular_in_french_alone():
    assert {code: SENT[code]["points-blackout"][0] for code in LANGUAGES} == {
        "en": "{count} discs",
        "fr": "{count} disque",
        "de": "{count} Scheiben",
    }


def names_in_the_page():
    scripts = "\n".join(file.text for path, file in FILES.items() if path.endswith(".js"))
    names = set(re.findall(r'data-(?:say|label)="([\w-]+)"', FILES["/"].text))
    names |= set(re.findall(r'(?:say\(|phrase\(|button\("\w+", )"([\w-]+)"', scripts))
    for either in re.findall(r'say\(\w+ \? "([\w-]+)" : "([\w-]+)"', scripts):
        names |= set(either)
    # The scripts put these names together from two parts.
    games = ["blackout", "paternoster"]
    endings = {
        "about": games,
        "points": [*games, "plain"],
        "progress": games,
        "level": Level,
        "seat": ["nobody", "person", "remote", *Level],
        "role": ["confuser", "seeker", "roller", "winner"],
        "piece": ["disc", "lift", "card", "arrow", "pawn", "die"],
        "spot": re.findall(r'spot\("[\w.-]+", "(\w+)"', scripts),
    }
    starts = re.findall(r"(?:say|phrase)\(`(\w+)-\$", scripts)
    return names | {f"{start}-{ending}" for start in starts for ending in endings[start]}


def strings_in(expression):
    match expression:
        case ast.Constant(str(text)):
            return {text}
        case ast.IfExp(body=one, orelse=other):
            return strings_in(one) | strings_in(other)
        case ast.Tuple(elts=parts):
            return {text for part in parts for text in strings_in(part)}
    return set()


def names_in_the_advice():
    names = set()
    for path in [*SOURCE.glob("table/*.py"), *SOURCE.glob("web/*.py"), SOURCE / "observer.py"]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Advice" | "Choice" | "Declined" | "offer"), [name, *_]):
                    names |= strings_in(name)
                case ast.Assign([target], name) if re.search(r"\bsay\b", ast.unparse(target)):
                    names |= strings_in(name)
                case ast.Assign([ast.Name("_VERDICTS")], ast.Dict(values=verdicts)):
                    names |= {verdict.value for verdict in verdicts}
                case ast.Return(name) if path.parent.name == "table":
                    names |= strings_in(name)
    return names - {"colour"}  # a colour's name comes from the box


def test_the_words_are_exactly_those_that_the_page_and_the_advice_use():
    assert names_in_the_page() | names_in_the_advice() == set(WORDS)


@pytest.mark.parametrize(
    ("code", "terms"),
    [
        ("fr", ["Embrouilleur", "Chercheur", "ascenseur", "passager", "flèche"]),
        ("de", ["Verwirrer", "Sucher", "Aufzug", "Fahrgast", "Pfeil"]),
    ],
)
def test_the_games_terms_are_those_of_the_box(code, terms):
    assert [term for term in terms if term not in str(SENT[code])] == []
