"""The committed project, installed in each way that the README gives, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from liftboy.deploy import signing
from liftboy_sim.testing import record_text
from tests.evening import Table, people
from tests.test_docs import blocks, passes_the_example_tests

ROOT = Path(__file__).parents[1]
pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        not (ROOT / ".git").exists() or os.name == "nt", reason="needs git and a POSIX system"
    ),
]


@pytest.fixture
def clone(tmp_path):
    subprocess.run(["git", "clone", "-q", ROOT, tmp_path / "clone"], check=True)
    return tmp_path / "clone"


def plays_a_game_and_serves_the_page(sim, folder):
    with Table("paternoster", passengers=7) as table:
        people(table).play()
        expected = table.record.text
    (folder / "game.txt").write_text(record_text("paternoster", passengers=7), "utf-8")
    (folder / "script.txt").write_text("\n".join([*table.lines, "state"]))
    flags = ["--script", "script.txt", "--from", "game.txt", "--lang", "fr"]
    output = subprocess.check_output([*sim, *flags], cwd=folder, encoding="utf-8")
    assert json.loads(output.splitlines()[-1])["record"] == expected and "gagne" in output

    command = [*sim, "--no-browser", "--port", "0", "--data", "store"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            with urlopen(url) as page:
                linked = re.findall(
                    r'(?:src|href)="(?!data:|#|http)/?([^"]+\.(?:js|css))"', page.read().decode()
                )
            assert linked
            for path in linked:
                with urlopen(f"{url}/{path}") as file:
                    assert file.read()
        finally:
            server.terminate()
    assert server.returncode == 0


def install_in_a_fresh_venv(clone, folder, source, *others):
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    pip, what = [folder / "venv/bin/pip", "-q"], f"git+{clone.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, clone], check=True)
        (what,) = folder.glob("liftboy-*.whl")
    subprocess.run([*pip, "install", what, *others], check=True)
    shutil.rmtree(clone)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_outside_the_checkout(clone, tmp_path, source):
    install_in_a_fresh_venv(clone, tmp_path, source)
    plays_a_game_and_serves_the_page([tmp_path / "venv/bin/liftboy", "sim"], tmp_path)


def test_an_installed_package_puts_a_wheel_of_itself_on_a_card(clone, tmp_path):
    pi_files = {path.name: path.read_bytes() for path in (clone / "hardware/pi").iterdir()}
    install_in_a_fresh_venv(clone, tmp_path, "wheel")
    bootfs = shutil.copytree(ROOT / "vm/guest/files/boot/firmware", tmp_path / "bootfs")
    signing.make_key(tmp_path / "key")
    command = [tmp_path / "venv/bin/liftboy", "card", bootfs, "--key", tmp_path / "key"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert {p.name: p.read_bytes() for p in bootfs.glob("liftboy/hardware/pi/*")} == pi_files

    (built,) = tmp_path.glob("liftboy-*.whl")
    with ZipFile(built) as original, ZipFile(bootfs / "liftboy/wheels" / built.name) as repacked:
        assert sorted(original.namelist()) == sorted(repacked.namelist())
        for name in original.namelist():
            assert sorted(original.read(name).splitlines()) == sorted(
                repacked.read(name).splitlines()
            )
    for python in ("cp311", "cp313"):
        assert list(bootfs.glob(f"liftboy/wheels/pillow-*-{python}-*aarch64*.whl"))


def test_the_docs_example_tests_need_only_the_wheel_and_pytest(clone, tmp_path):
    install_in_a_fresh_venv(clone, tmp_path, "wheel", "pytest")
    passes_the_example_tests(tmp_path / "venv/bin/python", tmp_path)


def test_the_authors_guide_leads_from_a_clone_to_a_checked_and_tested_game(clone, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    *commands, last = blocks("own-game.md", "sh")[0].splitlines()
    (example,) = (code for code in blocks("own-game.md", "python") if "def test_" in code)
    (tmp_path / "test_pebbles.py").write_text(example, encoding="utf-8")
    (tmp_path / "game.txt").write_text("game pebbles\nplayers Ana, Ben\n", encoding="utf-8")
    (tmp_path / "script.txt").write_text("pick 1 1\npick 2 1\n" * 7 + "state", encoding="utf-8")
    commands += [
        "pip install -q ./examples/goofspiel pytest && liftboy check-game goofspiel",
        "cd .. && pytest -q test_pebbles.py",
        f"{last} --from game.txt --script script.txt",
    ]
    script = "\n".join([f". {tmp_path}/venv/bin/activate", *commands])
    output = subprocess.check_output(["bash", "-ec", script], cwd=clone, encoding="utf-8")
    assert "1 passed" in output
    assert json.loads(output.splitlines()[-1])["state"]["points"] == [1, 1]


def test_run_py_on_a_fresh_clone_after_a_first_run_that_was_killed(clone, tmp_path):
    (clone / ".venv" / "bin").mkdir(parents=True)
    (clone / ".venv" / "bin" / "python").write_text("half written")
    plays_a_game_and_serves_the_page([sys.executable, clone / "run.py"], tmp_path)
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""
