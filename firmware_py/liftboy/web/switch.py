"""Starts and stops the server as *Phones and TV* says. It runs on the box's loop."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NoReturn

from liftboy.background import on_a_thread
from liftboy.box.access import Offline
from liftboy.box.commands.screen import SetAddress
from liftboy.devices.config import Listening
from liftboy.runtime import Runtime
from liftboy.web.hand_over import HandOver
from liftboy.words import Words

if TYPE_CHECKING:
    from liftboy.web.link import Link
    from liftboy.wifi.radio import Radio

_CLOSING_SECONDS = 3.0

OpenRadio = Callable[[], "Radio | None"]  # called on the server's thread, each time that it starts


class Switch:
    """Make one for each Runtime, and close it before that."""

    def __init__(
        self,
        runtime: Runtime,
        listening: Listening,
        hand_over: HandOver | None = None,
        open_radio: OpenRadio = lambda: None,
    ) -> None:
        self._open_radio = open_radio
        self._runtime, self._listening, self._hand_over = runtime, listening, hand_over
        self._run: _Run | None = None
        self._last_ended = threading.Event()
        self._last_ended.set()
        runtime.listeners.append(self._follow)
        self._say_starting()

    def _say_starting(self) -> None:
        self._runtime.run(SetAddress(Offline.STARTING))

    def _follow(self) -> None:
        access = self._runtime.box.saved.access
        # Forgetting all devices starts it afresh, with a new key and no open page.
        if self._run and not (access.on and access.generation == self._run.generation):
            self._stop()
        if self._run and self._run.failed_in_a_game and self._runtime.box.match is None:
            self._stop()  # the bug may have been that game's own
        if access.on and self._run is None:
            self._run = _Run(self._runtime, self._listening, access.generation, self._last_ended)
            self._last_ended = self._run.ended
            self._runtime.speech_listeners.append(self._hear)
            on_a_thread(partial(self._run.serve, self._hand_over, self._open_radio))
        if self._run:
            self._run.publish()

    def _hear(self, sentence: Words) -> None:
        if self._run:
            self._run.hear(sentence)

    def _stop(self) -> None:
        if self._run:
            self._run.stop()
            self._run = None
            self._runtime.speech_listeners.remove(self._hear)
            self._say_starting()

    def close(self) -> None:
        """Waits until the port is free."""
        self._stop()
        self._last_ended.wait(_CLOSING_SECONDS)


class _Run:
    """The server's thread, from one switching on to the next switching off."""

    def __init__(
        self, runtime: Runtime, listening: Listening, generation: int, after: threading.Event
    ) -> None:
        self.generation = generation
        self.failed_in_a_game = False
        self._link: Link | None = None
        self.ended = threading.Event()
        self._runtime, self._listening, self._after = runtime, listening, after
        self._stopped = False

    def serve(self, hand_over: HandOver | None, open_radio: OpenRadio) -> None:
        """On its own thread, where even the import, seconds long on a Pi, delays no game."""
        try:
            self._after.wait()
            from liftboy.web import link, server

            self._link = link.Link(self._runtime, self.generation, hand_over)
            if self._stopped:
                self._link.stop()
            server.serve(self._link, self._listening, open_radio())
        except Exception as bug:
            self._runtime.post(partial(self._give_up, bug))
        finally:
            self.ended.set()

    def hear(self, sentence: Words) -> None:
        if self._link and not self._stopped:
            self._link.hear(sentence)

    def publish(self) -> None:
        if self._link and not self._stopped:
            try:
                self._link.publish()
            except Exception as bug:
                self._give_up(bug)

    def _give_up(self, bug: Exception) -> NoReturn:
        """The box logs the bug once and plays on. Trying again would meet it at every frame."""
        self.stop()
        self.failed_in_a_game = self._runtime.box.match is not None
        self._runtime.run(SetAddress(Offline.FAULT))
        raise bug

    def stop(self) -> None:
        self._stopped = True
        if self._link:
            self._link.stop()
