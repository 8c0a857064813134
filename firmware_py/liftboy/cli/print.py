"""`liftboy print`: writes a PDF of a game, of the family's page, or of labels for keypads."""

import argparse
from pathlib import Path

from liftboy.engine.installed import GAMES
from liftboy.errors import BadInput, Unwritable, nearest
from liftboy.pdfs import PAPERS, family_pdf, game_pdf, keypad_pdf
from liftboy.ui.language import LANGUAGES

_NO_GAMES = {"family": family_pdf, "keypad": keypad_pdf}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "subject",
        metavar="WHAT",
        help=f"a game ({', '.join(GAMES)}), family for its one page, or keypad for labels",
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
    subjects = [*GAMES, *_NO_GAMES]
    if subject not in subjects:
        raise BadInput(f"there is no '{args.subject}' to print; {nearest(subject, subjects)}")
    content = pdf(subject, args.paper, args.lang)
    target: Path = args.output
    try:
        if target.is_dir():
            target /= f"{subject}-{args.lang}-{args.paper}.pdf"
        _refuse_other_files(target)
        target.write_bytes(content)
    except OSError as error:
        raise Unwritable(target, error, "name another place with -o") from None
    print(f"Wrote {target}")
    sides = "on one side" if subject in _NO_GAMES else "on both sides, flipped on the long edge"
    print(f"Print it at actual size (100%), {sides}.")
    return 0


def pdf(subject: str, paper: str, language: str) -> bytes:
    if subject in _NO_GAMES:
        return _NO_GAMES[subject](paper, language)
    return game_pdf(GAMES[subject], paper, language)


def _refuse_other_files(target: Path) -> None:
    """A wrong tab completion must not overwrite a file such as a record."""
    if target.is_file():
        with target.open("rb") as file:
            if file.read(4) not in (b"%PDF", b""):
                raise BadInput(f"{target} exists and is not a PDF; name another file with -o")
