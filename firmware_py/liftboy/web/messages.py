"""What each page is told, in parts that are sent when they change.

`me` is the device's own, `remote` and `lesson` are its seat's, and the rest is the same for all
who were let in. The pages' scripts are checked against these types.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from liftboy.box.access import AccessRequest, BeOwner, TakeSeat
from liftboy.box.commands import lobby
from liftboy.box.play.proposals import Asked, Proposal
from liftboy.box.web_snapshot import SeatsOwn, WebSnapshot
from liftboy.engine.game import AnyGame
from liftboy.engine.illustrator import Illustrator
from liftboy.engine.installed import GAMES
from liftboy.engine.lessons import Lesson
from liftboy.engine.offers import Look, Offer
from liftboy.engine.picture import Badge, Note, Picture, Token
from liftboy.engine.recall import Recall
from liftboy.engine.setup import Level, Seat, Value
from liftboy.engine.view import View
from liftboy.events import Colour
from liftboy.web import bg_stats
from liftboy.web.json_writer import as_text, writer_for
from liftboy.web.words import _
from liftboy.words import Words


class Who(TypedDict):
    name: str | None  # a guest has none
    label: Words
    colour: Colour
    button: int
    level: Level | None
    head_start: int
    phone: bool


class Preset(TypedDict):
    label: Words
    options: Mapping[str, Value]


class Option(TypedDict):
    name: str
    label: Words
    values: Sequence[tuple[Value, Words]]


class Tile(TypedDict):
    """A game that can be chosen."""

    name: str
    title: str
    emblem: Sequence[Token]
    fewest: int
    most: int
    computers: bool
    help: Sequence[Words]
    presets: Sequence[Preset]
    options: Sequence[Option]


class Lobby(TypedDict):
    stage: lobby.Stage
    game: Tile
    options: Mapping[str, Value]
    games: Sequence[Tile]
    players: Sequence[str]
    guests: Sequence[Who]  # one for each colour
    offered: Sequence[Who]
    too_early: Sequence[int]
    head_starts: Sequence[Words]  # what each amount is called, from 0 up
    head_start_notes: Sequence[Words | None]  # by seat


class SeatNow(TypedDict):
    away: bool
    sealed: bool
    badge: Badge


class Play(TypedDict):
    """The game on the table, or the one that is offered to resume."""

    moment: str
    step: str
    progress: Words
    paused: bool
    seats: Sequence[SeatNow]
    over: bool
    winners: Sequence[int]
    places: Sequence[int]
    verdict: Words | None


class Table(TypedDict):
    address: str | None
    game: str
    title: str
    figures: bool
    who: Sequence[Who]
    lobby: Lobby | None


class Choice(TypedDict):
    """An offer, as its seat's phone gets it."""

    id: str
    label: Words
    look: Look
    icon: str
    picture: Token | None
    seals: bool  # it makes a sealed choice


class Remote(TypedDict):
    picture: Picture | None  # None while the seat has nothing to do with the game
    offers: Sequence[Choice]
    recall: Recall | None
    proposals: Sequence[Proposal]
    bg_stats: Mapping[str, object] | None  # once the game is over


class Teaching(TypedDict):
    """The guide's lesson, in the words for this device's seat."""

    picture: Picture
    answers: Sequence[Words]  # to a question: the default, and the other


class Notice(TypedDict):
    words: Words
    warns: bool  # it lasts, where any other passes


class CheckedName(TypedDict):
    name: str  # as the box spells it
    is_drawn: bool  # on the OLED


class Taken(TypedDict):
    offer: str
    moment: str


Right = Literal["in", "seat", "owner"]
Asking = TypedDict("Asking", {"for": Right, "code": str})
Me = TypedDict("Me", {"in": bool, "owner": bool, "asking": Asking | None, "seat": int | None})


class Languages(TypedDict):
    names: Mapping[str, str]  # by code
    own: str | None  # None while the browser follows the box


class Parts(TypedDict):
    language: str
    me: Me
    table: Table | None
    play: Play | None
    picture: Picture | None
    notices: Sequence[Notice]
    question: Asked | None
    remote: Remote | None
    lesson: Teaching | None
    resumable: str | None  # the title of a game that this device may bring back
    # These are said once.
    languages: Languages
    say: NotRequired[Sequence[str]]
    name: NotRequired[CheckedName]
    refused: NotRequired[str | None]
    taken: NotRequired[Taken]  # on a new socket: the last offer that its device took


_RIGHTS: Mapping[type, Right] = {BeOwner: "owner", TakeSeat: "seat"}
_FOR_STRANGERS = dict.fromkeys(("table", "play", "picture", "question"), "null") | {"notices": "[]"}


class Messages:
    """Works out the shared parts once for each snapshot, and writes a part only when it changes."""

    def __init__(self, snapshot: WebSnapshot, language: str) -> None:
        self._language = language
        self._written: dict[str | int, tuple[object, str]] = {}  # by part or seat, with its source
        self.follow(snapshot)

    def follow(self, snapshot: WebSnapshot) -> None:
        game, view, self._snapshot = snapshot.game, snapshot.view, snapshot
        self._write = writer_for(
            self._language, snapshot.seats, game.has_figures, snapshot.piece_names
        )
        self._illustrator = game.illustrator()
        shared = {
            "play": _play(view, self._illustrator) if view else None,
            "picture": _picture(snapshot, self._illustrator),
            "notices": _notices(snapshot),
            "question": snapshot.question,
        }
        self._shared = {name: self._text(name, part) for name, part in shared.items()}
        # In a game this part seldom changes, so it is not even made for each move.
        seating = snapshot.seats, snapshot.phones, snapshot.lobby, snapshot.players
        source = game, snapshot.address, snapshot.tools, seating
        self._shared["table"] = self._text("table", source, lambda: _table(snapshot))

    def parts(self, device: str) -> dict[str, str]:
        snapshot = self._snapshot
        let_in = device in snapshot.access.devices
        seat = snapshot.phones.index(device) + 1 if device in snapshot.phones else None
        request = next((r for r in snapshot.requests if r.device == device), None)
        resumable = snapshot.lobby.resumable if snapshot.lobby else {}
        return {
            "language": as_text(self._language),
            "me": _me(let_in, device in snapshot.owners, request, seat),
            **(self._shared if let_in else _FOR_STRANGERS),
            "remote": self._remote(seat) if seat and not snapshot.lobby else "null",
            "lesson": self._lesson(seat) if let_in else "null",
            "resumable": as_text(resumable.get(device)),
        }

    def _lesson(self, seat: int | None) -> str:
        lesson = self._snapshot.lesson
        if lesson is None:
            return "null"
        asked = lesson.question
        answers = [asked.default_label, asked.other_label] if asked else []
        return self._text(
            f"lesson {seat}", Teaching(picture=_taught(lesson, seat), answers=answers)
        )

    def _remote(self, seat: int) -> str:
        view, own = self._snapshot.view, self._snapshot.seats_own[seat]
        assert view
        picture = None
        if _is_running(view) and not view.seats[seat - 1].away:
            picture = self._illustrator.remote(view, seat, own.hand)
        logged = _bg_stats(self._snapshot, view)
        return self._text(
            seat,
            (picture, own.choices, own.offers, own.recall, own.proposals, logged),
            lambda: Remote(
                picture=picture,
                offers=_offers(own),
                recall=own.recall,
                proposals=own.proposals,
                bg_stats=logged,
            ),
        )

    def _text(
        self, key: str | int, source: object, make: Callable[[], object] | None = None
    ) -> str:
        """The source as JSON, or what `make` gives. Comparing is far quicker than writing."""
        if key not in self._written or self._written[key][0] != (source, self._write):
            self._written[key] = (source, self._write), self._write(make() if make else source)
        return self._written[key][1]


def _is_running(view: View) -> bool:
    return not (view.over or view.paused)


def _bg_stats(snapshot: WebSnapshot, view: View) -> Mapping[str, object] | None:
    if snapshot.play_id is None:
        return None
    names = [seat.plain_name(snapshot.game.has_figures) for seat in snapshot.seats]
    return bg_stats.play(snapshot.game, view, snapshot.play_id, names)


def _offers(own: SeatsOwn) -> list[Choice]:
    found = [_choice(offer, seals=True) for offer in own.choices]
    return found + [_choice(offer, seals=False) for offer in own.offers]


def _choice(offer: Offer, seals: bool) -> Choice:
    label, picture = offer.label or "", offer.picture
    if seals and picture is None:
        picture = Token(label)
    return Choice(
        id=offer.id, label=label, look=offer.look, icon=offer.icon, picture=picture, seals=seals
    )


def _table(snapshot: WebSnapshot) -> Table:
    game, address = snapshot.game, snapshot.address
    seated = zip(snapshot.seats, snapshot.phones, strict=True)
    return Table(
        address=f"{address.host}:{address.port}" if address else None,
        game=game.name,
        title="" if snapshot.tools else game.title,
        figures=game.has_figures,
        who=[_who(seat, game, phone is not None) for seat, phone in seated],
        lobby=_lobby(snapshot.lobby, snapshot.players) if snapshot.lobby else None,
    )


def _picture(snapshot: WebSnapshot, illustrator: Illustrator) -> Picture | None:
    outside, view = snapshot.lobby, snapshot.view
    if outside is None:
        return illustrator.table(view) if view and _is_running(view) else None
    if view:
        headline = _("Resume {game}?", game=outside.game.title)
        standing = [Note(line) for line in view.standing]
        return Picture(headline, illustrator.standing(view), standing)
    if snapshot.lesson:
        return _taught(snapshot.lesson, None)
    if outside.stage is lobby.Stage.LAYOUT:
        plain = Picture(_("Lay out the table as the box shows."))
        return illustrator.layout(outside.options) or plain
    if outside.stage in (lobby.Stage.RACE, lobby.Stage.GRAB) and outside.game.opening:
        return Picture(outside.game.opening.race_title)
    return snapshot.tools


def _taught(lesson: Lesson, seat: int | None) -> Picture:
    words = lesson.on_phones.get(seat, lesson.words) if seat else lesson.words
    return Picture(lesson.title, lesson.zones, [Note(words)])


def _play(view: View, illustrator: Illustrator) -> Play:
    seats = [
        SeatNow(
            away=seat.away,
            sealed=seat.sealed and not view.over,
            badge=illustrator.badge(view, number),
        )
        for number, seat in enumerate(view.seats, 1)
    ]
    return Play(
        moment=view.moment,
        step=view.step,
        progress="" if view.over else illustrator.progress(view),
        paused=view.paused,
        seats=seats,
        over=view.over,
        winners=view.winners,
        places=view.places,
        verdict=view.verdict,
    )


def _who(seat: Seat, game: AnyGame, phone: bool = False) -> Who:
    return Who(
        name=seat.name if seat.level else seat.person_name,
        label=seat.plain_name(game.has_figures),
        colour=seat.colour,
        button=seat.colour.number,
        level=seat.level,
        head_start=seat.head_start,
        phone=phone,
    )


def _lobby(outside: lobby.Lobby, players: Sequence[str]) -> Lobby:
    game = outside.game
    return Lobby(
        stage=outside.stage,
        game=_tile(game),
        options=dict(outside.options),
        games=[_tile(other) for other in GAMES.values()],
        players=players,
        guests=[_who(Seat(colour), game) for colour in Colour],
        offered=[_who(seat, game) for seat in outside.offered],
        too_early=sorted(outside.too_early),
        head_starts=outside.head_starts,
        head_start_notes=outside.head_start_notes,
    )


def _tile(game: AnyGame) -> Tile:
    return Tile(
        name=game.name,
        title=game.title,
        emblem=game.illustrator().emblem,
        fewest=game.players[0],
        most=game.players[-1],
        computers=game.has_computers,
        help=game.help,
        presets=[
            Preset(label=p.label, options=game.with_defaults(p.options)) for p in game.presets
        ],
        options=[
            Option(name=o.name, label=o.label, values=[(v, o.shown(v)) for v in o.values])
            for o in game.options
        ],
    )


def _notices(snapshot: WebSnapshot) -> list[Notice]:
    both = ((snapshot.warning, True), (snapshot.announcement, False))
    return [Notice(words=words, warns=warns) for words, warns in both if words]


@lru_cache(maxsize=32)
def _me(let_in: bool, owner: bool, request: AccessRequest | None, seat: int | None) -> str:
    me: Me = {"in": let_in, "owner": owner, "asking": None, "seat": seat}
    if request:
        me["asking"] = {"for": _RIGHTS.get(type(request.requested), "in"), "code": request.code}
    return as_text(me)
