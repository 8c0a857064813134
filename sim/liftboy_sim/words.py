"""The marks for the words of the simulator that its Python sends to the page."""

from liftboy.words import Domain

_DOMAIN = Domain(__package__)
_, n_ = _DOMAIN.gettext, _DOMAIN.ngettext
