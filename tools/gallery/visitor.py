"""Carries out the tour's actions: script lines, menu choices, slips and events."""

from dataclasses import replace

from liftboy.box import cannot_start, warnings
from liftboy.box.access import Offline
from liftboy.box.box import Box, Event, SaveChanged
from liftboy.box.commands.access import Ask, Grant, Right, SetAddress, TurnPhonesOn, Withdraw
from liftboy.box.commands.command import Command
from liftboy.box.commands.owner import BackupTaken, GiftPrepared, Renamed, Restored, StoreChanged
from liftboy.box.commands.phone import ChooseGame, Sit
from liftboy.box.commands.screen import ShowScene, Warn
from liftboy.box.commands.shortcuts import ChangeSetting
from liftboy.box.saved_state import Loss, Trouble
from liftboy.box.scene import to
from liftboy.box.standings import Counting, LeagueReady
from liftboy.engine.installed import GAMES
from liftboy.engine.setup import with_phone
from liftboy.events import COLOURS, Cause, Device, DeviceChanged, ReaderFault, Tap
from liftboy.league import League, SoloBest, Standing
from liftboy.web.address import address_of
from liftboy_sim.menus import choose
from liftboy_sim.simulator import Simulator
from tools.gallery.tour import LONGEST, WIDEST_PIECES

_SHORTHANDS = {
    "wrong": "hold left, wait 3",
    "peek": "press back, press left",
    "undo": "press back, press back, wait 4",
    "read": "wait 50",
    "cut": "powercut, wrong, press ok",
}
_NAMES = ("Ana", "Chloé", "Ben", LONGEST[0])
_LEAGUE = League(
    tuple(Standing(name, 120 - n, 104 - 30 * n, 1500 - 90 * n) for n, name in enumerate(_NAMES)),
    (SoloBest("Ana", 31, 9),),
)
_SENT = 'Hold a tag near the reader | {"Card": 3569595041, "ok": true}'
_EVENTS: dict[str, Event] = {
    "league": LeagueReady(GAMES["paternoster"], _LEAGUE),
    "saving": SaveChanged(None),
    "oled lost": DeviceChanged(Device.OLED, False),
    "oled back": DeviceChanged(Device.OLED, True),
    **{f"stray {cause.name.lower()}": ReaderFault(0, cause, _SENT, "rdm6300") for cause in Cause},
    "second reader": Tap("01020304", reader=1),
    "one lost": SaveChanged(Trouble.REBUILT, Loss(games=1)),
    "all lost": SaveChanged(Trouble.REBUILT, Loss(1000, 1, 1000, setup=True, uncounted=True)),
    **{trouble.name.lower().replace("_", " "): SaveChanged(trouble) for trouble in Trouble},
}
_COMMANDS: dict[str, Command] = {
    "still on": Warn(warnings.STILL_ON, go_home=True),
    "step lost": Warn(warnings.STEP_LOST),
    "no speaker": Warn(warnings.NO_SPEAKER),
    "left out": Warn(warnings.about_left_out(["goofspiel", "snap"])),
    "set aside": Warn(warnings.about_set_aside("Paternoster")),
    "withdrawn": Withdraw("owner"),
    "backup": BackupTaken(),
    "our pieces": ChangeSetting("piece_names", WIDEST_PIECES),
    "not renamed": Renamed(None),
    "no gift": GiftPrepared(None),
}
_CANNOT_START = {
    "line": cannot_start.mistake_in_line(128),
    "file": cannot_start.UNREADABLE_FILE,
    "pins": cannot_start.NO_PINS,
}


def _give_a_phone(box: Box, seat: int, now: float) -> None:
    device = f"phone {seat}"
    box.run(TurnPhonesOn(), now)
    box.run(Grant(device), now)
    if match := box.match:
        match = replace(match, seats=with_phone(match.seats, seat, device))
        box.run(StoreChanged(box.saved.with_match(match)), now)
    else:
        box.run(Sit(device, COLOURS[seat - 1], None), now)


def act(simulator: Simulator, action: str) -> None:
    box, now = simulator.runtime.box, simulator.clock.now()
    match action.split():
        case [word] if word in _SHORTHANDS:
            act(simulator, f"1 times {_SHORTHANDS[word]}")
        case [count, "times", *rest]:
            for each in " ".join(rest).split(",") * int(count):
                act(simulator, each)
        case ["choose", *label]:
            choose(simulator, " ".join(label))
        case ["event", "bug"]:
            box.recover(0, now)
        case ["event", "cannot", "start", why]:
            box.run(ShowScene(_CANNOT_START[why]), now)
        case ["event", "counting"]:
            box.run(ShowScene(Counting(GAMES["paternoster"].title, to(box.scene))), now)
        case ["event", "network", "up"]:
            box.run(SetAddress(address_of("192.168.100.200", 8080, "ABCDE23456")), now)
        case ["event", "network", why]:
            box.run(SetAddress(Offline[why.upper()]), now)
        case ["event", "asks", "in" | "owner" as right]:
            box.run(Ask(right, Right(right), code=4080), now)
        case ["event", "asks", seat]:
            box.run(Grant("phone"), now)
            box.run(Ask("phone", Right.SEAT, int(seat), 4080), now)
        case ["event", "phone", "chooses", game]:
            box.run(Grant("phone"), now)
            box.run(ChooseGame("phone", game, {}), now)
        case ["event", "phones", count]:
            for number in range(1, int(count) + 1):
                _give_a_phone(box, number, now)
        case ["event", "restored"]:
            box.run(Restored(box.saved), now)
        case ["event", *name] if command := _COMMANDS.get(" ".join(name)):
            box.run(command, now)
        case ["event", *name]:
            box.receive(_EVENTS[" ".join(name)], now)
        case _:
            simulator.do(action)
