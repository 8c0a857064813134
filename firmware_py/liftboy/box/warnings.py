"""What the box says when its store, a device or a game fails."""

from collections.abc import Iterable

from liftboy.box.menus import Item, Pages, back_to
from liftboy.box.saved_state import Loss, Trouble
from liftboy.box.scene import Context, Notice, Response
from liftboy.events import Cause, Device, DeviceChanged
from liftboy.words import Name, Words, _, n_

_SECONDS = 4.0

_TROUBLES = {
    Trouble.FULL: _("The SD card is full. Play on, but keep the power on."),
    Trouble.UNWRITABLE: _("The SD card cannot be written. Play on, but keep the power on."),
    Trouble.NEWER: _("The saved games need a newer liftboy. Nothing is saved."),
    Trouble.REBUILDING: _("Mending the saved games. Play on, but keep the power on."),
    Trouble.REPLACED: _("Other saved games were copied in. The former ones are kept aside."),
}


def label(trouble: Trouble) -> Words:
    labels = {Trouble.REBUILT: _("card damaged"), Trouble.REPLACED: _("other games")}
    return labels.get(trouble, _("not saving"))


def pages(trouble: Trouble, loss: Loss) -> tuple[Words, ...]:
    return about_loss(loss) if trouble is Trouble.REBUILT else (_TROUBLES[trouble],)


def about_loss(loss: Loss) -> tuple[Words, ...]:
    """A sentence for each kind of loss, the worst first."""
    told: list[Words] = []
    if loss.uncounted:
        told.append(_("The SD card is damaged. The saved games are lost."))
    if loss.games:
        told.append(
            n_(
                "The SD card is damaged. {n} saved game is lost.",
                "The SD card is damaged. {n} saved games are lost.",
                loss.games,
            )
        )
    if loss.cut_short:
        told.append(_("The SD card is damaged. A game has lost its last moves."))
    if loss.without_moves:
        told.append(
            n_(
                "The SD card is damaged. {n} game has only its result left.",
                "The SD card is damaged. {n} games have only their results left.",
                loss.without_moves,
            )
        )
    if loss.setup:
        told.append(_("The SD card is damaged. Tags, names or settings are lost."))
    return tuple(told) or (_("The saved games were damaged, and are mended. Nothing is lost."),)


def items(context: Context) -> list[Item]:
    """The menu entry that explains the warning in the header."""
    if context.trouble is None:
        return []
    title, told = _("⚠ Warning"), pages(context.trouble, context.loss)
    return [Item(title, lambda _context, menu: Response(Pages(title, back_to(menu), told)))]


def about_store(trouble: Trouble | None, loss: Loss) -> Notice:
    if trouble is None:
        return Notice("✓", _("Saving works again. Nothing was lost."), _SECONDS)
    return Notice("⚠", pages(trouble, loss)[0], _SECONDS)


def about_device(change: DeviceChanged, readers: int, cause: Cause | None) -> Notice:
    reader = _("Reader {n}", n=change.index + 1) if readers > 1 else _("The reader")
    match change.device, change.working:
        case Device.READER, False if cause is Cause.LOOSE:
            words = _(
                "{reader} does not answer. Check its plug, or use the buttons.", reader=reader
            )
        case Device.READER, False:
            words = _("{reader} does not answer. The buttons still work.", reader=reader)
        case Device.READER, True:
            words = _("{reader} is back.", reader=reader)
        case _, True:
            words = _("The screen is back.")
        case _:
            words = _("The screen does not answer.")
    return Notice("✓" if change.working else "⚠", words, _SECONDS)


def about_left_out(names: Iterable[str]) -> Notice:
    words = _(
        "Not loaded: {games}. Ask the box’s maker for an update.", games=Name(", ".join(names))
    )
    return Notice("⚠", words, _SECONDS)


def about_set_aside(title: str) -> Notice:
    words = _("{game} has a bug. Its saved games wait for a fix.", game=Name(title))
    return Notice("⚠", words, _SECONDS)


STILL_ON = Notice(
    "⚠", _("The Pi did not shut down. No game is lost if you pull the plug."), _SECONDS
)
NO_SPEAKER = Notice("⚠", _("The box cannot speak. Is a speaker plugged in?"), _SECONDS)
STEP_LOST = Notice("⚠", _("Part of a saved turn was unreadable. Enter that turn again."), _SECONDS)
FAULT = Notice("⚠", _("The box hit a bug, and is back at the last saved move."), _SECONDS)
