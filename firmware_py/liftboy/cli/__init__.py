"""The `liftboy` command.

Each subcommand is the module of its name, with `add_arguments(parser)` and `run(args) -> int`.
Only the one that was asked for is imported, which keeps the box's start short.
Importing the `print` subcommand hides the built-in here, so this file uses `sys.stdout.write`.
"""

import argparse
import gc
import sys
from importlib import import_module
from typing import NoReturn

from liftboy import __version__
from liftboy.cli.streams import OutputFailed, guarded_streams, silence
from liftboy.errors import BadInput, LiftboyError, complain, nearest

COMMANDS = {
    "run": "run the box, on a Raspberry Pi",
    "sim": "run the box on emulated chips, in a browser or from a script",
    "replay": "tell the game in a record, and check it",
    "games": "list the stored games, print one, or leave one out of the league",
    "players": "list, add, rename, merge or remove players",
    "stats": "show the league, or export it",
    "backup": "write the whole store to one file",
    "restore": "make the store what a backup holds",
    "study": "play many games between computer players",
    "tags": "list, export or import the enrolled tags",
    "scan": "print the UID of each tag that a reader sees",
    "doctor": "check a box's set-up, and say how to mend it",
    "card": "put liftboy on a card that Raspberry Pi Imager has written",
    "make-update": "write a signed file that updates a box",
    "print": "write a PDF: a game to cut out, the family's page, or labels for keypads",
    "new-game": "make a package with a small game, to change into your own",
    "check-game": "play an installed game at random, and check it against the engine's rules",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see '{self.prog} --help')")


def main(argv: list[str] | None = None) -> int:
    try:
        with guarded_streams():
            return _dispatch(sys.argv[1:] if argv is None else argv)
    except LiftboyError as error:
        return _fail(error, error.exit_code)
    except OutputFailed as error:
        return 141 if error.reader_left else _fail(error, 1)
    except KeyboardInterrupt:
        return 130


def _fail(error: BaseException, code: int) -> int:
    complain(error)
    try:
        if sys.stderr:
            sys.stderr.flush()
    except OSError:
        silence(sys.stderr)
    return code


def _dispatch(argv: list[str]) -> int:
    name, *rest = argv or ["--help"]
    if name in ("-h", "--help", "help"):
        listed = "".join(f"  {command:12}{summary}\n" for command, summary in COMMANDS.items())
        sys.stdout.write(f"usage: liftboy COMMAND [--help]\n\n{listed}")
        return 0
    if name == "--version":
        sys.stdout.write(f"liftboy {__version__}\n")
        return 0
    if name not in COMMANDS:
        raise BadInput(f"there is no command '{name}'; {nearest(name, list(COMMANDS))}")
    gc.disable()  # imports make no garbage, and collection would take a tenth of the start-up time
    try:
        command = import_module(f"liftboy.cli.{name.replace('-', '_')}")
    finally:
        # This pair marks all that was imported as old, so the next collection does not scan it.
        gc.freeze()
        gc.unfreeze()
        gc.enable()
    # No abbreviations: a flag added later would break a script that relied on one.
    parser = _Parser(prog=f"liftboy {name}", description=COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    code: int = command.run(parser.parse_args(rest))
    return code
