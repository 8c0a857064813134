"""What a family calls its own pieces, where that is not what the box calls them.

A game puts a `PieceName` wherever it names such a piece. The family's name takes its place only
when the words are translated, so no position, record or tag ever holds it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from liftboy.events import Colour
from liftboy.words import NO_BREAK, Text, Words


@dataclass(frozen=True, kw_only=True)
class PieceName(Text):
    group: str  # the key of its `Renamable`
    face: Colour | int
    with_number: bool = False  # the family's name follows the piece's number

    @property
    def key(self) -> str:
        """As the store spells it."""
        return f"{self.group} {self.face}"


@dataclass(frozen=True)
class Renamable:
    """Pieces that a family may name, or, if their faces are numbers, know by those alone."""

    key: str  # as a script and the store spell it
    title: Words
    usual_names: Mapping[Colour, Words] | Mapping[int, Words]

    @property
    def has_numbers(self) -> bool:
        return all(isinstance(face, int) for face in self.usual_names)

    @property
    def names(self) -> list[PieceName]:
        return [self.name(face, usual) for face, usual in self.usual_names.items()]

    def name(self, face: Colour | int, usual: Words, *, with_number: bool = False) -> PieceName:
        """It reads as `usual` until the family says otherwise."""
        values = (("_0", usual),)
        return PieceName("{_0}", values, group=self.key, face=face, with_number=with_number)


@dataclass(frozen=True)
class OwnNames:
    """A family's choices. They can be hashed, because translations are cached."""

    typed: frozenset[tuple[str, str]] = frozenset()  # each name, after the key of its piece
    numbers_only: frozenset[str] = frozenset()  # the groups that go without names

    def typed_for(self, name: PieceName) -> str | None:
        return dict(self.typed).get(name.key)

    def is_renamed(self, words: Words) -> bool:
        """Whether these words show as a name that the family has typed."""
        if not isinstance(words, PieceName) or words.group in self.numbers_only:
            return False
        return self.typed_for(words) is not None

    def instead_of(self, words: Words) -> str | None:
        """None where the box's own name stands, and so its picture too."""
        if not isinstance(words, PieceName):
            return None
        if words.group in self.numbers_only:
            return str(words.face)
        typed = self.typed_for(words)
        return f"{words.face}{NO_BREAK}{typed}" if typed and words.with_number else typed

    def with_typed(self, group: Renamable, typed: Mapping[str, str]) -> Self:
        """The group's pieces that `typed` leaves out get their usual names back."""
        keys = {name.key for name in group.names}
        others = {(key, name) for key, name in self.typed if key not in keys}
        return replace(self, typed=frozenset(others | typed.items()))

    def with_numbers_only(self, group: str, on: bool) -> Self:
        groups = self.numbers_only | {group} if on else self.numbers_only - {group}
        return replace(self, numbers_only=groups)


USUAL_NAMES = OwnNames()
