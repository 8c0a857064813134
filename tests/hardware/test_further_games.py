"""install.sh's further games, on a made-up Pi whose releases have a real Python and a real pip."""

import os
import site
import subprocess
import sys
import threading
import venv
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

GAME = """
from dataclasses import dataclass
from liftboy.api import Game, Offer, Result, View

@dataclass(frozen=True)
class Count:
    pass

class Counting(Game):
    name = "{name}"
    title = "Counting"
    players = range(2, 4)
    moves = {{"count": Count}}

    def start(self, setup):
        return (0,) * len(setup.seats)

    def play(self, state, move):
        return (state[0] + 1, *state[1:])

    def points(self, state):
        return state

    def result(self, state):
        return Result() if state[0] == 2 else None

    def view(self, position):
        return View("Count to two.", offers=(Offer(Count(), "Count", by=1),))
"""
# A build tool that only hands over the wheel that lies in its folder.
BACKEND = """
import glob, shutil
def build_wheel(folder, config_settings=None, metadata_directory=None):
    open("litter", "w").close()
    (wheel,) = glob.glob("*.whl")
    shutil.copy(wheel, folder)
    return wheel
"""


def write_wheel(folder, package, version="1", code="", requires=(), game=None, module=None):
    module, info = module or package, f"{package}-{version}.dist-info"
    files = {
        f"{module}.py": code,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n"
        + "".join(f"Requires-Dist: {line}\n" for line in requires),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": f"[liftboy.games]\n{game} = {module}:Counting" if game else "",
    }
    files[f"{info}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{info}/RECORD"])
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{package}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return path


@pytest.fixture
def game(tmp_path):
    """Writes a game's wheel. `then` is more code for the end of its module."""

    def write(name="snap", then="", package=None, **more):
        code = GAME.format(name=name) + then
        return write_wheel(
            tmp_path / "my game", package or f"{name}_game", code=code, game=name, **more
        )

    return write


@pytest.fixture
def index(tmp_path):
    """A package index on loopback, where a stranger has taken the name liftboy."""
    folder, asked = tmp_path / "index", []
    write_wheel(folder / "liftboy", "liftboy", "99")
    write_wheel(folder / "dice", "dice", "1")
    write_wheel(folder / "dice", "dice", "2")
    write_wheel(folder / "addon", "addon", requires=["liftboy>=99"])

    class Pages(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path.split("/")[1])

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Pages, directory=folder)) as server:
        server.asked = asked
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def box(pi, index):
    """Each release is a venv of its own, which finds liftboy and pip where these tests do."""
    real = pi.fake / "real-venv"
    venv.create(real, symlinks=True)
    for name in ("python", "python3", f"python3.{sys.version_info.minor}"):
        (real / "bin" / name).unlink()
    (real / "bin/python3").symlink_to(Path(sys.executable).resolve())
    (libraries,) = real.glob("lib/*/site-packages")
    (libraries / "tests.pth").write_text(
        f"import site; site.addsitedir({site.getsitepackages()[0]!r})"
    )
    address = f"http://127.0.0.1:{index.server_port}/"
    pi.install = partial(pi.install, PIP_CONFIG_FILE=os.devnull, PIP_INDEX_URL=address)
    pi.install()
    pi.reboot()
    (pi.store / "games.db").write_text("many evenings")
    return pi


def menu(box):
    """The games that the release in use loads, after liftboy's own."""
    python = box.root / "opt/liftboy/current/bin/python3"
    code = "from liftboy.engine.installed import GAMES; print(*list(GAMES)[2:])"
    return subprocess.check_output([python, "-I", "-c", code], text=True).split()


def assert_unchanged(box, why, *words, expect=1, **env):
    before = box.files()
    assert why in box.install(*words, expect=expect, **env)
    assert box.files() == before
    assert box.running


@pytest.mark.long
def test_a_game_is_added_outlives_an_upgrade_is_replaced_and_is_removed(box, game):
    wheel = game(then="import dice", requires=["dice"])
    assert "Added, and the box is running" in box.install("--add-game", wheel)
    assert menu(box) == ["snap"]
    wheel.unlink()
    assert "installed already" in box.install()

    box.download("two")
    assert "Warning" not in box.install()
    assert box.liftboy("--version").stdout.startswith("two ")
    assert menu(box) == ["snap"]

    box.download("three")  # a newer source is not installed along the way
    box.install(f"--add-game={game(version='2')}")
    assert box.liftboy("--version").stdout.startswith("two ")
    assert box.install("--list-games", FAKE_UID="1000") == "snap (snap-game 2)\n"
    assert [path.name for path in box.root.rglob("*.whl")] == ["snap_game-2-py3-none-any.whl"]

    assert_unchanged(
        box, "would run: systemctl stop", "--dry-run", "--remove-game", "snap", expect=0
    )
    box.install("--remove-game", "Snap")
    assert menu(box) == []
    box.install()
    assert menu(box) == []
    assert (box.store / "games.db").read_text() == "many evenings"
    assert len(list((box.root / "opt/liftboy/releases").iterdir())) == 1


@pytest.mark.long
def test_a_game_that_requires_liftboy_gets_the_boxs_own(box, game, index):
    wrong = ["LiftBoy[test] >=99", f"liftboy @ http://127.0.0.1:{index.server_port}/liftboy/x.whl"]
    box.install("--add-game", game(requires=[*wrong, "dice", "addon; extra == 'test'"]))
    box.download("two")
    box.install()
    assert menu(box) == ["snap"]
    assert set(index.asked) == {"dice"}


@pytest.mark.long
def test_liftboy_is_not_fetched_for_a_games_library(box, game, index):
    assert_unchanged(box, "may not require liftboy", "--add-game", game(requires=["addon"]))
    assert set(index.asked) == {"addon"}


@pytest.mark.long
def test_a_folder_is_built_in_a_copy_and_never_with_liftboy_from_an_index(box, game, index):
    folder = game().parent
    (folder / "backend.py").write_text(BACKEND)
    settings = '[build-system]\nbuild-backend = "backend"\nbackend-path = ["."]\nrequires = {}'
    (folder / "pyproject.toml").write_text(settings.format(["dice", "liftboy"]))
    assert_unchanged(box, "do not include liftboy", "--add-game", folder)
    (folder / "pyproject.toml").write_text(settings.format(["dice"]))
    box.install("--add-game", ".", cwd=folder)
    assert menu(box) == ["snap"]
    assert set(index.asked) == {"dice"}
    assert not (folder / "litter").exists()


@pytest.mark.long
def test_a_game_that_fails_its_check_or_clashes_changes_nothing(box, game):
    box.install("--add-game", game(requires=["dice>=2"]))
    for why, faulty in [
        ("fails 'liftboy check-game'", {"version": "2", "then": "Counting.play = None"}),
        ("No module named 'nothing'", {"version": "2", "then": "import nothing"}),
        ("another game is called 'snap'", {"package": "rival"}),
        ("has a file snap_game.py too", {"name": "whist", "module": "snap_game"}),
        ("must suit liftboy and the other games", {"name": "whist", "requires": ["dice<2"]}),
        ("needs its own package 'dice'", {"name": "whist", "package": "dice"}),
        ("needs its own package 'liftboy'", {"name": "whist", "package": "liftboy"}),
    ]:
        assert_unchanged(box, why, "--add-game", game(**faulty))
        assert "systemctl stop liftboy.service" not in box.calls


@pytest.mark.long
@pytest.mark.parametrize(
    "trouble", ["exit 1", "kill -HUP $(awk '/^PPid/ { print $2 }' /proc/$PPID/status)"]
)
def test_an_add_that_fails_or_is_cut_off_at_the_switch_is_taken_back(box, game, trouble):
    box.download(
        "two", on_run=f"[[ ! -e $(echo ${{0%/*}}/../lib/*/*/whist_game.py) ]] || {trouble}"
    )
    box.install()
    assert_unchanged(box, "back on the release", "--add-game", game("whist"))
    box.install("--add-game", game())
    assert_unchanged(box, "back on the release", "--add-game", game("whist"))


@pytest.mark.long
@pytest.mark.parametrize("fault", ["import gone", "os.abort()"])
def test_a_game_that_no_longer_loads_is_named_and_the_upgrade_goes_on(box, game, fault):
    box.install("--add-game", game(then=f"import os\nif 'NEWER' in os.environ: {fault}"))
    box.install("--add-game", game("whist"))
    box.download("two")
    assert "Warning: the game snap (snap-game 1) is left out" in box.install(NEWER="1")
    assert box.running and box.liftboy("--version").stdout.startswith("two ")
    assert menu(box) == ["whist"]
    assert "snap (snap-game 1): left out" in box.install("--list-games")
    box.download("three")
    box.install()
    assert menu(box) == ["snap", "whist"]
    assert "snap_game-1-py3-none-any.whl" in box.install("--uninstall")
    assert not (box.root / "opt/liftboy").exists()


def test_a_dry_run_adds_nothing(box, game):
    words = ("--add-game", game(), "--dry-run")
    assert_unchanged(box, "would run: systemctl stop", *words, expect=0, FAKE_UID="1000")
    assert box.install("--list-games") == "No games have been added.\n"


def test_mistakes_are_refused_with_their_cure(box, game, tmp_path):
    for cure, *words in [
        ("followed by the game", "--add-game"),
        ("followed by the game", "--remove-game", "--dry-run"),
        ("one thing at a time", "--add-game", game(), "--uninstall"),
        ("no folder or file 'snap'", "--add-game", "snap"),
        ("pyproject.toml, or a .whl", "--add-game", tmp_path),
        ("Added games: none", "--remove-game", "blackout"),
    ]:
        assert_unchanged(box, cure, *words, expect=2)
    assert_unchanged(box, "with sudo", "--add-game", game(), expect=2, FAKE_UID="1000")
    assert_unchanged(box, "holds no game", "--add-game", write_wheel(tmp_path, "dice"))
    (tmp_path / "half.whl").write_bytes(game().read_bytes()[:200])
    assert_unchanged(box, "copy it again", "--add-game", tmp_path / "half.whl")


def test_the_box_is_installed_before_a_game(pi, game):
    assert "install or upgrade the box first" in pi.install("--add-game", game(), expect=2)
