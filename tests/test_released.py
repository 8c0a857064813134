"""Scripts that release 1.0 played, each beside the states and records that it printed.

Every later release must print the same, so never regenerate them. A script's name ends in its kit.
"""

import json
import shutil
from pathlib import Path

import pytest

from liftboy.store import database

TESTS = Path(__file__).parent
SCRIPTS = sorted(TESTS.glob("released/*.txt"))


@pytest.mark.long
@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_a_released_script_gives_the_same_states_and_records(liftboy, tmp_path, script):
    if script.stem.startswith("store"):
        shutil.copy(TESTS / "store" / "format_1.db", tmp_path / database.NAME)
    kit = script.stem.rpartition("-")[2]
    code, output, errors = liftboy("sim", "--script", script, "--tags", kit, "--data", tmp_path)
    assert (code, errors) == (0, "")
    printed = [event for event in map(json.loads, output.splitlines()) if "state" in event]
    for event in printed:  # the one key that has been added
        assert event["state"] is None or event["state"].pop("away") == []
    released = script.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    assert printed == [json.loads(line) for line in released]
