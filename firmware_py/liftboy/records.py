"""A game as text: written in one form, and read as people type it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from liftboy.engine import spelling
from liftboy.engine.game import AnyGame, Ending
from liftboy.engine.installed import GAMES
from liftboy.engine.match import Match
from liftboy.engine.setup import Setup, Value
from liftboy.errors import BadInput, BadLine, nearest
from liftboy.textfile import errors_in_file, normalise, read_text

FORMAT = 1
_HEADINGS = ("game", "players", "option", "first", "headstart", "format")
# A line's first word may touch what follows, as in `arrow+`, or end in a colon.
_LINE = re.compile(r"([^\W\d_]*)\s*:?\s*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Record:
    """A game's set-up and moves, and the state that they lead to."""

    game: AnyGame
    setup: Setup
    moves: tuple[Any, ...]
    state: Any = field(compare=False, repr=False)

    @classmethod
    def of(cls, match: Match) -> "Record":
        return cls(match.game, match.setup, match.moves, match.state)

    def after(self, move: str) -> "Record":
        """This game with one more move, spelt as in a record."""
        parsed = read_move(self.game, move, self.setup.names)
        state = self.game.play_checked(self.state, parsed)
        return Record(self.game, self.setup, (*self.moves, parsed), state)

    @property
    def text(self) -> str:
        game, setup = self.game, self.setup
        lines = [f"game {game.name}", f"players {', '.join(setup.names)}"]
        lines += [
            f"option {option.name} {setup.options[option.name]}"
            for option in game.options
            if setup.options[option.name] != option.default
        ]
        lines.append(f"first {setup.first}")
        lines += [f"headstart {seat} {n}" for seat, n in sorted(setup.head_starts.items())]
        lines += map(game.write_move, self.moves)
        return "\n".join(lines) + "\n"

    @property
    def ending(self) -> Ending | None:
        return self.game.ending(self.state, len(self.moves))

    @property
    def summary(self) -> dict[str, Any]:
        """The object that `liftboy replay --json` prints."""
        ending = self.ending
        return {
            "game": self.game.name,
            "players": list(self.setup.names),
            "over": ending is not None,
            "winners": list(ending.winners) if ending else [],
            **self.game.summary(self.state),
        }


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    verb: str
    rest: str

    @property
    def words(self) -> list[str]:
        return _words(self.rest)


def _words(text: str) -> list[str]:
    return text.casefold().replace(",", " ").replace(";", " ").split()


def _split(text: str) -> tuple[str, str]:
    found = _LINE.fullmatch(text.partition("#")[0].strip())
    assert found  # both groups may be empty
    return found[1].casefold(), found[2]


@contextmanager
def _at(line: _Line) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadLine(line.number, str(error)) from None


def load_record(path: str | Path) -> Record:
    text = read_text(path)
    with errors_in_file(path):
        return read_record(text)


def read_record(text: str) -> Record:
    """Raises BadLine at the first line that is misspelt or illegal."""
    split = (
        _Line(number, line, *_split(line))
        for number, line in enumerate(normalise(text).split("\n"), 1)
    )
    lines = [line for line in split if line.verb or line.words]
    start = _find_start(lines)
    game = GAMES[lines[start].words[0]]
    end = next((i for i in range(start, len(lines)) if lines[i].verb not in _HEADINGS), len(lines))
    setup = _read_setup(game, lines[start + 1 : end], lines[min(end, len(lines) - 1)])
    state, moves = game.start(setup), []
    for line in lines[end:]:
        with _at(line):
            if line.verb in _HEADINGS:
                raise BadInput(
                    f"'{line.verb}' belongs above the first move, and a file holds one game"
                )
            moves.append(read_move(game, line.text, setup.names))
            state = game.play_checked(state, moves[-1])
    return Record(game, setup, tuple(moves), state)


def _find_start(lines: list[_Line]) -> int:
    """Everything above the `game` line is a title, except a later release's `format` line."""
    for line in lines:
        match line.verb, line.words:
            case "format", [word] if spelling.is_number(word) and int(word) > FORMAT:
                cause = f"this record has format {word}, from a newer liftboy; upgrade to read it"
                raise BadLine(line.number, cause)
    for index, line in enumerate(lines):
        if line.verb == "game" and len(line.words) == 1 and line.words[0] in GAMES:
            return index
    for line in reversed(lines):
        if line.verb == "game":
            name = line.rest[:30]
            raise BadLine(line.number, f"there is no game '{name}'; {nearest(name, list(GAMES))}")
    starts = " or ".join(f"'game {name}'" for name in GAMES)
    raise BadLine(lines[0].number if lines else 1, f"a record starts with the line {starts}")


def _read_setup(game: AnyGame, lines: list[_Line], following: _Line) -> Setup:
    options: dict[str, Value] = {}
    names: Sequence[str] = ()
    first: _Line | None = None
    head_starts: list[_Line] = []
    for line in lines:
        with _at(line):
            match line.verb, line.words:
                case "players", _ if not names:
                    names = game.setup(re.split("[,;]", line.rest.strip(",; \t"))).names
                case "option", [*name, value] if name:
                    option = game.option("-".join(name))
                    if option.name in options:
                        raise BadInput(f"option {option.name} is set twice; keep one line")
                    options[option.name] = option.read(value)
                case "option", _:
                    raise BadInput("write it as: option NAME VALUE")
                case "first", _ if first is None:
                    first = line
                case "headstart", _:
                    head_starts.append(line)
                case "format", words:
                    if words != [str(FORMAT)]:
                        raise BadInput(f"write it as: format {FORMAT}")
                case _:
                    raise BadInput(f"this is a second '{line.verb}' line; keep one")
    if not names:
        cause = "the players are missing; add a line like 'players Ana, Ben, Chloé' above the moves"
        raise BadLine(following.number, cause)
    setup = game.setup(names, options)
    if first is not None:
        with _at(first):
            setup = game.setup(names, options, spelling.seat(first.words, names))
    for line in head_starts:
        with _at(line):
            if len(line.words) < 2:
                raise BadInput("write it as: headstart SEAT N")
            *seat, amount = line.words
            setup = game.with_head_start(setup, spelling.seat(seat, names), spelling.number(amount))
    return setup


def read_move(game: AnyGame, text: str, names: Sequence[str]) -> Any:
    verb, rest = _split(text)
    words = _words(text.partition("#")[0])
    if not (words and words[0] in game.moves):  # such a verb may hold digits and hyphens
        words = [verb, *_words(rest)]
    move = game.read_move(words, names)
    if move is not None:
        return move
    verbs = list(dict.fromkeys(form.split()[0] for form in game.move_forms()))
    if words[0] in verbs:
        forms = [form for form in game.move_forms() if form.split()[0] == words[0]]
        raise BadInput(f"write it as: {', or '.join(forms)}")
    word = " ".join(words).strip()[:30].partition(" ")[0]
    raise BadInput(f"{game.title} has no move '{word}'; {nearest(word, verbs)}")
