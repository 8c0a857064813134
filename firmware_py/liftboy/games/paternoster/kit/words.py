"""The mark for words that only this game's printed sheets have."""

from liftboy.words import Domain

_ = Domain(__package__).gettext
