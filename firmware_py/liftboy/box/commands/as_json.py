"""A command as a JSON object, the way that pages send it and scripts keep it.

Its name stands under `do`, and each field under its own name.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, is_dataclass
from enum import Enum
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from liftboy.box.commands import access, in_game, phone, shortcuts
from liftboy.box.commands.command import Command

# A browser on the network may send these and no others.
FROM_PHONES: dict[str, type[Command]] = {
    "ask": access.Ask,
    "withdraw": access.Withdraw,
    "sit": phone.Sit,
    "free": phone.FreeSeat,
    "move-up": phone.MoveUp,
    "computer": phone.AddComputer,
    "head-start": phone.GiveHeadStart,
    "same-players": phone.SamePlayers,
    "game": phone.ChooseGame,
    "start": phone.Start,
    "ready": phone.Ready,
    "grab": phone.Grab,
    "rematch": phone.Rematch,
    "seating": phone.BackToSeating,
    "resume": phone.Resume,
    "propose": in_game.Propose,
    "answer": in_game.Answer,
}
IN_SCRIPTS: dict[str, type[Command]] = FROM_PHONES | {
    "phones-on": access.TurnPhonesOn,
    "grant": access.Grant,
    "start-game": shortcuts.StartGame,
    "open-game": shortcuts.OpenGame,
    "pause": shortcuts.Pause,
    "start-of-turn": shortcuts.BackToStartOfTurn,
    "plays": shortcuts.SetPlaying,
    "pair-keypad": shortcuts.PairKeypad,
    "readers": shortcuts.UseReaders,
    "timer-and-die": shortcuts.OpenTimerAndDie,
}


def command_json(command: Command) -> dict[str, object] | None:
    """None for a command that no script can hold."""
    for name, kind in IN_SCRIPTS.items():
        if type(command) is kind and is_dataclass(command):
            return {"do": name, **asdict(command)}
    return None


def read_command(message: object, allowed: Mapping[str, type[Command]]) -> Command | None:
    """None unless it is one of the allowed commands, with fields of the right types."""
    match message:
        case {"do": str(name)} if name in allowed:
            with suppress(TypeError, ValueError):
                command: Command = _read(allowed[name], message)
                return command
    return None


def _read(kind: Any, value: object) -> Any:
    """The value as that type. Raises TypeError or ValueError."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        for part in parts:
            with suppress(TypeError, ValueError):
                return _read(part, value)
    elif origin is tuple and isinstance(value, list):
        return tuple(_read(parts[0], item) for item in value)
    elif origin is Mapping and isinstance(value, dict):
        return {key: _read(parts[1], item) for key, item in value.items()}
    elif isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        types = get_type_hints(kind)
        return kind(**{name: _read(types[name], value[name]) for name in types if name in value})
    elif origin is None and issubclass(kind, Enum):
        return kind(value)
    elif type(value) is kind:
        return value
    raise TypeError(f"{value!r} is no {kind}")
