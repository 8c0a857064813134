"""What a maker would download: liftboy's source and its wheels, on a disk for the guest."""

import sys
import tarfile
import tomllib
from functools import partial
from pathlib import Path

from vm.host import PROJECT, Cache, run

EXAMPLES = "examples"
INSTALLED_PARTS = ("pyproject.toml", "README.md", "LICENSE", "firmware_py", "sim", "hardware/pi")
GUEST_PYTHON = "3.13"
GUEST_GLIBC_MINOR = 41


def source_files() -> list[Path]:
    """The working tree's, with changes and new files that are not committed yet."""
    listing = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    names = run("git", *listing, *INSTALLED_PARTS, folder=PROJECT).split("\0")
    return sorted({PROJECT / name for name in names if (PROJECT / name).is_file()})


def pack(cache: Cache, disk: Path, commit: str | None = None) -> None:
    """Writes a tar file with `liftboy/` and `wheels/`, from that commit or the working tree."""
    if commit:
        archive = ("archive", "--prefix=liftboy/", "--output", disk, commit)
        run("git", *archive, *INSTALLED_PARTS, folder=PROJECT)
        project = run("git", "show", f"{commit}:pyproject.toml", folder=PROJECT)
    else:
        with tarfile.open(disk, "w") as tar:
            for path in source_files():
                tar.add(path, f"liftboy/{path.relative_to(PROJECT)}")
        project = (PROJECT / "pyproject.toml").read_text("utf-8")
    settings = tomllib.loads(project)
    requirements = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    wheels = cache.get("wheels", [GUEST_PYTHON, *requirements], partial(_download, requirements))
    with tarfile.open(disk, "a") as tar:
        tar.add(wheels, "wheels")
        tar.add(PROJECT / EXAMPLES, f"liftboy/{EXAMPLES}")


def _download(requirements: list[str], folder: Path) -> None:
    """From whichever index the host's pip is set to."""
    platforms = [f"manylinux_2_{minor}" for minor in range(17, GUEST_GLIBC_MINOR + 1)]
    run(
        *(sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--dest", folder),
        f"--python-version={GUEST_PYTHON}",
        *(f"--platform={platform}_x86_64" for platform in ("manylinux2014", *platforms)),
        *requirements,
    )
