"""*Status*: how the box is, in sentences that a family can read aloud to its maker."""

from liftboy import __version__
from liftboy.box import updating, warnings
from liftboy.box.access import Address
from liftboy.box.menus import Pages
from liftboy.box.scene import Action, Context, Response
from liftboy.box.settings import codes
from liftboy.box.wifi import Stage
from liftboy.engine.installed import LEFT_OUT
from liftboy.events import Cause
from liftboy.update_report import UpdateState
from liftboy.words import Words, _, n_

TITLE = _("Status")


def missing_parts(context: Context) -> list[Words]:
    """Each with its cure."""
    lacks, found = context.lacks, list[Words]()
    for index, works in enumerate(context.readers):
        if not works:
            found.append(_about_reader(index + 1, context.reader_losses.get(index)))
    if lacks.stuck_buttons:
        stuck = " ".join(button.cap for button in lacks.stuck_buttons)
        found.append(_("Stuck down: {buttons}. Wiggle the cap free.", buttons=stuck))
    if lacks.voice:
        found.append(_("The voice is not installed yet. It comes once the box has internet."))
    elif lacks.speaker and context.saved.settings.voice:
        found.append(_("No speaker answers. Plug one in, then turn the voice off and on."))
    if lacks.keypads:
        found.append(_("Keypads do not work yet. They will once the box has had internet."))
    if LEFT_OUT:
        found.append(warnings.about_left_out(LEFT_OUT).words)
    if context.trouble:
        found.append(warnings.pages(context.trouble, context.loss)[0])
    if context.saved.access.on and context.network.wifi.stage is Stage.FAULT:
        found.append(_network(context))
    return found


def _about_reader(number: int, cause: Cause | None) -> Words:
    if cause in (Cause.LOOSE, Cause.UNPLUGGED):
        return _("Reader {n} does not answer. Check its plug. The buttons still work.", n=number)
    return _("Reader {n} has never answered. The box’s maker should check its wires.", n=number)


def summary(missing: int) -> Words:
    if missing:
        return n_("{n} part needs help", "{n} parts need help", missing)
    return _("All parts work")


def _network(context: Context) -> Words:
    wifi, address = context.network.wifi, context.network.address
    if not context.saved.access.on:
        return _("Network: not in use, since “Phones and TV” is off.")
    if why := codes.why_not_reachable(context.network):
        return why
    assert isinstance(address, Address)
    if wifi.hotspot:
        name = codes.drawn(wifi.hotspot.name)
        return _("Network: the box’s own Wi-Fi, {name}, at {host}.", name=name, host=address.host)
    if wifi.name is None:
        return _("Network: at {host}.", host=address.host)
    return _("Network: {name}, at {host}.", name=codes.drawn(wifi.name), host=address.host)


def show(back: Action, context: Context) -> Response:
    missing = missing_parts(context)
    first = _("liftboy {version}. {summary}.", version=__version__, summary=summary(len(missing)))
    pages = [first, *missing]
    if (network := _network(context)) not in pages:
        pages.append(network)
    if failed := context.network.wifi.failed:
        pages.append(codes.about_failure(failed))
    if (update := context.lacks.last_update) and update.state is not UpdateState.INSTALLED:
        pages.append(updating.about(update))
    return Response(Pages(TITLE, back, pages))
