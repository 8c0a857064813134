"""`liftboy new-game`: makes a package with a small, whole game, to change into one's own."""

import argparse
import re
import shlex
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from liftboy.engine.installed import GAMES, GROUP, NAME_PATTERN, NAME_RULE
from liftboy.errors import BadInput, Unwritable

_PROJECT = """\
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "liftboy-{name}"
version = "1.0"
requires-python = ">=3.11"
# Do not list liftboy here. It is not on PyPI, so pip would fetch nothing, or a stranger's package.
dependencies = []

[project.entry-points."{group}"]
{name} = "{package}:{game_class}"

[tool.hatch.build.targets.wheel]
packages = ["{package}"]
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", type=str.lower, help="as its records will spell it")
    parser.add_argument("--dir", type=Path, help="the folder to make (default: NAME, here)")


def run(args: argparse.Namespace) -> int:
    name, folder = args.name, args.dir or Path(args.name)
    if not re.fullmatch(NAME_PATTERN, name):
        raise BadInput(f"a game cannot be called '{name[:30]}'; use {NAME_RULE}")
    words = [word.capitalize() for word in re.split("[-_]", name)]
    package, game_class = f"liftboy_{name.replace('-', '_')}", f"{''.join(words)}Game"
    if name in GAMES or find_spec(package):
        raise BadInput(f"the name '{name}' is taken by something installed; choose another")
    source = (files("liftboy.authoring") / "template.py").read_text(encoding="utf-8")
    own = {"TemplateGame": game_class, '"template"': f'"{name}"', "Template": " ".join(words)}
    source = re.sub("|".join(own), lambda found: own[found[0]], source)
    project = _PROJECT.format(name=name, group=GROUP, package=package, game_class=game_class)
    try:
        if folder.exists() and any(folder.iterdir()):
            raise BadInput(f"{folder} is not empty; name a new folder with --dir")
        (folder / package).mkdir(parents=True)
        (folder / package / "__init__.py").write_text(source, encoding="utf-8")
        (folder / "pyproject.toml").write_text(project, encoding="utf-8")
    except OSError as error:
        raise Unwritable(folder, error, "name another folder with --dir") from None
    print(f"The game is in {folder / package / '__init__.py'}. To install, check and play it:\n")
    print(f"  pip install -e {shlex.quote(str(folder.resolve()))}")
    print(f"  liftboy check-game {name}\n  liftboy sim")
    return 0
