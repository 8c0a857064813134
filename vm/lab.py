"""Gives each scenario the Pi that it asks for, with as few installs and boots as possible."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from liftboy.deploy.signing import make_key
from vm import imager, supplies
from vm.card import LOG, Card
from vm.host import Cache, Failure
from vm.image import blank_card
from vm.maker import Maker
from vm.pi import FIRST_SCREEN, WELCOME, Pi, expect
from vm.processors import Processor


class Lab:
    """One Pi runs at a time. Asking for another unplugs the last."""

    def __init__(
        self, cache: Cache, processor: Processor, commit: str | None, trial_minutes: float
    ) -> None:
        """Tests that commit, or else the working tree."""
        self.commit, self.trial_minutes = commit, trial_minutes
        self.results = Path(tempfile.mkdtemp(prefix="liftboy-vm-"))
        self._cache, self._processor = cache, processor
        self._blank = blank_card(cache, processor)
        self._cards: dict[str | None, Path] = {}
        self._pi: Pi | None = None
        self._reusable = False

    def maker(self, commit: str | None) -> Maker:
        """With a clone of their own. The key is the one that the cache's cards know."""
        clone = Path(tempfile.mkdtemp(dir=self.results), "liftboy")
        supplies.copy_source(clone, commit)
        settings = self._cache.get("maker", [], lambda to: make_key(to / "liftboy/maker_key"))
        return Maker(clone, settings, self._processor)

    def blank_pi(self) -> Pi:
        """Unplugged, with a blank card."""
        return self._new_pi(self._blank)

    def installed_pi(self, commit: str | None) -> Pi:
        """Unplugged, with that commit installed and every tag enrolled, for one scenario alone."""
        if commit not in self._cards:
            self._keep_card(commit, lambda: self._install(commit))
        return self._new_pi(self._cards[commit])

    def box(self, for_good: bool = False) -> Pi:
        """At the main menu, with every tag and no game. Later scenarios get the same Pi, with its
        store and configuration put back, unless this one takes it `for_good`."""
        if self._pi and self._reusable and self._pi.running:
            self._pi.run(
                "systemctl stop liftboy; rm -rf /var/lib/liftboy /etc/liftboy.toml;"
                "cp -a /root/new-store /var/lib/liftboy; sync; systemctl start liftboy"
            )
            self._pi.wait_for(FIRST_SCREEN)
            self._reusable = not for_good
            return self._pi
        pi = self.installed_pi(self.commit)
        self.report(f"power to the first screen: {pi.boot():.1f} s")
        self._reusable = not for_good
        return pi

    def install_by_script(self, commit: str | None) -> Pi:
        """Runs install.sh at a shell on a blank card, up to the reboot."""
        pi = self.blank_pi()
        self.supply(pi, commit)
        pi.plug_in()
        pi.unpack_supplies()
        expect("sudo reboot" in pi.install(), "the install script did not ask for a reboot")
        return pi

    def install_by_card(self, maker: Maker) -> Pi:
        """Imager with its firstrun.sh, `liftboy card`, and the plug, up to the welcome."""
        pi = self.blank_pi()
        with pi.card.in_a_computer() as bootfs:
            imager.write_firstrun(bootfs)
            maker.liftboy("card", bootfs)
            imager.move_firstrun(bootfs)
        for _boot in ("Imager's script", "the install"):
            pi.plug_in()
            pi.wait_for_restart()
        pi.boot(WELCOME)
        return pi

    def keep_for_later(self, pi: Pi) -> None:
        """Makes this Pi's card, which is at the welcome, the one that later scenarios get."""
        self._keep_card(self.commit, lambda: _finish(_leave_the_welcome(pi)))

    def supply(self, pi: Pi, commit: str | None) -> None:
        """For `unpack_supplies`, after the next boot."""
        supplies.pack(self._cache, self._processor, pi.supplies, commit)

    def report(self, figure: str) -> None:
        print(f"  {figure}", flush=True)

    def keep_evidence(self, name: str) -> None:
        """After a failure: the screen and the logs. The next scenario gets a new Pi."""
        if self._pi:
            self._pi.screenshot(self.results / f"{name}.png")
            with suppress(Failure):
                self._pi.run("journalctl --boot --no-pager --lines 100", seconds=60)
            (self.results / f"{name}.txt").write_text(self._pi.card.read(LOG), "utf-8")
        self.unplug()

    def unplug(self) -> None:
        if self._pi:
            self._pi.close()
            shutil.rmtree(self._pi.card.folder)
        self._pi, self._reusable = None, False

    def _new_pi(self, original: Path) -> Pi:
        self.unplug()
        card = Card(
            self._processor, self._blank, original, Path(tempfile.mkdtemp(dir=self.results))
        )
        self._pi = Pi(card, self.results / "log.txt")
        return self._pi

    def _install(self, commit: str | None) -> Pi:
        maker = self.maker(commit)
        if maker.can_prepare_cards:
            return _finish(_leave_the_welcome(self.install_by_card(maker)))
        return _finish(self.install_by_script(commit))

    def _keep_card(self, commit: str | None, installed: Callable[[], Pi]) -> None:
        source: list[str | Path] = [commit] if commit else [*supplies.source_files()]
        self._cards[commit] = self._cache.get(
            "installed", [str(self._blank), *source], lambda to: installed().card.copy_to(to)
        )


def _leave_the_welcome(pi: Pi) -> Pi:
    pi.press("ok", then="First game?")
    pi.press("right", then=FIRST_SCREEN)
    pi.run("systemctl stop liftboy")
    return pi


def _finish(pi: Pi) -> Pi:
    """Enrols the tags, keeps a copy of the store for `Lab.box`, and shuts down."""
    pi.enrol_tags()
    pi.run("cp -a /var/lib/liftboy /root/new-store")
    pi.shut_down()
    return pi
