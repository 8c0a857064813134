"""`liftboy stats`: shows the league, writes it as a page, or exports the plays."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from liftboy.cli.columns import columns
from liftboy.cli.flags import add_data, data_folder
from liftboy.cli.progress import progress
from liftboy.engine.new_names import spelt_out
from liftboy.errors import BadInput, Unwritable
from liftboy.stats import boards, exports, wording
from liftboy.stats.reports import GameReport, read_reports
from liftboy.store import checking
from liftboy.ui.language import LANGUAGES, translate

_PAGE = "liftboy-stats.html"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data(parser)
    formats = parser.add_mutually_exclusive_group()
    for name, summary in (
        ("html", f"write one page with charts (default: {_PAGE}, unless output is redirected)"),
        ("csv", "export the plays, a row for each seat (default: standard output)"),
        ("json", "export the plays, an object for each game (default: standard output)"),
    ):
        formats.add_argument(f"--{name}", nargs="?", const="", metavar="FILE", help=summary)
    parser.add_argument(
        "--lang", choices=list(LANGUAGES), default="en", help="of the league and its page"
    )


def run(args: argparse.Namespace) -> int:
    format_name = next((name for name in exports.FORMATS if getattr(args, name) is not None), None)
    target = _target(format_name, getattr(args, format_name)) if format_name else None
    with checking.reading(data_folder(args.data)) as db:
        # The terminal shows only recent recall, so it need not replay the older games.
        reports = read_reports(db, not format_name, lambda slow: progress(slow, len(slow), "games"))
    if format_name is None:
        print("\n\n".join(_league_text(reports, args.lang)))
    elif target is None:
        sys.stdout.write(exports.as_text(format_name, reports, args.lang))
    else:
        _write(target, exports.as_file(format_name, reports, args.lang))
        print(f"Wrote {target}")
    return 0


def _league_text(reports: Sequence[GameReport], language: str) -> Iterator[str]:
    all_boards = boards.boards(reports, language)
    if not all_boards:
        yield translate(wording.NO_GAMES, language)
    for board in all_boards:
        yield f"{board.title}: {translate(wording.games_played(len(board.reports)), language)}"
        if not board.histories:
            yield translate(wording.NO_NAMES, language)
        for table in board.tables:
            yield columns([(spelt_out(name), *figures) for name, *figures in table])
    if any(board.histories for board in all_boards):
        yield translate(wording.RECALL_NOTE, language)


def _target(format_name: str, given: str) -> Path | None:
    """The file to write, or None for standard output."""
    if not given and format_name == "html" and sys.stdout.isatty():
        given = _PAGE
    if given in ("", "-"):
        return None
    target = Path(given)
    try:
        if target.is_dir():
            target /= Path(_PAGE).with_suffix(f".{format_name}")
        # A wrong tab completion must not overwrite a record or the store.
        if (
            target.is_file()
            and target.stat().st_size
            and target.suffix.lower() != f".{format_name}"
        ):
            raise BadInput(f"{target} exists and is not a .{format_name} file; name another")
    except OSError as error:
        raise Unwritable(target, error) from None
    return target


def _write(target: Path, data: bytes) -> None:
    try:
        target.write_bytes(data)
    except OSError as error:
        raise Unwritable(target, error) from None
