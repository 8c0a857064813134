"""Runs the host's programs, and caches what they build."""

import hashlib
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from vm.processors import Processor

PROJECT = Path(__file__).parents[1]
PACKAGE_OF = {
    "qemu-img": "qemu-utils",
    "mmdebstrap": "mmdebstrap",
    "mkfs.ext4": "e2fsprogs",
    "mkfs.vfat": "dosfstools",
    "mcopy": "mtools",
    "fakeroot": "fakeroot",
    "cpio": "cpio",
    "ssh-keygen": "openssh-client",
    "git": "git",
}
KEEP_SECONDS = 24 * 3600  # for an outdated entry, which another checkout may still be using


class Failure(Exception):
    """The image could not be built, or the box did not do what a scenario expects."""


def find_program(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def require_programs(processor: Processor) -> None:
    wanted = {processor.qemu: processor.qemu_package, **PACKAGE_OF}
    missing = [package for program, package in wanted.items() if not find_program(program)]
    if missing:
        raise Failure(f"programs are missing; on Debian, run: sudo apt install {' '.join(missing)}")


def run(*command: str | Path, folder: Path | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(
        words, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    if done.returncode:
        raise Failure(f"{shlex.join(words)} failed:\n{(done.stdout + done.stderr)[-4000:]}")
    return done.stdout


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


class Cache:
    """Folders named by a hash of all that went into them, so that none is ever stale."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.root.mkdir(parents=True, exist_ok=True)

    def path(self, kind: str, inputs: Iterable[str | Path]) -> Path:
        digest = hashlib.sha256()
        for item in inputs:
            digest.update(
                item.name.encode() + item.read_bytes() if isinstance(item, Path) else item.encode()
            )
            digest.update(b"\0")
        return self.root / f"{kind}-{digest.hexdigest()[:12]}"

    def get(self, kind: str, inputs: Iterable[str | Path], build: Callable[[Path], None]) -> Path:
        """Calls `build` on an empty folder, unless these inputs have been built before."""
        import fcntl  # Windows has none, and runs the tests that import this file

        entry = self.path(kind, inputs)
        # A second run waits for what the first is building.
        with (self.root / f"{kind}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not entry.exists():
                print(f"  building {entry}", flush=True)
                with tempfile.TemporaryDirectory(prefix="unfinished-", dir=self.root) as scratch:
                    folder = Path(scratch, kind)
                    folder.mkdir()
                    build(folder)
                    folder.rename(entry)
        entry.touch()
        for other in self.root.glob(f"{kind}-{'[0-9a-f]' * 12}"):
            if other.stat().st_mtime < time.time() - KEEP_SECONDS:
                shutil.rmtree(other)
        return entry
