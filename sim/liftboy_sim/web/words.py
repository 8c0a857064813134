"""The sentences that the table's advice and a declined command give by name."""

from liftboy.words import Domain

_DOMAIN = Domain(__package__)
_, n_ = _DOMAIN.gettext, _DOMAIN.ngettext

WORDS = {
    # Why a command was declined
    "too-few": _("Too few players for this game. Fill another seat."),
    "same-name": _("Two players have the same name. Change one."),
    "bad-name": _("A name has up to 24 characters, not only digits, and no comma, semicolon or #."),
    "not-saving": _(
        "The box cannot save just now, so this would lose the game. Use the box’s own menu."
    ),
    "not-understood": _("The box did not understand that. Reload the page."),
    "too-few-stay": _("Too few players would stay. The game can wait."),
    "colour-name": _(
        "Guests are called by a colour, so a name cannot be one. Add a letter, or leave it empty."
    ),
}
