"""Words for people, kept untranslated until a screen or a page shows them.

`_` and `n_` are the marks that an extractor of messages, such as Babel's, looks for.
"""

from dataclasses import dataclass

NO_BREAK = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True)
class Text:
    """A gettext message and the values for its `{fields}`, which may be Texts too."""

    message: str
    values: tuple[tuple[str, "Text | str | int"], ...] = ()
    plural: str | None = None  # chosen by the value named `n`
    package: str = "liftboy"  # whose catalogue has it
    stand_in: "Text | None" = None  # what the OLED shows, if its fonts cannot draw this


Words = Text | str


class Domain:
    """The words of one package: its `locale/CODE/LC_MESSAGES/NAME.mo`, with NAME its last name."""

    def __init__(self, package: str | None) -> None:
        self._package = package or "liftboy"

    def gettext(self, message: str, /, **values: Words | int) -> Text:
        return Text(message, tuple(values.items()), None, self._package)

    def ngettext(self, singular: str, plural: str, n: int, /, **values: Words | int) -> Text:
        return Text(singular, (("n", n), *values.items()), plural, self._package)


_OF_THE_BOX = Domain("liftboy")
_, n_ = _OF_THE_BOX.gettext, _OF_THE_BOX.ngettext


class Name(str):
    """A player's name: the one kind of word that a screen may shorten to make a line fit."""

    __slots__ = ()


def indented(lines: list[Words]) -> list[Words]:
    return [join("", line, by="  ") for line in lines]


def join(*parts: Words | int, by: str = " ") -> Text:
    """Parts side by side, where their order is the same in every language."""
    values = tuple((f"_{index}", part) for index, part in enumerate(parts))
    return Text(by.join(f"{{{name}}}" for name, _part in values), values)
