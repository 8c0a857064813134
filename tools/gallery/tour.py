"""Reads tour.txt: the stops of a walk through every screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from unittest.mock import patch

from liftboy.devices.wiring import ReaderWiring, Wiring
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES, renamable_groups
from liftboy.engine.new_piece_names import flaw_of
from liftboy.piece_names import OwnNames
from liftboy.records import read_record
from liftboy.ui.fonts import PLAIN, TALL
from liftboy_sim.kits import Kit
from liftboy_sim.simulator import Parts, Start
from tools.gallery.plain_game import Plain

USUAL = ("Ana", "Ben", "Chloé", "Dan", "Élise", "Finn")
LONGEST = tuple(f"{letter}{'W' * 22}g" for letter in "ÅÉÖÇÜÑ")


def _widest(first: str) -> str:
    """A piece's name that takes all the room allowed, in the small font and in the tall one."""
    names = (f"{first}{'m' * m}{'x' * x}{'i' * i}g" for m, x, i in product(range(9), repeat=3))
    allowed = (name for name in names if not flaw_of(name))
    return max(allowed, key=lambda name: TALL.width(name) + PLAIN.width(name))


WIDEST_PIECES = OwnNames(
    frozenset(
        (name.key, _widest(first))
        for group in renamable_groups().values()
        for name, first in zip(group.names, "ÅÉÖÇÜÑWMØ", strict=False)
    )
)


@dataclass(frozen=True)
class Stop:
    title: str
    start: Start
    parts: Parts
    actions: Sequence[str]
    more_games: Mapping[str, AnyGame]  # installed for this stop alone


def stops(names: Sequence[str]) -> Iterator[Stop]:
    text = Path(__file__).with_name("tour.txt").read_text(encoding="utf-8")
    for block in text.split("\n== ")[1:]:
        title, *lines = block.strip().splitlines()
        record: list[str] = []
        actions: list[str] = []
        kit, readers, new_box, players = Kit.ALL, 1, False, names
        for line in lines:
            match line.replace(":", "").split():
                case ["from", game, seats, *rest]:
                    record = [f"game {game}; players {','.join(players[: int(seats)])};", *rest]
                case ["names", *own]:
                    players = "".join(own).split(",")
                case ["also", *rest]:
                    record += [";", *rest]
                case ["tags", name]:
                    kit = Kit(name)
                case ["new", "box"]:
                    new_box = True
                case ["readers", count]:
                    readers = int(count)
                case _:
                    actions += line.split(";")
        more_games: dict[str, AnyGame] = {Plain.name: Plain()} if "from plain" in block else {}
        with patch.dict(GAMES, more_games):
            opened = read_record(" ".join(record).replace(";", "\n")) if record else None
        start = Start(opened, kit, new_box=new_box)
        wiring = Wiring(readers=tuple(ReaderWiring(port=f"port{n}") for n in range(readers)))
        yield Stop(title, start, Parts(wiring), actions, more_games)
