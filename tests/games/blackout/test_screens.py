"""A shape or a colour's word always means a disc, and never a player."""

import pytest

from liftboy.names import COLOUR_NAMES, SHAPES
from liftboy.ui.language import translate
from liftboy_sim.menus import choose


def colours_shown(table):
    shown = " ".join(line for _time, _memory, text in table.frames for line in text)
    return {
        colour
        for colour, shape in SHAPES.items()
        if shape in shown or translate(COLOUR_NAMES[colour]) in shown
    }


@pytest.mark.parametrize("large_print", [False, True])
def test_only_the_called_colour_shows_from_seating_to_a_power_cut(table, large_print):
    def pick(*labels):
        for label in labels:
            choose(table.simulator, label)

    table.start()
    if large_print:
        pick("Settings", "Large print")
        table.do("press back")
    pick("Blackout", "Rulebook")
    table.do("press 1; press 2; press 2; press 3")  # three join, one of them with a double press
    table.do("press right; press back")  # a look at the names
    table.do("press left; press ok")  # and at the head starts
    table.do("press right; press ok; wait 9; press ok; wait 1")  # on to the game
    table.do("press ok; hold ok")  # the timer starts, and is cut short
    table.call("blue")
    assert table.screen.says("Player 2") and table.screen.says("Blue")
    table.do("press left; wait 5")  # a miss
    table.do("press 1; wait 5")  # a button that means nothing now
    table.do("press back; press left; hold back")  # an undo that is offered, and the pause menu
    pick("Mend")
    table.do("press back")
    pick("Sit out", "Player 3")
    table.do("wait 9; powercut; wait 9; press ok")
    assert table.record.setup.names == ("Red", "Orange", "Yellow")
    assert colours_shown(table) == {"blue"}
