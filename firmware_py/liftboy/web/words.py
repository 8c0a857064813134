"""The marks for the server's own words, which share a catalogue with the pages' words."""

from liftboy.words import Domain

_ = Domain(__package__).gettext
