"""`python -m vm`: builds the image if need be, and runs scenarios on it."""

import argparse
import shutil
import signal
import sys
import time
from pathlib import Path

from platformdirs import user_cache_path

from vm.host import PROJECT, Cache, Failure, require_programs, run
from vm.lab import Lab
from vm.processors import PROCESSORS, X86_64
from vm.scenarios import QUICK, SCENARIOS


def parse_arguments() -> argparse.Namespace:
    listing = "\n".join(f"  {name:16}{scenario.__doc__}" for name, scenario in SCENARIOS.items())
    parser = argparse.ArgumentParser(
        prog="python -m vm",
        description="Runs the box on a real Linux kernel. See docs/vm.md.",
        epilog=f"scenarios:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="SCENARIO", help=f"by default: {' '.join(QUICK)}")
    add("--all", action="store_true", help="run every scenario")
    add("--commit", help="test this commit, in place of the working tree")
    add("--processor", choices=PROCESSORS, default=X86_64.name, help="the guest's (%(default)s)")
    add("--minutes", type=float, default=10.0, help="the length of the scenario 'busy' (10)")
    add("--cache", type=Path, default=user_cache_path("liftboy-vm"), help="default: %(default)s")
    args = parser.parse_args()
    for name in args.names:
        if name not in SCENARIOS:
            parser.error(f"there is no scenario '{name}'; use one of: {', '.join(SCENARIOS)}")
    if args.all and args.names:
        parser.error("name scenarios or give --all, but not both")
    if not args.minutes > 0:
        parser.error("--minutes must be more than 0")
    return args


def run_scenarios(lab: Lab, names: list[str]) -> list[str]:
    """Gives those that failed."""
    failed = []
    for name in names:
        print(f"{name}: {SCENARIOS[name].__doc__}", flush=True)
        start = time.monotonic()
        try:
            SCENARIOS[name](lab)
        except Failure as failure:
            print(f"  FAILED: {failure}", flush=True)
            failed.append(name)
            lab.keep_evidence(name)
            if name == QUICK[0]:  # the others need its card
                break
        else:
            print(f"  passed in {time.monotonic() - start:.0f} s", flush=True)
    return failed


def main() -> int:
    args = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that QEMU is ended too
    try:
        processor = PROCESSORS[args.processor]
        require_programs(processor)
        commit = args.commit and run("git", "rev-parse", "--verify", args.commit, folder=PROJECT)
        lab = Lab(Cache(args.cache), processor, commit and commit.strip(), args.minutes)
    except Failure as failure:
        print(f"vm: {failure}", file=sys.stderr)
        return 2
    try:
        failed = run_scenarios(lab, list(SCENARIOS if args.all else args.names or QUICK))
    finally:
        lab.unplug()
    if failed:
        print(f"Failed: {' '.join(failed)}. The last screens and the log are in {lab.results}")
        return 1
    shutil.rmtree(lab.results)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
