"""The pages' checks fail on a planted fault of each kind."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tools.words import ROOT

pytestmark = pytest.mark.long

WEB, SIM = "firmware_py/liftboy/web", "sim/liftboy_sim/web"

SCRIPT_FAULTS = {
    'document.body.replaceChildren("a");': "'replaceChildren' is missing",
    'make("p").ariaLabel = "a";': "'ariaLabel' is missing",
    'make("dialog").showModal();': "'showModal' is missing from iOS 12",
    "[[1]].flat();": "'flat' is missing from Chromium 68",
    'Object.hasOwn({}, "a");': "'hasOwn' is missing",
    "structuredClone({});": "'structuredClone' is missing",
    "/(?<=a)b/.test(document.title);": "lookbehind",
    "export const untyped = (player) => player.shown;": "'shown' is a key of a message",
    "export const dynamic = (name) => _(name);": "Write the sentence here",
    'export const early = _("Ready");': "No language is loaded yet",
    'export const whole = (seat) => _("{name} wins", seat);': "Name each value",
    "misspelt();": "'misspelt' is not defined",
}
STYLE_FAULTS = {
    "a { display: flex; gap: 1rem; }": "'gap' with no 'display: grid'",
    "a { aspect-ratio: 1; }": "'aspect-ratio' is missing",
    "a { width: clamp(1rem, 2vw, 3rem); }": "'clamp' is missing",
    "a { height: 100dvh; }": "'dvh' is missing",
    "a { position: sticky; }": "'sticky' is missing from iOS 12",
    "a:has(b) { color: red; }": "':has' is missing",
    "a:not(b, i) { color: red; }": "More than one selector",
}


@pytest.fixture
def project(tmp_path):
    """A copy of the source to plant faults in."""
    if not (ROOT / "node_modules").exists():
        pytest.skip("needs `npm install`")
    for folder in ("firmware_py", "sim", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("package.json", "eslint.config.js"):
        shutil.copy(ROOT / file, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


def complaints(project, tool, *arguments):
    sources = os.pathsep.join(str(project / folder) for folder in ("firmware_py", "sim"))
    declare = [sys.executable, "-m", "tools.pages.declarations"]
    subprocess.run(declare, cwd=project, env=os.environ | {"PYTHONPATH": sources}, check=True)
    command = [project / "node_modules/.bin" / tool, *arguments]
    result = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert result.returncode, "the check passed"
    return result.stdout + result.stderr


@pytest.mark.parametrize(
    ("program", "keys"),
    [
        (
            "box",
            {
                f"{WEB}/messages.py": "too_early",
                f"{WEB}/owner/messages.py": "most_bytes",
                "firmware_py/liftboy/engine/picture.py": "tokens",
            },
        ),
        ("sim", {f"{SIM}/page_state.py": "scriptEnded", f"{SIM}/table_json.py": "tagged"}),
    ],
)
def test_a_key_that_is_renamed_in_python_fails_the_type_check(project, program, keys):
    for path, key in keys.items():
        source = (project / path).read_text("utf-8")
        (project / path).write_text(re.sub(rf"\b{key}\b", f"{key}2", source), "utf-8")
    said = complaints(project, "tsc", "-p", f"tools/pages/{program}.json")
    assert [key for key in keys.values() if f"Property '{key}' does not exist" not in said] == []


def test_the_linter_names_each_fault_and_all_that_the_oldest_browsers_lack(project):
    static = project / WEB / "static"
    imports = ['import { make } from "/common/dom.js";', 'import { _ } from "/common/words.js";']
    (static / "planted.js").write_text("\n".join([*imports, *SCRIPT_FAULTS]))
    (static / "planted.css").write_text("\n".join(STYLE_FAULTS))
    (static / "planted-syntax.js").write_text("document.body?.focus();")
    said = complaints(project, "eslint", *static.glob("planted*"))
    wanted = [*SCRIPT_FAULTS.values(), *STYLE_FAULTS.values(), "Parsing error"]
    assert [words for words in wanted if words not in said] == []
