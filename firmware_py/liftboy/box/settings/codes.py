"""The way in for a phone: the code for the page, and before it the one for the box's own Wi-Fi."""

from dataclasses import dataclass, replace

from liftboy.box.access import Address, Network, Offline
from liftboy.box.menus import Chooser, Dial, back_to
from liftboy.box.scene import Context, Response, SceneInput
from liftboy.box.wifi import FailedJoin, Hotspot, JoinFailure, Stage
from liftboy.engine.intents import Refusal
from liftboy.events import DIRECTIONS, Button, Press
from liftboy.ui import widgets
from liftboy.ui.canvas import HINTS, Align, Canvas
from liftboy.ui.fonts import BOLD, can_draw
from liftboy.words import Name, Words, _, join

TITLE, WIFI = _("Phones and TV"), _("Wi-Fi")
BESIDE_QR = 66

_HOTSPOT_PAGES = 3
_LIKELY_COUNTRIES = {"en": "GB", "fr": "FR", "de": "DE"}
_OFFLINE = {
    Offline.STARTING: _("Starting…"),
    Offline.NO_NETWORK: _("No network. Plug in a cable, or tell the box’s maker."),
    Offline.NO_PORT: _("The port for phones does not open. Tell the box’s maker."),
    Offline.FAULT: _("Phones and TV hit a bug. Turn it off and on again."),
}
_FAILURES = {
    JoinFailure.PASSWORD: _("The password is wrong."),
    JoinFailure.NOT_FOUND: _("It is not in reach, or is not on 2.4 GHz."),
    JoinFailure.NO_ADDRESS: _("Its router gave the box no address."),
    JoinFailure.OTHER: _("Try again, nearer to the router."),
}


def drawn(name: str) -> Words:
    """A network may be called anything, and the OLED has a question mark for what it lacks."""
    plain = "".join(sign if sign.isprintable() and can_draw(sign) else "?" for sign in name)
    return replace(join(Name(name)), stand_in=join(Name(plain)))


def about_failure(failed: FailedJoin) -> Words:
    return _("Not joined: {name}. {why}", name=drawn(failed.name), why=_FAILURES[failed.why])


def why_not_reachable(network: Network) -> Words | None:
    """None while phones can get in."""
    wifi, address = network.wifi, network.address
    if isinstance(address, Offline) and address is not Offline.NO_NETWORK:
        return _OFFLINE[address]
    match wifi.stage:
        case Stage.NEEDS_COUNTRY:
            return _("The Wi-Fi is off until it knows its country. Choose it in “Phones and TV”.")
        case Stage.LOOKING:
            return _("Looking for a Wi-Fi…")
        case Stage.JOINING:
            return _("Joining {name}…", name=drawn(wifi.name or ""))
        case Stage.FAULT:
            return _("The box’s Wi-Fi does not start. Switch the box off and on.")
    if isinstance(address, Address):
        return None
    return _OFFLINE[Offline.NO_NETWORK if wifi.stage is Stage.NO_RADIO else Offline.STARTING]


@dataclass(frozen=True)
class Codes(Chooser):
    page: int = 0  # only a hotspot has several

    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        wifi = context.network.wifi
        match event:
            case Press(Button.OK) if wifi.countries:
                return Response(self._country_dial(context))
            case Press(Button.OK):
                return self.back(context)
            case Press(button) if button in DIRECTIONS and wifi.hotspot:
                page = (self.page + DIRECTIONS[button]) % _HOTSPOT_PAGES
                return Response(replace(self, page=page))
        return Refusal()

    def _country_dial(self, context: Context) -> Dial:
        names = context.network.wifi.countries
        codes = sorted(names)

        def done(context: Context, index: int) -> Response:
            return Response(self, network=replace(context.network, country=codes[index]))

        likely = codes.index(_LIKELY_COUNTRIES[context.language])
        notes = [drawn(names[code]) for code in codes]
        return Dial(_("Country"), back_to(self), codes, likely, done, notes=notes)

    def draw(self, canvas: Canvas, context: Context) -> None:
        network = context.network
        address, hotspot = network.address, network.wifi.hotspot
        if network.wifi.countries:
            self._say(canvas, _("The Wi-Fi must know which country it is in."), _("🆗 choose"))
        elif why := why_not_reachable(network):
            self._say(canvas, why)
        elif hotspot and self.page == 0:
            draw_hotspot(canvas, hotspot)
            canvas.text(_("▶ next"), BESIDE_QR, HINTS, align=Align.CENTRE)
        elif hotspot and self.page == 1:
            android = _("This Wi-Fi has no internet. If Android asks, choose to stay connected.")
            self._say(canvas, android, _("▶ next"))
        elif isinstance(address, Address):
            draw_address(canvas, address)
            hint = _("🆗 request") if network.waiting(context.now) else _("↩ back")
            canvas.text(hint, BESIDE_QR, HINTS, align=Align.CENTRE)

    def _say(self, canvas: Canvas, words: Words, onward: Words | None = None) -> None:
        canvas.header(self.title)
        widgets.paragraph(canvas, words)
        canvas.hints(_("↩ back"), onward)

    def waiting(self, context: Context) -> Words:
        return _("Scan the code with a phone. ↩ goes back.")


def draw_hotspot(canvas: Canvas, hotspot: Hotspot) -> None:
    canvas.picture(hotspot.qr, 0, 0)
    lines: list[Words] = [_("First, Wi-Fi"), drawn(hotspot.name), _("Password:"), hotspot.password]
    for line, y in zip(lines, (0, 11, 26, 37), strict=True):
        canvas.text(line, BESIDE_QR, y, align=Align.CENTRE)


def draw_address(canvas: Canvas, address: Address) -> None:
    canvas.picture(address.qr, 0, 0)
    canvas.text(_("Scan, or type"), BESIDE_QR, 0, align=Align.CENTRE)
    # Figures, because many phones cannot look up a name that ends in .local.
    first, second, rest = address.host.split(".", 2)
    for row, part in enumerate((f"{first}.{second}.", rest, f":{address.port}")):
        canvas.text(part, BESIDE_QR, 15 + 11 * row, font=BOLD, align=Align.CENTRE)
