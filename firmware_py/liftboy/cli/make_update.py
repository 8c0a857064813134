"""`liftboy make-update`: writes this liftboy to a signed file, which updates a box."""

import argparse
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from liftboy import __version__
from liftboy.cli.flags import add_key
from liftboy.deploy import bundle, signing, update_file
from liftboy.errors import BadInput, Unwritable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "place",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="PLACE",
        help=f"a folder, such as a card's bootfs, or a file *{update_file.SUFFIX} (default: here)",
    )
    add_key(parser)


def run(args: argparse.Namespace) -> int:
    target, key = args.place, args.key or signing.default_key()
    if target.is_dir():
        target /= f"liftboy-{__version__}{update_file.SUFFIX}"
    if target.suffix != update_file.SUFFIX:
        raise BadInput(
            f"{target} is no folder, and a box looks only for files that end in "
            f"{update_file.SUFFIX}; name one of the two"
        )
    if not key.exists():
        raise BadInput(
            f"there is no key {key}; give --key the one that prepared the box's card. "
            "If that is lost, run 'liftboy card' on the card, which also updates the box"
        )
    print("Fetching the Pi's libraries. This takes a minute or two.", flush=True)
    with TemporaryDirectory() as scratch:
        bundle.gather(Path(scratch))
        content = update_file.pack(Path(scratch), key)
    _write(target, content)
    print(f"Wrote {target}. Upload it on the owner's page, or copy it to the card's bootfs.")
    return 0


def _write(target: Path, content: bytes) -> None:
    unfinished = target.with_suffix(".part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(target)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise Unwritable(target, error) from None
