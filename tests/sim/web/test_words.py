import ast
import json
import re
from pathlib import Path

import pytest

import liftboy_sim
from liftboy.web.files import page_files
from liftboy_sim.web.words import WORDS

SOURCE = Path(liftboy_sim.__file__).parent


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


def test_the_words_are_exactly_those_that_the_advice_uses():
    assert names_in_the_advice() == set(WORDS)


@pytest.mark.parametrize(
    ("code", "terms"),
    [
        ("fr", ["Embrouilleur", "Chercheur", "ascenseur", "passager", "flèche"]),
        ("de", ["Verwirrer", "Sucher", "Aufzug", "Fahrgast", "Pfeil"]),
    ],
)
def test_the_games_terms_are_those_of_the_box(code, terms):
    sent = json.loads(page_files("liftboy_sim.web")[f"/words/{code}.json"].text)
    assert [term for term in terms if term not in str(sent)] == []
