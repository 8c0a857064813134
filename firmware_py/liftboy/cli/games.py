"""`liftboy games`: lists the stored games, prints one as a record, leaves one out or deletes it."""

import argparse
from pathlib import Path

from liftboy.cli.columns import local_time
from liftboy.cli.flags import add_data, data_folder, whole_number
from liftboy.engine.installed import GAMES
from liftboy.engine.new_names import spelt_out
from liftboy.engine.summary import GameSummary
from liftboy.errors import BadInput
from liftboy.records import Record
from liftboy.store import checking, games, writer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = whole_number(1, 2**62)
    parser.add_argument(
        "number", nargs="?", type=number, metavar="N", help="print this game as a record"
    )
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--spoil", action="store_true", help="print it even if it is unfinished")
    way.add_argument("--leave-out", action="store_true", help="leave game N out of the league")
    way.add_argument("--take-in", action="store_true", help="count game N for the league again")
    way.add_argument("--delete", action="store_true", help="delete game N for good")
    add_data(parser)


def run(args: argparse.Namespace) -> int:
    folder = data_folder(args.data)
    if args.leave_out or args.take_in or args.delete:
        return _change(folder, args)
    with checking.reading(folder, args.number) as db:
        if args.number is None:
            listed = games.listing(db, order="number")
            print("\n".join(map(_line, listed)) or f"No games are stored in {folder} yet.")
            return 0
        match = games.read_match(db, args.number)
    if not (match.over or args.spoil):
        raise BadInput(
            f"game {args.number} is unfinished, and its record gives away the layout; "
            "add --spoil to print it anyway"
        )
    print(Record.of(match).text, end="")
    return 0


def _change(folder: Path, args: argparse.Namespace) -> int:
    if args.number is None:
        raise BadInput("name the game by its number, as in: liftboy games 3 --leave-out")
    with writer.editing(folder) as db:
        if args.delete:
            games.delete(db, args.number)
            done = "is deleted. Backups from before now still hold it"
        else:
            games.leave_out(db, args.number, args.leave_out)
            done = "is left out of the league" if args.leave_out else "counts for the league"
    print(f"Game {args.number} {done}.")
    return 0


def _line(game: GameSummary) -> str:
    names = [spelt_out(seat.record_name) for seat in game.seats]
    if game.over:
        won = [name for name, place in zip(names, game.places, strict=True) if place == 1]
        outcome = f"won by {' and '.join(won)}"
    else:
        outcome = "given up" if game.given_up else "unfinished"
    if game.left_out:
        outcome += " (left out of the league)"
    if game.game not in GAMES:
        outcome += " (not installed)"
    started = local_time(game.started)
    return f"{game.number:4}  {started}  {game.game:11}  {', '.join(names)}: {outcome}"
