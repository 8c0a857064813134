"""The marks for this game's words, which have a catalogue of their own."""

from liftboy.words import Domain

_DOMAIN = Domain(__package__)
_, n_ = _DOMAIN.gettext, _DOMAIN.ngettext
