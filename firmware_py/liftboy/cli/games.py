"""`liftboy games`: lists the stored games, prints one as a record, or leaves one out."""

import argparse
import time
from pathlib import Path

from liftboy.cli.flags import add_data, data_folder, whole_number
from liftboy.engine.new_names import spelt_out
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
    add_data(parser)


def run(args: argparse.Namespace) -> int:
    folder = data_folder(args.data)
    if args.leave_out or args.take_in:
        return _leave_out(folder, args.number, args.leave_out)
    with checking.reading(folder, args.number) as db:
        if args.number is None:
            listed = sorted(games.listing(db), key=lambda game: game.number)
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


def _leave_out(folder: Path, number: int | None, out: bool) -> int:
    if number is None:
        raise BadInput("name the game by its number, as in: liftboy games 3 --leave-out")
    with writer.editing(folder) as db:
        games.leave_out(db, number, out)
    print(f"Game {number} {'is left out of' if out else 'counts for'} the league.")
    return 0


def _line(game: games.ListedGame) -> str:
    names = [spelt_out(seat.record_name) for seat in game.seats]
    if game.result:
        won = [name for name, place in zip(names, game.result.places, strict=True) if place == 1]
        outcome = f"won by {' and '.join(won)}"
        if game.result.left_out:
            outcome += " (left out of the league)"
    else:
        outcome = "unfinished" if game.status == games.OPEN else game.status
    try:
        started = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.started))
    except (OverflowError, OSError, ValueError, TypeError):
        started = "at an unknown time"
    return f"{game.number:4}  {started}  {game.game:11}  {', '.join(names)}: {outcome}"
