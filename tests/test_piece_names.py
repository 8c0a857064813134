"""A family's own names for its pieces, and numbers only, from the table's side."""

import json
import sqlite3
from contextlib import closing

import pytest

from liftboy.box.commands.pieces import RenamePieces
from liftboy.engine.installed import renamable_groups
from liftboy.errors import BadInput
from liftboy.games.paternoster import art
from liftboy.piece_names import USUAL_NAMES
from liftboy.store import contents
from tests.evening import BlackoutPeople, PaternosterPeople, cut_and_resume, pause, reveal
from tools.gallery.proof import Proof

PASSENGERS = {3: "Opa", 9: "Liftboy"}
DISCS = {"purple": "Black", "red": "Dunkelgrün"}


def rename(table):
    for key, names in (("passengers", PASSENGERS), ("discs", DISCS)):
        typed = {f"{key} {face}": name for face, name in names.items()}
        table.simulator.run(RenamePieces(renamable_groups()[key], typed))


def shows_portrait(table, passenger):
    """Anywhere on the panel."""
    pixels, wanted = table.runtime.frame.pixels, art.portrait(passenger).columns
    columns = [int.from_bytes(pixels[x::128], "little") for x in range(128)]
    return any(
        tuple(column >> y & 0xFFFFFFFF for column in columns[x : x + 32]) == wanted
        for x in range(97)
        for y in range(33)
    )


def listen(table):
    heard = []
    table.runtime.speech_listeners.append(
        lambda words: heard.append(table.runtime.box.translate(words))
    )
    return heard


@pytest.mark.parametrize(
    ("passenger", "name", "portrait"), [(3, "Opa", False), (2, "Pirate", True)]
)
def test_an_own_name_takes_the_place_of_our_name_and_portrait(table, passenger, name, portrait):
    table.start("paternoster", moves="roll 3", tags="none")
    rename(table)
    heard = listen(table)
    table.do("press ok; wait 3")
    table.press(*["right"] * (passenger - 1))
    assert table.screen.says(name) and shows_portrait(table, passenger) == portrait
    table.do("press ok; wait 1")
    assert table.screen.says(name) and shows_portrait(table, passenger) == portrait
    assert f"In the lift: {name}." in heard


def test_a_short_name_with_tails_stays_clear_of_the_seats(table):
    table.start("paternoster", players=6, moves="roll 3")
    table.simulator.run(RenamePieces(renamable_groups()["passengers"], {"passengers 1": "Peggy"}))
    reveal(table, 1)
    proof = Proof("en", table.clock.now() + 1)
    assert "1 Peggy" in table.runtime.box.draw(proof).text and proof.flaws == set()


def test_numbers_only_hides_every_name_and_keeps_the_typed_ones_for_later(table):
    table.start("paternoster", moves="roll 3")
    rename(table)
    heard = listen(table)
    table.do("set passengers numbers")
    offers = table.simulator.view(1).offers
    assert [table.runtime.box.translate(offer.label) for offer in offers] == list("123456789")
    reveal(table, 2)
    table.wait(1)
    assert "In the lift: 2." in heard and not shows_portrait(table, 2)
    assert not (table.showed("Pirate") or table.showed("Chef"))
    table.do("set passengers names; tap lift 3; wait 1")
    assert table.screen.says("3 Opa")


def test_the_settings_switch_to_numbers_and_enrolment_follows(table):
    table.start()
    rename(table)
    table.choose("Settings", "Tags", "Enrol", "Lifts")
    table.press("right", "right")
    assert table.screen.says("Lift 3 Opa") and not shows_portrait(table, 3)
    table.do("tap uid 01020304")
    assert table.saved.tags["01020304"] == "lift 3"
    table.press("back", "back", "back")
    table.choose("Passengers", "Tags", "Enrol", "Lifts")
    assert "Lift 1" in table.screen.text and not shows_portrait(table, 1)


def test_a_disc_is_renamed_but_not_the_player_of_that_colour(table, new_table):
    table.start("blackout", moves="call orange; flip orange")
    rename(table)
    heard = listen(table)
    table.wait(6)
    assert table.showed("◆ Black") and not table.showed("▲ Orange")
    table.call("purple")
    assert table.screen.says("Black") and heard[-1].endswith("find Black.")
    guests = new_table()
    guests.start()
    rename(guests)
    guests.choose("Paternoster", "Rulebook")
    guests.press(6)
    assert guests.screen.says("Purple") and not guests.showed("Black ")


def test_where_a_card_goes_by_its_number_the_own_name_is_given_too(table):
    table.start("paternoster", moves="fix hand 1 1 2; roll 3")
    rename(table)
    table.do("seal 1 9; seal 2 1; seal 3 1; wait 3; tap lift 4; wait 8")
    assert table.showed("Take back 9") and table.showed("9 Liftboy")
    pause(table)
    table.choose("Mend", "hand")
    table.press("right", "right")
    assert table.screen.says("3 Opa")


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "people"), [("blackout", BlackoutPeople), ("paternoster", PaternosterPeople)]
)
def test_the_same_inputs_make_the_same_record(new_table, game, people):
    plain, renamed = new_table(game, players=3), new_table(game, players=3)
    rename(renamed)
    people(plain).play()
    people(renamed).play()
    assert renamed.record.text == plain.record.text and plain.state.over
    assert renamed.saved.tags == plain.saved.tags


def test_names_and_numbers_only_outlast_a_power_cut(table):
    table.start("paternoster")
    rename(table)
    table.do("set passengers numbers")
    chosen = table.saved.settings.piece_names
    cut_and_resume(table)
    assert table.saved.settings.piece_names == chosen != USUAL_NAMES


@pytest.mark.parametrize(
    "typed",
    [["Opa"], [["Opa"]], *([["passengers 1", name]] for name in (5, "W" * 14, ""))],
)
def test_a_stored_name_that_makes_no_sense_is_not_used(new_table, tmp_path, typed):
    new_table(data=tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "liftboy.db")) as db, db:
        row = json.dumps({"typed": typed, "numbers_only": []})
        db.execute("INSERT OR REPLACE INTO settings VALUES ('piece names', ?)", (row,))
        assert contents.read_own(db).settings.piece_names == USUAL_NAMES


@pytest.mark.parametrize("line", ["set discs numbers", "set passengers off"])
def test_a_script_is_told_how_to_write_the_action(table, line):
    table.start()
    with pytest.raises(BadInput, match=r"set passengers names\|numbers"):
        table.do(line)
