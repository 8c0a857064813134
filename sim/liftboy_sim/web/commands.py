"""What a page may ask of the box and the table: one JSON object each."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from liftboy.box.commands.as_json import IN_SCRIPTS, read_command
from liftboy.box.commands.shortcuts import StartGame
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES, pieces_by_label
from liftboy.engine.new_names import new_name
from liftboy.engine.setup import Level, Seat
from liftboy.engine.table.gestures import Gesture, press
from liftboy.errors import BadInput
from liftboy.events import COLOURS, Button, Colour, Device
from liftboy.ui.fonts import can_draw
from liftboy.ui.language import LANGUAGES, translate
from liftboy_sim.kits import Kit
from liftboy_sim.radio import Place
from liftboy_sim.web.remotes import run_remote_command
from liftboy_sim.web.session import Declined, Session

SPEEDS = (1, 2, 4, 10, 50)
_SHORTCUTS = {
    name: IN_SCRIPTS[name] for name in ("plays", "start-of-turn", "pause", "timer-and-die")
}
STRANGER = "uid 04DEADBEEF5F80"  # a tag that is on no piece


class Hint(TypedDict):
    suggested: int | None  # a head start
    unreadable: bool


class Hints(TypedDict):
    amounts: list[str]
    rows: list[Hint]


class News(TypedDict, total=False):
    """What a page is told once."""

    started: bool
    hints: Hints
    declined: str
    answered: int
    beat: bool
    tones: list[tuple[float, int]]
    traffic: list[tuple[float, str, str]]


def run_command(session: Session, command: object) -> News:
    """Gives the answer for the page that asked, or raises Declined."""
    match command:
        case {"do": "start", "game": str(name), "seats": list(seats), "options": dict(options)}:
            _start(session, name, seats, options)
            return {"started": True}
        case {"do": "hints", "game": str(name), "seats": list(seats), "options": dict(options)} if (
            name in GAMES
        ):
            return {"hints": _hints(session, GAMES[name], seats, options)}
    if not run_remote_command(session, command):
        _run_table_command(session, command)
    return {}


def _run_table_command(session: Session, command: object) -> None:
    """A piece that has left the table since the click is no error."""
    table = session.table
    match command:
        case {"do": "down" | "up" as how, "button": str(button)} if button in list(Button):
            session.finger(Button(button), how == "down")
        case {"do": "press", "button": str(button)} if button in list(Button):
            table.ask(press(button))
        case {"do": "choose", "choice": str(id)}:
            table.choose(id)
        case {"do": "click", "piece": str(id)}:
            if piece := table.find(id):
                table.click(piece)
        case {"do": "tap", "piece": str(id)}:
            if piece := table.find(id):
                table.tap(piece)
        case {"do": "move", "piece": str(id), "to": str(name)}:
            if piece := table.find(id):
                for spot in table.spots_for(piece):
                    if str(spot) == name:
                        table.click(piece, spot)
        case {"do": "tidy"}:
            table.tidy()
        case {"do": "hurry", "on": bool(on)}:
            session.hurried = on
        case {"do": "chores", "on": bool(on)}:
            table.does_chores = on
        case _:
            _run_menu_command(session, command)


def _run_menu_command(session: Session, command: object) -> None:
    match command:
        case {"do": "language", "code": str(code)} if code in LANGUAGES:
            session.do(f"set language {code}")
        case {"do": "large-print" | "small-hands" as name, "on": bool(on)}:
            session.do(f"set {name} {'on' if on else 'off'}")
        case {"do": "remote", "seat": int(seat), "on": bool(on)}:
            session.table.give_remote(int(seat), on)
        case _ if known := read_command(command, _SHORTCUTS):
            session.settle()
            session.run(known)
        case _:
            _run_workbench_command(session, command)


def _run_workbench_command(session: Session, command: object) -> None:
    match command:
        case {"do": "kit", "kit": str(kit)} if kit in list(Kit):
            session.restart(kit=Kit(kit))
        case {"do": "speed", "times": int(times)} if times in SPEEDS:
            session.speed = int(times)
        case {"do": "bounce", "on": bool(on)}:
            session.bouncing = on
        case {"do": "wire", "device": str(device), "on": bool(on)} if device in list(Device):
            if on == (device in session.unplugged):
                session.do(f"{'plug' if on else 'unplug'} {device}")
        case {"do": "wifi", "place": str(place)} if place in list(Place):
            session.radio.move(Place(place))
            if place == Place.NEW:
                session.log.end()  # a script's box has no radio, and asks for no country
        case {"do": "powercut"}:
            session.do("powercut")
        case {"do": "show", "label": str(label)} if label == STRANGER or label in pieces_by_label():
            session.table.ask(Gesture((f"put {label}", 0.3, f"take {label}", 0.7)))
        case _:
            raise Declined()


def _start(session: Session, game: str, rows: list[object], options: Mapping[str, object]) -> None:
    """`rows` has one entry for each colour: who sits there, or None."""
    if len(rows) > len(COLOURS):
        raise Declined()
    seats = tuple(_seat(colour, row) for colour, row in zip(COLOURS, rows, strict=False) if row)
    session.settle()
    if session.log.ended and session.simulator.is_saving:
        session.restart()  # for a new script
    session.run(StartGame(game, seats, {name: str(value) for name, value in options.items()}))
    table = session.table
    for seat, row in enumerate(filter(None, rows), 1):
        table.give_remote(seat, isinstance(row, dict) and row.get("remote") is True)
    if not (table.seen and table.seen.people):
        table.does_chores = True  # they are what plays a demo


def _hints(
    session: Session, game: AnyGame, wishes: list[object], options: Mapping[str, object]
) -> Hints:
    """For the seating dialog as it stands: the head starts on offer, and a hint for each row."""
    try:
        chosen = game.read_options(options)
    except BadInput:
        raise Declined() from None
    simulator, rule = session.simulator, game.head_starts
    amounts = []
    if rule:
        amounts = [rule.amount(n) for n in range(1, rule.most(game.with_defaults(chosen)) + 1)]
    has_rivals = sum(map(bool, wishes)) > 1
    rows: list[Hint] = []
    for colour, requested in zip(COLOURS, wishes, strict=False):
        try:
            typed = _seat(colour, requested).name or ""
            seat = Seat(colour, new_name(typed, simulator.saved.players))
        except (Declined, BadInput):  # an empty seat, or a name that is half typed
            seat = Seat(colour)
        suggested = game.suggested_head_start(seat, len(amounts), simulator.saved.past)
        unreadable = not can_draw(seat.name or "")
        rows.append({"suggested": suggested if has_rivals else None, "unreadable": unreadable})
    return {"amounts": [translate(words, simulator.language) for words in amounts], "rows": rows}


def _seat(colour: Colour, row: object) -> Seat:
    """As the page asks for it. The box checks it."""
    match row:
        case {"headStart": int(amount), **rest}:
            return replace(_seat(colour, rest), head_start=int(amount))
        case {"level": str(level)} if level in list(Level):
            return Seat(colour, level=Level(level))
        case {"name": str(name)}:
            return Seat(colour, name.strip() or None)
    raise Declined()
