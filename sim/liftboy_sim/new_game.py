"""A game that is set up on the page, and its way into the store."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from liftboy.engine.game import AnyGame
from liftboy.engine.match import Match, setup_for
from liftboy.engine.setup import Seat, Setup, Value, people
from liftboy.store.saving import Store


@dataclass(frozen=True)
class NewGame:
    game: AnyGame
    seats: tuple[Seat, ...]
    setup: Setup

    @classmethod
    def checked(cls, game: AnyGame, seats: Sequence[Seat], options: Mapping[str, Value]) -> Self:
        """Raises BadInput."""
        # The first seat is the first to play: in Blackout, that is the one after the Confuser.
        first = len(seats) if game.name == "blackout" else 1
        return cls(game, tuple(seats), setup_for(game, seats, options, first))

    def with_phones_of(self, earlier: Sequence[Seat]) -> Self:
        """A phone follows its player's name. A guest gets the one that had that colour."""
        names = {seat.person_name.casefold() for seat in self.seats if seat.person_name}

        def phone(seat: Seat) -> str | None:
            for old in earlier:
                name = (old.person_name or "").casefold()
                if seat.person_name and seat.person_name.casefold() == name:
                    return old.phone
                if (
                    not (seat.person_name or seat.level or name in names)
                    and seat.colour == old.colour
                ):
                    return old.phone
            return None

        return replace(self, seats=tuple(replace(seat, phone=phone(seat)) for seat in self.seats))

    def store(self, folder: Path, seed: int) -> None:
        """Nobody wants a half-watched demo back, so any is given up."""
        match = Match.begin(self.game, self.setup, self.seats, seed)
        with closing(Store(folder)) as store:
            saved = store.load()
            for other in saved.unfinished:
                if not people(other.seats):
                    saved = saved.with_match(replace(other, given_up=True))
                    store.save(saved)
            store.save(saved.with_new_match(match))
