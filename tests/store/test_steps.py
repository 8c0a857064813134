import shutil
import sqlite3
from contextlib import closing
from dataclasses import fields, make_dataclass

import pytest

from liftboy.engine.installed import GAMES
from liftboy.engine.steps import read_step, write_step
from liftboy.events import Colour
from liftboy.faults import FAULTS
from liftboy.records import read_record
from liftboy.store import database
from liftboy_sim.simulator import Simulator, Start

RELEASED = {
    "blackout": {
        "LayOut": "told leftover",
        "Swapping": "one other",
        "Calling": "",
        "Seeking": "place",
    },
    "paternoster": {
        "Rolling": "",
        "Laying": "fresh_arrow said",
        "Lifting": "choice",
        "Result": "passenger claims",
        "Naming": "passenger claims seat choice",
    },
}


@pytest.mark.parametrize("game", RELEASED)
def test_every_released_tag_and_field_is_still_known(game):
    for tag, names in RELEASED[game].items():
        assert set(names.split()) <= {field.name for field in fields(GAMES[game].stored_steps[tag])}


def test_a_step_is_stored_under_its_tag_whatever_its_class_is_called():
    renamed = make_dataclass("Renamed", [("claims", tuple[int | None, ...])], frozen=True)
    text = write_step(renamed((None, 4)), {"Result": renamed})
    assert text == '["Result",{"claims":[null,4]}]'
    assert read_step(text, {"Result": renamed}) == renamed((None, 4))


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (Colour, Colour.RED),
        (Colour | None, None),
        (Colour | None, Colour.BLUE),
        (tuple[Colour, ...], (Colour.RED, Colour.GREEN)),
        (tuple[tuple[int, ...], ...] | None, ((1,), ())),
        (str, "red"),
    ],
)
def test_a_steps_field_reads_back_as_the_type_that_it_was(kind, value):
    step = make_dataclass("Step", [("field", kind)], frozen=True)
    again = read_step(write_step(step(value), {"step": step}), {"step": step})
    assert repr(again) == repr(step(value))


@pytest.mark.parametrize(
    "damaged",
    [
        '["Outcome",{"passenger":4,"claims":[-1,null]}]',
        '["Result",{"passenger":"4","claims":[-1,null]}]',
        '["Result",{"passenger":4}]',
        '["Result",{"passenger":4,"claims":[-1,null],"new":1}]',
        '["Result"',
    ],
)
def test_a_step_that_cannot_be_read_is_logged_and_told_and_no_move_is_lost(tmp_path, damaged):
    record = read_record("game paternoster\nplayers Ana, Ben\nroll 3")
    with Simulator(Start(record, data=tmp_path)) as box:
        box.do("press ok\nwait 3\ntap lift 4\npress 1")
    shutil.rmtree(tmp_path / database.COPY)  # which would mend it
    with closing(sqlite3.connect(tmp_path / database.NAME)) as db, db:
        db.execute("UPDATE entries SET step = ? WHERE step LIKE '%-1%'", (damaged,))
    with Simulator(Start(data=tmp_path)) as box:
        assert "unreadable" in " ".join(box.text)
        box.do("press ok")
        assert "unreadable" in " ".join(box.text)
        assert box.view().step == "lay" and box.record.text == record.text
    assert "step that cannot be read" in (tmp_path / FAULTS).read_text()
