"""A TOML file whose mistakes are reported with their line number, which tomllib does not keep."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from liftboy.errors import BadLine, nearest

_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_HUGE_NUMBER = re.compile(r"= *(?:0[xob])?[0-9a-fA-F_]{100}")  # too long for Python to print
# Word processors and web pages put these in place of what TOML wants.
_TO_PLAIN_PUNCTUATION = str.maketrans("“”„‘’\xa0\u202f\u2009", '"""\'\'   ')
_SYNTAX_CURES = {
    "Invalid value": 'put words in quotes, as in bus = "i2c"; write true and false in lower case',
    "Invalid statement": "remove this line, or start it with # to make it a comment",
    "Cannot overwrite": "it is set twice; keep one",
    "Cannot declare": "keep one such heading, or for several readers write [[readers]] each time",
    "Cannot mutate": "it is set twice; keep one",
    "Expected '='": "write each setting as name = value, and start any other line with #",
    "Expected newline": "write one setting a line, words in quotes, numbers with no leading zero",
    "Unescaped": "write a name that has backslashes in single quotes",
    "Illegal character": "close the quotes on this line",
}


def _normalised(word: str) -> str:
    return re.sub(r"[-\s]+", "_", word.strip().lower())


def _check_limits(text: str) -> None:
    """tomllib's memory grows with the square of a dotted key, and `line` parses again and again."""
    size, settings = -1, 0  # there is one line end fewer than there are lines
    for number, line in enumerate(text.split("\n"), 1):
        size += len(line) + 1
        is_setting = line.strip() and not line.lstrip().startswith("#")
        settings += bool(is_setting)
        if size > 64 << 10 or settings > 500:
            raise BadLine(number, "the file is over 64 KiB or 500 settings; is it the right one?")
        if is_setting and line.count(".") > 50:
            raise BadLine(number, "this line has over 50 dots; write it as name = value")


@dataclass(frozen=True)
class Setting:
    """A value in the file, with the keys that lead to it and the whole file's text."""

    value: Any
    path: tuple[str | int, ...]
    text: str

    @classmethod
    def parse(cls, text: str) -> "Setting":
        text = text.translate(_TO_PLAIN_PUNCTUATION)
        _check_limits(text)
        if huge := _HUGE_NUMBER.search(text):
            raise BadLine(text.count("\n", 0, huge.start()) + 1, "this number is far too large")
        try:
            return cls(tomllib.loads(text), (), text)
        except (ValueError, RecursionError) as error:
            position = _POSITION.search(str(error))
            line = int(position[1]) if position and position[1] else text.rstrip().count("\n") + 1
            cause = _POSITION.sub("", str(error))
            cures = (cure for start, cure in _SYNTAX_CURES.items() if cause.startswith(start))
            cure = next(cures, "compare it with docs/configuration.md")
            raise BadLine(line, f"this is not TOML ({cause}); {cure}") from None

    @property
    def name(self) -> str:
        return next(key for key in reversed(self.path) if isinstance(key, str))

    @property
    def line(self) -> int:
        """The line on which this setting starts, found by parsing ever more of the file."""
        lines = self.text.split("\n")
        start = None
        for number, line in enumerate(lines, 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if start is None:
                start = number
            try:
                found = tomllib.loads("\n".join(lines[:number]))
            except ValueError:  # in the middle of a list
                continue
            if _contains_path(found, self.path):
                return start
            start = None
        return len(lines)

    def mistake(self, cause: str) -> BadLine:
        return BadLine(self.line, cause)

    def table(self, keys: Iterable[str], hints: Mapping[str, str]) -> dict[str, "Setting"]:
        """Its settings, whatever their letter case. `hints` has advice for misplaced keys."""
        if not isinstance(self.value, dict):
            raise self.mistake(
                f"'{self.name}' is a heading; write [{self.name}] above its settings"
            )
        known, found = list(keys), {}
        for written, value in self.value.items():
            key, setting = _normalised(written), Setting(value, (*self.path, written), self.text)
            if key not in known:
                place = f" under [{self.name}]" if self.path else ""
                cure = hints.get(key) or nearest(key, known)
                raise setting.mistake(f"there is no setting '{written}'{place}; {cure}")
            if key in found:
                raise setting.mistake(f"'{key}' is set twice; keep one")
            found[key] = setting
        return found

    def tables(self) -> list["Setting"]:
        """The items of a list. One table counts as a list of one."""
        if isinstance(self.value, dict):
            return [self]
        if not isinstance(self.value, list) or not all(isinstance(v, dict) for v in self.value):
            raise self.mistake(
                f"write [[{self.name}]] above the settings of each, or {self.name} = [] for none"
            )
        return [Setting(item, (*self.path, at), self.text) for at, item in enumerate(self.value)]

    def one_or_more(self, what: str) -> list["Setting"]:
        """The items of a list in square brackets, or else this value alone."""
        if not isinstance(self.value, list):
            return [self]
        if not self.value:
            raise self.mistake(f"'{self.name}' is an empty list; give it at least one {what}")
        return [Setting(item, self.path, self.text) for item in self.value]

    def string(self) -> str:
        if not isinstance(self.value, str):
            raise self.mistake(f"'{self.name}' must be text in quotes")
        return self.value.strip()

    def choice(self, choices: Iterable[str]) -> str:
        known, word = list(choices), _normalised(str(self.value))
        if word not in known:
            raise self.mistake(f"'{self.name}' cannot be '{self.value}'; {nearest(word, known)}")
        return word

    def flag(self) -> bool:
        return self.choice(("true", "false")) == "true"

    def number(self, prefixes: str = "") -> int:
        """A whole number, even in quotes or after a word that matches `prefixes`."""
        written = str(self.value).strip().lower()
        match = re.fullmatch(rf"(?:{prefixes}) ?(0x[0-9a-f]{{1,9}}|[0-9]{{1,9}})", written)
        if not match:
            raise self.mistake(f"'{self.name}' must be a whole number, not '{self.value}'")
        return int(match[1], 16 if match[1].startswith("0x") else 10)


def _contains_path(found: Any, path: tuple[str | int, ...]) -> bool:
    try:
        for key in path:
            found = found[key]
    except LookupError:
        return False
    return True
