"""`liftboy study`: plays many games between computer players, and reports on them."""

import argparse
import json
import re
from collections.abc import Iterator
from typing import Any

from liftboy.cli.columns import columns
from liftboy.cli.flags import whole_number
from liftboy.cli.progress import progress
from liftboy.engine import spelling
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.engine.setup import Level, Value
from liftboy.errors import BadInput, nearest
from liftboy.study.estimates import MIN_SAMPLES, Estimate
from liftboy.study.findings import Findings, findings
from liftboy.study.plan import Plan


def _games() -> list[str]:
    return [name for name, game in GAMES.items() if game.has_computers]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(_games()))
    parser.add_argument(
        "--players",
        default=",".join(Level),
        metavar="LEVELS",
        help="a level for each player, or a number of medium players (default: %(default)s)",
    )
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="an option of the game, as in swaps=3; repeat it for more",
    )
    parser.add_argument(
        "--headstart",
        action="append",
        default=[],
        metavar="LEVEL=N",
        help="a head start for each player of that level, as in easy=5; repeat it for more",
    )
    parser.add_argument(
        "--games",
        type=whole_number(MIN_SAMPLES, 1_000_000),
        default=1000,
        metavar="N",
        help="default: 1000",
    )
    parser.add_argument(
        "--seed",
        type=whole_number(0),
        default=1,
        metavar="N",
        help="same seed, same games (default: 1)",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    name = args.game.lower()
    if name in GAMES and name not in _games():
        raise BadInput(
            f"{GAMES[name].title} has no computer players; study {' or '.join(_games())}"
        )
    if name not in GAMES:
        raise BadInput(f"there is no game '{args.game}' to study; {nearest(name, _games())}")
    game = GAMES[name]
    levels, options = _levels(game, args.players), _options(game, args.option)
    plan = Plan(name, levels, options, args.games, args.seed, _head_starts(levels, args.headstart))
    plan.set_out(0)  # a head start that is out of range is refused before any core starts
    found = findings(list(progress(plan.play_all(), plan.games, "games")))
    print(json.dumps(_figures(plan, found)) if args.json else "\n".join(_report(plan, found)))
    return 0


def _levels(game: AnyGame, text: str) -> tuple[Level, ...]:
    words = text.lower().replace(",", " ").split()
    is_count = re.fullmatch(r"[0-9]{1,9}", text)
    count = int(text) if is_count else len(words)
    if count not in game.players:
        fewest, most = game.players[0], game.players[-1]
        raise BadInput(f"{game.title} takes {fewest} to {most} players, not {count}")
    if is_count:
        return (Level.MEDIUM,) * count
    for word in words:
        if word not in list(Level):
            raise BadInput(f"there is no level '{word[:30]}'; {nearest(word, list(Level))}")
    return tuple(map(Level, words))


def _options(game: AnyGame, settings: list[str]) -> dict[str, Value]:
    options: dict[str, Value] = {}
    for setting in settings:
        match setting.lower().replace("=", " ").split():
            case [name, _] if name in options:
                raise BadInput(f"option {name} is set twice; keep one")
            case [name, value]:
                options[name] = game.option(name).read(value)
            case _:
                raise BadInput(f"'{setting[:30]}' is not an option and its value; write NAME=VALUE")
    for name, needed in game.computer_options.items():
        if options.get(name, needed) != needed:
            raise BadInput(f"computer players need {name}={needed}; leave that option out")
    return options


def _head_starts(levels: tuple[Level, ...], settings: list[str]) -> dict[Level, int]:
    found: dict[Level, int] = {}
    for setting in settings:
        match setting.lower().replace("=", " ").split():
            case [level, _] if level in found:
                raise BadInput(f"{level} has two head starts; keep one")
            case [level, amount] if level in levels:
                found[Level(level)] = spelling.number(amount)
            case [level, _]:
                cure = nearest(level, list(dict.fromkeys(levels)))
                raise BadInput(f"no player has the level '{level[:30]}'; {cure}")
            case _:
                raise BadInput(f"'{setting[:30]}' is not a head start; write LEVEL=N, as in easy=5")
    return found


def _report(plan: Plan, found: Findings) -> Iterator[str]:
    options = "".join(f", {name} {value}" for name, value in plan.options.items())
    yield f"{GAMES[plan.game].title}{options}: {plan.games:,} games, seed {plan.seed}"
    ahead = "".join(f"; {level} starts {n} ahead" for level, n in plan.head_starts.items())
    yield f"Players: {', '.join(plan.levels)}{ahead}\n"
    rows = [
        ("", "", "95% interval"),
        _row(f"Length, in {plan.set_out(0)[1].unit}", found.length, "{:.1f}"),
    ]
    if found.first_seat is None:
        yield columns(rows)
        return
    rows.append(_row("Shared wins", found.shared))
    rows += [_row(f"Seat {seat} wins", wins) for seat, wins in enumerate(found.seats, 1)]
    rows.append(_row("Seat 1 over the others", found.first_seat, "{:+.1%}"))
    rows += [_row(f"{level.title()} wins", wins) for level, wins in found.levels.items()]
    rows += [
        _row(f"{upper.title()} over {lower}", margin, "{:+.1%}")
        for (upper, lower), margin in found.margins.items()
    ]
    yield columns(rows)
    yield "\nSeat 1 starts, and the players change seats. A shared win counts for each winner."
    yield _verdict(found.first_seat)


def _row(label: str, estimate: Estimate, form: str = "{:.1%}") -> tuple[str, str, str]:
    value, low, high = map(form.format, estimate)
    return label, value, f"{low} to {high}"


def _verdict(edge: Estimate) -> str:
    if edge.low > 0:
        return "The first seat has an edge."
    if edge.high < 0:
        return "The first seat is at a disadvantage."
    return "These games show no edge for the first seat."


def _figures(plan: Plan, found: Findings) -> dict[str, Any]:
    start, stand_in = plan.set_out(0)
    return {
        "game": plan.game,
        "players": plan.levels,
        "options": dict(start.setup.options),
        "headstarts": plan.head_starts,
        "games": plan.games,
        "seed": plan.seed,
        "length": found.length._asdict() | {"unit": stand_in.unit},
        "shared": found.shared._asdict(),
        "seats": [wins._asdict() for wins in found.seats],
        "first_seat": found.first_seat._asdict() if found.first_seat else None,
        "levels": {level: wins._asdict() for level, wins in found.levels.items()},
        "margins": {
            f"{upper} over {lower}": margin._asdict()
            for (upper, lower), margin in found.margins.items()
        },
    }
