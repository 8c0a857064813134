"""Writes TypeScript declarations of what Python sends to the pages, for `tsc` to check them by.

They come from the annotations that mypy holds the senders to, and go to build/types.
"""

import dataclasses
import json
import re
from collections.abc import Iterable, Mapping
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from liftboy.words import Text

OUTPUT = Path("build/types")

# By the page's program: its HTML, and each namespace with the module whose types it has.
PROGRAMS = {
    "box": (
        "firmware_py/liftboy/web/static",
        {"Box": "liftboy.web.messages", "Owner": "liftboy.web.owner.messages"},
    ),
    "sim": (
        "sim/liftboy_sim/web/static",
        {"Box": "liftboy.web.messages", "Sim": "liftboy_sim.web.page_state"},
    ),
}

_PLAIN: dict[object, str] = {
    str: "string",
    Text: "string",  # translated before it is sent
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}


class Namespace:
    """The declarations of some types, and of all the types that they hold."""

    def __init__(self, roots: Iterable[type]) -> None:
        self._classes: dict[str, type] = {}
        self._declarations: list[str] = []
        for root in roots:
            self._typescript(root)

    def text(self, name: str) -> str:
        return f"declare namespace {name} {{\n{''.join(self._declarations)}}}\n"

    def _typescript(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(json.dumps(getattr(value, "value", value)) for value in arguments)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self._typescript, arguments)))
        if origin is tuple and arguments[-1] is not ...:
            return f"[{', '.join(map(self._typescript, arguments))}]"
        if origin and issubclass(origin, Mapping):
            return f"Record<string, {self._typescript(arguments[1])}>"
        if origin and issubclass(origin, Iterable):
            return f"Array<{self._typescript(arguments[0])}>"
        return _PLAIN.get(hint) or self._named(hint)

    def _named(self, kind: type) -> str:
        name = kind.__name__.lstrip("_")
        if name not in self._classes:
            self._classes[name] = kind
            definition = self._definition(kind)
            self._declarations.append(f"  type {name} = {definition};\n")
        if self._classes[name] is not kind:
            raise TypeError(f"{kind} and {self._classes[name]} are both sent; rename one")
        return name

    def _definition(self, kind: Any) -> str:
        if issubclass(kind, Enum):
            return " | ".join(json.dumps(member.value) for member in kind)
        if issubclass(kind, str):
            return "string"
        hints = get_type_hints(kind)
        if issubclass(kind, tuple):
            return f"[{', '.join(map(self._typescript, hints.values()))}]"
        if dataclasses.is_dataclass(kind):
            hints = {field.name: hints[field.name] for field in dataclasses.fields(kind)}
        elif not is_typeddict(kind):
            raise TypeError(f"{kind} has no form in JSON; send a TypedDict or a dataclass")
        optional = getattr(kind, "__optional_keys__", ())
        fields = [
            f'    "{key}"{"?" if key in optional else ""}: {self._typescript(hint)};\n'
            for key, hint in hints.items()
        ]
        return f"{{\n{''.join(fields)}  }}"


def _typed_dicts(module: str) -> list[type]:
    return [value for value in vars(import_module(module)).values() if is_typeddict(value)]


def _elements(folder: Path) -> str:
    """Which kind of element `byId` gives for each id."""
    html = "".join(page.read_text(encoding="utf-8") for page in sorted(folder.glob("*.html")))
    tags = {name: tag for tag, name in re.findall(r'<(\w+) [^>]*?\bid="([\w-]+)"', html)}
    fields = [f'  "{name}": HTMLElementTagNameMap["{tag}"];\n' for name, tag in tags.items()]
    return f"interface ElementsById {{\n{''.join(fields)}}}\n"


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for program, (folder, modules) in PROGRAMS.items():
        parts = [Namespace(_typed_dicts(module)).text(name) for name, module in modules.items()]
        served = "Sim" if program == "sim" else "Box"
        parts += [f"type ServerParts = {served}.Parts;\n", _elements(Path(folder))]
        (OUTPUT / f"{program}.d.ts").write_text("".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
