"""`liftboy check-game`: plays an installed game at random, and says which rule it breaks."""

import argparse

from liftboy.authoring.check import check
from liftboy.engine.installed import GAMES, LEFT_OUT
from liftboy.errors import BadInput, LiftboyError, nearest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", type=str.lower, help="an installed game")


def run(args: argparse.Namespace) -> int:
    if args.name in LEFT_OUT:  # the reason was printed when the games were loaded
        raise LiftboyError(f"'{args.name}' cannot be checked until it loads")
    if args.name not in GAMES:
        known = nearest(args.name, list(GAMES))
        raise BadInput(f"no game '{args.name[:30]}' is installed; install it with pip, or {known}")
    game = GAMES[args.name]
    played = check(game)
    print(
        f"{game.title} keeps the engine's rules in {played.games} random games, "
        f"of which {played.ended} ended, with {played.inputs} inputs in all."
    )
    return 0
