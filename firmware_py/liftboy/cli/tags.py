"""`liftboy tags`: lists, exports or imports the enrolled tags."""

import argparse
from pathlib import Path

from liftboy import taglist
from liftboy.cli.flags import add_data, data_folder
from liftboy.engine.installed import piece_sets
from liftboy.errors import BadInput, Unwritable, complain
from liftboy.store import checking, contents, writer
from liftboy.textfile import errors_in_file, read_text
from liftboy.ui.language import translate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("list", "export", "import"), default="list")
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a CSV file; export prints without one"
    )
    parser.add_argument(
        "--replace", action="store_true", help="import: forget the tags that FILE lacks"
    )
    add_data(parser)


def run(args: argparse.Namespace) -> int:
    folder = data_folder(args.data)
    if args.action == "import":
        return _import(args.file, folder, args.replace)
    if args.replace or (args.file and args.action == "list"):
        raise BadInput(
            "write it as: tags list, tags export [FILE], or tags import FILE [--replace]"
        )
    with checking.reading(folder) as db:
        tags = contents.read_tags(db)
    if args.action == "list":
        _list(tags, folder)
    elif args.file in (None, "-"):
        print(taglist.write_tags(tags), end="")
    else:
        _export(tags, Path(args.file))
    return 0


def _list(tags: dict[str, str], folder: Path) -> None:
    if not tags:
        print(f"No tags are enrolled in {folder}. On the box, choose Settings, then Tags.")
    for uid, label in taglist.in_order(tags):
        print(f"{label:12} {uid}")
    tagged = set(tags.values())
    for pieces in piece_sets():
        missing = [piece.label for piece in pieces.pieces if piece.label not in tagged]
        if 0 < len(missing) < len(pieces.pieces):
            print(f"{translate(pieces.name)}: no tag yet for {', '.join(missing)}")


def _export(tags: dict[str, str], path: Path) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(taglist.write_tags(tags))
    except FileExistsError:
        raise BadInput(f"{path} exists already; name a new file, or delete that one") from None
    except OSError as error:
        raise Unwritable(path, error) from None
    print(f"Wrote {len(tags)} tags to {path}.")


def _import(file: str | None, folder: Path, replace: bool) -> int:
    if file is None:
        raise BadInput("name the file to import: liftboy tags import FILE")
    text = read_text(file)
    with errors_in_file(file):
        new = taglist.read_tags(text)
    if not new:
        raise BadInput(f"{file} lists no tags, so nothing was changed")
    with writer.editing(folder) as db:
        old = contents.read_tags(db)
        tags = new if replace else old | new
        contents.write_tags(db, tags, old)
    moved = sum(old.get(uid, label) != label for uid, label in new.items())
    added, forgotten = len(new.keys() - old.keys()), len(old.keys() - tags.keys())
    print(f"Read {len(new)} tags: {added} new, {moved} changed, {forgotten} forgotten.")
    for line, doubt in taglist.doubts(text):
        complain(f"warning: {file}, line {line}: {doubt}; check the tag with 'liftboy scan'")
    return 0
