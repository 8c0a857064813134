"""Names at the table: how the OLED shows them, and that no two seats share one."""

import pytest

from liftboy.box.commands.access import Grant
from liftboy.box.commands.phone import AddComputer, Sit
from liftboy.engine.setup import Level
from liftboy.events import Colour
from liftboy.ui.language import translate


@pytest.mark.parametrize(
    ("game", "name", "shown"),
    [
        ("paternoster", "Ελένη", "♥ Ελένη"),
        ("blackout", "Дмитрий", "☺1 Дмитрий"),
        ("paternoster", "李小龙", "♥ Red"),
        ("blackout", "李小龙", "☺ Player 1"),
    ],
)
def test_a_name_that_the_oled_cannot_draw_gives_way_there_alone(table, game, name, shown):
    table.start(game, [name, "Ben", "Chloé"])
    assert table.screen.says(shown) and not table.showed("李")
    assert table.record.setup.names[0] == name and name in translate(
        table.simulator.view().label(1)
    )


def test_a_person_and_a_computer_never_share_a_name_whoever_comes_first(table):
    run = table.simulator.run
    for device in "ab":
        run(Grant(device))
    run(Sit("a", Colour.RED, "Tik"))
    run(AddComputer("a", Level.EASY))
    assert [seat.name for seat in table.runtime.box.scene.seats] == ["Tik", "Bip"]
    assert "computer player here" in translate(run(Sit("b", Colour.BLUE, "BIP")).why)
