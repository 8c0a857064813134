"""What a page may ask of the box and the table: one JSON object each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES, pieces_by_label
from liftboy.engine.new_names import ColourAsName, name_key, new_name
from liftboy.engine.pieces import Kit
from liftboy.engine.setup import COMPUTER_NAMES, Level, Seat
from liftboy.errors import BadInput
from liftboy.events import COLOURS, Button, Colour, Device
from liftboy.ui.fonts import can_draw
from liftboy.ui.language import LANGUAGES, translate
from liftboy_sim import errands
from liftboy_sim.new_game import NewGame
from liftboy.engine.table.gestures import Gesture, press
from liftboy_sim.web.remotes import run_remote_command
from liftboy_sim.web.session import Declined, Session
from liftboy_sim.web.table_json import Json, menu_json

SPEEDS = (1, 2, 4, 10, 50)
STRANGER = "uid 04DEADBEEF5F80"  # a tag that is on no piece


def run_command(session: Session, command: object) -> Json:
    """Gives the answer for the page that asked, or raises Declined."""
    match command:
        case {"do": "start", "game": str(name), "seats": list(seats), "options": dict(options)}:
            _start(session, _game(name), seats, options)
            return {"started": True}
        case {"do": "hints", "game": str(name), "seats": list(seats), "options": dict(options)}:
            return {"hints": _hints(session, _game(name), seats, options)}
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
        case {"do": "plays", "seat": int(seat), "on": bool(on)}:
            _switch_seat(session, seat, plays=on)
        case {"do": "start-of-turn"}:
            if _is_offered(session, "start-of-turn"):
                session.run(errands.go_to_start_of_turn(session.simulator))
        case {"do": "pause"}:
            if _is_offered(session, "pause"):
                session.run(errands.open_pause_menu(session.simulator))
        case {"do": "timer-and-die"}:
            session.settle()
            session.run(errands.open_timer_and_die(session.simulator))
        case _:
            _run_workbench_command(session, command)


def _is_offered(session: Session, entry: str) -> bool:
    """Asked once the box is at rest, since a press that was under way may end the game."""
    session.settle()
    return menu_json(session.table)[entry]


def _switch_seat(session: Session, number: int, plays: bool) -> None:
    def is_done() -> bool:
        view = session.simulator.view()
        if view is None or number not in view.setup.seats:
            raise Declined("not-understood")
        seat = view.seats[number - 1]
        return view.over or plays == (seat.away == seat.switching)

    if _is_offered(session, "plays") and not is_done():
        session.run(errands.switch_seat(session.simulator, number))
        if not is_done():
            raise Declined("too-few-stay")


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
        case {"do": "powercut"}:
            session.do("powercut")
        case {"do": "show", "label": str(label)} if label == STRANGER or label in pieces_by_label():
            session.table.ask(Gesture((f"put {label}", 0.3, f"take {label}", 0.7)))
        case _:
            raise Declined("not-understood")


def _game(name: str) -> AnyGame:
    if name not in GAMES:
        raise Declined("not-understood")
    return GAMES[name]


def _start(
    session: Session, game: AnyGame, wishes: list[object], options: Mapping[str, object]
) -> None:
    session.restart(game=_new_game(game, wishes, options, session.simulator.players))
    table = session.table
    for seat, requested in enumerate(filter(None, wishes), 1):
        table.give_remote(seat, isinstance(requested, dict) and requested.get("remote") is True)
    if not (table.seen and table.seen.people):
        table.does_chores = True  # they are what plays a demo


def _new_game(
    game: AnyGame, wishes: list[object], options: Mapping[str, object], known: Sequence[str]
) -> NewGame:
    if len(wishes) > len(COLOURS):
        raise Declined("not-understood")
    seats = [
        replace(_seat(colour, requested, known), head_start=_head_start(requested))
        for colour, requested in zip(COLOURS, wishes, strict=False)
        if requested
    ]
    if len(seats) not in game.players:
        raise Declined("too-few")
    names = [name_key(seat.name) for seat in seats if seat.name and not seat.level]
    if len(set(names)) < len(names):
        raise Declined("same-name")
    if game.computer_options is None and any(seat.level for seat in seats):
        raise Declined("not-understood")
    try:
        return NewGame.checked(game, seats, {key: str(value) for key, value in options.items()})
    except BadInput:
        raise Declined("not-understood") from None


def _head_start(requested: object) -> int:
    match requested:
        case {"headStart": int(amount)}:
            return int(amount)
    return 0


def _hints(
    session: Session, game: AnyGame, wishes: list[object], options: Mapping[str, object]
) -> Json:
    """For the seating dialog as it stands: the head starts on offer, and a hint for each row."""
    try:
        chosen = game.read_options(options)
    except BadInput:
        raise Declined("not-understood") from None
    simulator, rule = session.simulator, game.head_starts
    amounts = []
    if rule:
        amounts = [rule.amount(n) for n in range(1, rule.most(game.with_defaults(chosen)) + 1)]
    has_rivals = sum(map(bool, wishes)) > 1
    rows: list[Json] = []
    for colour, requested in zip(COLOURS, wishes, strict=False):
        try:
            seat = _seat(colour, requested, simulator.players)
        except Declined:  # an empty seat, or a name that is half typed
            seat = Seat(colour)
        suggested = game.suggested_head_start(seat, len(amounts), simulator.saved.past)
        unreadable = not can_draw(seat.name or "")
        rows.append({"suggested": suggested if has_rivals else None, "unreadable": unreadable})
    return {"amounts": [translate(words, simulator.language) for words in amounts], "rows": rows}


def _seat(colour: Colour, requested: object, known: Sequence[str]) -> Seat:
    match requested:
        case {"level": str(level)} if level in list(Level):
            return Seat(colour, COMPUTER_NAMES[colour], Level(level))
        case {"name": str(name)}:
            try:
                return Seat(colour, new_name(name, known) if name.strip() else None)
            except ColourAsName:
                raise Declined("colour-name") from None
            except BadInput:
                raise Declined("bad-name") from None
    raise Declined("not-understood")
