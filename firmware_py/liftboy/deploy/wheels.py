"""Builds wheels, and fetches those that they need on a Pi, with pip on any computer."""

import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Sequence
from importlib.metadata import Distribution, distributions
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

from liftboy.engine.installed import GROUP
from liftboy.errors import BadInput, LiftboyError

# Each Python of Raspberry Pi OS, with the minor version of its glibc: Bookworm's, and Trixie's.
SYSTEMS = {"3.11": 36, "3.13": 41}
OLDEST_GLIBC = 17
# Given a place for a package, pip asks no index for it. There, "liftboy" would be a stranger's.
NEVER_FETCH_LIFTBOY = "liftboy @ file:///no-package-may-require-liftboy\n"


def wheels_in(folder: Path) -> list[Path]:
    """Without the ._ files that macOS leaves on a card."""
    return sorted(folder.glob("[!.]*.whl"))


def package_of(wheel: Path) -> str:
    return parse_wheel_filename(wheel.name)[0]


def build(project: Path, folder: Path, constraint: str = NEVER_FETCH_LIFTBOY) -> Path:
    """Gives the wheel, in a folder that must have no other."""
    options = ("--no-deps", "--wheel-dir", folder, project.absolute())
    _pip("wheel", *options, job=f"build {project}", constraint=constraint)
    return wheels_in(folder)[0]


def game_wheel(given: Path, scratch: Path) -> Path:
    """The wheel of a game's folder, or the wheel that was given, if a Pi can play it."""
    if not given.exists():
        raise BadInput(f"there is no folder or file '{given}'")
    is_project = (given / "pyproject.toml").is_file() or (given / "setup.py").is_file()
    if not is_project and given.suffix != ".whl":
        raise BadInput(
            f"'{given}' is not a game's package; give the folder with its pyproject.toml, "
            "or a .whl file"
        )
    wheel = build(given, scratch) if is_project else given
    try:
        name, _, _, tags = parse_wheel_filename(wheel.name)
        zipfile.ZipFile(wheel).close()
        package = _metadata(wheel)
    except (InvalidWheelFilename, OSError, ValueError, zipfile.BadZipFile):
        raise BadInput(f"{wheel} is not a whole wheel under its own name; build it again") from None
    if name == "liftboy" or not package.entry_points.select(group=GROUP):
        raise BadInput(f"{given} holds no further game; see docs/own-game.md for how to make one")
    if not any(tag.platform == "any" or tag.platform.endswith(_machine()) for tag in tags):
        raise BadInput(f"{wheel.name} is built for another processor; give a wheel for aarch64")
    return wheel


def fetch_libraries(wheels: Sequence[Path], folder: Path) -> None:
    """Puts in the folder all that these wheels require, on each version of Raspberry Pi OS."""
    for python in SYSTEMS:
        with TemporaryDirectory() as scratch:
            for library in _fetch_for(python, wheels, Path(scratch)):
                shutil.copyfile(library, folder / library.name)


def _fetch_for(python: str, wheels: Sequence[Path], folder: Path) -> list[Path]:
    """pip reads conditions such as `sys_platform == "linux"` for the computer that it runs on,
    whatever --platform says. So we read them for the Pi, and ask again for what pip left out."""
    glibcs = range(SYSTEMS[python], OLDEST_GLIBC - 1, -1)
    platforms = [*(f"manylinux_2_{minor}" for minor in glibcs), "manylinux2014"]
    options = [f"--python-version={python}", "--implementation=cp", f"--dest={folder}"]
    options += [f"--platform={platform}_{_machine()}" for platform in platforms]
    wanted: set[Requirement] = set()
    while missing := _unmet(_required(python, [*wheels, *wheels_in(folder)]), folder) - wanted:
        wanted |= missing
        for earlier in wheels_in(folder):  # pip may now choose other versions
            earlier.unlink()
        _pip("download", *options, *sorted(map(str, wanted)), job="fetch the Pi's libraries")
    return wheels_in(folder)


def _required(python: str, wheels: Iterable[Path]) -> set[Requirement]:
    pi = {
        "os_name": "posix",
        "sys_platform": "linux",
        "platform_system": "Linux",
        "platform_machine": _machine(),
        "implementation_name": "cpython",
        "platform_python_implementation": "CPython",
        "python_version": python,
        "python_full_version": f"{python}.2",
        "extra": "",
    }
    required = set()
    for line in (line for wheel in wheels for line in _metadata(wheel).requires or ()):
        requirement = Requirement(line)
        applies = requirement.marker is None or requirement.marker.evaluate(pi)
        if applies and canonicalize_name(requirement.name) != "liftboy":
            requirement.marker = None
            required.add(requirement)
    return required


def _unmet(required: set[Requirement], folder: Path) -> set[Requirement]:
    versions = dict(parse_wheel_filename(wheel.name)[:2] for wheel in wheels_in(folder))

    def is_met(requirement: Requirement) -> bool:
        version = versions.get(canonicalize_name(requirement.name))
        return version is not None and requirement.specifier.contains(version, prereleases=True)

    return {requirement for requirement in required if not is_met(requirement)}


def _metadata(wheel: Path) -> Distribution:
    (package,) = distributions(path=[str(wheel)])
    return package


def _machine() -> str:
    """The project's virtual machine sets this, to get a card for its x86-64 guest."""
    return os.environ.get("LIFTBOY_TEST_MACHINE", "aarch64")


def _pip(*words: str | Path, job: str, constraint: str = NEVER_FETCH_LIFTBOY) -> None:
    if not find_spec("pip"):
        raise LiftboyError(f"this Python has no pip; run: {sys.executable} -m ensurepip")
    with TemporaryDirectory() as scratch:
        constraints = Path(scratch, "constraints.txt")
        constraints.write_text(constraint)
        # Not flags, since these must also reach the pip that fetches a folder's build tools.
        settings = {"PIP_ONLY_BINARY": ":all:", "PIP_CONSTRAINT": constraints.as_uri()}
        if words[0] == "wheel":  # newer versions of pip take only this one there
            settings["PIP_BUILD_CONSTRAINT"] = constraints.as_uri()
        done = subprocess.run(
            [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *words],
            env=os.environ | settings,
            capture_output=True,
            text=True,
            errors="replace",
        )
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-8:])
        raise LiftboyError(f"pip cannot {job}; check this computer's network. It says:\n{said}")
