"""The store's slow work, as jobs for other threads: copying each change, and checking everything.

A job leaves what it found in an attribute, for the loop to act on.
"""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from liftboy.background import Job, through_a_file
from liftboy.store import checking, database, games, recalls
from liftboy.store.database import Connect, NewerStore
from liftboy.store.parts import Edit, Part
from liftboy.store.second_copy import SecondCopy

FIRST_CHECK_SECONDS = 5.0  # after the boot, so as not to slow it
CHECK_SECONDS = 6 * 3600.0
RETRY_SECONDS = 60.0  # after the copy could not be written


class Upkeep:
    """Serves one file: a store that is swapped gets a new one."""

    def __init__(self, folder: Path, connect: Connect, log: Callable[[str], None]) -> None:
        self.edits: deque[Edit] = deque()  # committed, and not yet copied
        self.damage: Exception | None = None
        self.new_recalls: deque[recalls.Row] = deque()
        self._check_at: float | None = None
        self._check_in: float | None = FIRST_CHECK_SECONDS  # from the next time that is given
        self._folder, self._connect, self._log = folder, connect, log
        self._copy = SecondCopy(folder)
        self._copying = self._checking = self._failing = self._stopped = False
        self._one_at_a_time = threading.RLock()  # held for one part of the copy

    def check_soon(self) -> None:
        if not (self._checking or self._failing):
            self._check_in = 0.0

    def next_job(self, now: float) -> Job | None:
        if self._check_in is not None:
            self._check_at, self._check_in = now + self._check_in, None
        if self.edits and not self._copying:
            self._copying = True
            return self.copy_edits
        if self._check_at is not None and self._check_at <= now:
            self._check_at, self._checking = None, True
            return self.check
        return None

    def stop(self) -> None:
        """When this returns, no job will write anything more."""
        self._stopped = True
        with self._one_at_a_time:
            self._check_at = self._check_in = None

    def copy_edits(self) -> None:
        try:
            with self._noting_errors():
                self._copy_edits()
        finally:
            self._copying = False

    def check(self) -> None:
        """Also fills gaps in the copy and the memory reports, and packs what was set aside."""
        from liftboy.store import backups  # here, so that it does not slow each boot

        self._check_in = CHECK_SECONDS
        try:
            with self._noting_errors(), self._reading() as db:
                compare = partial(checking.unlike_their_copies, self._folder)
                for number in through_a_file(self._folder / database.NAME, compare):
                    self._copy_edits()  # a move never waits for a long check
                    with self._one_at_a_time:
                        if self._stopped:
                            return
                        self._copy_from_store(db, number)
                self.new_recalls.extend(games.missing_recalls(db))
                self._failing = False
            backups.pack_set_aside(self._folder)
        finally:
            self._checking = False

    def _copy_edits(self) -> None:
        """The copy takes the changed rows alone, so damage to other rows never spreads to it."""
        while self.edits:
            with self._one_at_a_time:
                edits = self._edits_of_one_part()
                if not edits or self._stopped:
                    continue
                first = edits[0]
                copied = self._copy.read(first.number)
                if copied is None and first.written and first.row[0] == "games":  # a new game
                    copied = Part(first.number, 0, {})
                edited = copied.edited(edits) if copied else None
                if edited is None:
                    with self._reading() as db:
                        self._copy_from_store(db, first.number)
                elif copied and edited.revision > copied.revision:
                    self._copy.write(edited)

    def _edits_of_one_part(self) -> list[Edit]:
        edits: list[Edit] = []
        while self.edits and (not edits or self.edits[0].number == edits[0].number):
            edits.append(self.edits.popleft())
        return edits

    def _copy_from_store(self, db: sqlite3.Connection, number: int) -> None:
        if part := checking.uncopied(db, self._copy, number):
            if self._copy.has_file(number) and not self._copy.read(number):
                self._log(f"{self._copy.path(number)} was damaged, and is written again")
            self._copy.write(part)

    def _reading(self) -> closing[sqlite3.Connection]:
        return closing(database.open_to_read(self._folder / database.NAME, self._connect))

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except (*database.ERRORS, NewerStore) as error:
            if database.is_damage(error):
                self.damage = error
                return
            if not (self._failing or self._stopped):
                self._log(f"the second copy in {self._copy.folder} cannot be kept ({error})")
            self._failing, self._check_in = True, RETRY_SECONDS
