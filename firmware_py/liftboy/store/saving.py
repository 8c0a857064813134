"""The running box's store: it saves what changed, survives a bad disk, and catches up."""

import math
import shutil
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from liftboy.background import Job
from liftboy.box.saved_state import Loss, SavedState, Trouble
from liftboy.engine.match import Match
from liftboy.errors import DeviceError, complain
from liftboy.store import checking, contents, database, games, swap
from liftboy.store.database import ERRORS, Connect, NewerStore
from liftboy.store.lock import StoreInUse
from liftboy.store.second_copy import SecondCopy
from liftboy.store.writer import Writer

_A_MOVE = 64 << 10  # bytes, at most, with the side files
_WATCH_SECONDS = 5.0  # between looks at whether the files are still there
_REBUILD_AGAIN_SECONDS = 60.0
_IDLE_SECONDS = 20.0  # without a change, after which the file is brought up to date with its log


class Store:
    """Play never meets an error from a bad disk: `trouble` says what is wrong.

    The owner's changes (from `change` on) are called on the loop, and give the
    SavedState that the box must take before its next input. A change is on the disk when it
    returns. Otherwise it raises, and nothing has changed: BadInput for a refusal, and DeviceError
    while the disk fails.
    """

    def __init__(self, folder: Path, connect: Connect = sqlite3.connect) -> None:
        self.folder = folder
        self.trouble: Trouble | None = None
        self.loss: Loss | None = None  # of all the rebuilds since the boot
        self.load_failed = False  # nothing could be read at boot
        self._connect = connect
        self._writer = Writer(folder, connect)
        self.log_fault = self._writer.log
        self._current = SavedState()  # as the box has it
        self._written = SavedState()  # as the file has it
        self._unsaved: dict[int, Match] = {}  # by seed, oldest change first
        self._damage: Exception | None = None  # found, and not yet rebuilt
        self._was_replaced = self._is_staging = False
        self._rebuild_at = self._watch_at = self._checkpoint_at = -math.inf
        self._checkpoint_in: float | None = _IDLE_SECONDS  # from the next time that is given

    @property
    def write_pending(self) -> bool:
        return self.trouble in (Trouble.FULL, Trouble.UNWRITABLE, Trouble.REBUILDING)

    def load(self) -> SavedState:
        """Raises StoreInUse, and NewerStore, after which the Store works in memory alone."""
        try:
            try:
                self._was_replaced = self._writer.start()
                state = contents.read_saved_state(self._writer.open())
            except ERRORS as error:
                if not database.is_damage(error):
                    raise
                self._damage = error
                self._rebuild(error)
                state = contents.read_saved_state(self._writer.open())
            self._recovered()
        except NewerStore:
            self.trouble = Trouble.NEWER
            raise
        except ERRORS as error:
            self._failed(error)
            state = self._read_only()
        self._current = self._written = state
        for match in state.unfinished:
            self._log_lost_steps(match)
        return state

    def save(self, state: SavedState) -> None:
        """When this returns with no trouble, the SavedState is on the disk."""
        was_at = {id(match): index for index, match in enumerate(self._current.recent)}
        for match in reversed(state.recent):
            changed = id(match) not in was_at
            # One that came to the front unchanged is still written, to be the one offered at boot.
            resumed = match is state.recent[0] and match.is_open and was_at.get(id(match)) != 0
            if changed or resumed:
                self._unsaved.pop(match.seed, None)
                self._unsaved[match.seed] = match
        self._current = state
        self.catch_up()

    def catch_up(self) -> None:
        if self._attempt(self._write):
            self._recovered()

    def next_job(self, now: float) -> Job | None:
        """Takes in what earlier jobs found, and gives the next one to run off the loop.

        It needs no deadline, since the check on the panel wakes the loop every second.
        """
        if self.trouble is Trouble.NEWER:
            return None
        if self._damage and self._writer.staged:
            self._finish_rebuild(self._damage)
        if (found := self._writer.upkeep.damage) and not self._damage:
            self._handle_error(found)
        if not self.write_pending:
            self._attempt(self._writer.keep_new_recalls)
        if now >= self._watch_at:
            self._watch_at = now + _WATCH_SECONDS
            self._attempt(self._writer.check_files)
        if not self._damage:
            return self._writer.upkeep.next_job(now)
        if self._is_staging or now < self._rebuild_at:
            return None
        self._is_staging, self._rebuild_at = True, now + _REBUILD_AGAIN_SECONDS
        return self._writer.stage_rebuild

    def checkpoint_if_due(self, now: float) -> None:
        """So that a copy of the file alone is whole. For moments when no timer or tone is on."""
        if self._checkpoint_in is not None:
            self._checkpoint_at, self._checkpoint_in = now + self._checkpoint_in, None
        if now >= self._checkpoint_at and not self.write_pending:
            self._checkpoint_at = now + _IDLE_SECONDS
            self._attempt(self._writer.checkpoint)

    def finish(self) -> None:
        """Before an orderly end: saves, rebuilds and copies what still waits for that."""
        self._attempt(self._writer.check_files)
        if self.write_pending:
            self.catch_up()
        if self._damage:
            self._finish_rebuild(self._damage)
            self._writer.upkeep.check()
        self._writer.upkeep.copy_edits()

    def close(self) -> None:
        """Saves nothing more, so it also stands for a power cut."""
        self._writer.close()

    def change(self, change: Callable[[sqlite3.Connection], object]) -> SavedState:
        """Such as a function of `players`. The box's games keep their order, unless one is gone."""
        self._require_saved()
        try:
            with self._writer.transaction() as db:
                change(db)
                state = contents.refreshed(db, self._current)
        except ERRORS as error:
            self._handle_error(error)
            raise database.as_user_error(self.folder, error) from None
        self._current = self._written = state
        return state

    def set_tags(self, tags: Mapping[str, str]) -> SavedState:
        """Makes these the enrolled tags: each UID with its piece's label, as `taglist` reads."""
        return self.change(lambda db: contents.write_tags(db, tags, contents.read_tags(db)))

    def restore(self, staging: Path, why: str = swap.BEFORE_RESTORE) -> SavedState:
        """Swaps in what `backups.check` gave. The game on the table goes with the former store."""
        try:
            if self.trouble is not Trouble.NEWER:
                self._require_saved()
            self._writer.replace(staging, swap.unused_place(self.folder, why))
        except ERRORS as error:
            self._failed(error)
            raise database.as_user_error(self.folder, error) from None
        finally:
            swap.discard(staging)
        self._unsaved.clear()
        return self.load()

    def prepare_gift(self) -> SavedState:
        """The new store is whole before it is swapped in, so a power cut cannot lose the tags."""
        self._require_saved()
        with (
            swap.staging(self.folder) as staging,
            closing(database.open_to_write(staging / database.NAME)) as db,
        ):
            contents.write_changes(db, self._current.as_a_gift(), SavedState())
        return self.restore(staging, swap.BEFORE_GIFT)

    def _require_saved(self) -> None:
        self.catch_up()
        if self.write_pending or self.trouble is Trouble.NEWER:
            raise DeviceError(
                f"the store in {self.folder} cannot be written just now, so nothing was changed; "
                "see the warning on the box"
            )

    def _write(self) -> None:
        # A commit that reported failure may have reached the disk, so trust nothing after one.
        trusted = () if self.write_pending else self._written.recent
        written = {match.seed: match for match in trusted}
        with self._writer.transaction() as db:
            contents.write_changes(db, self._current, self._written)
            if self.write_pending:
                database.rewrite_header(db)
                if not self.load_failed:  # or the box would take away what it never read
                    contents.write_changes(db, self._current, contents.read_own(db))
            for seed, match in self._unsaved.items():
                games.write_match(db, match, written.get(seed), self.log_fault)
        has_ended = any(not match.is_open for match in self._unsaved.values())
        self._checkpoint_in = 0.0 if has_ended else _IDLE_SECONDS
        self._written = self._current
        self._unsaved.clear()

    def _attempt(self, action: Callable[[], None]) -> bool:
        """Gives whether it was done. Until damage is rebuilt, nothing is."""
        if self._damage or self.trouble is Trouble.NEWER:
            return False
        try:
            action()
        except (*ERRORS, NewerStore, StoreInUse) as error:
            self._handle_error(error)
            return False
        return True

    def _handle_error(self, error: Exception) -> None:
        if isinstance(error, NewerStore):
            self.trouble = Trouble.NEWER
        elif database.is_damage(error):
            self._damage, self._rebuild_at, self.trouble = error, -math.inf, Trouble.REBUILDING
        else:
            self._failed(error)

    def _rebuild(self, cause: Exception) -> Loss:
        self._is_staging = False
        loss = self._writer.rebuild(cause)
        self._damage, self.loss = None, loss + (self.loss or Loss())
        return loss

    def _finish_rebuild(self, cause: Exception) -> None:
        try:
            loss = self._rebuild(cause)
        except (*ERRORS, NewerStore, StoreInUse) as error:
            self._failed(error)
            return
        if loss != Loss():  # the games in memory may be among those that the files have lost
            in_memory = {match.seed: match for match in reversed(self._current.recent)}
            self._unsaved = in_memory | self._unsaved
        self.catch_up()

    def _recovered(self) -> None:
        self.trouble = Trouble.REPLACED if self._was_replaced else None
        if self.loss:
            self.trouble = Trouble.REBUILT

    def _failed(self, error: Exception) -> None:
        if self.trouble not in (Trouble.FULL, Trouble.UNWRITABLE):
            complain(f"{database.as_user_error(self.folder, error)}; play goes on in memory")
        full = database.sqlite_code(error) == sqlite3.SQLITE_FULL
        with suppress(OSError):  # SQLite calls some failures on a full disk I/O errors
            full = full or shutil.disk_usage(self.folder).free < _A_MOVE
        self.trouble = Trouble.FULL if full else Trouble.UNWRITABLE
        if not self._damage:  # then the connection may be the last way to a deleted file
            self._writer.drop()

    def _read_only(self) -> SavedState:
        """For a disk that takes no writes. A damaged store is rebuilt in a temporary one."""
        from liftboy.store import rebuilding  # here, so that it does not slow each boot

        path, copy = self.folder / database.NAME, SecondCopy(self.folder)
        with (
            suppress(*ERRORS, NewerStore),
            closing(database.open_to_read(path, self._connect)) as db,
        ):
            checking.check_latest(db, copy)
            return contents.read_saved_state(db)
        with suppress(*ERRORS, NewerStore), closing(database.temporary()) as db:
            if not rebuilding.rebuild(db, path, copy).uncounted:
                return contents.read_saved_state(db)
        self.load_failed = True
        return SavedState()

    def _log_lost_steps(self, match: Match) -> None:
        if lost := [str(index) for index, entry in enumerate(match.entries) if entry.step_lost]:
            self.log_fault(
                f"the unfinished game of {match.game.title} between {', '.join(match.setup.names)} "
                f"has a stored step that cannot be read (entry {', '.join(lost)}); its moves are "
                "whole, and the players are asked to enter that turn again"
            )
