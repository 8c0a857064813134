"""The part of install.sh that handles further games. It runs on the Python of one release.

`kept` is a folder with the wheel of each added game. This file changes only that folder and its
own release, and install.sh gives it copies of both, so a failure here cannot reach the box.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from importlib.metadata import Distribution, distributions
from pathlib import Path

GROUP = "liftboy.games"
LIBRARIES = sysconfig.get_path("purelib")
LOAD_SECONDS = 120
# Given a place for a package, pip asks no index for it, however it came by the name.
# liftboy is not on PyPI, so whatever had that name there would be a stranger's.
NEVER_FETCH_LIFTBOY = "liftboy @ file:///no-package-may-require-liftboy\n"
# Loads the games as the box does, and prints the names of those in one package.
LOAD = f"""
import sys
from importlib.metadata import distribution
from liftboy.engine import installed
if installed.LEFT_OUT:
    sys.exit(1)
installed.piece_sets()
entries = distribution(sys.argv[1]).entry_points.select(group="{GROUP}")
names = [entry.load()().name for entry in entries]
print("\\n" + " ".join(names))
"""


class Failure(Exception):
    """Why a game cannot be added or removed."""


def package_name(requirement: str) -> str:
    """The name that a requirement starts with, spelt as pip compares names."""
    name = re.split(r"[^\w.-]", requirement.strip())[0]
    return re.sub(r"[-_.]+", "-", name).lower()


def package_of(wheel: Path) -> str:
    return package_name(wheel.name.split("-")[0])


def games_in(package: Distribution) -> list[str]:
    return [entry.name for entry in package.entry_points.select(group=GROUP)]


def installed() -> dict[str, Distribution]:
    return {package_name(package.name): package for package in distributions(path=[LIBRARIES])}


class Wheel:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with zipfile.ZipFile(path) as archive:
                self.files = archive.namelist()
            (self.package,) = distributions(path=[str(path)])
        except (OSError, ValueError, zipfile.BadZipFile) as error:
            raise Failure(f"{path.name} is not a whole wheel. Build or copy it again") from error
        self.name = package_name(self.package.name)
        self.games = games_in(self.package)

    def __str__(self) -> str:
        return f"{', '.join(self.games)} ({self.name} {self.package.version})"


def wheels_in(kept: Path) -> list[Path]:
    return sorted(kept.glob("*.whl"))


def pip(*words: str | Path, or_else: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        constraints = Path(folder, "constraints.txt")
        constraints.write_text(NEVER_FETCH_LIFTBOY)
        # Not flags, since these must also reach the pip that fetches a folder's build tools.
        settings = {
            "PIP_CONSTRAINT": constraints.as_uri(),
            "PIP_ONLY_BINARY": ":all:",
            "PIP_NO_CACHE_DIR": "1",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        }
        if words[0] == "wheel":  # newer versions of pip take only this one there
            settings["PIP_BUILD_CONSTRAINT"] = constraints.as_uri()
        command = [sys.executable, "-I", "-m", "pip", "--quiet", *words]
        if subprocess.run(command, env=os.environ | settings).returncode:
            raise Failure(or_else)


def build(source: Path, scratch: Path) -> Path:
    """Builds in a copy, so that no files of root's are left in the maker's folder."""
    copy, built = scratch / "source", scratch / "built"
    unwanted = shutil.ignore_patterns(".venv", "venv", "__pycache__")
    shutil.copytree(source, copy, ignore=unwanted, ignore_dangling_symlinks=True)
    cure = "Building needs a network, and build tools that do not include liftboy"
    pip(
        "wheel", "--no-deps", "--wheel-dir", built, copy, or_else=f"{source} does not build. {cure}"
    )
    return wheels_in(built)[0]


def refuse_a_clash(wheel: Wheel) -> None:
    """pip would overwrite another package without a word."""
    others = installed()
    if wheel.name == "liftboy" or (wheel.name in others and not games_in(others[wheel.name])):
        raise Failure(f"the box needs its own package '{wheel.name}'. Give the game another name")
    others.pop(wheel.name, None)
    for name, package in others.items():
        shared = set(map(str, package.files or ())).intersection(wheel.files)
        if shared:
            raise Failure(f"the package '{name}' has a file {min(shared)} too. Rename the game's")


def install(wheel: Wheel) -> list[str]:
    """Installs the wheel and what it requires, and gives the names of its games."""
    refuse_a_clash(wheel)
    # Naming what liftboy and the other games require keeps pip from replacing any of it.
    others = [p for name, p in installed().items() if games_in(p) and name != wheel.name]
    required = [line for package in (wheel.package, *others) for line in package.requires or ()]
    required = [line for line in required if package_name(line) != "liftboy"]
    if wheel.package.requires and required:
        why = (
            "its libraries cannot be installed. They need a network, must come as wheels, "
            "must suit liftboy and the other games, and may not require liftboy"
        )
        pip("install", "--no-warn-conflicts", "--no-warn-script-location", *required, or_else=why)
    alone = ("--no-deps", "--no-index", "--force-reinstall", "--no-warn-script-location")
    pip("install", *alone, wheel.path, or_else="pip refuses its wheel, for the reason above")
    try:
        command = [sys.executable, "-I", "-c", LOAD, wheel.name]
        said = subprocess.check_output(command, text=True, timeout=LOAD_SECONDS)
    except subprocess.SubprocessError as error:
        uninstall(wheel.name)
        raise Failure("the games do not all load with it") from error
    return said.splitlines()[-1].split()  # a game may print too


def uninstall(package: str) -> None:
    if package in installed():
        pip("uninstall", "--yes", package, or_else=f"pip cannot uninstall {package}")


def add(kept: Path, given: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(given).absolute()
        wheel = Wheel(build(source, Path(scratch)) if source.is_dir() else source)
        if not wheel.games:
            raise Failure(f"{given} holds no game: it has no entry point in the group {GROUP}")
        for game in install(wheel):
            print(f"Checking {game}.", flush=True)
            if subprocess.run([Path(sys.prefix, "bin/liftboy"), "check-game", game]).returncode:
                raise Failure(f"{game} fails 'liftboy check-game', for the reason above")
        for path in wheels_in(kept):
            if package_of(path) == wheel.name:
                path.unlink()
        shutil.copyfile(wheel.path, kept / wheel.path.name)


def find(kept: Path, name: str) -> Path:
    """The wheel of a game, by the name of its package or its own."""
    for path in wheels_in(kept):
        if package_of(path) == package_name(name):
            return path
    wheels = {game: path for path in wheels_in(kept) for game in Wheel(path).games}
    if name.lower() not in wheels:
        added = ", ".join(wheels) or "none"
        raise Failure(f"no game '{name}' was added to this box. Added games: {added}")
    return wheels[name.lower()]


def remove(kept: Path, name: str) -> None:
    path = find(kept, name)
    uninstall(package_of(path))
    path.unlink()


def install_all(kept: Path) -> None:
    """Into a new release. No game may stop an upgrade, and one that fails keeps its wheel."""
    for path in wheels_in(kept):
        name = path.name
        try:
            wheel = Wheel(path)
            name = str(wheel)
            install(wheel)
        except Failure as failure:
            warning = f"Warning: the game {name} is left out: {failure}."
            print(warning, "Add it again once that is mended, or remove it.", file=sys.stderr)


def show(kept: Path) -> None:
    wheels = [Wheel(path) for path in wheels_in(kept)]
    for wheel in wheels:
        print(wheel if wheel.name in installed() else f"{wheel}: left out of this release")
    if not wheels:
        print("No games have been added.")


def main(job: str, kept: str, argument: str = "") -> None:
    match job:
        case "add":
            add(Path(kept), argument)
        case "find":
            find(Path(kept), argument)
        case "remove":
            remove(Path(kept), argument)
        case "install-all":
            install_all(Path(kept))
        case "list":
            show(Path(kept))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except (Failure, OSError) as failure:
        sys.exit(f"install.sh: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
