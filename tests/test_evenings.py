"""Whole games through pins and serial bytes, checked against the people's own count."""

from dataclasses import replace

import pytest

from liftboy.devices.readers.kinds import KINDS
from liftboy.devices.wiring import PanelWiring, ReaderWiring, Wiring
from liftboy.events import COLOURS
from liftboy.records import read_record
from tests.evening import blackout_against_computers, paternoster_against_computers, people

LIFTS = [f"lift {number}" for number in range(1, 10)]


def check(table, **habits):
    winners = people(table, **habits).play()
    assert table.record.summary["winners"] == winners
    assert read_record(table.record.text).summary == table.record.summary
    assert table.screen.says("win")


@pytest.mark.parametrize("kit", ["none", "lifts", "all"])
@pytest.mark.parametrize("players", [3, 6])
def test_a_whole_game_of_blackout(table, players, kit):
    table.start("blackout", players, tags=kit)
    check(table, tap=kit != "none")


@pytest.mark.parametrize("kit", ["none", "lifts"])
def test_a_tracked_party_game(table, kit):
    options = {"after_find": "pass", "swaps": 3, "track": "yes", "seconds": 5}
    table.start("blackout", 4, "first 3", tags=kit, **options)
    check(table, tap=kit != "none")


@pytest.mark.parametrize(
    ("players", "kit", "sealed"),
    [
        (1, "none", ()),
        pytest.param(1, "lifts", (), marks=pytest.mark.long),
        pytest.param(1, "all", (1,), marks=pytest.mark.long),
        pytest.param(6, "none", (), marks=pytest.mark.long),
        pytest.param(6, "lifts", (), marks=pytest.mark.long),
        pytest.param(6, "all", (1, 2, 3, 4, 5, 6), marks=pytest.mark.long),
        (4, "all", (2, 3)),
    ],
)
def test_a_whole_game_of_paternoster(table, players, kit, sealed):
    table.start("paternoster", players, tags=kit)
    check(table, tap=kit != "none", sealed=sealed)


def test_the_easier_game_with_a_real_die_and_few_arrows(table):
    table.start("paternoster", 3, "first 2", passengers=7, die="table", arrows=2)
    check(table)


def test_a_game_on_other_hardware(table):
    wiring = replace(Wiring(), panel=PanelWiring("sh1106"), readers=(ReaderWiring("lines"),))
    table.start("blackout", parts={"wiring": wiring}, seconds=3)
    check(table)


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS)
def test_both_games_are_enrolled_and_played_through_each_kind_of_reader(table, kind):
    table.start(tags="none", parts={"wiring": Wiring(readers=(KINDS[kind].wiring(),))})
    for pieces, labels in (("Discs", [f"disc {c}" for c in COLOURS]), ("Lifts", LIFTS)):
        table.choose("Settings", "Tags", "Enrol pieces", pieces)
        table.do(";".join(f"tap {label}" for label in labels))
        table.cut_power()
    table.choose("Blackout", "Rulebook")
    table.do("press 1; press 2; press 3; press ok")
    check(table)
    table.cut_power()
    table.choose("Paternoster", "Rulebook")
    table.do("press 1; press ok; press ok")
    check(table)


def test_from_the_first_press_to_a_rematch_with_the_same_seats(table):
    table.choose("Blackout", "Party")
    table.do("press 1; press 2; press 3; press ok")
    assert table.record.setup.options["swaps"] == 3
    check(table)
    table.do("press ok")
    assert table.record.text.splitlines()[1::3] == ["players Red, Orange, Yellow", "first 2"]


def test_a_blank_kit_is_enrolled_by_taps_and_then_played_with(table):
    table.start(tags="none")
    table.choose("Settings", "Tags", "Enrol pieces", "Lifts")
    for lift in range(1, 10):
        table.do(f"tap lift {lift}")
    table.do("powercut")
    table.choose("Paternoster", "Rulebook")
    table.do("press 1; press ok; press ok")
    check(table)


@pytest.mark.long
@pytest.mark.parametrize("evening", [blackout_against_computers, paternoster_against_computers])
def test_power_cuts_change_none_of_the_computer_players_choices(new_table, evening):
    def cut(table):
        if not table.state.over:
            table.do("powercut; press ok")

    steady, shaky = new_table(), new_table()
    evening(steady, lambda _table: None)
    evening(shaky, cut)
    assert shaky.record.text == steady.record.text
    game, end = steady.record.game, steady.record.state
    assert game.points(end)[1:] != game.points(game.start(steady.record.setup))[1:]


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "options", "habits"),
    [
        ("blackout", {"track": "yes", "seconds": 3}, {}),
        ("paternoster", {"passengers": 7}, {"sealed": (2,), "recall": 0.7}),
        pytest.param(
            "paternoster", {"passengers": 7}, {"tap": False, "recall": 0.9}, marks=pytest.mark.long
        ),
    ],
)
def test_a_power_cut_after_every_input_changes_nothing(new_table, game, options, habits):
    steady = new_table(game, **options)
    people(steady, **habits).play()
    shaky = new_table(game, **options)
    for line in steady.lines[:-1]:
        shaky.do(line)
        timed = shaky.runtime.box.deadline is not None
        shaky.do("powercut")
        assert shaky.screen.says("Resume")
        shaky.do("press ok; press ok" if timed else "press ok")
    shaky.do(f"{steady.lines[-1]}; powercut")
    shaky.choose("Last game")
    assert shaky.record.text == steady.record.text
