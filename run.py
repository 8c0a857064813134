"""Sets liftboy up in .venv, then starts the simulator; `python3 run.py test` runs the tests.

It needs the standard library alone, and is kept readable by old Pythons so that it can tell them
what to install.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so a set-up that was cut short is never taken for a finished one.
STAMP = VENV / "liftboy-ready"
OLDEST = (3, 11)


def fingerprint() -> str:
    """Changes with the dependencies, the Python, or the place of this folder."""
    facts = (ROOT / "pyproject.toml").read_bytes() + repr((sys.version, str(ROOT))).encode()
    return hashlib.sha256(facts).hexdigest()


def call(*command: object) -> int:
    return subprocess.call([str(word) for word in command], cwd=str(ROOT), stdout=sys.stderr)


def make_venv() -> None:
    version = ".".join(map(str, sys.version_info[:2]))
    cure = f"On Debian, Ubuntu or Raspberry Pi OS: sudo apt install python{version}-venv"
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(f"run.py: this Python lacks its venv module. {cure}")
    python = os.path.realpath(sys.executable)  # an active .venv's own link is about to go
    shutil.rmtree(VENV, ignore_errors=True)
    if call(python, "-m", "venv", VENV):
        sys.exit(f"run.py: could not make {VENV}. Check that this folder is writable. {cure}")


def set_up(target: str) -> None:
    done = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    fresh = done[:1] != [fingerprint()]
    if not fresh and target in done:
        return
    print("Setting up .venv; this takes a minute, once.", file=sys.stderr)
    if fresh:
        make_venv()
        done = [fingerprint(), "."]
    else:
        STAMP.unlink()
    if call(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target):
        sys.exit("run.py: pip could not install the packages. Check the network, and try again.")
    STAMP.write_text(" ".join([*done, target]))


def main(args: "list[str]") -> int:
    if sys.version_info < OLDEST:
        sys.exit("run.py: liftboy needs Python 3.11 or later; get it from python.org.")
    testing = args[:1] == ["test"]
    set_up(".[test]" if testing else ".[print]")
    if testing:
        os.chdir(ROOT)
    command = ["pytest", "-n", "auto", *args[1:]] if testing else ["liftboy", "sim", *args]
    command = [str(PYTHON), "-m", *command]
    if os.name != "nt":  # on Windows, exec would hand the console back while the box still runs
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
