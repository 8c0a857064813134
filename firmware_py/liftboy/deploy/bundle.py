"""Gathers a bundle: all that install.sh needs to install this liftboy with no network.

It has `wheels/`, `hardware/pi/` and `release.json`. A card has one, and so has an update file.
"""

import base64
import hashlib
import json
import shutil
import time
import zipfile
from collections.abc import Sequence
from dataclasses import asdict
from importlib.metadata import distribution
from pathlib import Path

from liftboy import __version__
from liftboy.deploy import wheels
from liftboy.update_report import Release

HERE = Path(__file__).resolve().parent
# Only a wheel has the Pi's files inside the package. A clone has them in hardware/pi.
PACKAGED_FILES = HERE / "pi"
# What pip adds to a package's metadata when it installs it.
PIPS_OWN = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")


def gather(folder: Path, games: Sequence[Path] = ()) -> None:
    """Fills a new folder. The wheels of `games` are not copied, but their libraries are."""
    (folder / "wheels").mkdir(parents=True)
    if PACKAGED_FILES.is_dir():
        own, pi_files = _repack(folder / "wheels"), PACKAGED_FILES
    else:
        clone = HERE.parents[2]
        own, pi_files = wheels.build(clone, folder / "wheels", constraint=""), clone / "hardware/pi"
    (folder / "hardware/pi").mkdir(parents=True)
    for file in filter(Path.is_file, pi_files.iterdir()):
        shutil.copyfile(file, folder / "hardware/pi" / file.name)
    wheels.fetch_libraries([own, *games], folder / "wheels")
    release = Release(__version__, int(time.time()))
    (folder / "release.json").write_text(json.dumps(asdict(release)), "utf-8")


def _repack(folder: Path) -> Path:
    """pip keeps no wheel of what it has installed, so this makes it again from the files."""
    package = distribution("liftboy")
    name = f"liftboy-{package.version}"
    wheel, record = folder / f"{name}-py3-none-any.whl", f"{name}.dist-info/RECORD"
    lines = [f"{record},,\n"]
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in package.files or ():
            if file.parts[0] == ".." or file.suffix == ".pyc" or file.name in PIPS_OWN:
                continue
            content = file.read_binary()
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
            archive.writestr(str(file), content)
            lines.append(f"{file},sha256={digest.decode()},{len(content)}\n")
        archive.writestr(record, "".join(lines))
    return wheel
