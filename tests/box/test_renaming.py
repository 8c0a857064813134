import pytest

from liftboy import __version__
from tests.evening import spell
from tests.store.disk import Disk


def respell(table, old, new):
    for _letter in old:
        table.press("back")
    spell(table, new)
    table.hold("ok")


@pytest.fixture
def disk():
    return Disk()


@pytest.fixture
def renaming(table, disk):
    """At the speller, which holds Ana's name, with her game unfinished."""
    table.start("paternoster", parts={"connect": disk.connect})
    table.hold("back")
    table.choose("Main menu", "Settings", "Rename a player", "Ana")
    return table


def test_a_name_is_mended_in_the_unfinished_game_too_and_outlasts_a_power_cut(renaming):
    renaming.do("press ok; hold ok")
    assert renaming.screen.says("Renamed.")
    renaming.do("powercut; press ok")
    assert renaming.saved.players == ("Anaa", "Ben", "Chloé")
    assert renaming.record.setup.names[0] == "Anaa"


def test_another_players_name_is_refused(renaming):
    respell(renaming, "Ana", "Ben")
    assert renaming.screen.says("Ben is another player’s name")
    assert renaming.saved.players == ("Ana", "Ben", "Chloé")


def test_a_disk_that_fails_leaves_the_name_as_it_was(renaming, disk):
    disk.fault = "read-only"
    renaming.do("press ok; hold ok")
    assert renaming.screen.says("cannot be written") and renaming.saved.players[0] == "Ana"


def test_about_gives_the_version_and_the_way_to_an_address(table):
    table.choose("Settings", "About")
    assert table.screen.says(__version__) and table.screen.says("Phones and TV")


def test_a_name_can_change_in_its_capitals_alone(table):
    table.start("paternoster", ["ana"])
    table.hold("back")
    table.choose("Main menu", "Settings", "Rename a player", "ana")
    respell(table, "ana", "Ana")
    assert table.saved.players == ("Ana",)
