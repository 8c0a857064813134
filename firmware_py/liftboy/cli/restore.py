"""`liftboy restore`: makes the store what a backup holds."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from liftboy.cli.columns import columns, counted, local_time
from liftboy.cli.flags import add_data, data_folder
from liftboy.restore_preview import Preview, preview
from liftboy.store import backups, swap
from liftboy.store.writer import for_a_command


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="what 'liftboy backup' wrote")
    parser.add_argument("--dry-run", action="store_true", help="only say what would change")
    add_data(parser)


def run(args: argparse.Namespace) -> int:
    folder = data_folder(args.data)
    with for_a_command(folder) as writer:
        backups.pack_set_aside(folder)  # the file may be one that an earlier release set aside
        staging = backups.check(args.file, folder, str(args.file))
        try:
            found = preview(staging, folder)
            print("\n".join(_described(args.file, found)), flush=True)
            if args.dry_run:
                return 0
            former = swap.unused_place(folder, swap.BEFORE_RESTORE)
            writer.replace(staging, former)
        finally:
            swap.discard(staging)
        writer.check_and_rebuild()  # which writes the second copy, and packs the former store
    holds = found["holds"]
    print(
        f"Restored {counted(holds['games'], 'game')}, {counted(holds['players'], 'player')} "
        f"and {counted(holds['tags'], 'tag')}."
    )
    if former.exists():
        print(f"The former store is kept as {former}; restore that file to go back.")
    return 0


def _described(file: Path, found: Preview) -> Iterator[str]:
    if found["written"] is None:
        yield f"{file} does not say which box wrote it, or when."
    else:
        whose = "this box" if found["is_from_this_box"] else "another box"
        yield f"{file} was written {local_time(found['written'])} by {whose}, {found['box']}."
    if found["last_game"] is not None:
        yield f"Its latest game began {local_time(found['last_game'])}."
    if found["differences"] is None:
        yield "The present store cannot be read, so the two cannot be compared."
        return
    rows = [
        (kind.title(), change["now"], found["holds"][kind], change["lost"], change["changed"])
        for kind, change in found["differences"].items()
    ]
    yield columns([("", "Now", "Afterwards", "Lost", "Changed"), *rows])
