"""`liftboy players`: lists, adds, renames, merges and removes the named players."""

import argparse
import sqlite3

from liftboy.cli.columns import columns
from liftboy.cli.flags import add_data, data_folder
from liftboy.engine.new_names import spelt_out
from liftboy.store import checking, players, writer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data(parser)
    actions = parser.add_subparsers(dest="action", metavar="ACTION")

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        # Without SUPPRESS, an action's own default would undo a --data given before it.
        subparser = actions.add_parser(
            name,
            help=summary,
            description=summary,
            allow_abbrev=False,
            argument_default=argparse.SUPPRESS,
        )
        add_data(subparser)
        return subparser

    action("list", "list the players (the default)")
    action("add", "add players").add_argument("names", nargs="+", metavar="NAME")
    rename = action("rename", "change a name, in past games too")
    rename.add_argument("old", metavar="OLD")
    rename.add_argument("new", metavar="NEW")
    merge = action("merge", "give the games of EXTRA to KEPT, when both are one person")
    merge.add_argument("extra", metavar="EXTRA")
    merge.add_argument("kept", metavar="KEPT")
    remove = action("remove", "forget a name for good; a guest takes its seat in past games")
    remove.add_argument("name", metavar="NAME")


def run(args: argparse.Namespace) -> int:
    folder = data_folder(args.data)
    if args.action in (None, "list"):
        with checking.reading(folder) as db:
            games = {spelt_out(name): n for name, n in players.games_by_player(db).items()}
        nobody = "There are no players yet. Add one with: liftboy players add NAME"
        message = columns([("Player", "Games"), *games.items()]) if games else nobody
    else:
        with writer.editing(folder) as db:
            message = _change(db, args)
    print(message)  # only once the change is on the disk
    return 0


def _change(db: sqlite3.Connection, args: argparse.Namespace) -> str:
    match args.action:
        case "add":
            return "\n".join(f"Added {players.add(db, name)}." for name in args.names)
        case "rename":
            return "{} is now {}.".format(*players.rename(db, args.old, args.new))
        case "merge":
            return "The games of {} now count for {}.".format(
                *players.merge(db, args.extra, args.kept)
            )
        case _:
            return f"Removed {players.remove(db, args.name)}. Their games stay, as a guest's."
