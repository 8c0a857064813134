"""The docs' links lead somewhere, and their examples run."""

import argparse
import re
import shlex
import subprocess
import sys
import tomllib
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]


def blocks(page, kind):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{kind}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_table_of_layers_is_the_import_contract():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    (layers,) = (c["layers"] for c in project["tool"]["importlinter"]["contracts"] if "layers" in c)
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    table = page.partition("## Layers")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)
    assert [" | ".join(re.findall(r"`(\w+)", row)) for row in rows] == layers


def test_the_public_python_works_as_written(capsys):
    for example in blocks("public.md", "python"):
        exec(example, {})
    assert capsys.readouterr().out.startswith("red is no longer on the table\n(")


def passes_the_example_tests(python, folder):
    """In a folder of its own, so that the fixture can only come from the installed package."""
    (example,) = blocks("testing.md", "python")
    (folder / "test_evening.py").write_text(example, encoding="utf-8")
    command = [python, "-m", "pytest", "-q", "test_evening.py"]
    run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"{example.count('def test_')} passed" in run.stdout


@pytest.mark.long
def test_the_example_tests_pass_as_written(tmp_path):
    passes_the_example_tests(sys.executable, tmp_path)


def test_the_example_record_script_and_tag_list_work_as_written(liftboy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LIFTBOY_DATA", "store")
    for name, page, kind in (
        ("game.txt", "records.md", "record"),
        ("turn.txt", "scripts.md", "script"),
        ("mine.csv", "tags.md", "csv"),
    ):
        Path(name).write_text(blocks(page, kind)[0], encoding="utf-8")
    assert "3 new" in liftboy("tags", "import", "mine.csv")[1]
    for page in ("records.md", "tags.md", "scripts.md"):
        for line in "".join(blocks(page, "sh")).splitlines():
            code, output, errors = liftboy(*shlex.split(line, comments=True)[1:])
            assert code == 0, errors
    assert '"turn": 3' in output and Path("result.png").exists()


def commands_in(page):
    """From blocks of shell and from running text."""
    text = page.read_text("utf-8")
    shell = "".join(re.findall(r"^ *```sh\n(.*?)^ *```", text, re.DOTALL | re.MULTILINE))
    prose = re.sub(r"^ *```.*?^ *```", "", text, flags=re.DOTALL | re.MULTILINE)
    for line in shell.splitlines():
        yield shlex.split(line, comments=True), True
    for span in re.findall(r"`((?:liftboy|python3?|pytest) [^`]*)`", prose):
        yield shlex.split(span), False


def flags_of(name):
    parser = argparse.ArgumentParser(prog=name, allow_abbrev=False)
    import_module(f"liftboy.cli.{name.replace('-', '_')}").add_arguments(parser)
    return parser


def test_every_command_has_the_program_and_the_flags_that_it_names():
    checked = 0
    for words, is_whole in (command for page in PAGES for command in commands_in(page)):
        flags = [word for word in words if word.startswith("--")]
        match [word for word in words if word != "sudo"]:
            case ["liftboy", "COMMAND", *_]:
                continue
            case ["liftboy", name, *rest] if is_whole:
                flags_of(name).parse_args(rest)
            case ["liftboy", name, *_]:
                assert set(flags) <= set(re.findall(r"--[\w-]+", flags_of(name).format_help()))
            case ["python", "-m", module, *_]:
                assert find_spec(module), words
            case ["python3", "run.py", *rest] | ["pytest", *rest]:
                assert all((ROOT / word).exists() for word in rest if "/" in word), words
            case [script, *_] if script.endswith("install.sh"):
                usage = (ROOT / "hardware/pi/install.sh").read_text("utf-8")
                assert all(f"\n  {flag} " in usage for flag in flags), words
            case _:
                continue
        checked += 1
    assert checked > 60
