"""QEMU from power-on to power-off, and a root shell inside it."""

import base64
import socket
import subprocess
import time
from pathlib import Path

from vm.card import Card
from vm.host import Failure

KERNEL_OPTIONS = (
    "root=/dev/vda rw console=ttyS0 quiet panic=-1 "
    # A Pi has none of x86's slow defences, and no keyboard or mouse.
    "mitigations=off i8042.nokbd i8042.noaux "
    # A busy host must not make the guest give up on its timer, its devices or its units.
    "no_timer_check systemd.default_device_timeout_sec=900 systemd.default_timeout_start_sec=900"
)


class Machine:
    """One processor and 512 MiB, in software emulation, with no network device."""

    def __init__(self, card: Card, supplies: Path, uart: str, log: Path) -> None:
        self.header, guest_header = socket.socketpair()
        self._shell, guest_shell = socket.socketpair()
        self._answers = self._shell.makefile("rb")
        ports = {"header": guest_header, "shell": guest_shell}
        processor, blank = card.processor, card.blank
        command = [*processor.command, "-m", "512", "-device", "virtio-rng-pci"]
        command += ["-kernel", f"{blank}/kernel", "-initrd", f"{blank}/initrd"]
        command += ["-append", f"{KERNEL_OPTIONS} {card.kernel_options()}"]
        # The host need not flush: a power cut ends QEMU, and the host keeps what it was given.
        command += ["-drive", f"file={card.root},if=virtio,format=qcow2,cache=unsafe"]
        command += ["-drive", f"file={supplies},if=virtio,format=raw,readonly=on"]
        command += ["-drive", f"file={card.boot},if=virtio,format=raw,cache=unsafe"]
        command += ["-chardev", f"file,id=console,path={log},append=on"]
        command += ["-chardev", f"serial,id=uart,path={uart}"]
        command += [*processor.console, "-serial", "chardev:uart"]
        command += ["-device", "virtio-serial-pci"]
        for name, port in ports.items():
            command += ["-chardev", f"socket,id={name},fd={port.fileno()}"]
            command += ["-device", f"virtserialport,chardev={name},name={name}"]
        self.powered_at = time.monotonic()
        with guest_header, guest_shell:
            descriptors = [port.fileno() for port in ports.values()]
            self._qemu = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=descriptors)

    @property
    def running(self) -> bool:
        return self._qemu.poll() is None

    def run(self, command: str, seconds: float) -> tuple[int, str]:
        """A bash command's exit status and output. During a boot it waits for the shell."""
        try:
            self._shell.settimeout(seconds)
            self._shell.sendall(base64.b64encode(command.encode()) + b"\n")
            status, length = map(int, self._answers.readline().split())
            return status, self._answers.read(length).decode(errors="replace")
        except (OSError, ValueError) as error:
            cause = str(error) if self.running else "the machine has stopped"
            raise Failure(f"no answer to `{command}`: {cause}") from None

    def cut_power(self) -> None:
        """The guest loses all that it had not written to its card."""
        self._qemu.kill()
        self._qemu.wait()
        self._answers.close()
        self._shell.close()
