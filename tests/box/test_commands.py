"""`Box.run`, the one way in for every request from outside play."""

import ast
import json
from pathlib import Path

import pytest

from liftboy.box.access import Offline
from liftboy.box.commands import access, in_game, phone, shortcuts
from liftboy.box.commands.access import Ask, Grant, RenewOwner, Right
from liftboy.box.commands.as_json import FROM_PHONES, IN_SCRIPTS, command_json, read_command
from liftboy.box.commands.screen import SetAddress
from liftboy.box.commands.shortcuts import (
    BackToStartOfTurn,
    OpenTimerAndDie,
    Pause,
    SetPlaying,
    StartGame,
)
from liftboy.box.display import BLANK_AFTER
from liftboy.box.play import remotes
from liftboy.box.play.proposals import Proposal
from liftboy.engine.intents import Refusal
from liftboy.engine.setup import Level, Seat
from liftboy.events import Colour, Glow
from liftboy.ui.language import translate
from liftboy.web.commands import phones_command

ROOT = Path(__file__).parents[2]
RED, SECOND, THIRD, *_ = Colour
THREE = (Seat(RED, "Ana"), Seat(SECOND), Seat(THIRD, level=Level.HARD, head_start=1))
EXAMPLES = [
    Ask("a", Right.SEAT, 2, 4080),
    access.Withdraw("a"),
    Grant("a", Right.OWNER),
    access.TurnPhonesOn(),
    phone.Sit("a", RED, "Chloé"),
    phone.FreeSeat("a", RED),
    phone.MoveUp("a", RED),
    phone.AddComputer("a", Level.EASY),
    phone.SamePlayers("a"),
    phone.ChooseGame("a", "blackout", {"swaps": 2, "track": "yes"}),
    phone.ChooseGame("a", "blackout"),
    phone.GiveHeadStart("a", RED, 2),
    phone.Start("a"),
    phone.Ready("a"),
    phone.Grab("a"),
    phone.Rematch("a"),
    phone.BackToSeating("a"),
    phone.Resume("a"),
    in_game.Propose("a", Proposal.UNDO),
    in_game.Answer("a", Proposal.UNDO, yes=True),
    StartGame("blackout", THREE, {}),
    shortcuts.OpenGame(),
    Pause(),
    BackToStartOfTurn(),
    SetPlaying(1, on=False),
    shortcuts.PairKeypad("usb-1", RED),
    OpenTimerAndDie(),
    shortcuts.UseReaders(on=False),
]


@pytest.mark.parametrize("field", ["saved", "scene", "network"])
def test_nobody_can_assign_what_the_box_holds(table, field):
    box = table.runtime.box
    with pytest.raises(AttributeError):
        setattr(box, field, getattr(box, field))


def test_nobody_reaches_for_the_boxs_private_names_instead():
    reached = [
        f"{path.name}: {ast.unparse(node)}"
        for folder in ("firmware_py", "sim", "tools")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and ast.unparse(node.value).endswith("box")
    ]
    assert reached == []


def test_every_command_of_a_script_reads_back_as_it_was_written():
    assert {type(command) for command in EXAMPLES} == set(IN_SCRIPTS.values())
    for command in EXAMPLES:
        assert read_command(json.loads(json.dumps(command_json(command))), IN_SCRIPTS) == command


@pytest.mark.parametrize(
    "message",
    [
        {"do": "plays", "seat": 1},
        {"do": "plays", "seat": True, "on": True},
        {"do": "plays", "seat": "1", "on": True},
        {"do": "pair-keypad", "keypad": "usb-1", "colour": "pink"},
        {"do": "start-game", "game": "blackout", "seats": [None], "options": {}},
        {"do": "start-game", "game": "blackout", "seats": {}, "options": {}},
        {"do": "start-game", "game": "blackout", "seats": [], "options": {"swaps": [1]}},
        {"do": ["pause"]},
    ],
)
def test_a_field_that_is_missing_or_of_another_type_makes_no_command(message):
    assert read_command(message, IN_SCRIPTS) is None


def test_a_phone_can_send_only_its_own_commands_in_its_own_name():
    for command in EXAMPLES:
        message = json.loads(json.dumps(command_json(command))) | {"for": "in"}
        read = phones_command("b", message)
        if message["do"] in FROM_PHONES:
            assert read.device == "b"
        else:
            assert read is None
    assert phones_command("b", {"do": "ask", "for": "in", "code": 1}).code >= 1000


def test_a_stranger_can_only_ask(table):
    for command in EXAMPLES:
        if isinstance(command, phone.PhoneCommand):
            assert table.simulator.run(command) == Refusal(remotes.NOT_LET_IN)
    assert table.simulator.run(RenewOwner("a")) == Refusal()
    assert table.simulator.run(Ask("a", Right.IN)) is None


def test_two_requests_never_show_the_same_code(table):
    for device in "abc":
        table.simulator.run(Ask(device, Right.IN, code=9999))
    assert [request.code for request in table.runtime.box.network.requests] == [
        "9999",
        "1000",
        "1001",
    ]


def test_a_refusal_is_neither_shown_nor_heard(table):
    before = table.screen
    assert table.simulator.run(StartGame("blackout", THREE[:2], {})) == Refusal(remotes.TOO_FEW)
    table.wait(1)
    assert (table.screen, table.tones) == (before, [])


def test_only_a_command_that_is_heard_wakes_the_screen(table):
    table.wait(BLANK_AFTER)
    table.simulator.run(SetAddress(Offline.NO_PORT))
    table.simulator.run(Grant("a"))
    assert table.runtime.frame.glow is Glow.OFF
    table.simulator.run(OpenTimerAndDie())
    assert table.screen.says("Timer and die")


@pytest.mark.parametrize(("game", "first"), [("blackout", 3), ("paternoster", 1)])
def test_a_game_starts_from_any_screen_with_no_reboot_and_is_saved(table, game, first):
    table.choose("Settings", "Tags")
    box = table.runtime.box
    table.simulator.run(StartGame(game, THREE, {}))
    assert table.runtime.box is box
    setup = table.record.setup
    assert (setup.names[0], setup.first, setup.head_starts) == ("Ana", first, {3: 1})
    table.do("powercut; press ok")
    assert table.record.setup == setup


def test_a_demo_stays_given_up_after_a_power_cut(table):
    computers = tuple(Seat(seat.colour, level=Level.EASY) for seat in THREE)
    for seats in (THREE, computers, THREE):
        table.simulator.run(StartGame("blackout", seats, {}))
    table.cut_power()
    assert [match.seats[0].name for match in table.saved.unfinished] == ["Ana", "Ana"]


def test_the_buttons_a_phone_and_the_page_all_keep_a_name_to_one_seat(table):
    run = table.simulator.run
    twice = (Seat(RED, "Ana"), Seat(SECOND, "ANA\u200e"), Seat(THIRD))
    assert translate(run(StartGame("blackout", twice, {})).why) == "ANA has a seat already."
    run(StartGame("blackout", THREE, {}))
    table.hold("back")
    table.choose("Main menu")
    for device in "ab":
        run(Grant(device))
    run(phone.Sit("a", RED, "Ana"))
    assert translate(run(phone.Sit("b", SECOND, "ana")).why) == "Ana has a seat already."
    table.press("2", "right")
    assert table.screen.says("New name") and not table.screen.says("Ana")


def test_pause_from_a_menu_under_it_keeps_the_timer(table):
    table.start("blackout")
    table.do("press ok; wait 5")
    table.simulator.run(Pause())
    left = table.view()["seconds_left"], table.screen.text
    table.choose("How to play")
    table.simulator.run(Pause())
    assert (table.view()["seconds_left"], table.screen.text) == left
    table.choose("Go on")
    assert 10 < table.view()["seconds_left"] < 16


def test_a_seat_sits_out_once_however_often_it_is_asked(table):
    table.start("paternoster")
    for _twice in range(2):
        table.simulator.run(SetPlaying(2, on=False))
    assert table.moves == ["leave 2"]
    assert table.simulator.run(SetPlaying(4, on=False)) == Refusal(remotes.NO_GAME)


@pytest.mark.parametrize("command", [Pause(), BackToStartOfTurn(), SetPlaying(1, on=False)])
def test_a_games_commands_do_nothing_outside_one(table, command):
    before = table.screen
    assert table.simulator.run(command) is None
    assert table.screen == before


def test_browser_lines_as_the_last_release_wrote_them_still_play(table):
    for line in (
        '{"server":true}',
        '{"device":"a","in":true}',
        '{"device":"a","owner":true}',
        '{"device":"b","sent":{"do":"ask","for":"in"}}',
        '{"device":"a","sent":{"do":"sit","colour":"red","name":"Ana"}}',
    ):
        table.do(f"browser {line}")
    box = table.runtime.box
    assert box.saved.access.on and box.network.is_owner("a", 0)
    assert [request.device for request in box.network.requests] == ["b"]
    assert [(seat.name, seat.phone) for seat in box.scene.seats] == [("Ana", "a")]
