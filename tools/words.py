"""Brings every catalogue of the project up to date with the source: `python -m tools.words`.

A package has a catalogue if it has a `locale` folder. A message in Python belongs to the package
that its `_` comes from; one in JavaScript or HTML belongs to the package around the file.
"""

import argparse
import ast
import io
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import escape, read_po

from liftboy.ui.language import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
CODES = [code for code in LANGUAGES if code != "en"]

_MARKS = {"_": None, "n_": (1, 2)}
_OPTIONS = {"parse_template_string": True}
_PLURAL_RULES = {"fr": "n > 1", "de": "n != 1"}
_NOT_SOURCE = {"build", "node_modules", "__pycache__"}

Forms = tuple[str, ...]  # a message alone, or its singular and its plural
Translations = dict[Forms, Forms]


@dataclass(frozen=True)
class Catalogue:
    """One package's messages in one language."""

    package: Path
    code: str

    @property
    def po(self) -> Path:
        return self.package / "locale" / self.code / "LC_MESSAGES" / f"{self.package.name}.po"

    @property
    def mo(self) -> Path:
        return self.po.with_suffix(".mo")

    def written(self) -> Translations:
        return _read_po(self.po) if self.po.exists() else {}

    def compiled(self) -> Translations:
        return _table(read_mo(io.BytesIO(self.mo.read_bytes()))) if self.mo.exists() else {}

    def save(self, translations: Translations) -> None:
        """A file is written only if what it says changes, so that git sees no other change."""
        self.po.parent.mkdir(parents=True, exist_ok=True)
        if translations != self.written() or not self.po.exists():
            entries = [_header(self.code), *map(_entry, translations, translations.values())]
            self.po.write_text("\n".join(entries), encoding="utf-8")
        done = {forms: said for forms, said in translations.items() if any(said)}
        if done != self.compiled() or not self.mo.exists():
            with self.mo.open("wb") as file:
                write_mo(file, read_po(io.BytesIO(self.po.read_bytes())))


def packages(root: Path = ROOT) -> list[Path]:
    """Those that have a catalogue."""
    inits = [file for file in _files(root) if file.name == "__init__.py"]
    return [file.parent for file in inits if (file.parent / "locale").is_dir()]


def messages(root: Path = ROOT) -> dict[Path, dict[Forms, list[Path]]]:
    """By package: each of its messages, with the files that use it."""
    found: dict[Path, dict[Forms, list[Path]]] = {package: {} for package in packages(root)}
    for file in _files(root):
        if not any(parent in found for parent in file.parents):
            continue
        if marked := list(_marked(file)):
            source = _source_of_marks(file, found) if file.suffix == ".py" else file
            package = next(parent for parent in source.parents if parent in found)
            for forms in marked:
                found[package].setdefault(forms, []).append(file)
    return found


def update(root: Path = ROOT, others: Sequence[Path] = ()) -> list[tuple[Catalogue, Forms]]:
    """Returns what is still to be translated. `others` are more folders to find translations in."""
    wanted = messages(root)
    missing = []
    for code in CODES:
        written = {package: Catalogue(package, code).written() for package in wanted}
        known = _known(written, wanted, others, code)
        for package, used in wanted.items():
            table = {forms: said for forms, said in written[package].items() if forms in used}
            for forms in used:
                if not all(table.get(forms, [""])):
                    table[forms] = known.get(forms, ("",) * len(forms))
            catalogue = Catalogue(package, code)
            catalogue.save(table)
            missing += [(catalogue, forms) for forms, said in table.items() if not all(said)]
    return missing


def _known(
    written: dict[Path, Translations],
    wanted: dict[Path, dict[Forms, list[Path]]],
    others: Sequence[Path],
    code: str,
) -> Translations:
    """Catalogues may word a message differently. One that is losing it is where it moved from."""
    leaving, staying = [], []
    for package, table in written.items():
        staying += [entry for entry in table.items() if entry[0] in wanted[package]]
        leaving += [entry for entry in table.items() if entry[0] not in wanted[package]]
    files = [file for folder in others for file in _files(folder) if file.match(f"{code}/*/*.po")]
    elsewhere = [entry for file in files for entry in _read_po(file).items()]
    return {forms: said for forms, said in [*elsewhere, *staying, *leaving] if all(said)}


def _files(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith(".") or entry.name in _NOT_SOURCE:
            continue
        yield from _files(entry) if entry.is_dir() else [entry]


def _marked(file: Path) -> Iterator[Forms]:
    if file.suffix == ".html":
        page = _Page()
        page.feed(file.read_text(encoding="utf-8"))
        yield from page.found
    elif language := {".py": "python", ".js": "javascript"}.get(file.suffix):
        source = io.BytesIO(file.read_bytes())
        for _line, message, *_rest in extract(language, source, _MARKS, options=_OPTIONS):
            yield _forms(message)


class _Page(HTMLParser):
    """An element with `data-say` says its own text, and `data-label` is for screen readers."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Forms] = []
        self._marked = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._marked = ("data-say", None) in attrs
        if label := dict(attrs).get("data-label"):
            self.found.append((label,))

    def handle_data(self, data: str) -> None:
        if self._marked:
            self.found.append((" ".join(data.split()),))
        self._marked = False


def _source_of_marks(file: Path, packages: Iterable[Path]) -> Path:
    """The module that this one takes `_` or `n_` from; itself if it makes them."""
    for node in ast.parse(file.read_bytes()).body:
        if isinstance(node, ast.ImportFrom) and any(name.name in _MARKS for name in node.names):
            parts = (node.module or "").split(".")
            if node.level:
                return file.parents[node.level - 1].joinpath(*parts, "__init__.py")
            for folder in [*file.parents, *packages]:
                if folder.name == parts[0] and (folder / "__init__.py").exists():
                    return folder.joinpath(*parts[1:], "__init__.py")
    return file


def _forms(message: str | Sequence[str | None] | None) -> Forms:
    if message is None or isinstance(message, str):
        return (message or "",)
    return tuple(form or "" for form in message)


def _table(catalog: Catalog) -> Translations:
    return {_forms(entry.id): _forms(entry.string) for entry in catalog if entry.id}


def _read_po(file: Path) -> Translations:
    return _table(read_po(io.BytesIO(file.read_bytes())))


def _header(code: str) -> str:
    return (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {code}\\n"\n'
        f'"Plural-Forms: nplurals=2; plural=({_PLURAL_RULES[code]});\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
    )


def _entry(forms: Forms, said: Forms) -> str:
    keys = ["msgid", "msgstr"]
    if len(forms) > 1:
        keys = ["msgid", "msgid_plural", "msgstr[0]", "msgstr[1]"]
    return "".join(f"{key} {escape(text)}\n" for key, text in zip(keys, forms + said, strict=True))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.words", description=__doc__)
    parser.add_argument(
        "others",
        nargs="*",
        type=Path,
        metavar="FOLDER",
        help="also take translations from the .po files in here, such as an older checkout",
    )
    others = parser.parse_args(arguments).others
    for folder in others:
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    missing = defaultdict(list)
    for catalogue, forms in update(ROOT, others):
        missing[catalogue.po.relative_to(ROOT)].append(forms[0])
    for file, untranslated in missing.items():
        print(f"To translate in {file}:", *untranslated, sep="\n  ")
    print("Fill in those, and run this again." if missing else "All is translated and compiled.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
