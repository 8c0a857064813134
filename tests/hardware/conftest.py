"""A made-up Raspberry Pi for the install script: a root folder, and fake system commands."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
CONFIG = """\
#dtparam=i2c_arm=on
dtparam=audio=on
dtoverlay=vc4-kms-v3d

[cm4]
otg_mode=1
"""
CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootwait\n"

# The script's PATH has these and the fakes, and so nothing that could change this machine.
HARMLESS = """
    awk cat chmod cp date diff dirname find flock grep ln mkdir mv readlink rm sed sha256sum
    sort ssh-keygen touch tr xargs
"""
# Each fake logs its call, and fails if the call matches the pattern $FAIL.
PREAMBLE = """#!/bin/bash
call="${0##*/} $*"
echo "$call" >>"$FAKE/calls"
if [[ -n $FAIL && $call == $FAIL ]]; then echo "${0##*/}: no luck" >&2; exit 1; fi
"""
FAKES = {
    "apt-get": '[[ $1 != install ]] || touch "$FAKE/packages"',
    "dpkg-query": "[[ -e $FAKE/packages || $FAKE_LITE == *${!#}* ]] && echo -n installed",
    "chown": "",
    "dpkg": "",
    "nmcli": "",
    "rfkill": "",
    "sync": "",
    "usermod": "",
    "id": '[[ $1 == -u ]] && echo "${FAKE_UID:-0}" || echo maker',
    "getent": 'cat "$FAKE/$1-$2" 2>/dev/null',
    "groupadd": 'echo "$2" >"$FAKE/group-$2"',
    "useradd": 'echo liftboy:x:999:999::/:/usr/sbin/nologin >"$FAKE/passwd-liftboy"',
    "python3": """
        [[ $1 == --version ]] && echo "Python ${FAKE_PYTHON:-3.11.2}" && exit
        mkdir -p "${!#}/bin" && cp "$FAKE/venv-python" "${!#}/bin/python"
        [[ ! -d $FAKE/real-venv ]] || cp -an "$FAKE/real-venv/." "${!#}"
    """,
    "systemctl": """
        program=$LIFTBOY_TEST_ROOT/opt/liftboy/current/bin/liftboy
        case $* in
        start*) [[ -e $FAKE/running ]] || "$program" run && touch "$FAKE/running" ;;
        stop* | *"--now liftboy.service") rm -f "$FAKE/running" ;;
        esac
    """,
}
VENV_PYTHON = """
    program=${!#}
    [[ $program == *.whl ]] || program+=/firmware_py/liftboy
    [[ $2 != pip ]] || { cp "$program" "${0%/*}/liftboy" && chmod +x "${0%/*}/liftboy"; }
    [[ $2 != */games.py ]] || exec "${0%/*}/python3" "$@"
    [[ $3 != liftboy.* || -z $PYTHON ]] || "$PYTHON" "$@"
"""


def write_program(path, text):
    path.write_text(text)
    path.chmod(0o755)


class MadeUpPi:
    def __init__(self, folder, model):
        self.root, self.fake, self.source = folder / "root", folder / "fake", folder / "my source"
        self.config = self.root / "boot/firmware/config.txt"
        self.cmdline = self.root / "boot/firmware/cmdline.txt"
        self.store = self.root / "var/lib/liftboy"
        self.path = self.fake / "bin"
        for path in (self.config.parent, self.root / "proc/device-tree", self.root / "run"):
            path.mkdir(parents=True)
        (self.root / "proc/device-tree/model").write_text(model + "\0")
        self.config.write_text(CONFIG)
        self.cmdline.write_text(CMDLINE)

        self.path.mkdir(parents=True)
        for program in filter(None, map(shutil.which, HARMLESS.split())):
            (self.path / Path(program).name).symlink_to(program)
        for name, body in FAKES.items():
            write_program(self.path / name, PREAMBLE + body)
        write_program(self.fake / "venv-python", PREAMBLE + VENV_PYTHON)
        (self.fake / "calls").touch()

        shutil.copytree(PROJECT / "hardware/pi", self.source / "hardware/pi")
        (self.source / "firmware_py").mkdir()
        (self.source / "sim").mkdir()
        (self.source / "pyproject.toml").touch()
        self.download("one")

    def download(self, release, on_run="", on_help=""):
        """Puts a release in the source folder. Its `liftboy` says its name and its store."""
        write_program(
            self.source / "firmware_py/liftboy",
            f"""#!/bin/bash
            store=$LIFTBOY_TEST_ROOT/var/lib/liftboy
            case $* in
            run) :; {on_run} ;;
            "run --help") :; {on_help} ;;
            "check-game "*) exec "${{0%/*}}/python3" -I -m liftboy "$@" ;;
            "tags export "*) echo tags >"$3"; : >"$LIFTBOY_DATA/new.db"; exit 3 ;;
            *) echo "{release} $LIFTBOY_DATA" ;;
            esac
            """,
        )

    def bundle(self, folder, version="1.0.0", made=100):
        """The release in the source folder as a bundle, whose wheel is its `liftboy`."""
        shutil.copytree(
            self.source / "hardware", folder / "hardware", copy_function=shutil.copyfile
        )
        (folder / "wheels").mkdir()
        shutil.copyfile(self.source / "firmware_py/liftboy", folder / "wheels/liftboy-1.whl")
        (folder / "release.json").write_text(json.dumps({"version": version, "made": made}))
        return folder

    def run(self, program, *words, cwd=None, **env):
        env = {
            "PATH": str(self.path),
            "LIFTBOY_TEST_ROOT": str(self.root),
            "FAKE": str(self.fake),
            "SUDO_USER": "maker",
        } | env
        return subprocess.run([program, *words], env=env, cwd=cwd, capture_output=True, text=True)

    def install(self, *words, expect=0, **env):
        (self.fake / "calls").write_text("")
        done = self.run(self.source / "hardware/pi/install.sh", *words, **env)
        assert done.returncode == expect, done.stdout + done.stderr
        return done.stdout + done.stderr

    def liftboy(self, *words, **more):
        return self.run(self.root / "usr/local/bin/liftboy", *words, **more)

    def reboot(self):
        for path in (self.root / "run").iterdir():
            path.unlink()
        assert self.run(self.path / "systemctl", "start").returncode == 0

    def files(self):
        """Everything that outlives a reboot."""
        return {
            str(path.relative_to(self.root)): path.readlink()
            if path.is_symlink()
            else path.read_bytes()
            for path in self.root.rglob("*")
            if (path.is_symlink() or path.is_file()) and path.parent != self.root / "run"
        }

    @property
    def calls(self):
        return (self.fake / "calls").read_text().splitlines()

    @property
    def running(self):
        return (self.fake / "running").exists()


@pytest.fixture
def made_up_pi(tmp_path):
    if sys.platform != "linux":
        pytest.skip("the install script is for Linux")
    return lambda model: MadeUpPi(tmp_path, model)


@pytest.fixture
def pi(made_up_pi):
    """A blank card in a Pi 4."""
    return made_up_pi("Raspberry Pi 4 Model B Rev 1.4")


@pytest.fixture
def box(pi):
    """A box that has been played with."""
    pi.install()
    pi.reboot()
    (pi.store / "games.db").write_text("many evenings")
    (pi.root / "etc/liftboy.toml").write_text('language = "fr"\n')
    return pi


@pytest.fixture(scope="session")
def needs():
    def find(program):
        return shutil.which(program) or pytest.skip(f"needs {program}")

    return find
