"""Lets the simulator's tags work on a real box's store, without ever being saved in it."""

import sqlite3
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from liftboy.box.saved_state import SavedState
from liftboy.store.database import Connect
from liftboy.store.saving import Store


class LendingStore(Store):
    def __init__(self, folder: Path, connect: Connect, lent_tags: Mapping[str, str]) -> None:
        super().__init__(folder, connect)
        self.lent_tags = lent_tags

    def load(self) -> SavedState:
        return self._with_lent_tags(super().load())

    def save(self, state: SavedState) -> None:
        super().save(replace(state, tags=self._own(state.tags)) if self.lent_tags else state)

    def change(self, change: Callable[[sqlite3.Connection], object]) -> SavedState:
        return self._with_lent_tags(super().change(change))

    def set_tags(self, tags: Mapping[str, str]) -> SavedState:
        return super().set_tags(self._own(tags))

    def _with_lent_tags(self, state: SavedState) -> SavedState:
        """A tag that the store has itself is not lent, or saving would take it away."""
        self.lent_tags = {
            uid: label for uid, label in self.lent_tags.items() if uid not in state.tags
        }
        return replace(state, tags={**self.lent_tags, **state.tags})

    def _own(self, tags: Mapping[str, str]) -> dict[str, str]:
        """A lent tag that was forgotten, or enrolled as another piece, is lent no longer."""
        self.lent_tags = dict(self.lent_tags.items() & tags.items())
        return dict(tags.items() - self.lent_tags.items())
