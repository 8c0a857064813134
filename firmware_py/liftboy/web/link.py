"""The one way between the server's thread and the box's loop, in both directions."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from aiohttp import web

from liftboy.box.commands.command import Command, Outcome
from liftboy.box.scene import Response
from liftboy.box.web_snapshot import SnapshotBuilder, WebSnapshot
from liftboy.runtime import Runtime
from liftboy.web.commands import run_command
from liftboy.web.hand_over import HandOver
from liftboy.words import Words

T = TypeVar("T")


class Link:
    def __init__(
        self, runtime: Runtime, generation: int, hand_over: HandOver | None = None
    ) -> None:
        self.generation = generation  # of the box's Access; a new one gets a new server
        self.loop = asyncio.new_event_loop()
        self.stopping = asyncio.Event()
        self.snapshot: WebSnapshot  # the latest; there from the first `ask` on
        self.watchers: list[Callable[[], None]] = []  # each is called with every new snapshot
        self.on_speech: Callable[[list[Words]], None] = lambda _sentences: None
        self._runtime = runtime
        self._hand_over = hand_over or (lambda _task, step: runtime.post(step))
        self._snapshots = SnapshotBuilder(runtime.box)
        self._sentences: list[Words] = []
        self._published: WebSnapshot | None = None
        self._stopped = False

    # On the server's thread

    async def run(self, command: Command) -> Outcome:
        return await self.ask(partial(run_command, command))

    async def ask(self, task: Callable[[Runtime], T]) -> T:
        """Runs a quick task on the box's loop. It returns once what the task changed is saved.

        If the task gives a Response, that is carried out. An HTTP error that it raises is raised
        here. Any other is a bug, which the box logs.
        """
        answer: asyncio.Future[T] = self.loop.create_future()
        results: list[T] = []
        error: web.HTTPException | None = None

        def run() -> Response | None:
            nonlocal error
            if self._stopped:
                return None
            self._runtime.post(report)
            try:
                results.append(task(self._runtime))
            except web.HTTPException as refusal:
                error = refusal
                return None
            return results[0] if isinstance(results[0], Response) else None

        def report() -> None:
            try:
                self.publish()  # ahead of the frame, which takes far longer
            finally:
                self._to_server(settle)

        def settle() -> None:
            if answer.cancelled():
                return
            if results:
                answer.set_result(results[0])
            else:
                answer.set_exception(error or web.HTTPInternalServerError())

        self._hand_over(task, run)
        return await answer

    def _receive(self, snapshot: WebSnapshot) -> None:
        self.snapshot = snapshot
        for watcher in self.watchers:
            watcher()

    # On the box's loop

    def publish(self) -> None:
        snapshot = self._snapshots.build(self._runtime.now)
        if snapshot != self._published:
            self._published = snapshot
            self._to_server(lambda: self._receive(snapshot))
        if sentences := self._sentences:
            self._sentences = []
            self._to_server(lambda: self.on_speech(sentences))

    def hear(self, sentence: Words) -> None:
        self._sentences.append(sentence)

    def stop(self) -> None:
        self._stopped = True
        self._to_server(self.stopping.set)

    def _to_server(self, callback: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # its loop has closed
            self.loop.call_soon_threadsafe(callback)


LINK = web.AppKey("link", Link)
