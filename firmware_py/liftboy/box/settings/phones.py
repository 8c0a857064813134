"""*Phones and TV*: switching the server on, its QR code, and granting what browsers ask for."""

from dataclasses import dataclass, replace
from functools import partial

from liftboy.box.access import (
    AccessRequest,
    Address,
    BeOwner,
    Network,
    Offline,
    Requested,
    TakeSeat,
)
from liftboy.box.menus import BackToGame, Chooser, Item, Menu, Question, back_to
from liftboy.box.scene import Action, Context, Notice, Response, Scene, SceneInput
from liftboy.engine.intents import Refusal
from liftboy.engine.match import Match
from liftboy.engine.setup import with_phone
from liftboy.events import Button, Press, Sound
from liftboy.ui import widgets
from liftboy.ui.canvas import HINTS, Align, Canvas
from liftboy.ui.fonts import BOLD
from liftboy.words import Words, _, n_

TITLE = _("Phones and TV")
BESIDE_QR = 66

OFFLINE = {
    Offline.STARTING: _("Starting…"),
    Offline.NO_NETWORK: _("No network. Connect the box to your Wi-Fi or to a cable."),
    Offline.NO_PORT: _("The port does not open. Set another in the configuration."),
    Offline.FAULT: _("Phones and TV hit a bug. Turn it off and on again."),
}


def menu(back: Action) -> Menu:
    return Menu(TITLE, back, _items)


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


def _items(context: Context) -> list[Item]:
    access, items = context.saved.access, []
    for request in context.network.waiting(context.now):
        if wording := _wording(request, context):
            items.append(Item(wording[0], partial(_ask, request, wording[1]), request.code))
    if access.on:
        items += [Item(_("Show the QR code"), _show_code), Item(_("Turn off"), _turn_off)]
    else:
        items.append(Item(_("Turn on"), _show_code))
    if access.devices:
        items.append(Item(_("Forget all devices"), _ask_to_forget))
    return items


def _show_code(context: Context, menu: Menu) -> Response:
    saved = context.saved.with_phones(on=True)
    return Response(QrCode(TITLE, back_to(replace(menu, index=0))), saved=saved)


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


def _game_of(requested: TakeSeat, context: Context) -> Match | None:
    """A seat is handed over only in the latest game, which is the one on the table."""
    latest = context.saved.recent[:1]
    return latest[0] if latest and latest[0].seed == requested.seed else None


def _wording(request: AccessRequest, context: Context) -> tuple[Words, Words] | None:
    """The menu's entry and the question. None if the request has lost its point."""
    match request.requested:
        case TakeSeat(seat=seat) as requested:
            match = _game_of(requested, context)
            if match is None:
                return None
            name = match.game.label(match.seats[seat - 1])
            return name, _("May the phone with this code play as {name}?", name=name)
        case BeOwner():
            return _("Owner"), _("May the device with this code read and change all that is saved?")
    return _("Come in"), _("May the device with this code watch and join?")


def _ask(request: AccessRequest, words: Words, _context: Context, menu: Menu) -> Response:
    menu = replace(menu, index=0)

    def answer(yes: bool, context: Context) -> Response:
        if request not in context.network.waiting(context.now):
            return Response(menu, notice=Notice("✗", _("That request was withdrawn.")))
        context = replace(context, network=context.network.without_request(request.device))
        if not yes:
            return Response(menu, network=context.network)
        response = granted(request.device, request.requested, menu, context)
        return replace(response, sound=Sound.ACCEPTED, notice=Notice("✓", _("Granted."), 1.0))

    no: Action = partial(answer, False)
    if menu.in_game:
        no = BackToGame(no)
    title = _("Code {code}", code=request.code)
    return Response(Question(title, no, words, partial(answer, True)))


def granted(device: str, requested: Requested, then: Scene, context: Context) -> Response:
    saved, network = context.saved.with_device(device), context.network
    match requested:
        case BeOwner():
            network = network.with_owner(device, context.now)
        case TakeSeat(seat=seat) if match := _game_of(requested, context):
            seats = with_phone(match.seats, seat, device)
            saved = saved.with_match(replace(match, seats=seats)).with_last_seats(seats)
    return Response(then, None, saved, network=network, same_moment=True)


@dataclass(frozen=True)
class QrCode(Chooser):
    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        return self.back(context) if event == Press(Button.OK) else Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        address = context.network.address
        if not isinstance(address, Address):
            canvas.header(self.title)
            widgets.paragraph(canvas, OFFLINE[address])
            canvas.hints(_("↩ back"))
            return
        draw_address(canvas, address)
        asking = context.network.waiting(context.now)
        hint = _("🆗 request") if asking else _("↩ back")
        canvas.text(hint, BESIDE_QR, HINTS, align=Align.CENTRE)

    def waiting(self, context: Context) -> Words:
        return _("Scan the code with a phone. ↩ goes back.")


def draw_address(canvas: Canvas, address: Address) -> None:
    canvas.picture(address.qr, 0, 0)
    canvas.text(_("Scan, or type"), BESIDE_QR, 0, align=Align.CENTRE)
    # Figures, because many phones cannot look up a name that ends in .local.
    first, second, rest = address.host.split(".", 2)
    for row, part in enumerate((f"{first}.{second}.", rest, f":{address.port}")):
        canvas.text(part, BESIDE_QR, 15 + 11 * row, font=BOLD, align=Align.CENTRE)
