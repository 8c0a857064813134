"""The page's row of phones, TV and keypads: what it shows, and what it may ask."""

from itertools import count
from typing import NotRequired, TypedDict

from liftboy.box.commands.shortcuts import PairKeypad
from liftboy.devices.config import EVERY_ADDRESS
from liftboy.engine.setup import Seat
from liftboy.events import Colour, PadKey
from liftboy_sim.actions import KEYPADS
from liftboy_sim.web.session import Session
from liftboy_sim.web.table_json import menu_json

_KEY_SECONDS = 0.02


class PhoneWindow(TypedDict):
    name: str
    seat: NotRequired[int]
    open: NotRequired[bool]


class Windows(TypedDict):
    ticket: str
    phones: list[PhoneWindow]
    lan: bool
    on: bool
    address: str | None


class Keypad(TypedDict):
    number: int
    colour: Colour | None


class Remotes(TypedDict):
    windows: Windows | None
    people: list[int]
    keypads: list[Keypad]
    spareKeypad: bool


def remotes_json(session: Session) -> Remotes:
    seats, bench = _seats_in_play(session), session.simulator.bench
    paired = session.simulator.saved.settings.keypads
    return {
        "windows": _windows(session, seats),
        "people": [number for number, seat in enumerate(seats, 1) if not seat.level],
        "keypads": [
            {"number": number, "colour": paired.get(bench.keypads[number - 1].path)}
            for number in sorted(session.keypads)
        ],
        "spareKeypad": len(session.keypads) < KEYPADS,
    }


def _seats_in_play(session: Session) -> tuple[Seat, ...]:
    """None outside a game."""
    in_play = menu_json(session.table)["pause"]
    return session.simulator.saved.recent[0].seats if in_play else ()


def _windows(session: Session, seats: tuple[Seat, ...]) -> Windows | None:
    if session.phones is None:
        return None
    lan, address = session.phones.address == EVERY_ADDRESS, session.simulator.address
    return {
        "ticket": session.ticket,
        "phones": _phones(session, seats),
        "lan": lan,
        "on": session.simulator.saved.access.on,
        "address": address.url if lan and address else None,
    }


def _phones(session: Session, seats: tuple[Seat, ...]) -> list[PhoneWindow]:
    """In a game, a window for each person. Outside one, those that were opened, and one more."""
    names = {device: name for name, device in session.windows.items()}
    if all(seat.level for seat in seats):
        spare = (f"phone{n}" for n in count(1) if f"phone{n}" not in session.windows)
        opened: list[PhoneWindow] = [
            {"name": name, "open": True} for name in sorted(session.windows)
        ]
        return opened if len(opened) >= KEYPADS else [*opened, {"name": next(spare)}]
    seated = {names.get(seat.phone or "") for seat in seats}
    spare = (f"phone{n}" for n in count(1) if f"phone{n}" not in seated)
    return [
        {"name": names.get(seat.phone or "") or next(spare), "seat": number}
        for number, seat in enumerate(seats, 1)
        if not seat.level
    ]


def run_remote_command(session: Session, command: object) -> bool:
    """False if the command is none of these."""
    match command:
        case {"do": "add-keypad"}:
            spare = sorted(set(range(1, KEYPADS + 1)) - session.keypads)
            session.keypads.update(spare[:1])
        case {"do": "remove-keypad", "keypad": int(keypad)}:
            session.keypads.discard(keypad)
        case {"do": "key", "keypad": int(keypad), "key": str(key)} if (
            keypad in session.keypads and key in list(PadKey)
        ):
            for edge in ("down", "up"):
                session.do(f"{edge} key {keypad:d} {key}")
                session.wait(_KEY_SECONDS)
        case {"do": "pair", "keypad": int(keypad), "seat": int(seat)} if keypad in session.keypads:
            seats = _seats_in_play(session)
            if 1 <= seat <= len(seats):
                path = session.simulator.bench.keypads[keypad - 1].path
                session.run(PairKeypad(path, seats[seat - 1].colour))
        case {"do": "phones-on"} if session.phones:
            session.switch_phones_on()
        case {"do": "box-only", "on": bool(on)}:
            session.set_box_only(on)
        case _:
            return False
    return True
