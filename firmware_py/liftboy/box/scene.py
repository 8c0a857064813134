"""A scene is one screen of the box: it turns an input into the next scene, and draws itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from liftboy.box.access import Network
from liftboy.box.saved_state import Loss, SavedState, Trouble
from liftboy.engine.game import AnyGame
from liftboy.engine.intents import Refusal
from liftboy.engine.luck import Luck
from liftboy.engine.match import Match
from liftboy.engine.pieces import Piece
from liftboy.events import (
    Button,
    Cause,
    Colour,
    Hold,
    KeyPress,
    Press,
    ReaderFault,
    Signal,
    Sound,
    Tap,
)
from liftboy.ui.canvas import Canvas
from liftboy.update_report import UpdateReport
from liftboy.words import Words

SceneInput = Press | Hold | Tap


class Lacks(NamedTuple):
    """What is amiss around the box, where no input tells of it."""

    voice: bool = False  # the OS's packages for it, as for the next
    keypads: bool = False
    speaker: bool = False
    stuck_buttons: tuple[Button, ...] = ()
    last_update: UpdateReport | None = None


@dataclass(frozen=True)
class Context:
    """All that a scene knows beyond itself."""

    now: float
    touched_at: float  # when a button last went down
    moment: str
    moment_began: float
    saved: SavedState
    luck: Luck
    game_luck: Callable[[int], Luck]  # from a game's seed
    pieces: Callable[[str], Piece | None]  # by UID
    language: str
    readers: tuple[bool, ...]  # whether each one works
    reader_losses: Mapping[int, Cause]  # why each one was last lost
    trouble: Trouble | None
    loss: Loss
    network: Network
    lacks: Lacks
    # The box hands these in, because the scenes that they lead to import the scenes that use them.
    home: "Scene"
    rematch: "Action"

    @property
    def match(self) -> Match:
        return self.saved.recent[0]

    @property
    def next_seed(self) -> int:
        return self.luck.fork("game", self.saved.games).seed

    def tappable(self, game: str) -> frozenset[str]:
        """The kinds of that game's pieces that have tags, while a reader works."""
        if not any(self.readers):
            return frozenset()
        tagged = map(self.pieces, self.saved.tags)
        return frozenset(piece.kind for piece in tagged if piece and piece.game == game)


@dataclass(frozen=True)
class PowerOff:
    pass


@dataclass(frozen=True)
class PrepareGift:
    pass


@dataclass(frozen=True)
class AskLeague:
    game: AnyGame


@dataclass(frozen=True)
class RenamePlayer:
    old: str
    new: str


@dataclass(frozen=True)
class TestedPart:
    part: Words
    cure: Words | None  # None if it works


@dataclass(frozen=True)
class KeepSelfTest:
    findings: tuple[TestedPart, ...]


@dataclass(frozen=True)
class ConfirmUpdate:
    ticket: str


# What the box asks of the runtime, since it does no I/O itself.
Request = PowerOff | PrepareGift | AskLeague | RenamePlayer | KeepSelfTest | ConfirmUpdate


@dataclass(frozen=True)
class Notice:
    """A message that covers the body for a moment. Any input clears it, and acts."""

    mark: str
    words: Words
    seconds: float = 2.5


@dataclass(frozen=True)
class Response:
    """What an accepted input leads to."""

    scene: "Scene"
    sound: Sound | Signal | None = Sound.ACCEPTED
    saved: SavedState | None = None  # if it changed
    notice: Notice | None = None
    request: Request | None = None
    animate: bool = False  # start the scene's animation
    same_moment: bool = False  # the game changed, but no remote's intent is late for it
    turn_of: Colour | None = None  # a seat whose turn has come, so its tune follows the sound
    network: Network | None = None  # if it changed
    luck: Luck | None = None  # if it changed
    lacks: Lacks | None = None  # if it changed
    uses_readers: bool | None = None  # if it changed


Action = Callable[[Context], Response | Refusal]


class Scene(ABC):
    """Scenes are frozen: a change is a new scene."""

    sounds_when_muted = False

    @abstractmethod
    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        """None if the input is of no concern, and gets no sound."""

    @abstractmethod
    def draw(self, canvas: Canvas, context: Context) -> None: ...

    @abstractmethod
    def waiting(self, context: Context) -> Words:
        """What a refusal says."""

    def reminder(self, context: Context) -> Words | None:
        """What to show a table that has done nothing for a while."""
        return None

    def touched(self, button: Button, context: Context) -> Response | None:
        """A button went down, which only a race cares about."""
        return None

    def key_pressed(self, event: KeyPress, context: Context) -> Response | Refusal | None:
        return Refusal()

    def with_stray_bytes(self, fault: ReaderFault) -> "Scene | None":
        """A reader sent what the box does not understand, which only the self-test shows."""
        return None

    @property
    def pairs_keypads(self) -> bool:
        """Whether keypads that belong to nobody yet are read too."""
        return False

    @property
    def deadline(self) -> float | None:
        return None

    def expire(self, context: Context) -> Response:
        """The deadline has come."""
        raise NotImplementedError

    @property
    def in_game(self) -> bool:
        """Whether the latest game is the one on the table."""
        return False


def go_home(context: Context) -> Response:
    return Response(context.home)


def to(scene: Scene) -> Action:
    return lambda _context: Response(scene)
