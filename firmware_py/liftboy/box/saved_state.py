"""What the box keeps across a power cut. The store saves whatever changes in it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from liftboy.box.access import Access
from liftboy.engine.match import Match
from liftboy.engine.setup import Seat, Value, people
from liftboy.engine.summary import GameSummary
from liftboy.events import Colour
from liftboy.piece_names import USUAL_NAMES, OwnNames

UNFINISHED_KEPT = 6  # unfinished games held ready; older ones come back as these are finished
MAX_PAST_GAMES = 20  # from which head starts are suggested


@dataclass(frozen=True)
class Guide:
    """What the box has yet to explain. As it stands here, nothing: that is an upgraded box."""

    welcome: bool = False  # it is still to be shown
    on: bool = False  # for any game that `games` does not name
    lasting: bool = False  # it stays on when a game has been finished
    games: Mapping[str, bool] = field(default_factory=dict)
    taught: Mapping[str, Sequence[str]] = field(default_factory=dict)  # lessons' names, by game
    asked: Mapping[str, Sequence[str]] = field(default_factory=dict)  # options' names, by game

    def is_on(self, game: str) -> bool:
        return self.games.get(game, self.on)

    def switched(self, game: str, *, on: bool) -> "Guide":
        """Each of that game's lessons is due again."""
        return replace(self, games={**self.games, game: on}, taught={**self.taught, game: []})

    def with_taught(self, game: str, lessons: Iterable[str]) -> "Guide":
        names = sorted({*self.taught.get(game, ()), *lessons})
        return replace(self, taught={**self.taught, game: names})

    def with_asked(self, game: str, option: str) -> "Guide":
        names = sorted({*self.asked.get(game, ()), option})
        return replace(self, asked={**self.asked, game: names})


NEW_GUIDE = Guide(welcome=True, on=True)


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None until one is chosen on the box
    muted: bool = False
    options: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # custom, by game
    small_hands: bool = False
    large_print: bool = False
    voice: bool = False
    keypads: Mapping[str, Colour] = field(default_factory=dict)  # by path
    piece_names: OwnNames = USUAL_NAMES
    guide: Guide = field(default_factory=Guide)


@dataclass(frozen=True)
class SavedSeating:
    """A game that is being set up, in which a phone has a seat."""

    game: str
    options: Mapping[str, Value]
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class SavedState:
    settings: Settings = field(default_factory=Settings)
    tags: Mapping[str, str] = field(default_factory=dict)  # UID to the piece's label
    players: tuple[str, ...] = ()
    recent: tuple[Match, ...] = ()  # the latest first, then the unfinished and the last finished
    games: int = 0  # how many were ever started
    past: tuple[GameSummary, ...] = ()  # the latest first
    last_seats: tuple[Seat, ...] = ()  # of the game that was started last, or dropped since
    access: Access = field(default_factory=Access)
    seating: SavedSeating | None = None

    @property
    def unfinished(self) -> list[Match]:
        return [match for match in self.recent if match.is_open]

    @property
    def last_finished(self) -> Match | None:
        return next((match for match in self.recent if match.over), None)

    def with_match(self, match: Match) -> "SavedState":
        """With this game as the latest."""
        if self.recent and self.recent[0] is match:
            return self
        others = [other for other in self.unfinished if other.seed != match.seed]
        room = UNFINISHED_KEPT - 1 if match.is_open else UNFINISHED_KEPT
        recent = [match, *others[:room]]
        finished = self.last_finished
        if finished and finished.seed != match.seed and not match.over:
            recent.append(finished)
        return replace(self, recent=tuple(recent), past=self._past_with(match))

    def _past_with(self, match: Match) -> tuple[GameSummary, ...]:
        """An undo can take a game out of the past again."""
        past = [game for game in self.past if game.seed != match.seed]
        if (ending := match.ending) and not match.someone_left:
            game = match.seed, match.game.name, match.setup.options, match.seats
            past.insert(0, GameSummary(*game, ending.places, ending.points, ending.length))
        return tuple(past[:MAX_PAST_GAMES])

    def with_last_seats(self, seats: tuple[Seat, ...]) -> "SavedState":
        """A table of computer players alone is nobody's to take again."""
        return replace(self, last_seats=seats) if people(seats) else self

    def with_new_match(self, match: Match) -> "SavedState":
        saved = replace(self.with_match(match), games=self.games + 1).with_last_seats(match.seats)
        for seat in match.seats:
            if seat.person_name:
                saved = saved.with_player(seat.person_name)
        return saved

    def without_demos(self) -> "SavedState":
        """Gives up each earlier game of computer players alone: nobody wants it back."""
        latest, *earlier = self.recent
        earlier = [
            replace(match, given_up=True) if match.is_open and not people(match.seats) else match
            for match in earlier
        ]
        return replace(self, recent=(latest, *earlier))

    def with_settings(self, **changes: Any) -> "SavedState":
        return replace(self, settings=replace(self.settings, **changes))

    def as_installed(self) -> "SavedState":
        """A store that holds nothing at all is a new box's. Any other has been in use."""
        return self.with_settings(guide=NEW_GUIDE) if self == SavedState() else self

    def as_a_gift(self) -> "SavedState":
        """All that fits the box to its pieces and its new owners stays. Its past does not."""
        settings = replace(self.settings, guide=NEW_GUIDE)
        return SavedState(settings=settings, tags=self.tags, access=self.access.forgotten())

    def with_house_rule(self, game: str, option: str, value: Value) -> "SavedState":
        options = self.settings.options
        return self.with_settings(
            options={**options, game: {**options.get(game, {}), option: value}}
        )

    def answers(self, game: str) -> dict[str, Value]:
        """The house rules that the guide asked for. They hold for every preset too."""
        asked, chosen = self.settings.guide.asked.get(game, ()), self.settings.options.get(game, {})
        return {option: chosen[option] for option in asked if option in chosen}

    def with_phones(self, *, on: bool) -> "SavedState":
        return replace(self, access=replace(self.access, on=on))

    def with_own_wifi(self, *, on: bool) -> "SavedState":
        return replace(self, access=replace(self.access, own_wifi=on))

    def with_device(self, device: str) -> "SavedState":
        seated = {seat.phone for match in self.recent for seat in match.seats if seat.phone}
        return replace(self, access=self.access.with_device(device, seated))

    def with_player(self, name: str) -> "SavedState":
        if name.casefold() in map(str.casefold, self.players):
            return self
        return replace(self, players=tuple(sorted((*self.players, name), key=str.casefold)))


class Trouble(Enum):
    """What is wrong with the store."""

    FULL = auto()
    UNWRITABLE = auto()
    NEWER = auto()  # written by a later release, so left alone
    REBUILDING = auto()  # it is damaged, and nothing is saved until a new one has been built
    REBUILT = auto()  # saving goes on in the new one
    REPLACED = auto()  # another store's file was copied over it, and saving goes on in that


@dataclass(frozen=True)
class Loss:
    """What a damaged store and its second copy both lacked."""

    games: int = 0
    cut_short: int = 0  # games that have lost their last moves
    without_moves: int = 0  # finished games of which the result alone is left
    setup: bool = False  # tags, players or settings
    uncounted: bool = False  # nothing could be read, not even how many games there were

    def __add__(self, other: "Loss") -> "Loss":
        return Loss(
            self.games + other.games,
            self.cut_short + other.cut_short,
            self.without_moves + other.without_moves,
            self.setup or other.setup,
            self.uncounted or other.uncounted,
        )
