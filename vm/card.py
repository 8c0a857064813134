"""A Pi's card: its root partition and its FAT boot partition, each a disk of the guest's."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from vm.host import Failure, run
from vm.processors import Processor

LOG = "liftboy-log.txt"


class Card:
    def __init__(self, processor: Processor, blank: Path, original: Path, folder: Path) -> None:
        """A copy, in `folder`, of the blank card or of one that `copy_to` has kept."""
        self.processor, self.blank, self.folder = processor, blank, folder
        self.root, self.boot = folder / "card.qcow2", folder / "boot.img"
        kind, name = ("raw", "card.img") if original == blank else ("qcow2", self.root.name)
        run("qemu-img", "create", "-f", "qcow2", "-F", kind, "-b", original / name, self.root)
        run("cp", "--sparse=always", original / self.boot.name, self.boot)

    def copy_to(self, folder: Path) -> None:
        run("cp", "--sparse=always", self.root, self.boot, folder)

    def read(self, name: str) -> str:
        """A file of the boot partition, as far as the guest has written it out; or nothing."""
        with suppress(Failure):
            return run("mtype", "-i", self.boot, f"::{name}")
        return ""

    def kernel_options(self) -> str:
        """What a Pi's firmware would take from cmdline.txt, but for the consoles, which differ."""
        words = self.read("cmdline.txt").split()
        if not self.read("meta-data"):  # such a card stands for Bookworm, which has no cloud-init
            words.append("cloud-init=disabled")
        return " ".join(word for word in words if not word.startswith("console="))

    @contextmanager
    def in_a_computer(self) -> Iterator[Path]:
        """The boot partition as a folder. The Pi must be unplugged."""
        bootfs = Path(tempfile.mkdtemp(dir=self.folder))
        run("mcopy", "-s", "-i", self.boot, "::*", bootfs)
        yield bootfs
        run("mformat", "-F", "-v", "bootfs", "-i", self.boot, "::")
        run("mcopy", "-s", "-i", self.boot, *bootfs.iterdir(), "::")
        shutil.rmtree(bootfs)
