"""Flags that several subcommands share."""

import argparse
import math
import os
from collections.abc import Callable
from pathlib import Path

from liftboy.errors import BadInput


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help="the wiring (default: $LIFTBOY_CONFIG, or /etc/liftboy.toml if it exists)",
    )


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        help="the store's folder (default: $LIFTBOY_DATA, or this system's data folder)",
    )


def add_key(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--key",
        type=Path,
        metavar="FILE",
        help="the private SSH key that signs updates (default: one that 'liftboy card' makes)",
    )


def data_folder(given: Path | None) -> Path:
    if given is None and os.environ.get("LIFTBOY_DATA"):
        given = Path(os.environ["LIFTBOY_DATA"])
    if given is None:
        from platformdirs import user_data_path

        return user_data_path("liftboy", appauthor=False)
    if os.path.isfile(given):  # noqa: PTH113 - Path.is_file raises if a parent is unreadable
        raise BadInput(f"{given} is a file; --data takes the folder that holds the store")
    return given


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """An argparse type for a whole number within bounds."""

    def convert(word: str) -> int:
        try:
            number = int(word)
        except ValueError:
            number = least - 1
        if number < least or (most is not None and number > most):
            bounds = f"{least} or more" if most is None else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"'{word}' is not a whole number {bounds}")
        return number

    return convert


def seconds(word: str) -> float:
    try:
        number = float(word)
    except ValueError:
        number = 0
    if not 0 < number < math.inf:
        raise argparse.ArgumentTypeError(f"'{word}' is not a number of seconds above 0")
    return number
