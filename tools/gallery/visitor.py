"""Carries out the tour's actions: script lines, menu choices, slips and events."""

from dataclasses import replace

from liftboy.box import cannot_start, warnings
from liftboy.box.access import InstallUpdate, Offline
from liftboy.box.box import Box, Event, SaveChanged
from liftboy.box.commands.access import (
    Ask,
    AskToInstall,
    Grant,
    Right,
    TurnPhonesOn,
    Withdraw,
)
from liftboy.box.commands.command import Command
from liftboy.box.commands.in_game import Propose
from liftboy.box.commands.owner import BackupTaken, GiftPrepared, Renamed, Restored, StoreChanged
from liftboy.box.commands.phone import ChooseGame, Sit
from liftboy.box.commands.screen import SetAddress, SetLacks, ShowScene, Warn
from liftboy.box.commands.shortcuts import ChangeSetting
from liftboy.box.commands.wifi import JoinEnded, SetWifi
from liftboy.box.play.proposals import Proposal
from liftboy.box.saved_state import Loss, Trouble
from liftboy.box.scene import Lacks, to
from liftboy.box.standings import Counting, LeagueReady
from liftboy.box.wifi import FailedJoin, Hotspot, JoinFailure, Stage, Wifi
from liftboy.engine.installed import GAMES
from liftboy.engine.setup import with_phone
from liftboy.events import COLOURS, Button, Cause, Device, DeviceChanged, ReaderFault, Tap
from liftboy.league import League, SoloBest, Standing
from liftboy.update_report import Release, UpdateReport, UpdateState
from liftboy.web.address import address_of, on_the_oled
from liftboy.wifi.hotspot import join_code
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
_LONGEST_WIFI, _LONGEST_COUNTRY = "🏠" + "W" * 28, "South Georgia & the South Sandwich Islands"
_RELEASE = Release("10.10.10")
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
    "voice on": ChangeSetting("voice", True),
    "left out": Warn(warnings.about_left_out(["goofspiel", "snap"])),
    "set aside": Warn(warnings.about_set_aside("Paternoster")),
    "withdrawn": Withdraw("owner"),
    "backup": BackupTaken(),
    "our pieces": ChangeSetting("piece_names", WIDEST_PIECES),
    "not renamed": Renamed(None),
    "lacks packages": SetLacks(Lacks(voice=True, keypads=True, stuck_buttons=tuple(Button))),
    "lacks speaker": SetLacks(Lacks(speaker=True)),
    "asks to install": AskToInstall("owner", InstallUpdate("", _RELEASE), 4080),
    "no gift": GiftPrepared(None),
}
_CANNOT_START = {
    "line": cannot_start.mistake_in_line(128),
    "file": cannot_start.UNREADABLE_FILE,
    "pins": cannot_start.NO_PINS,
}


def _wifi(stage: Stage) -> Wifi:
    if stage is Stage.HOTSPOT:
        qr = on_the_oled(join_code("liftboy", "x" * 9))
        return Wifi(stage, hotspot=Hotspot("liftboy", "x" * 9, qr))
    countries = {"DE": "Germany", "FR": "France", "GB": "Britain (UK)", "GS": _LONGEST_COUNTRY}
    return Wifi(stage, _LONGEST_WIFI, countries=countries if stage is Stage.NEEDS_COUNTRY else {})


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
        case ["event", "wifi", "failed", why]:
            failed = FailedJoin(_LONGEST_WIFI, JoinFailure[why.upper()])
            box.run(SetWifi(Wifi(Stage.ONLINE, failed=failed)), now)
            box.run(JoinEnded(failed), now)
        case ["event", "wifi", stage]:
            box.run(SetWifi(_wifi(Stage[stage.upper()])), now)
        case ["event", "update", state]:
            report = UpdateReport("", UpdateState[state.upper()], _RELEASE)
            box.run(SetLacks(Lacks(last_update=report)), now)
        case ["event", "network", why]:
            box.run(SetAddress(Offline[why.upper()]), now)
        case ["event", "asks", "in" | "owner" as right]:
            box.run(Ask(right, Right(right), code=4080), now)
        case ["event", "asks", seat]:
            box.run(Grant("phone"), now)
            box.run(Ask("phone", Right.SEAT, int(seat), 4080), now)
        case ["event", "seat", seat, "proposes", proposal]:
            box.run(Grant("phone", Right.SEAT, int(seat)), now)
            box.run(Propose("phone", Proposal(proposal)), now)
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
