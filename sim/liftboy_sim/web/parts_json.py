"""A game's sentences and the parts of its mat, as the page gets them, in one language."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import TypedDict

from liftboy.engine.picture import Zone
from liftboy.engine.table.mat import Bold, Content, Panel, Part, SeatChip, part
from liftboy.events import Colour
from liftboy.piece_names import USUAL_NAMES, OwnNames, PieceName
from liftboy.ui.language import translate
from liftboy.web.json_writer import writer_for
from liftboy.words import Text, Words

_CUT = "\0"  # stands on both sides of a field's name, and in no translation


class SeatChipJson(TypedDict):
    seat: int


class ColourChipJson(TypedDict):
    colour: Colour


class ZoneJson(TypedDict):
    zone: Zone


class PartJson(TypedDict):
    look: str
    inside: "list[str | SeatChipJson | ColourChipJson | ZoneJson | PartJson]"
    flags: dict[str, bool]  # the classes that come and go
    data: dict[str, str | int | None]
    style: Mapping[str, str | int | None]
    label: str | None
    choice: str | None  # None for a button that cannot be used now


ContentJson = str | SeatChipJson | ColourChipJson | ZoneJson | PartJson


@dataclass(frozen=True)
class Writer:
    language: str
    piece_names: OwnNames = USUAL_NAMES
    offered: Collection[str] = ()  # the ids of the choices
    panel: Callable[[Panel], Part] = lambda _panel: part("section.seat")

    def part(self, whole: Part) -> PartJson:
        flags = {name: value for name, value in whole.data.items() if isinstance(value, bool)}
        return {
            "look": whole.look,
            "inside": [item for content in whole.inside for item in self.content(content)],
            "flags": flags,
            "data": {
                name: self._attribute(value)
                for name, value in whole.data.items()
                if name not in flags
            },
            "style": whole.style,
            "label": None if whole.label is None else self.text(whole.label),
            "choice": whole.choice if whole.choice in self.offered else None,
        }

    def text(self, words: Words) -> str:
        return translate(words, self.language, self.piece_names)

    def _attribute(self, value: Words | int | None) -> str | int | None:
        """A piece's name tells the stylesheet why our picture gives way, if it does."""
        if not isinstance(value, PieceName):
            return self.text(value) if isinstance(value, Text) else value
        if value.group in self.piece_names.numbers_only:
            return "number"
        return "own" if self.piece_names.is_renamed(value) else None

    def content(self, content: Content | int) -> list[ContentJson]:
        match content:
            case Part():
                return [self.part(content)]
            case Panel():
                return [self.part(self.panel(content))]
            case Zone():
                write = writer_for(self.language, (), False, self.piece_names)
                return [{"zone": json.loads(write(content))}]
            case SeatChip():
                return [{"seat": content}]
            case Bold(values=((_name, PieceName(face=Colour() as colour) as name),)) if (
                not self.piece_names.is_renamed(name)
            ):
                return [{"colour": colour}]
            case Bold(values=((_name, words),)):
                return [self.part(part("b")) | {"inside": self.content(words)}]
            case Text():
                return self._sentence(content)
        return [str(content)]

    def _sentence(self, text: Text) -> list[ContentJson]:
        """Translated with the chips and inner sentences left open, and then cut apart at them."""
        if isinstance(text, PieceName):
            return [self.text(text)]
        drawn = {
            name: self.content(value)
            for name, value in text.values
            if isinstance(value, Text | SeatChip)
        }
        values = [(name, _CUT + name + _CUT if name in drawn else v) for name, v in text.values]
        sentence: list[ContentJson] = []
        for index, piece in enumerate(self.text(replace(text, values=tuple(values))).split(_CUT)):
            sentence += drawn[piece] if index % 2 else [piece]
        return sentence
