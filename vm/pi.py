"""A virtual Pi with its card and its chips: what a scenario presses, taps, reads and unplugs."""

import shlex
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from liftboy.devices.wiring import BUTTON_PINS
from liftboy.events import Button
from liftboy.taglist import write_tags
from liftboy_sim.kits import Kit, kit_tags, uid_of
from tools.photo import as_photo
from vm import screen
from vm.card import Card
from vm.chips import Header, Reader
from vm.host import Failure
from vm.image import GUEST
from vm.machine import Machine

# Each is many times what an idle host needs, and costs nothing unless something is broken.
ANSWER_SECONDS = 90.0
BOOT_SECONDS = 900.0
INSTALL_SECONDS = 2400.0

PRESS_SECONDS, HOLD_SECONDS = 0.08, 1.5
SECOND_OK_SECONDS = 0.8  # in play, the box ignores an `ok` that comes sooner after another
FIRST_SCREEN = "3 to 6 players"
WELCOME = "Welcome! | English"
SOURCE = "/home/maker/liftboy"


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


class Pi:
    def __init__(self, card: Card, log: Path) -> None:
        self.card, self.supplies, self._log = card, card.folder / "supplies.tar", log
        self.supplies.write_bytes(bytes(10240))  # an empty tar file
        self.header, self.reader = Header(), Reader()
        self._machine: Machine | None = None
        self._ok_answered_at = 0.0

    # Power

    @property
    def machine(self) -> Machine:
        if self._machine is None:
            raise Failure("the Pi is not plugged in")
        return self._machine

    @property
    def running(self) -> bool:
        return self._machine is not None and self._machine.running

    def plug_in(self) -> None:
        self.reader.powered = True
        self._machine = Machine(self.card, self.supplies, self.reader.path, self._log)
        self.header.connect(self._machine.header)

    def boot(self, first_screen: str = FIRST_SCREEN) -> float:
        """Gives the seconds from power to a screen with those words."""
        self.plug_in()
        self.wait_for(first_screen, BOOT_SECONDS)
        return time.monotonic() - self.machine.powered_at

    def pull_the_plug(self) -> None:
        if self._machine:
            self.reader.powered = False
            self._machine.cut_power()
            self._machine = None
            self.header.wait_for_last_lines()
            self.header.reset_panel()

    def wait_for_halt(self, seconds: float = BOOT_SECONDS) -> None:
        """The chips keep their power, as on a Pi."""
        self.wait_until(lambda: not self.running, "the Pi to halt", seconds)
        self.header.wait_for_last_lines()

    def wait_for_restart(self) -> None:
        """QEMU ends at a restart, so that the next boot can read cmdline.txt again."""
        self.wait_for_halt(INSTALL_SECONDS)
        last_words = self._log.read_text(errors="replace").rpartition("reboot: ")[2]
        expect(last_words.startswith("Restarting"), "the Pi stopped, and did not restart")
        self.pull_the_plug()

    def shut_down(self) -> None:
        with suppress(Failure):  # the shell may be stopped before it answers
            self.run("systemctl poweroff")
        self.wait_for_halt()
        self.pull_the_plug()

    def close(self) -> None:
        self.pull_the_plug()
        self.reader.close()

    # The shell

    def run(self, command: str, status: int | None = 0, seconds: float = BOOT_SECONDS) -> str:
        """Runs bash as root, and gives its output. A `status` of None accepts any."""
        actual, output = self.machine.run(command, seconds)
        with self._log.open("a", encoding="utf-8") as log:
            log.write(f"\n# {command}\n{output}")
        expect(status in (None, actual), f"`{command}` exited with {actual}:\n{output}")
        return output.strip()

    def as_maker(self, command: str, status: int | None = 0, seconds: float = BOOT_SECONDS) -> str:
        """As the user who installs the box, in their home folder."""
        return self.run(f"runuser --login maker --command {shlex.quote(command)}", status, seconds)

    def write(self, path: str, text: str) -> None:
        self.run(f"printf %s {shlex.quote(text)} >{shlex.quote(path)}")

    def copy_program(self, name: str) -> str:
        """One of vm/guest/programs. Gives its path in the guest."""
        self.write(f"/run/{name}", (GUEST / "programs" / name).read_text("utf-8"))
        return f"/run/{name}"

    def service(self, fact: str) -> str:
        """One of systemd's properties of the box's unit, such as MainPID."""
        return self.run(f"systemctl show --value --property {fact} liftboy")

    def unpack_supplies(self) -> None:
        self.run(
            f"rm -rf {SOURCE} /srv/wheels; tar -xf /dev/vdb -C /srv --no-same-owner;"
            f"mv /srv/liftboy {SOURCE}; chown -R maker: {SOURCE}"
        )

    def install(self, options: str = "", status: int = 0) -> str:
        command = f"sudo {SOURCE}/hardware/pi/install.sh {options}"
        return self.as_maker(command, status, INSTALL_SECONDS)

    def add_network(self) -> None:
        """A default route that leads nowhere. apt's archive is inside the guest."""
        self.run(
            "test -e /sys/class/net/home || ip link add home type dummy;"
            "ip link set home up; ip route replace default dev home"
        )

    def enrol_tags(self) -> None:
        """Every piece of every game. The box must not be running."""
        self.write("/home/maker/tags.csv", write_tags(kit_tags(Kit.ALL)))
        self.as_maker("liftboy tags import tags.csv")

    def moves(self, game: int = 1) -> list[str]:
        """The lines of a stored game's record."""
        return self.as_maker(f"liftboy games {game} --spoil").splitlines()

    # The table

    def says(self, words: str) -> bool:
        return screen.says(self.header.picture, words)

    def wait_until(
        self, condition: Callable[[], object], what: str, seconds: float = ANSWER_SECONDS
    ) -> None:
        end = time.monotonic() + seconds
        while not condition():
            expect(self.running or condition(), f"the Pi stopped while we waited for {what}")
            expect(time.monotonic() < end, f"waited {seconds:.0f} s in vain for {what}")
            time.sleep(0.02)

    def wait_for(self, words: str, seconds: float = ANSWER_SECONDS) -> None:
        self.wait_until(lambda: self.says(words), f"a screen that says '{words}'", seconds)

    def wait_for_whole_frame(self) -> None:
        """A frame comes in pieces. The box checks on its lit panel each second, between frames."""
        checks = self.header.status_reads
        self.wait_until(lambda: self.header.status_reads > checks, "the end of the frame")

    def press(self, button: str, then: str | None = None, seconds: float = PRESS_SECONDS) -> None:
        """`then` is words to wait for. They should not be on the screen already."""
        if button == Button.OK:
            time.sleep(max(0.0, self._ok_answered_at + SECOND_OK_SECONDS - time.monotonic()))
        releases = self.header.releases
        self.header.press(BUTTON_PINS[Button(button)], seconds)
        self.wait_until(lambda: self.header.releases > releases, f"button {button} to come up")
        if then:
            self.wait_for(then)
        if button == Button.OK:
            self._ok_answered_at = time.monotonic()

    def hold(self, button: str, then: str) -> None:
        self.press(button, then, HOLD_SECONDS)

    @contextmanager
    def on_reader(self, piece: str) -> Iterator[None]:
        self.reader.tags = frozenset({uid_of(piece)})
        try:
            yield
        finally:
            self.reader.tags = frozenset()

    def tap(self, piece: str, then: str) -> None:
        """The piece, such as `disc red`, stays on the reader until the screen answers."""
        with self.on_reader(piece):
            self.wait_for(then)

    def screenshot(self, path: Path) -> None:
        as_photo(self.header.picture, 4).save(path)
