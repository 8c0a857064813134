"""What a maker would download: liftboy's source and its wheels, and a disk for the guest."""

import shutil
import sys
import tarfile
import tempfile
import tomllib
from functools import partial
from pathlib import Path

from vm.host import PROJECT, Cache, run
from vm.processors import Processor

EXAMPLES = "examples"
INSTALLED_PARTS = ("pyproject.toml", "README.md", "LICENSE", "firmware_py", "sim", "hardware/pi")
GUEST_PYTHON = "3.13"
GUEST_GLIBC_MINOR = 41


def source_files() -> list[Path]:
    """The working tree's, with changes and new files that are not committed yet."""
    listing = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    names = run("git", *listing, *INSTALLED_PARTS, folder=PROJECT).split("\0")
    return sorted({PROJECT / name for name in names if (PROJECT / name).is_file()})


def copy_source(folder: Path, commit: str | None) -> None:
    """Fills a new folder from that commit or the working tree."""
    shutil.copytree(PROJECT / EXAMPLES, folder / EXAMPLES)
    if commit:
        archive = folder / "source.tar"
        run("git", "archive", "--output", archive, commit, *INSTALLED_PARTS, folder=PROJECT)
        run("tar", "-xf", archive, folder=folder)
        archive.unlink()
        return
    for path in source_files():
        copy = folder / path.relative_to(PROJECT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)


def pack(cache: Cache, processor: Processor, disk: Path, commit: str | None) -> None:
    """Writes a tar file with `liftboy/` and `wheels/`, for install.sh."""
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(disk, "w") as tar:
        source = Path(scratch, "liftboy")
        copy_source(source, commit)
        settings = tomllib.loads((source / "pyproject.toml").read_text("utf-8"))
        wanted = settings["build-system"]["requires"] + settings["project"]["dependencies"]
        download = partial(_download, processor, wanted)
        tar.add(source, "liftboy")
        tar.add(cache.get("wheels", [processor.name, GUEST_PYTHON, *wanted], download), "wheels")


def _download(processor: Processor, requirements: list[str], folder: Path) -> None:
    """From whichever index the host's pip is set to."""
    platforms = [f"manylinux_2_{minor}" for minor in range(17, GUEST_GLIBC_MINOR + 1)]
    run(
        *(sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--dest", folder),
        f"--python-version={GUEST_PYTHON}",
        *(f"--platform={platform}_{processor.name}" for platform in ("manylinux2014", *platforms)),
        *requirements,
    )
