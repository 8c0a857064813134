"""The running box's store: it saves what changed, survives a bad disk, and catches up."""

import math
import shutil
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from liftboy.background import Job
from liftboy.box.saved_state import Loss, SavedState, Trouble
from liftboy.engine.finished import FinishedGame
from liftboy.engine.match import AnyMatch
from liftboy.errors import DeviceError, complain
from liftboy.store import checking, contents, database, faults, games, players, swap
from liftboy.store.database import ERRORS, Connect, NewerStore
from liftboy.store.faults import FAULTS as FAULTS
from liftboy.store.lock import StoreInUse
from liftboy.store.second_copy import SecondCopy
from liftboy.store.writer import Mend, Writer

# Backups and mending are imported where they are used, so that they do not slow each boot.
if TYPE_CHECKING:
    from liftboy.store.backups import CheckedBackup

_A_MOVE = 64 << 10  # bytes, at most, with the side files
_WATCH_SECONDS = 5.0  # between looks at whether the files are still there
_MEND_AGAIN_SECONDS = 60.0


class Store:
    """Play never meets an error from a bad disk: `trouble` says what is wrong.

    The owner's changes (`add_player` to `restore`) are called on the loop, as with `Runtime.post`.
    Each gives the SavedState that the box must take before its next input. Except after `restore`,
    that has the same games in the same order, so the scene can stay. A change is on the disk when
    it returns. Otherwise it raises, and nothing has changed: BadInput for a refusal, and
    DeviceError while the disk fails.
    """

    def __init__(self, folder: Path, connect: Connect = sqlite3.connect) -> None:
        self.folder = folder
        self.trouble: Trouble | None = None
        self.loss: Loss | None = None  # of all the mends since the boot
        self.load_failed = False  # nothing could be read at boot
        self.former: Path | None = None  # where the last restore put the store that it replaced
        self.lent_tags: Mapping[str, str] = {}  # which the box knows, but never stores
        self._connect = connect
        self._writer = Writer(folder, connect)
        self._current = SavedState()  # as the box has it
        self._written = SavedState()  # as the file has it
        self._unsaved: dict[int, AnyMatch] = {}  # by seed, oldest change first
        self._damage: Exception | None = None  # found, and not yet mended
        self._mend: Mend | None = None
        self._mend_at = self._watch_at = -math.inf

    @property
    def behind(self) -> bool:
        return self.trouble in (Trouble.FULL, Trouble.UNWRITABLE, Trouble.MENDING)

    def load(self) -> SavedState:
        """Raises StoreInUse, and NewerStore, after which the Store works in memory alone."""
        try:
            self._writer.take_lock()
            swap.discard_abandoned(self.folder)
            try:
                state = contents.read_saved_state(self._writer.open())
            except ERRORS as error:
                if not database.is_damage(error):
                    raise
                self._damage = error
                self._end_mend(self._writer.begin_mend())
                state = contents.read_saved_state(self._writer.open())
            self._recovered()
        except NewerStore:
            self.trouble = Trouble.NEWER
            raise
        except ERRORS as error:
            self._failed(error)
            state = self._read_only()
        self._current = self._written = state = self._with_lent_tags(state)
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
        self.lent_tags = dict(self.lent_tags.items() & state.tags.items())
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
        if self._mend and self._mend.outcome is not None:
            self._finish_mend(self._mend)
        if (found := self._writer.upkeep.damage) and not self._damage:
            self._found_damage(found)
        if not self.behind:
            self._attempt(self._writer.keep_new_recalls)
        if now >= self._watch_at:
            self._watch_at = now + _WATCH_SECONDS
            self._attempt(self._writer.check_files)
        if not self._damage:
            return self._writer.upkeep.next_job(now)
        if self._mend or now < self._mend_at:
            return None
        self._mend_at = now + _MEND_AGAIN_SECONDS
        self._mend = self._begin_mend()
        return self._mend.run if self._mend else None

    def finish(self) -> None:
        """Before an orderly end: saves, mends and copies what still waits for that."""
        self._attempt(self._writer.check_files)
        if self.behind:
            self.catch_up()
        if self._damage and (mend := self._mend or self._begin_mend()):
            self._finish_mend(mend)
            self._writer.upkeep.check()
        self._writer.upkeep.copy_edits()

    def close(self) -> None:
        """Saves nothing more, so it also stands for a power cut."""
        self._writer.close()

    def results(self) -> list[FinishedGame]:
        with suppress(*ERRORS, NewerStore), self._reading() as db:
            return games.results(db)
        return []

    def log_fault(self, text: str) -> None:
        faults.log_fault(self.folder, text)

    def add_player(self, name: str) -> SavedState:
        return self._change(lambda db: players.add(db, name))

    def rename_player(self, old: str, new: str) -> SavedState:
        """In past games and in the one on the table too."""
        return self._change(lambda db: players.rename(db, old, new))

    def merge_players(self, extra: str, kept: str) -> SavedState:
        """Gives the games of `extra` to `kept`. Refused if the two ever sat in one game."""
        return self._change(lambda db: players.merge(db, extra, kept))

    def remove_player(self, name: str) -> SavedState:
        """Their games stay, with a guest in their seat."""
        return self._change(lambda db: players.remove(db, name))

    def set_tags(self, tags: Mapping[str, str]) -> SavedState:
        """Makes these the enrolled tags: each UID with its piece's label, as `taglist` reads."""
        self._require_saved()
        self.lent_tags = dict(self.lent_tags.items() & tags.items())
        own = self._own(SavedState(tags=tags)).tags
        return self._change(lambda db: contents.write_tags(db, own, contents.read_tags(db)))

    def leave_out(self, number: int, out: bool = True) -> SavedState:
        """Leaves a finished game out of the league, or with `out=False` takes it back in."""
        return self._change(lambda db: games.leave_out(db, number, out))

    def restore(self, backup: "CheckedBackup") -> SavedState:
        """Swaps the backup in, and keeps the former store aside, at `former`.

        The game on the table goes with the former store, so the box must leave its scene too.
        """
        try:
            if self.trouble is not Trouble.NEWER:
                self._require_saved()
            self.former = self._writer.replace(backup.staging, swap.BEFORE_RESTORE)
        except ERRORS as error:
            self._failed(error)
            raise database.as_user_error(self.folder, error) from None
        finally:
            backup.discard()
        self._unsaved.clear()
        return self.load()

    def backup(self, target: Path) -> int:
        """Writes the whole store to this file, and gives its number of games. Raises LiftboyError.

        Slow, so call it off the loop. While the store is `behind`, it lacks what is not saved yet.
        """
        from liftboy.store import backups

        return backups.write(self.folder, target)

    def check_backup(self, source: Path, name: str = "the file") -> "CheckedBackup":
        """Unpacks a backup for `restore`. Slow, so call it off the loop. `source` may then go.

        Raises BadInput if it is cut short, damaged, foreign or from a newer release.
        """
        from liftboy.store import backups

        return backups.check(source, self.folder, name)

    def _require_saved(self) -> None:
        self.catch_up()
        if self.behind or self.trouble is Trouble.NEWER:
            raise DeviceError(
                f"the store in {self.folder} cannot be written just now, so nothing was changed; "
                "see the warning on the box"
            )

    def _change(self, change: Callable[[sqlite3.Connection], object]) -> SavedState:
        self._require_saved()
        try:
            with self._writer.transaction() as db:
                change(db)
                state = self._with_lent_tags(contents.refreshed(db, self._current))
        except ERRORS as error:
            self._met(error)
            raise database.as_user_error(self.folder, error) from None
        self._current = self._written = state
        return state

    def _write(self) -> None:
        # A commit that reported failure may have reached the disk, so trust nothing after one.
        written = {} if self.behind else {match.seed: match for match in self._written.recent}
        with self._writer.transaction() as db:
            current = self._own(self._current)
            contents.write_changes(db, current, self._own(self._written))
            if self.behind:
                database.rewrite_header(db)
                if not self.load_failed:  # or the box would take away what it never read
                    contents.write_changes(db, current, contents.read_own(db))
            for seed, match in self._unsaved.items():
                games.write_match(db, match, written.get(seed))
        self._written = self._current
        self._unsaved.clear()

    def _attempt(self, action: Callable[[], None]) -> bool:
        """Gives whether it was done. Until damage is mended, nothing is."""
        if self._damage or self.trouble is Trouble.NEWER:
            return False
        try:
            action()
        except (*ERRORS, NewerStore, StoreInUse) as error:
            self._met(error)
            return False
        return True

    def _met(self, error: Exception) -> None:
        if isinstance(error, NewerStore):
            self.trouble = Trouble.NEWER
        elif database.is_damage(error):
            self._found_damage(error)
        else:
            self._failed(error)

    def _found_damage(self, error: Exception) -> None:
        self._damage, self._mend_at, self.trouble = error, -math.inf, Trouble.MENDING

    def _begin_mend(self) -> Mend | None:
        try:
            return self._writer.begin_mend()
        except (*ERRORS, StoreInUse) as error:
            self._failed(error)
            return None

    def _end_mend(self, mend: Mend) -> Loss:
        assert self._damage
        self._mend = None
        loss = self._writer.end_mend(mend, self._damage)
        self._damage, self.loss = None, loss + (self.loss or Loss())
        return loss

    def _finish_mend(self, mend: Mend) -> None:
        try:
            loss = self._end_mend(mend)
        except (*ERRORS, NewerStore) as error:
            self._failed(error)
            return
        if loss != Loss():  # the games in memory may be among those that the files have lost
            in_memory = {match.seed: match for match in reversed(self._current.recent)}
            self._unsaved = in_memory | self._unsaved
        self.catch_up()

    def _recovered(self) -> None:
        self.trouble = Trouble.MENDED if self.loss else None

    def _failed(self, error: Exception) -> None:
        if self.trouble not in (Trouble.FULL, Trouble.UNWRITABLE):
            complain(f"{database.as_user_error(self.folder, error)}; play goes on in memory")
        full = database.sqlite_code(error) == sqlite3.SQLITE_FULL
        with suppress(OSError):  # SQLite calls some failures on a full disk I/O errors
            full = full or shutil.disk_usage(self.folder).free < _A_MOVE
        self.trouble = Trouble.FULL if full else Trouble.UNWRITABLE
        if not self._damage:  # then the connection may be the last way to a deleted file
            self._writer.drop()

    def _reading(self) -> closing[sqlite3.Connection]:
        return closing(database.open_to_read(self.folder, self._connect))

    def _read_only(self) -> SavedState:
        """For a disk that takes no writes. A damaged store is mended in memory."""
        from liftboy.store import mending

        with suppress(*ERRORS, NewerStore), self._reading() as db:
            if database.has_copy(db):
                checking.check_latest(db, SecondCopy(self.folder))
            return contents.read_saved_state(db)
        with suppress(*ERRORS, NewerStore), closing(database.in_memory()) as db:
            if not mending.rebuild(self.folder, db).loss.uncounted:
                return contents.read_saved_state(db)
        self.load_failed = True
        return SavedState()

    def _with_lent_tags(self, state: SavedState) -> SavedState:
        return replace(state, tags={**self.lent_tags, **state.tags}) if self.lent_tags else state

    def _own(self, state: SavedState) -> SavedState:
        if not self.lent_tags:
            return state
        return replace(state, tags=dict(state.tags.items() - self.lent_tags.items()))

    def _log_lost_steps(self, match: AnyMatch) -> None:
        if lost := [str(index) for index, entry in enumerate(match.entries) if entry.step_lost]:
            self.log_fault(
                f"the unfinished game of {match.game.title} between {', '.join(match.setup.names)} "
                f"has a stored step that cannot be read (entry {', '.join(lost)}); its moves are "
                "whole, and the players are asked to enter that turn again"
            )
