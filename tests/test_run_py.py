"""run.py's decisions, with the slow commands that it would call only noted."""

import importlib.util
import shutil
import sys
from pathlib import Path

import pytest


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).parents[1] / "run.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text("one")
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    run.calls, run.pip = [], lambda: 0

    def call(python, _m, module, *args):
        assert Path(python).exists()
        run.calls.append(module if module == "venv" else args[-1])
        if module == "pip":
            return run.pip()
        run.PYTHON.parent.mkdir(parents=True)
        run.PYTHON.touch()
        return 0

    monkeypatch.setattr(run, "call", call)
    return run


def test_it_sets_up_once_and_again_when_pyproject_changes(clone):
    for target in (".", ".", ".[test]", ".[test]", "."):
        clone.set_up(target)
    assert clone.calls == ["venv", ".", ".[test]"]
    (clone.ROOT / "pyproject.toml").write_text("two")
    clone.set_up(".")
    assert clone.calls[3:] == ["venv", "."]


@pytest.mark.skipif(sys.platform == "win32", reason="a venv's Python is no link there")
def test_it_can_set_up_again_from_inside_the_venv_that_it_replaces(clone, monkeypatch):
    clone.PYTHON.parent.mkdir(parents=True)
    clone.PYTHON.symlink_to(sys.executable)
    monkeypatch.setattr(sys, "executable", str(clone.PYTHON))
    clone.set_up(".")
    assert clone.calls == ["venv", "."]


@pytest.mark.parametrize("before", [[], ["."]])
def test_an_interrupted_install_is_done_again_from_the_start(clone, before):
    def interrupt():
        raise KeyboardInterrupt

    for target in before:
        clone.set_up(target)
    clone.pip = interrupt
    with pytest.raises(KeyboardInterrupt):
        clone.set_up(".[test]")
    clone.pip = lambda: 0
    clone.set_up(".")
    assert clone.calls[-2:] == ["venv", "."]


def test_it_says_what_to_install_if_venv_is_missing(clone, monkeypatch):
    monkeypatch.setattr(clone, "find_spec", lambda name: name != "ensurepip")
    with pytest.raises(SystemExit, match=r"sudo apt install python3\.\d+-venv"):
        clone.set_up(".")


def test_a_failed_install_is_explained(clone):
    clone.pip = lambda: 1
    with pytest.raises(SystemExit, match="Check the network"):
        clone.set_up(".")
