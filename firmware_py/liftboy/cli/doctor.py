"""`liftboy doctor`: one line for each part of a box, and a cure under each fault."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from liftboy import doctor
from liftboy.cli import flags
from liftboy.cli.columns import counted
from liftboy.devices.config import Config, load_config
from liftboy.doctor import Finding, Verdict
from liftboy.engine.installed import LEFT_OUT
from liftboy.errors import DeviceError, LiftboyError
from liftboy.store import checking, lock


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_config(parser)
    flags.add_data(parser)


def run(args: argparse.Namespace) -> int:
    faults = 0
    for finding in _findings(load_config(args.config), flags.data_folder(args.data)):
        print(f"{finding.verdict:6}{finding.part:10}{finding.fact}", flush=True)
        if finding.cure:
            print(f"{'':16}→ {finding.cure}", flush=True)
        if finding.verdict is Verdict.FAULT:
            faults += 1
    if faults:
        found = counted(faults, "fault")
        raise DeviceError(f"{found}; mend the first, then run 'liftboy doctor' again")
    return 0


def _findings(config: Config, folder: Path) -> Iterator[Finding]:
    yield Finding(Verdict.OK, "wiring", str(config.path or "that of the reference box"))
    yield from doctor.examine(config.wiring, running=lock.in_use(folder))
    try:
        yield Finding(Verdict.OK, "store", checking.examine(folder))
    except LiftboyError as error:
        yield Finding.of_error("store", error)
    for why in LEFT_OUT.values():
        fact, _, cure = why.rpartition("; ")
        yield Finding(Verdict.FAULT, "game", fact, cure)
