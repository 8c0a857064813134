"""Errors that are told to a person in one message, never as a traceback."""

import sys
from contextlib import suppress


class LiftboyError(Exception):
    """The message names the cause and, where there is one, the cure."""

    exit_code = 1

    def __reduce__(self) -> tuple[object, ...]:
        """For pickle, which would hand the message to a subclass that takes other arguments."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class BadInput(LiftboyError):
    """A file, flag or move that cannot be accepted."""

    exit_code = 2


class BadLine(BadInput):
    """Bad input at a known line of a file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause


class DeviceError(LiftboyError):
    """A pin, bus, port or disk that does not work."""


class FirmwareBug(LiftboyError):
    """The simulator raises this where a real box would log the bug and play on."""


class Unwritable(BadInput):
    """An output file that the user named."""

    def __init__(self, target: object, error: OSError, cure: str = "name another place") -> None:
        missing = isinstance(error, FileNotFoundError)
        cause = "its folder does not exist" if missing else error.strerror
        super().__init__(f"cannot write {target}: {cause}; {cure}")


def complain(message: object) -> None:
    """On standard error, which is the journal for a service. A box plays on if that is broken."""
    if sys.stderr is None:  # closed; `print` would turn to standard output
        return
    with suppress(OSError):
        print(f"liftboy: {message}", file=sys.stderr, flush=True)


def nearest(word: str, choices: list[str]) -> str:
    """The end of a message about a misspelt word: the likely one, or else all of them."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), choices, n=1)
    return f"did you mean '{close[0]}'?" if close else f"use one of: {', '.join(choices)}"
