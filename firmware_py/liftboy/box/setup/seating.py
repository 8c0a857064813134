"""Players join clockwise, and a seat can take a name or go to the computer.

The rules of who may sit where are here alone: buttons, phones and the simulator all use them.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from liftboy.box.access import Address
from liftboy.box.menus import Item, Menu
from liftboy.box.play import remotes
from liftboy.box.scene import Action, Context, Response, Scene, SceneInput, to
from liftboy.box.settings import codes, keypads, phones
from liftboy.box.setup import starting, walkthrough
from liftboy.box.setup.head_starts import HeadStartChoice
from liftboy.box.speller import Speller
from liftboy.engine.game import AnyGame
from liftboy.engine.intents import Refusal
from liftboy.engine.new_names import ColourAsName, name_key, new_name
from liftboy.engine.setup import COMPUTER_NAMES, Level, Seat, Value
from liftboy.errors import BadInput
from liftboy.events import COLOURS, Button, Colour, Hold, KeyPress, Press, Sound, Tap
from liftboy.names import SHAPES
from liftboy.ui import widgets
from liftboy.ui.canvas import HINTS, LINES, Align, Canvas
from liftboy.ui.fonts import PLAIN, TALL
from liftboy.words import Name, Words, _, join, n_

_TIP_SECONDS, _NAME_SECONDS, _CODE_SECONDS = 2.5, 1.2, 6.0
_COLUMN = 62
_LEVELS = {
    Level.EASY: _("⚙ Computer: easy"),
    Level.MEDIUM: _("⚙ Computer: medium"),
    Level.HARD: _("⚙ Computer: hard"),
}


def computer(colour: Colour, level: Level, table: Iterable[Seat]) -> Seat:
    """It has its colour's name, unless someone else at the table is called that."""
    taken = {name_key(seat.name) for seat in table if seat.name and seat.colour != colour}
    names = (COMPUTER_NAMES[colour], *COMPUTER_NAMES.values())
    return Seat(colour, next(name for name in names if name_key(name) not in taken), level)


def is_called(seat: Seat, name: str) -> bool:
    return seat.person_name is not None and name_key(seat.person_name) == name_key(name)


def typed_name(typed: str, players: Sequence[str], table: Sequence[Seat]) -> str | Refusal:
    """Tidied, and spelt as a known player or someone at the table spells it."""
    seated = [seat.person_name for seat in table if seat.person_name]
    try:
        name = new_name(typed, [*players, *seated])
    except ColourAsName:
        return Refusal(remotes.COLOUR_AS_NAME)
    except BadInput:
        return Refusal(remotes.BAD_NAME)
    return _refusal_for_a_computers(name, table) or name


def _refusal_for_a_computers(name: str, table: Iterable[Seat]) -> Refusal | None:
    if any(seat.level and name_key(seat.record_name) == name_key(name) for seat in table):
        return Refusal(_("A computer player here is called {name}. Add a letter.", name=Name(name)))
    return None


def named(seat: Seat, context: Context) -> Seat | Refusal:
    name = None if seat.name is None else typed_name(seat.name, context.saved.players, ())
    return name if isinstance(name, Refusal) else replace(seat, name=name)


def usual_options(game: AnyGame, context: Context) -> Mapping[str, Value]:
    """Those that it was last played with, or else the house rules."""
    played = [match.setup.options for match in context.saved.recent if match.game is game]
    return played[0] if played else context.saved.settings.options.get(game.name, {})


@dataclass(frozen=True)
class Seating(Scene):
    game: AnyGame
    options: Mapping[str, Value]
    back: Action
    seats: tuple[Seat, ...] = ()
    shows_code: bool = False  # a phone began it, so others may still be scanning
    left: Mapping[str, starting.Plan] = field(default_factory=dict)  # as a phone left each game

    @property
    def missing(self) -> int:
        return max(0, self.game.players[0] - len(self.seats))

    def seat_at(self, colour: Colour | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.colour == colour), None)

    def without(self, colour: Colour) -> "Seating":
        return replace(self, seats=tuple(seat for seat in self.seats if seat.colour != colour))

    def refusal_for(self, seat: Seat, instead_of: Seat | None = None) -> Refusal | None:
        """Why that seat cannot be added, or take the other's place."""
        others = [other for other in self.seats if other != instead_of]
        if any(other.colour == seat.colour for other in others):
            taken = self.game.label(Seat(seat.colour))
            return Refusal(_("{seat} is taken. Press another button.", seat=taken))
        if len(others) >= self.game.players[-1] or not _may_play(seat, self.game):
            return Refusal(remotes.FULL)
        name = seat.person_name
        if name and any(is_called(other, name) for other in others):
            return Refusal(_("{name} has a seat already.", name=Name(name)))
        return _refusal_for_a_computers(name, others) if name else None

    def seat(self, seat: Seat, instead_of: Seat | None = None) -> Response | Refusal:
        """Adds the seat. One that takes another's place keeps that place's head start."""
        if refusal := self.refusal_for(seat, instead_of):
            return refusal
        if instead_of is None:
            return Response(replace(self, seats=(*self.seats, seat)))
        seat = replace(seat, head_start=instead_of.head_start)
        seats = tuple(seat if old == instead_of else old for old in self.seats)
        return Response(replace(self, seats=seats))

    def change_game(
        self, game: AnyGame, options: Mapping[str, Value] | None, context: Context
    ) -> Response | Refusal:
        """The seats stay, but for computer players that it lacks.

        Each game keeps its own head starts, and its own options unless others are given.
        """
        left = {**self.left, self.game.name: starting.Plan(self.game, self.seats, self.options)}
        earlier = left.get(game.name) or starting.Plan(game, (), usual_options(game, context))
        options = earlier.options if options is None else options
        ahead = {seat.record_name: seat.head_start for seat in earlier.seats}
        seats = tuple(replace(s, head_start=ahead.get(s.record_name, 0)) for s in self.seats)
        most = game.head_starts.most(game.with_defaults(options)) if game.head_starts else 0
        seats = _fitted(seats, game, most)
        if len(seats) > game.players[-1]:
            return Refusal(remotes.FULL)
        return Response(replace(self, game=game, options=options, seats=seats, left=left))

    def start(self, context: Context) -> Response:
        game, seats, options, back = self.game, self.seats, self.options, to(self)
        guided = walkthrough.begin(starting.Plan(game, seats, options), back, context)
        return guided or starting.prepare(game, seats, options, context, back=back)

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        if event == Hold(Button.BACK) and context.network.waiting(context.now):
            return Response(phones.menu(to(self), self.open_seats))
        if self.shows_code and not (isinstance(event, Press) and event.button.colour):
            self = replace(self, shows_code=False)
        match event:
            case Press(button) if button.colour:
                return self.seat(Seat(button.colour))
            case Tap(uid) if (piece := context.pieces(uid)) and piece.owner:
                return self.seat(Seat(piece.owner))
            case Hold(button) if seat := self.seat_at(button.colour):
                return Response(self._who(seat))
            case Press(Button.RIGHT) if self.seats:
                return Response(self._who(self.seats[-1]))
            case Press(Button.LEFT) if self.seats and self.game.head_starts:
                return Response(self.head_starts.menu())
            case Press(Button.OK) if last_seats := self.offered(context):
                return Response(replace(self, seats=last_seats))
            case Press(Button.BACK) if self.seats:
                return Response(replace(self, seats=self.seats[:-1]), Sound.UNDO)
            case Press(Button.BACK) | Hold(Button.BACK):
                return self._leave(context)
            case Press(Button.OK) if not self.missing:
                return self.start(context)
        return Refusal()

    @property
    def pairs_keypads(self) -> bool:
        return True

    def key_pressed(self, event: KeyPress, context: Context) -> Response | Refusal | None:
        if colour := context.saved.settings.keypads.get(event.keypad):
            return self.seat(Seat(colour))
        return Response(keypads.pairing(event.keypad, to(self), self._joined))

    def _joined(self, colour: Colour) -> Scene:
        """Or as it is, if that colour is seated already."""
        response = self.seat(Seat(colour))
        return response.scene if isinstance(response, Response) else self

    def offered(self, context: Context) -> tuple[Seat, ...]:
        """The last seats, while nobody has sat down. A head start is never carried over."""
        if self.seats:
            return ()
        return _fitted(context.saved.last_seats, self.game, 0)[: self.game.players[-1]]

    def _leave(self, context: Context) -> Response | Refusal:
        """Seats that are dropped this way are offered again."""
        response = self.back(context)
        if isinstance(response, Response) and self.seats:
            return replace(response, saved=context.saved.with_last_seats(self.seats))
        return response

    def _with_seats(self, seats: tuple[Seat, ...]) -> Scene:
        return replace(self, seats=seats)

    @property
    def open_seats(self) -> phones.Seats:
        return phones.Seats(self.game, self.seats, self._with_seats)

    @property
    def head_starts(self) -> HeadStartChoice:
        options = self.game.with_defaults(self.options)
        return HeadStartChoice(self.game, options, self.seats, self._with_seats)

    def _who(self, seat: Seat) -> Menu:
        title = _("Who is {seat}?", seat=self.game.label(Seat(seat.colour)))
        return Menu(title, to(self), partial(self._candidates, seat))

    def _candidates(self, old: Seat, context: Context) -> list[Item]:
        def items(labelled: Sequence[tuple[Words, Seat]]) -> list[Item]:
            allowed = (pair for pair in labelled if not self.refusal_for(pair[1], old))
            return [Item(label, partial(choose, seat)) for label, seat in allowed]

        def choose(seat: Seat, _context: Context, _menu: Menu) -> Response | Refusal:
            return self.seat(seat, old)

        def spelt(context: Context, name: str) -> Response | Refusal:
            response = self.seat(replace(guest, name=name), old)
            if isinstance(response, Refusal):
                return response
            return replace(response, saved=context.saved.with_player(name))

        guest = Seat(old.colour, phone=old.phone)
        computers = [(_LEVELS[level], computer(old.colour, level, self.seats)) for level in Level]
        return [
            *items([(Name(name), replace(guest, name=name)) for name in context.saved.players]),
            Item(_("New name…"), lambda _context, menu: Response(Speller(to(menu), spelt))),
            Item(_("☺ A guest"), partial(choose, guest)),
            *items(computers),
        ]

    def draw(self, canvas: Canvas, context: Context) -> None:
        if self.shows_code and isinstance(context.network.address, Address):
            hotspot = context.network.wifi.hotspot
            if hotspot and canvas.cycle(2, _CODE_SECONDS):  # others may still have to join it
                codes.draw_hotspot(canvas, hotspot)
            else:
                self._draw_code(canvas, context.network.address)
            return
        if last_seats := self.offered(context):
            canvas.header(_("Same players?"), self.game.title)
            if canvas.large_print:
                self._draw_seats(canvas, last_seats, canvas.cycle(len(last_seats), _NAME_SECONDS))
            else:
                self._draw_seats(canvas, last_seats)
                canvas.centred(_("If not, each presses a colour"), LINES[3])
            canvas.hints(_("↩ back"), _("🆗 yes"))
            return
        canvas.header(_("Who plays?"), self.game.title)
        if not self.seats:
            widgets.paragraph(canvas, _("Going clockwise, each player presses a colour."))
            canvas.hints(_("↩ back"), _("1-6 join"))
            return
        self._draw_seats(canvas, self.seats)
        tips = self._tips(context)
        if not canvas.large_print:
            canvas.centred(tips[canvas.cycle(len(tips), _TIP_SECONDS)], LINES[3])
        elif page := canvas.cycle(1 + len(tips), _TIP_SECONDS):
            # The tips have no line of their own.
            canvas.centred(tips[page - 1], HINTS)
            return
        joining = _("1-6 join") if len(self.seats) < self.game.players[-1] else None
        canvas.hints("↩", joining, None if self.missing else _("🆗 start"))

    def _draw_code(self, canvas: Canvas, address: Address) -> None:
        if self.seats:
            canvas.picture(address.qr, 0, 0)
        else:
            codes.draw_address(canvas, address)
        for row, seat in enumerate(self.seats):
            label: Words = self.game.label(seat)
            if not seat.name_is_drawn and canvas.width(label) > _COLUMN:  # only names shorten
                label = seat.figure
            canvas.text(label, codes.BESIDE_QR, PLAIN.pitch * row)
        if len(self.seats) < len(COLOURS):  # a sixth name takes the hint's line
            hint = _("1-6 join") if self.missing else _("🆗 start")
            canvas.text(hint, codes.BESIDE_QR, HINTS, align=Align.RIGHT)

    def _draw_seats(self, canvas: Canvas, seats: tuple[Seat, ...], chosen: int = -1) -> None:
        """Large print has room for the chosen seat's label, over a mark for each."""
        marks = [seat.figure if self.game.has_figures else SHAPES[seat.colour] for seat in seats]
        labels = [_with_head_start(self.game.label(seat), seat) for seat in seats]
        if not canvas.large_print:
            for index, (seat, label) in enumerate(zip(seats, labels, strict=True)):
                if not seat.name_is_drawn and canvas.width(label) > _COLUMN:  # only names shorten
                    label = _with_head_start(marks[index], seat)
                canvas.text(label, index // 3 * (_COLUMN + 3), LINES[index % 3], _COLUMN)
            return
        canvas.headline(labels[chosen], 0, LINES[0])
        canvas.text(" ".join(marks), 0, LINES[2] + 1, font=TALL, align=Align.CENTRE)

    def _tips(self, context: Context) -> list[Words]:
        tips: list[Words] = [_("▶ a name, or ⚙ computer")]
        if self.game.has_figures:
            number = self.seats[-1].colour.number
            tips.insert(0, _("Button {n} makes you ☺{n}", n=number))
        if self.game.head_starts and len(self.seats) > 1:
            tips.append(_("◀ give a head start"))
        for seat in self.seats:
            if not seat.head_start and (n := self.head_starts.suggested(seat, context)):
                tips.append(_("◀ {name}: {n} ahead?", name=self.game.label(seat), n=n))
        return tips

    def waiting(self, context: Context) -> Words:
        if not self.missing:
            return _("Press a colour to join, or 🆗 to start.")
        return n_(
            "{n} more player needed. Press a colour to join.",
            "{n} more players needed. Press a colour to join.",
            self.missing,
        )


def _may_play(seat: Seat, game: AnyGame) -> bool:
    return not seat.level or game.has_computers


def _fitted(seats: tuple[Seat, ...], game: AnyGame, most_ahead: int) -> tuple[Seat, ...]:
    kept = (seat for seat in seats if _may_play(seat, game))
    return tuple(replace(seat, head_start=min(seat.head_start, most_ahead)) for seat in kept)


def _with_head_start(label: Words, seat: Seat) -> Words:
    return join(label, f"+{seat.head_start}") if seat.head_start else label
