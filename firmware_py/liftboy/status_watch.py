"""Tells the box what it lacks of the things that only the program around it can see."""

from collections.abc import Callable

from liftboy.box.commands.screen import SetLacks
from liftboy.box.scene import Lacks
from liftboy.devices.os_packages import Feature
from liftboy.devices.voice import Voice
from liftboy.runtime import Runtime

_LOOK_SECONDS = 60.0  # at most this often, and only when a frame is drawn anyway


class StatusWatch:
    def __init__(
        self,
        runtime: Runtime,
        voice: Voice | None = None,
        missing_features: Callable[[], list[Feature]] = list,
    ) -> None:
        self._runtime, self._voice, self._missing_features = runtime, voice, missing_features
        self._on_disk = self._told = Lacks()
        self._look_at = runtime.now
        runtime.listeners.append(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._runtime.now >= self._look_at:
            self._look_at = self._runtime.now + _LOOK_SECONDS
            self._runtime.in_background(self._look_at_the_disk, self._take)
        self._tell()

    def _look_at_the_disk(self) -> Lacks:
        missing, updates = self._missing_features(), self._runtime.updates
        return Lacks(
            voice=Feature.VOICE in missing,
            keypads=Feature.KEYPADS in missing,
            last_update=updates.last_result() if updates else None,
        )

    def _take(self, on_disk: Lacks) -> None:
        self._on_disk = on_disk
        self._tell()

    def _tell(self) -> None:
        lacks = self._on_disk._replace(
            speaker=bool(self._voice and self._voice.is_missing),
            stuck_buttons=self._runtime.hardware.stuck_buttons,
        )
        if lacks != self._told:
            self._told = lacks
            self._runtime.run(SetLacks(lacks))
