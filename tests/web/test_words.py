"""The pages' words: all translated, all used, and none missing."""

import re

from liftboy.engine.setup import Level
from liftboy.games.paternoster.view import Fate
from liftboy.web.files import page_files
from liftboy.web.words import WORDS, all_words

SCRIPTS = "\n".join(
    file.text for file in page_files().values() if file.type in ("text/javascript", "text/html")
)
# The owner's scripts have words of their own.
TABLES_SCRIPTS = "\n".join(file.text for path, file in page_files().items() if "owner" not in path)
# The scripts put these names together, or get them from the box.
BUILT = {
    *Fate,
    *(f"you-{fate}" for fate in Fate),
    *(f"level-{level}" for level in Level),
    *(f"{kind}-count" for kind in ("card", "disc", "point")),
    *("ask-in", "ask-owner", "has-found", "has-missed"),
}


def test_each_name_that_a_script_says_has_words_and_each_word_is_used():
    said = re.findall(r'(?:\bsay\(|\bphrase\(|\babout\(|data-say=)"([\w-]+)"', TABLES_SCRIPTS)
    assert {*said, *BUILT} - set(all_words("en")) == set()
    assert set(WORDS) - set(re.findall(r'"([\w-]+)"', SCRIPTS)) - BUILT == set()


def test_no_script_turns_text_into_markup():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", SCRIPTS)
