"""The files of both servers, and the words that their pages get."""

import json
import re
from gettext import translation
from importlib.resources import files

import pytest

from liftboy.web.files import COUNTS, page_files
from tools.words import CODES

SITES = {package: page_files(package) for package in ("liftboy.web", "liftboy_sim.web")}


@pytest.mark.parametrize("package", SITES)
@pytest.mark.parametrize("code", CODES)
def test_the_plural_forms_that_are_sent_are_gettexts_for_any_count(package, code):
    catalogue = translation("web", files(package) / "locale", [code])
    catalogue.add_fallback(translation("web", files("liftboy.web") / "locale", [code]))
    sent = json.loads(SITES[package][f"/words/{code}.json"].text)
    plurals = {message: forms for message, forms in sent.items() if isinstance(forms, list)}
    assert plurals
    for message, forms in plurals.items():
        for count in range(250):
            assert forms[min(count, COUNTS[-1])] == catalogue.ngettext(message, "", count)


@pytest.mark.parametrize("package", SITES)
def test_no_script_turns_text_into_markup(package):
    for file in SITES[package].values():
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", file.text)
