"""`liftboy sim`: the only place where the firmware names the simulator."""

import argparse
from pathlib import Path

from liftboy.cli.flags import add_data, data_folder, whole_number
from liftboy.errors import BadInput
from liftboy.records import load_record
from liftboy.ui.language import LANGUAGES
from liftboy_sim.kits import Kit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    way = parser.add_mutually_exclusive_group()
    way.add_argument(
        "--script", metavar="FILE", help="play a script (- for standard input), with no page"
    )
    way.add_argument(
        "--serve-reader", metavar="HEX", help="serve a PN532 with this tag on it, on a pty"
    )
    way.add_argument("--port", type=whole_number(0, 65535), metavar="N", help="the page's port")
    parser.add_argument("--no-browser", action="store_true", help="print the page's URL only")
    parser.add_argument("--lan", action="store_true", help="let real phones on this network join")
    parser.add_argument(
        "--box-only", action="store_true", help="show no table, for play beside a real board"
    )
    parser.add_argument(
        "--from", dest="record", type=Path, metavar="RECORD", help="start inside this game"
    )
    kits = [kit.value for kit in Kit]
    parser.add_argument(
        "--tags", choices=kits, default="all", help="the enrolled pieces (default: all)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="for the same rolls each time")
    parser.add_argument("--lang", choices=list(LANGUAGES), help="the box's language")
    parser.add_argument("--voice", action="store_true", help="print what the box says aloud")
    parser.add_argument(
        "--new-box", action="store_true", help="start with the welcome, and with the guide on"
    )
    add_data(parser)


def run(args: argparse.Namespace) -> int:
    if (args.lan or args.box_only) and (args.script, args.serve_reader) != (None, None):
        raise BadInput(
            "--lan and --box-only are for the page; drop them, or --script and --serve-reader"
        )
    if args.serve_reader is not None:
        from liftboy_sim.serve_reader import serve_reader

        return serve_reader(args.serve_reader)
    if args.script == "-" and str(args.record) == "-":
        raise BadInput("--script and --from cannot both read standard input; put one in a file")
    from liftboy_sim.simulator import Start

    scripted = args.script is not None
    start = Start(
        record=load_record(args.record) if args.record else None,
        tags=Kit(args.tags),
        seed=0 if scripted and args.seed is None else args.seed,
        language=args.lang,
        data=None if scripted and args.data is None else data_folder(args.data),
        new_box=args.new_box,
    )
    if scripted:
        from liftboy_sim.script import run_script

        return run_script(args.script, start, voice=args.voice)
    from liftboy_sim.web.server import serve

    return serve(
        start,
        port=args.port,
        browser=not args.no_browser,
        lan=args.lan,
        voice=args.voice,
        box_only=args.box_only,
    )
