"""A store of format 2, its second copy and its backup. Each must open whole: never regenerate."""

import json
import shutil
from pathlib import Path

import pytest

from liftboy.box.saved_state import Loss
from liftboy.store import database
from tests.store.direct import results
from tests.store.test_format_1 import described

KEPT = Path(__file__).with_name("format_2")


@pytest.mark.parametrize("source", ["both", "the store", "the copy", "the backup"])
def test_every_game_and_setting_opens(liftboy, table, tmp_path, source):
    folder = tmp_path / "data"
    if source == "the backup":
        assert liftboy("restore", KEPT.with_suffix(".backup"), "--data", folder)[0] == 0
    else:
        left_out = {"the store": [database.COPY], "the copy": [database.NAME]}.get(source, [])
        shutil.copytree(KEPT, folder, ignore=shutil.ignore_patterns(*left_out))
    table.start(data=folder, tags="none")
    table.wait(6)
    store, saved = table.runtime.store, table.saved
    assert store.loss == (Loss() if source == "the copy" else None)
    assert described(folder) == json.loads(KEPT.with_suffix(".json").read_text(encoding="utf-8"))
    assert [(game.left_out, game.someone_left) for game in results(store.folder)] == [
        (0, 1),
        (1, 0),
    ]
    assert (saved.settings.language, saved.settings.large_print) == ("de", True)
    assert (saved.players, len(saved.tags)) == (("Ana", "Ben", "Chloé"), 15)
    assert saved.recent[0].undone_reveals
