"""*Phones and TV*: switching the server on, and granting what browsers ask for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from liftboy.box import updating
from liftboy.box.access import (
    AccessRequest,
    BeOwner,
    InstallUpdate,
    Network,
    Requested,
    TakeSeat,
)
from liftboy.box.menus import BackToGame, Item, Menu, Question, back_to
from liftboy.box.scene import Action, ConfirmUpdate, Context, Notice, Response, Scene
from liftboy.box.settings.codes import TITLE, Codes
from liftboy.engine.game import AnyGame
from liftboy.engine.setup import Seat, with_phone
from liftboy.events import Sound
from liftboy.update_report import UpdateReport, UpdateState
from liftboy.words import Words, _, n_


@dataclass(frozen=True)
class Seats:
    """Those that a phone may be granted."""

    game: AnyGame
    seats: tuple[Seat, ...]
    seating: Callable[[tuple[Seat, ...]], Scene] | None = None  # with these; None in a game

    def number(self, requested: TakeSeat) -> int | None:
        """None once that person has no seat."""
        seated = {TakeSeat(s.colour, s.name): n for n, s in enumerate(self.seats, 1)}
        return seated.get(requested)


def _latest_game(context: Context) -> Seats | None:
    return Seats(context.match.game, context.match.seats) if context.saved.recent else None


def menu(back: Action, at_seating: Seats | None = None) -> Menu:
    return Menu(TITLE, back, partial(_items, at_seating))


def note(context: Context) -> Words:
    """For the main menu's card."""
    if asking := len(context.network.waiting(context.now)):
        return n_("{n} request", "{n} requests", asking)
    return _("on") if context.saved.access.on else _("off")


def item(context: Context) -> Item:
    """For the pause menu."""
    asking = len(context.network.waiting(context.now))
    value = str(asking) if asking else None
    return Item(TITLE, lambda _context, parent: Response(menu(back_to(parent))), value)


def _items(at_seating: Seats | None, context: Context) -> list[Item]:
    access, items = context.saved.access, []
    for request in context.network.waiting(context.now):
        if wording := _wording(request, at_seating or _latest_game(context)):
            ask = partial(_ask, request, wording[1], at_seating)
            items.append(Item(wording[0], ask, request.code))
    if access.on:
        items += [Item(_("Show the QR code"), _show_code), Item(_("Turn off"), _turn_off)]
    else:
        items.append(Item(_("Turn on"), _show_code))
    if access.devices:
        items.append(Item(_("Forget all devices"), _ask_to_forget))
    if access.on:
        value = _("always") if access.own_wifi else _("if needed")
        items.append(Item(_("Own Wi-Fi"), _switch_own_wifi, value))
    return items


def _switch_own_wifi(context: Context, menu: Menu) -> Response:
    saved = context.saved.with_own_wifi(on=not context.saved.access.own_wifi)
    return Response(Codes(TITLE, back_to(menu)) if saved.access.own_wifi else menu, saved=saved)


def _show_code(context: Context, menu: Menu) -> Response:
    saved = context.saved.with_phones(on=True)
    return Response(Codes(TITLE, back_to(replace(menu, index=0))), saved=saved)


def _turn_off(context: Context, menu: Menu) -> Response:
    saved = context.saved.with_phones(on=False)
    return Response(replace(menu, index=0), saved=saved, network=Network(context.network.address))


def _ask_to_forget(_context: Context, menu: Menu) -> Response:
    def forget(context: Context) -> Response:
        return Response(
            replace(menu, index=0),
            saved=replace(context.saved, access=context.saved.access.forgotten()),
            network=Network(context.network.address),
        )

    words = _("Every phone loses its seat, and must scan a new code.")
    return Response(Question(_("Forget all?"), back_to(menu), words, forget))


def _wording(request: AccessRequest, table: Seats | None) -> tuple[Words, Words] | None:
    """The menu's entry and the question. None if the request has lost its point."""
    match request.requested:
        case TakeSeat() as requested:
            if not (table and (number := table.number(requested))):
                return None
            name = table.game.label(table.seats[number - 1])
            return name, _("May the phone with this code play as {name}?", name=name)
        case BeOwner():
            return _("Owner"), _("May the device with this code read and change all that is saved?")
        case InstallUpdate(release=release):
            words = _(
                "Install {version}? The box restarts, and keeps its games.", version=release.version
            )
            return _("Update"), words
    return _("Come in"), _("May the device with this code watch and join?")


def _ask(
    request: AccessRequest, words: Words, at_seating: Seats | None, _context: Context, menu: Menu
) -> Response:
    menu = replace(menu, index=0)

    def answer(yes: bool, context: Context) -> Response:
        if request not in context.network.waiting(context.now):
            return Response(menu, notice=Notice("✗", _("That request was withdrawn.")))
        context = replace(context, network=context.network.without_request(request.device))
        if not yes:
            return Response(menu, network=context.network)
        if isinstance(update := request.requested, InstallUpdate):
            begun = UpdateReport(update.ticket, UpdateState.INSTALLING, update.release)
            notice, confirm = Notice("✓", updating.about(begun), 8.0), ConfirmUpdate(update.ticket)
            return Response(menu, notice=notice, request=confirm, network=context.network)
        response = granted(request.device, request.requested, menu, context, at_seating)
        return replace(response, sound=Sound.ACCEPTED, notice=Notice("✓", _("Granted."), 1.0))

    no: Action = partial(answer, False)
    if menu.in_game:
        no = BackToGame(no)
    title = _("Code {code}", code=request.code)
    return Response(Question(title, no, words, partial(answer, True)))


def granted(
    device: str, requested: Requested, then: Scene, context: Context, at_seating: Seats | None
) -> Response:
    table = at_seating or _latest_game(context)
    saved, network = context.saved.with_device(device), context.network
    match requested:
        case BeOwner():
            network = network.with_owner(device, context.now)
        case TakeSeat() if table and (number := table.number(requested)):
            seats = with_phone(table.seats, number, device)
            if table.seating:
                then = table.seating(seats)
            else:
                saved = saved.with_match(replace(context.match, seats=seats)).with_last_seats(seats)
    return Response(then, None, saved, network=network, same_moment=True)
