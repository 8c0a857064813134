"""The processors that the guest can have."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Processor:
    name: str  # as `uname -m` and wheels spell it
    debian_name: str
    qemu_package: str
    board: tuple[str, ...]
    console: tuple[str, ...]  # makes the character device `console` the guest's ttyS0

    @property
    def qemu(self) -> str:
        return f"qemu-system-{self.name}"

    @property
    def command(self) -> list[str]:
        """Starts it in software emulation, with no network device and no screen."""
        bare = ["-nodefaults", "-no-reboot", "-display", "none", "-nic", "none"]
        return [self.qemu, "-accel", "tcg", "-smp", "1", *self.board, *bare]


X86_64 = Processor(
    "x86_64",
    "amd64",
    "qemu-system-x86",
    board=("-cpu", "Nehalem"),
    console=("-serial", "chardev:console"),
)
# The core of a Zero 2 W. As on a Pi, the board's one PL011 is /dev/ttyAMA0, and has the reader.
AARCH64 = Processor(
    "aarch64",
    "arm64",
    "qemu-system-arm",
    board=("-machine", "virt", "-cpu", "cortex-a53"),
    console=("-device", "pci-serial,chardev=console"),
)
PROCESSORS = {processor.name: processor for processor in (X86_64, AARCH64)}
