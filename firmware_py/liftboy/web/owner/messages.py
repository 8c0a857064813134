"""What the owner's routes answer, as JSON. The page's scripts are type-checked against these."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from liftboy.events import Colour
from liftboy.restore_preview import Preview
from liftboy.wifi.radio import Security


class Refusal(TypedDict):
    why: str  # in English, with its fields open
    values: Mapping[str, object]
    detail: str


class Player(TypedDict):
    name: str
    shown: str
    is_drawn: bool  # on the OLED
    games: int


class Players(TypedDict):
    players: list[Player]


class Seat(TypedDict):
    colour: Colour | None  # None where the colours belong to the pieces
    name: str
    place: int | None
    points: int | None


class Game(TypedDict):
    number: int
    title: str
    installed: bool
    started: float
    status: str
    left_out: bool
    seats: list[Seat]


class Games(TypedDict):
    games: list[Game]
    more: bool


class Memory(TypedDict):
    right: int
    chances: int


class FinishedGame(Game):
    fewest_points_win: bool
    options: list[list[str]]
    memory: list[Memory | None]
    story: str


class League(TypedDict):
    nodes: Sequence[object]  # as outline.py makes them


class Piece(TypedDict):
    name: str
    uids: list[str]


class PieceSet(TypedDict):
    game: str
    name: str
    pieces: list[Piece]


class Tags(TypedDict):
    sets: list[PieceSet]
    most_bytes: int


class NamedPiece(TypedDict):
    key: str
    number: int | None
    colour: Colour | None
    usual: str
    typed: str  # empty while the usual name stands


class PieceGroup(TypedDict):
    key: str
    title: str
    numbers_only: bool | None  # None if its pieces have no numbers
    pieces: list[NamedPiece]


class PieceGroups(TypedDict):
    groups: list[PieceGroup]


class NameFlaws(TypedDict):
    flaws: dict[str, str]  # by the piece's key, and in English


class TagsPreview(TypedDict):
    added: int
    changed: int
    others: list[tuple[str, int]]  # the tags that the list lacks: how many of each set
    doubts: list[str]


class Finding(TypedDict):
    verdict: str
    part: str
    fact: str
    detail: str


class SelfTest(TypedDict):
    ended: int
    findings: list[tuple[str, str]]


class Health(TypedDict):
    version: str
    findings: list[Finding]
    self_test: SelfTest | None


class Fault(TypedDict):
    when: str
    text: str | None  # None if it is withheld


class Faults(TypedDict):
    faults: list[Fault]


class FormerStore(TypedDict):
    name: str
    why: str  # before-restore, before-gift, replaced or damaged
    when: float


class Backups(TypedDict):
    former: list[FormerStore]
    most_bytes: int


class Checked(TypedDict):
    ticket: str
    preview: Preview


class WifiNetwork(TypedDict):
    name: str
    strength: int | None  # None if it is not in reach, as is the next
    security: Security | None
    known: bool
    joined: bool


WifiState = Literal["no radio", "off", "on", "hotspot"]


class Networks(TypedDict):
    state: WifiState
    networks: list[WifiNetwork]
    failed: str | None  # why the last try to join one did not work


class Updating(TypedDict):
    available: bool
    last: str | None  # what became of the last update
    most_bytes: int
