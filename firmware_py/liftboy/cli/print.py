"""`liftboy print`: writes a print-and-play PDF of a game, or labels and shields for keypads."""

import argparse
from pathlib import Path

from liftboy.engine.installed import GAMES
from liftboy.errors import BadInput, LiftboyError, Unwritable, nearest
from liftboy.ui.language import LANGUAGES

KEYPAD = "keypad"
PAPERS = ["a4", "letter"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "subject",
        metavar="WHAT",
        help=f"a game ({', '.join(GAMES)}), or {KEYPAD} for key labels and shields",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument(
        "--lang", type=str.lower, choices=list(LANGUAGES), default="en", help="default: en"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path(),
        metavar="FILE",
        help="the PDF to write, or a folder for it (default: WHAT-LANG-PAPER.pdf, here)",
    )


def run(args: argparse.Namespace) -> int:
    subject = args.subject.lower()
    subjects = [*GAMES, KEYPAD]
    if subject not in subjects:
        raise BadInput(f"there is no '{args.subject}' to print; {nearest(subject, subjects)}")
    try:
        content = pdf(subject, args.paper, args.lang)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != "reportlab":
            raise
        raise LiftboyError(
            "printing needs reportlab, which the box does without; "
            'in your clone of liftboy, run: pip install ".[print]"'
        ) from None
    target: Path = args.output
    try:
        if target.is_dir():
            target /= f"{subject}-{args.lang}-{args.paper}.pdf"
        _refuse_other_files(target)
        target.write_bytes(content)
    except OSError as error:
        raise Unwritable(target, error, "name another place with -o") from None
    print(f"Wrote {target}")
    sides = "on one side" if subject == KEYPAD else "on both sides, flipped on the long edge"
    print(f"Print it at actual size (100%), {sides}.")
    return 0


def pdf(subject: str, paper: str, language: str) -> bytes:
    from liftboy.printing.booklet import Booklet

    if subject == KEYPAD:
        kits = [kit for game in GAMES.values() if (kit := game.printed_kit())]
        if not kits:
            raise BadInput("no installed game has labels for keypads; install liftboy again")
        return Booklet(paper, language).of_keypads(kits)
    kit = GAMES[subject].printed_kit()
    if kit is None:
        raise BadInput(
            f"{GAMES[subject].title} comes with nothing to print; "
            "its help on the box says what it is played with"
        )
    return Booklet(paper, language).of_game(kit)


def _refuse_other_files(target: Path) -> None:
    """A wrong tab completion must not overwrite a file such as a record."""
    if target.is_file():
        with target.open("rb") as file:
            if file.read(4) not in (b"%PDF", b""):
                raise BadInput(f"{target} exists and is not a PDF; name another file with -o")
