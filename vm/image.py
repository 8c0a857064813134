"""Builds the blank card: Debian Trixie, dressed as Raspberry Pi OS Lite."""

import platform
import shlex
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from vm.host import Cache, Failure, files_in, find_program, run
from vm.processors import Processor

GUEST = Path(__file__).with_name("guest")
SUITE = "trixie"
LGPIO = "0.2.2.0"
PACKAGES = (
    "tiny-initramfs systemd-sysv udev dbus kmod sudo login libpam-systemd procps iproute2 "
    # As on Raspberry Pi OS Lite, whose python3-lgpio prepare.sh builds:
    "polkitd python3-venv python3-spidev openssh-client dosfstools cloud-init "
    "network-manager wpasupplicant dnsmasq-base nftables dhcpcd-base iw rfkill wireless-regdb "
    # For header.c and lgpio:
    "make gcc libc6-dev python3-dev python3-setuptools swig"
)
# What install.sh wants and Raspberry Pi OS Lite may lack. These wait in a local apt archive.
ARCHIVED = "i2c-tools espeak-ng alsa-utils python3-evdev"
# Most of the kernel's package is drivers that take long to unpack, for devices that QEMU lacks.
DPKG_OPTIONS = (
    "path-exclude=/usr/share/doc/*",
    "path-exclude=/usr/share/man/*",
    "path-exclude=/usr/share/locale/*",
    "path-exclude=/usr/lib/modules/*/kernel/sound/*",
    "path-exclude=/usr/lib/modules/*/kernel/drivers/gpu/*",
    "path-exclude=/usr/lib/modules/*/kernel/drivers/media/*",
    "path-exclude=/usr/lib/modules/*/kernel/drivers/net/*",
    "path-include=/usr/lib/modules/*/kernel/drivers/net/dummy.ko*",
    "path-include=/usr/lib/modules/*/kernel/drivers/net/wireless/virtual/*",
)
BUILD_FILES = ("prepare.sh", "archive.sh", "header.c")
FOREIGN_BUILD_FILES = (*BUILD_FILES, "register.sh", "bootstrap.sh")


def blank_card(cache: Cache, processor: Processor) -> Path:
    """A folder with `card.img`, its `boot.img`, and the `kernel` and `initrd` that boot them."""
    recipe: list[str | Path] = [SUITE, LGPIO, PACKAGES, ARCHIVED, *DPKG_OPTIONS]
    recipe += [GUEST / name for name in _build_files(processor)]
    system = cache.get(f"system-{processor.name}", recipe, partial(_build_system, processor))
    files: list[str | Path] = [system.name, *files_in(GUEST / "files")]
    return cache.get(f"blank-{processor.name}", files, partial(_format, system))


def debian_mirror() -> str:
    """The one that the host's own apt uses."""
    if find_program("apt-get"):
        listed = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
        if mirrors := listed.split():
            return mirrors[0]
    raise Failure("apt knows no Debian mirror; on a Debian host, run 'sudo apt-get update' first")


def _build_files(processor: Processor) -> tuple[str, ...]:
    return BUILD_FILES if processor.name == platform.machine() else FOREIGN_BUILD_FILES


def _build_system(processor: Processor, folder: Path) -> None:
    kernel = f"linux-image-{processor.debian_name} linux-headers-{processor.debian_name}"
    with tempfile.TemporaryDirectory() as scratch:
        build = Path(scratch)
        build.chmod(0o755)  # without root, mmdebstrap works as another user
        pip = [sys.executable, "-m", "pip"]
        run(*pip, "download", "--no-deps", "--no-binary=lgpio", f"lgpio=={LGPIO}", "-d", build)
        for name in _build_files(processor):
            shutil.copy(GUEST / name, build)
        if processor.name == platform.machine():
            _install_on_the_host(processor, f"{kernel} {PACKAGES}", build, folder)
        else:
            _install_in_a_guest(processor, f"{kernel} {PACKAGES}", build, folder)


def _mmdebstrap(processor: Processor, target: Path, *options: str) -> None:
    run(
        "mmdebstrap",
        f"--architectures={processor.debian_name}",
        *(f"--dpkgopt={option}" for option in DPKG_OPTIONS),
        *options,
        SUITE,
        target,
        debian_mirror(),
    )


def _install_on_the_host(processor: Processor, packages: str, build: Path, folder: Path) -> None:
    hooks = (
        'mkdir "$1/build"',
        f"sync-in {shlex.quote(str(build))} /build",
        f'bash "$1/build/archive.sh" "$1" {ARCHIVED}',
        f'chroot "$1" bash /build/prepare.sh {LGPIO}',
    )
    options = [f"--customize-hook={hook}" for hook in hooks]
    _mmdebstrap(processor, folder / "root.tar", "--variant=apt", f"--include={packages}", *options)


def _install_in_a_guest(processor: Processor, packages: str, build: Path, folder: Path) -> None:
    """The host only downloads and unpacks, so it needs no handler for foreign programs."""
    (build / "lgpio-version").write_text(LGPIO)
    hooks = (
        'mkdir "$1/build"',
        f"sync-in {shlex.quote(str(build))} /build",
        'bash "$1/build/register.sh" "$1"',
        f'bash "$1/build/archive.sh" "$1" {ARCHIVED}',
    )
    options = ["--variant=extract", "--include=?essential", f"--include=apt mawk mount {packages}"]
    options += ["--skip=check/qemu", *(f"--extract-hook={hook}" for hook in hooks)]
    _mmdebstrap(processor, build / "unpacked.tar", *options)
    script = """
        mkdir root
        tar -xf unpacked.tar -C root
        cp bootstrap.sh root/init
        cp root/boot/vmlinuz-* kernel
        # Each run of depmod would spend minutes on these.
        find root/usr/lib/modules/*/kernel/drivers -mindepth 1 -maxdepth 1 -regextype egrep \\
            ! -regex '.*/(block|char|i2c|input|net|virtio)' -exec rm -r {} +
        cd root
        find . | cpio --quiet --create --format=newc >../initrd
    """
    run("fakeroot", "sh", "-ec", script, folder=build)
    result, log = folder / "root.tar", build / "console.txt"
    run("qemu-img", "create", "-f", "raw", result, "3G")
    run(
        *(*processor.command, "-m", "5G", "-device", "virtio-rng-pci"),
        *("-kernel", build / "kernel", "-initrd", build / "initrd"),
        *("-append", "console=ttyS0 quiet panic=-1 mitigations=off"),
        *("-chardev", f"file,id=console,path={log}", *processor.console),
        *("-drive", f"file={result},if=virtio,format=raw,cache=unsafe"),
    )
    said = log.read_text(errors="replace")
    if "The system is built." not in said:
        raise Failure(f"the guest could not install Debian:\n{said[-4000:]}")


def _format(system: Path, folder: Path) -> None:
    # fakeroot remembers the files' owners between tar and mkfs, so this needs no root.
    script = """
        PATH=$PATH:/usr/sbin
        mkdir root
        tar -xf "$1" -C root --exclude './dev/*'
        cp -R --remove-destination "$2/." root
        cp root/boot/kernel root/boot/initrd .
        mkfs.vfat -F 32 -n bootfs -C boot.img 262144
        mcopy -i boot.img root/boot/firmware/* ::
        rm root/boot/firmware/*
        mkfs.ext4 -q -d root card.img 4G
        rm -rf root
    """
    run("fakeroot", "sh", "-ec", script, "sh", system / "root.tar", GUEST / "files", folder=folder)
