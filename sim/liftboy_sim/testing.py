"""The table that a test plays at: the words of an evening, over the simulator."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn, Self

from liftboy.engine import spelling
from liftboy.engine.luck import Luck
from liftboy.engine.setup import checked_name
from liftboy.engine.view_json import view_json
from liftboy.errors import BadInput, BadLine, nearest
from liftboy.records import Record, read_record
from liftboy.ui.language import LANGUAGES
from liftboy_sim import menus
from liftboy_sim.kits import Kit
from liftboy_sim.simulator import Parts, Simulator, Start

_NAMES = ("Ana", "Ben", "Chloé", "Dan", "Élise", "Finn")


@dataclass(frozen=True)
class Screen:
    """The strings on the OLED at one moment."""

    text: tuple[str, ...]

    def says(self, words: str) -> bool:
        return any(words in line for line in self.text)

    def __repr__(self) -> str:
        return f"<screen: {' | '.join(self.text) or 'dark'}>"


class Summary:
    """A record's summary, with its keys as attributes that cannot be set."""

    def __init__(self, summary: Mapping[str, object]) -> None:
        vars(self).update(summary)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"this game's state has no '{name}'; {nearest(name, [*vars(self)])}")

    def __setattr__(self, name: str, _value: object) -> NoReturn:
        raise AttributeError(f"'{name}' cannot be set; play on, or give table.start more moves")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Summary) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<state: {vars(self)}>"


@dataclass
class _LoadedDie:
    next_pips: int | None = None
    # By the game's seed and the turn, so that a roll is the same after an undo or a power cut.
    rolled: dict[tuple[int, int], int] = field(default_factory=dict)


@dataclass(frozen=True)
class _LoadedLuck(Luck):
    die: _LoadedDie

    def roll(self, turn: int) -> int:
        die = self.die
        if die.next_pips:
            die.rolled[self.seed, turn], die.next_pips = die.next_pips, None
        return die.rolled.get((self.seed, turn)) or super().roll(turn)


class Table:
    """A box and its pieces, on a clock that jumps. Until `start`, it shows its main menu.

    Any action raises FirmwareBug if the firmware hits a bug, and BadInput if it is misspelt.
    """

    def __init__(self) -> None:
        self._switched_on: Simulator | None = None
        self._die = _LoadedDie()

    def start(
        self,
        game: str | None = None,
        players: int | Sequence[str] = 3,
        moves: str | Iterable[str] = "",
        *,
        tags: str = "all",
        seed: int = 0,
        language: str | None = None,
        **options: str | int,
    ) -> None:
        """Brings a new box, inside that game after those moves, or else at its main menu."""
        if game is None and (moves or options):
            raise BadInput('moves and options need a game, as in table.start("blackout", swaps=2)')
        _require_one_of(tags, list(Kit), "kit of tags")
        if language is not None:
            _require_one_of(language, list(LANGUAGES), "language")
        record = None if game is None else _record(record_text(game, players, moves, **options))
        self._switch_on(Start(record, Kit(tags), seed, language), Parts())

    def press(self, *buttons: str | int) -> None:
        """One after the other: ok, back, left, right, or a colour by its name or number."""
        if not buttons:
            raise BadInput('name a button, as in table.press("ok")')
        for button in buttons:
            self.do(f"press {_button(button)}")

    def hold(self, button: str | int) -> None:
        self.do(f"hold {_button(button)}")

    def wait(self, seconds: float) -> None:
        self.do(f"wait {seconds}")

    def call(self, colour: str) -> None:
        """The Confuser presses that colour."""
        if self.state.game != "blackout":
            raise BadInput("colours are called only in Blackout; use table.press for a button")
        self.press(spelling.colour(str(colour).casefold()).number)

    def tap_disc(self, colour: str) -> None:
        self.do(f"tap disc {colour}")

    def tap_lift(self, passenger: int) -> None:
        self.do(f"tap lift {passenger}")

    def tap_card(self, colour: str | int, passenger: int) -> None:
        """A card of that colour's set. After `start`, the colour's number is also its seat's."""
        self.do(f"tap card {colour} {passenger}")

    def cut_power(self) -> None:
        """The box boots again at once."""
        self.do("powercut")

    def choose(self, *labels: str) -> None:
        """In each menu in turn, the first entry that holds these words."""
        for label in labels:
            menus.choose(self._simulator, label)

    def next_roll(self, pips: int) -> None:
        """The box's die shows this face the next time that it is rolled."""
        if type(pips) is not int or pips not in range(1, 7):
            raise BadInput(f"a die has no face {pips!r}; use a number from 1 to 6")
        record = self.record
        if record and record.setup.options.get("die") == "table":
            raise BadInput(f"this game uses a real die; give its face with table.press({pips})")
        self._die.next_pips = pips

    def do(self, lines: str) -> None:
        """Plays the actions of a script, one to a line or with semicolons between them."""
        for line in _split(lines):
            self._play(line)

    @property
    def record(self) -> Record | None:
        """None outside a game."""
        return self._simulator.record

    @property
    def state(self) -> Summary:
        """The keys of `record.summary`, as attributes."""
        if self.record is None:
            raise BadInput(f"no game is in play, so start or resume one; {self.screen}")
        return Summary(self.record.summary)

    @property
    def screen(self) -> Screen:
        return Screen(self._simulator.text)

    def view(self, seat: int | None = None) -> dict[str, Any] | None:
        """The public view or that seat's own, as a script prints it. None outside a game."""
        view = self._simulator.view(seat)
        box = self._simulator.runtime.box
        return None if view is None else view_json(view, box.language, box.piece_names)

    def last_screen(self) -> str:
        """For the report of a failed test."""
        return "\n".join(self._switched_on.text) if self._switched_on else ""

    def close(self) -> None:
        if self._switched_on:
            self._switched_on.close()
            self._switched_on = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return "table"

    @property
    def _simulator(self) -> Simulator:
        if self._switched_on is None:
            self.start()
        assert self._switched_on
        return self._switched_on

    def _switch_on(self, start: Start, parts: Parts) -> None:
        self.close()
        self._die.rolled.clear()
        parts = replace(parts, game_luck=lambda seed: _LoadedLuck(seed, self._die))
        self._switched_on = Simulator(start, parts)

    def _play(self, line: str) -> None:
        self._simulator.do(line)


def record_text(
    game: str,
    players: int | Sequence[str] = 3,
    moves: str | Iterable[str] = "",
    **options: str | int,
) -> str:
    lines = [f"game {game}", f"players {', '.join(_names(players))}"]
    lines += [f"option {name.replace('_', '-')} {value}" for name, value in options.items()]
    return "\n".join([*lines, *(_split(moves) if isinstance(moves, str) else moves)])


def _names(players: int | Sequence[str]) -> Sequence[str]:
    if isinstance(players, int) and 1 <= players <= len(_NAMES):
        return _NAMES[:players]
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise BadInput(
            f"players cannot be {players!r}; give a number from 1 to {len(_NAMES)}, "
            'or names as in ["Ana", "Ben"]'
        )
    return [checked_name(name) for name in players]


def _record(text: str) -> Record:
    """The test never sees this text, so an error quotes the line in place of its number."""
    try:
        return read_record(text)
    except BadLine as error:
        raise BadInput(f"'{text.splitlines()[error.line - 1]}': {error.cause}") from None


def _split(lines: str) -> list[str]:
    """Comments go first, because they may hold a semicolon."""
    uncommented = [line.partition("#")[0] for line in lines.splitlines()]
    return [part.strip() for line in uncommented for part in line.split(";") if part.strip()]


def _button(button: str | int) -> str | int:
    """As a script spells it."""
    word = str(button).casefold()
    return spelling.colour(word).number if spelling.is_colour(word) else button


def _require_one_of(value: str, choices: list[str], what: str) -> None:
    if value not in choices:
        raise BadInput(f"there is no {what} {value!r}; use one of: {', '.join(choices)}")
